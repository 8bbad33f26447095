// Builds the package in the current folder as a few files. Node spends longer finding a hundred modules than running
// them, and every command pays that. Dependencies stay outside, and tsc writes the types.
import { build } from 'esbuild';

await build({
  entryPoints: ['src/index.ts', 'src/internal.ts'],
  outdir: 'dist',
  chunkNames: 'shared',
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
});
