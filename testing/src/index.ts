// For tests. Benchmarks run outside vitest, and import the single modules.

export * from './applications/application.js';
export * from './applications/known.js';
export * from './applications/unknown.js';
export * from './cluster.js';
export * from './command.js';
export * from './fixtures.js';
export * from './memory-provider.js';
export * from './minio.js';
export * from './s3.js';
export * from './world.js';
