// `npm install git+…` runs this, and then keeps only bundle/: the packed packages, installed together.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install, packAll } from './pack.mjs';

// pnpm runs it too, in every checkout, where there is nothing to do.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  await import('./build.mjs');
  const bundle = join(import.meta.dirname, '../bundle');
  const tarballs = mkdtempSync(join(tmpdir(), 'sweepfence-pack-'));
  rmSync(bundle, { recursive: true, force: true });
  // Without peers, so that a cloud SDK comes only from the user's own project.
  install(bundle, Object.values(packAll(tarballs)), ['--legacy-peer-deps', '--no-save', '--no-package-lock']);
  writeFileSync(
    join(bundle, 'sweepfence.js'),
    `#!/usr/bin/env node\nimport './node_modules/sweepfence/bin/sweepfence.js';\n`,
    { mode: 0o755 },
  );
  rmSync(tarballs, { recursive: true });
}
