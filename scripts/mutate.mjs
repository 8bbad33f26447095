// Takes each safety rule out in turn, in a temporary copy, and fails unless a test notices.
// npm run mutate [-- PATTERN]: only the rules whose names match.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mutants } from './mutants.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const pattern = new RegExp(process.argv[2] ?? '');
const chosen = mutants.filter(({ rule }) => pattern.test(rule));

const stale = chosen.flatMap(({ rule, file, from, tests }) => {
  const missing = [file, ...tests].find((path) => !existsSync(join(root, path)));
  if (missing) return `"${rule}": there is no ${missing}.`;
  const times = readFileSync(join(root, file), 'utf8').split(from).length - 1;
  return times === 1 ? [] : `"${rule}": its text stands ${times} times in ${file}, and must stand once.`;
});
if (chosen.length === 0) stale.push(`No rule matches ${pattern}.`);
if (stale.length > 0) {
  console.error(`${stale.join('\n')}\nSee scripts/mutants.mjs.`);
  process.exit(1);
}

const copy = mkdtempSync(join(tmpdir(), 'sweepfence-mutate-'));
process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
// Without a listener, Ctrl-C would leave the copy behind.
process.on('SIGINT', () => process.exit(130));

/** The links between our packages are relative, so they lead to the copies. Other packages are shared. */
function copyCheckout() {
  const filter = (path) => !['.git', '.pnpm'].includes(basename(path));
  cpSync(root, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter });
  symlinkSync(join(root, 'node_modules/.pnpm'), join(copy, 'node_modules/.pnpm'));
  writeFileSync(
    join(copy, 'serverless.config.ts'),
    "import config from './vitest.config.js';\nexport default { ...config, test: { ...config.test, globalSetup: [] } };\n",
  );
}

/** Only `tsc` and the embedding of migrations: the package manager must never touch the shared packages. */
function build(file) {
  const folder = join(copy, file.startsWith('migrations/') ? 'packages/postgres' : file.replace(/\/src\/.*/, ''));
  if (file.startsWith('migrations/')) execFileSync(process.execPath, ['embed-migrations.mjs'], { cwd: folder });
  execFileSync(join(root, 'node_modules/.bin/tsc'), ['--noCheck'], { cwd: folder, stdio: 'inherit' });
}

/** The first failure, or undefined. A run that breaks before any test fails proves nothing, so that throws. */
function firstFailure({ tests, name, servers = true }) {
  const results = join(copy, 'results.json');
  rmSync(results, { force: true });
  const options = ['--bail=1', '--reporter=json', `--outputFile=${results}`];
  if (name) options.push(`--testNamePattern=${name}`);
  if (!servers) options.push('--config=serverless.config.ts');
  const run = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...options, ...tests], {
    cwd: copy,
    encoding: 'utf8',
  });
  if (run.signal) process.exit(1);
  if (run.status === 0) return undefined;
  const files = existsSync(results) ? JSON.parse(readFileSync(results, 'utf8')).testResults : [];
  const failed = files.flatMap((file) => file.assertionResults).find(({ status }) => status === 'failed');
  if (!failed)
    throw new Error(`The tests did not run.\n${files.map(({ message }) => message).join('\n')}${run.stderr}`);
  return /Seed \d+ broke "[^:]*/.exec(failed.failureMessages[0])?.[0].concat('"') ?? failed.fullName;
}

copyCheckout();
// A test that fails already would seem to catch every mutant.
const broken = firstFailure({
  tests: [...new Set(chosen.flatMap(({ tests }) => tests))],
  servers: chosen.some(({ servers }) => servers !== false),
});
if (broken) throw new Error(`With every rule in place, a test fails: ${broken}`);

const width = Math.max(...chosen.map(({ rule }) => rule.length));
let survivors = 0;
for (const mutant of chosen) {
  const { rule, file, from, to } = mutant;
  const original = readFileSync(join(copy, file), 'utf8');
  const put = (text) => {
    writeFileSync(join(copy, file), text);
    if (mutant.build || file.startsWith('migrations/')) build(file);
  };
  put(original.split(from).join(to));
  const failure = firstFailure(mutant);
  put(original);
  if (!failure) survivors++;
  console.log(`${rule.padEnd(width)}  ${failure ?? 'SURVIVED'}`);
}
console.log(`${chosen.length - survivors} of ${chosen.length} caught.`);
process.exitCode = survivors > 0 ? 1 : 0;
