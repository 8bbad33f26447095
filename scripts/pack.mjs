// Packs every published package, and installs tarballs as a user would get them from the registry.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const pnpm = (...words) =>
  JSON.parse(execFileSync(join(root, 'node_modules/.bin/pnpm'), [...words, '--json'], { cwd: root, encoding: 'utf8' }));

/** From each package's name to its tarball. The workspace must be built. */
export function packAll(folder) {
  const published = pnpm('list', '--recursive', '--depth=-1').filter((each) => !each.private);
  const packed = pnpm(...published.map(({ name }) => `--filter=${name}`), 'pack', '--pack-destination', folder);
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]));
}

export function install(folder, specs, flags = []) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  execFileSync(
    'npm',
    ['install', '--prefix', folder, '--no-audit', '--no-fund', '--prefer-offline', ...flags, ...specs],
    { cwd: folder, stdio: 'pipe' },
  );
}
