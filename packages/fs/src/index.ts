export { type FsProviderOptions, fsProvider } from './provider.js';
