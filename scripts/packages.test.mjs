// The packages as users get them, in empty folders outside the checkout. It needs the npm registry.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import { install, packAll } from './pack.mjs';

const { Cluster, queryOnce } = await tsImport('../testing/src/cluster.ts', import.meta.url);
const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'sweepfence-packages-'));
const tarballs = packAll(scratch);
const cluster = await Cluster.create();
after(() => cluster.destroy().then(() => rmSync(scratch, { recursive: true })));

function run(cwd, command, ...words) {
  try {
    return execFileSync(command, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
const tool = (cwd, name, ...words) => run(cwd, join(root, 'node_modules/.bin', name), ...words);
const manifestOf = (tarball) => JSON.parse(run(scratch, 'tar', '-xOf', tarball, 'package/package.json'));

/** Gives the folder a database and two files, lets `collect` have them, and sees that the orphan alone went. */
async function collectsIn(folder, name, collect) {
  const database = cluster.url(name, 'app');
  await queryOnce(cluster.url(), `create database ${name} owner app`);
  await queryOnce(database, `create table users as select 'uploads/live' as avatar_key`);
  const store = join(folder, name);
  mkdirSync(join(store, 'uploads'), { recursive: true });
  for (const file of ['live', 'orphan']) writeFileSync(join(store, 'uploads', file), 'x');
  collect(database, store);
  assert.deepEqual(readdirSync(join(store, 'uploads')).sort(), ['_collector-fence', 'live']);
}

function throughCommand(folder) {
  return collectsIn(folder, `command_${folder.split('/').at(-1)}`, (database, store) => {
    const binding = {
      id: 'a',
      store: pathToFileURL(store).href,
      prefix: 'uploads',
      acknowledgeExclusiveNamespace: true,
    };
    const rest = {
      references: [{ table: 'users', column: 'avatar_key' }],
      minAge: '0s',
      grace: '0s',
      allowShortWaits: true,
    };
    writeFileSync(
      join(folder, 'sweepfence.config.ts'),
      `export default ${JSON.stringify({ database, bindings: [{ ...binding, ...rest }] })} as const;`,
    );
    for (const command of ['migrate', 'collect', 'collect']) run(folder, 'npx', '--no', 'sweepfence', command);
  });
}

for (const [name, tarball] of Object.entries(tarballs)) {
  void test(`${name} passes publint and attw, and has its README and licence`, () => {
    tool(scratch, 'publint', '--strict', tarball);
    tool(scratch, 'attw', '--profile', 'esm-only', tarball);
    const files = run(scratch, 'tar', '-tf', tarball).split('\n');
    assert.deepEqual(
      ['package/README.md', 'package/LICENSE'].filter((file) => !files.includes(file)),
      [],
    );
  });
}

void test('a minor changeset makes a minor release, of every package at one version', () => {
  const clone = join(scratch, 'release');
  run(scratch, 'git', 'clone', root, clone);
  for (const file of readdirSync(join(clone, '.changeset')))
    if (file.endsWith('.md')) rmSync(join(clone, '.changeset', file));
  writeFileSync(join(clone, '.changeset/change.md'), `---\n'@sweepfence/s3': minor\n---\n\nA change.\n`);
  tool(clone, 'changeset', 'version');
  const [major, minor] = manifestOf(tarballs.sweepfence).version.split('.');
  const folders = ['conformance', ...readdirSync(join(clone, 'packages')).map((name) => `packages/${name}`)];
  const versions = folders.map((folder) => JSON.parse(readFileSync(join(clone, folder, 'package.json'))).version);
  assert.deepEqual([...new Set(versions)], [`${major}.${Number(minor) + 1}.0`]);
});

void test('the packages ask for exactly their own version of each other', () => {
  const { version } = manifestOf(tarballs.sweepfence);
  const ranges = Object.values(tarballs)
    .map(manifestOf)
    .flatMap((manifest) => Object.entries({ ...manifest.dependencies, ...manifest.peerDependencies }))
    .flatMap(([name, range]) => (name in tarballs ? [range] : []));
  assert.deepEqual([...new Set(ranges)], [version]);
});

void test('the tarballs collect through the command and the library, and bring no cloud SDK', async () => {
  const folder = join(scratch, 'packed');
  const wanted = ['sweepfence', ...['core', 'postgres', 'fs', 'conformance'].map((name) => `@sweepfence/${name}`)];
  install(folder, [...wanted.map((name) => tarballs[name]), 'pg@8', '@types/pg@8', '@types/node@20']);
  assert.deepEqual(
    ['@aws-sdk', '@azure', '@google-cloud', 'pg-boss'].filter((name) => existsSync(join(folder, 'node_modules', name))),
    [],
  );
  await throughCommand(folder);

  cpSync(join(root, 'examples/src/collect-folder.ts'), join(folder, 'main.ts'));
  tool(folder, 'tsc', '--strict', '--module', 'nodenext', '--target', 'es2023', '--types', 'node', 'main.ts');
  await collectsIn(folder, 'library', (database, store) => run(folder, process.execPath, 'main.js', database, store));
});

void test('an install from git gives a working command', async () => {
  const folder = join(scratch, 'git');
  install(folder, [`git+${pathToFileURL(root).href}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`]);
  assert.match(run(folder, 'npx', '--no', 'sweepfence', 'demo'), /every live file is still there/);
  await throughCommand(folder);
});
