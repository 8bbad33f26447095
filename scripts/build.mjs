// Installs and builds the workspace with nothing but Node and npm. Both steps are quick when nothing has changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: '1',
  PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH,
};

function run(command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd: root, env, shell: true, encoding: 'utf8' });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}\n\`${command}\` failed.\n`);
  process.exit(1);
}

const installed = 'node_modules/.pnpm/lock.yaml';
if (!existsSync(join(root, installed)) || read(installed) !== read('pnpm-lock.yaml')) {
  process.stderr.write('Installing dependencies…\n');
  run(`npx -y ${JSON.parse(read('package.json')).packageManager} install --frozen-lockfile`);
}
run('turbo run build --output-logs=errors-only');
