import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { LOOPBACK_ENV } from './testing/src/minio.js';

export default defineConfig({
  // Vite leaves .cts files alone unless told.
  oxc: { include: /\.[cm]?ts$/ },
  resolve: {
    // Tests run the source. Those that start the command run its build.
    alias: [
      { find: /^@sweepfence\/conformance$/, replacement: join(import.meta.dirname, 'conformance/src/index.ts') },
      { find: /^@sweepfence\/(\w+)\/internal$/, replacement: join(import.meta.dirname, 'packages/$1/src/internal.ts') },
      { find: /^@sweepfence\/(?!testing)(\w+)$/, replacement: join(import.meta.dirname, 'packages/$1/src/index.ts') },
    ],
  },
  test: {
    include: ['{packages/*,conformance,examples}/test/**/*.test.ts'],
    globalSetup: 'testing/src/global-setup.ts',
    env: LOOPBACK_ENV,
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
