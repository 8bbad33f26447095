export { type GcsOptions, gcsProvider } from './provider.js';
