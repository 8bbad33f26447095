export { type S3ProviderOptions, s3Provider } from './provider.js';
