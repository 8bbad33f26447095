// Apart from the index, since loading three SDKs would slow every other test.
export * from './azure.js';
export * from './fs-store.js';
export * from './gcs.js';
export * from './s3-store.js';
export * from './seaweed.js';
export * from './test-store.js';
