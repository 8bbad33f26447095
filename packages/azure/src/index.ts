export { type AzureOptions, azureProvider } from './provider.js';
