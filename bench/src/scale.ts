// Time and memory on a generated store in which every other object is an orphan. Run it once for each size.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { BindingReport, Report } from '@sweepfence/core';
import { Cluster } from '@sweepfence/testing/cluster';
import { COMMAND } from '@sweepfence/testing/command';
import { KEY_SQL } from './pass/generated-store.js';
import { BenchSite, REFERENCES, round } from './pass/site.js';

const { values: flags } = parseArgs({
  options: {
    objects: { type: 'string', default: '1000000' },
    'no-index': { type: 'boolean', default: false },
    library: { type: 'boolean', default: false },
  },
});
const objects = Number(flags.objects);
const built = join(import.meta.dirname, '../dist');
const tsc = join(import.meta.dirname, '../../node_modules/.bin/tsc');
const source = join(import.meta.dirname, 'pass/generated-store.ts');
execFileSync(tsc, [
  '--ignoreConfig',
  '--noCheck',
  '--module',
  'es2022',
  '--target',
  'es2023',
  '--outDir',
  built,
  source,
]);

const cluster = await Cluster.create({ fsync: 'on', shared_buffers: '2GB', max_wal_size: '8GB' });
try {
  const site = await BenchSite.create(cluster, []);
  await site.pool.query('drop index files_key');
  await site.pool.query(
    `insert into files (key) select ${KEY_SQL} from generate_series(0, $1::bigint - 1, 2) n order by hashint8(n)`,
    [objects],
  );
  if (!flags['no-index']) await site.pool.query('create index on files (key)');
  await site.pool.query('vacuum analyze files');

  const root = join(cluster.folder, 'fence');
  mkdirSync(root);
  writeFileSync(
    join(built, 'config.mjs'),
    `import { generatedStore, requests } from './generated-store.js';
     process.on('exit', () => console.error(JSON.stringify({ peakMB: process.resourceUsage().maxRSS >> 10, ...requests })));
     const store = generatedStore(${objects}, ${JSON.stringify(root)});
     const binding = { id: 'bench', store, acknowledgeExclusiveNamespace: true, references: ${JSON.stringify(REFERENCES)} };
     export default { database: '${site.url}', bindings: [binding] };`,
  );
  writeFileSync(
    join(built, 'library.mjs'),
    `import * as core from '@sweepfence/core';
     import { postgresLedger } from '@sweepfence/postgres';
     import pg from 'pg';
     import config from './config.mjs';
     const ledger = postgresLedger(new pg.Pool({ connectionString: config.database, allowExitOnIdle: true }));
     console.log(JSON.stringify(await core[process.argv[2]]({ ...config, ledger, approve: process.argv.includes('--approve') })));`,
  );

  const table: Record<string, object> = {};
  const step = (name: string, words: string[], expected: string): void => {
    const program = flags.library ? join(built, 'library.mjs') : COMMAND;
    const began = performance.now();
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [program, ...words, '--json', '--config', join(built, 'config.mjs')],
      { encoding: 'utf8' },
    );
    const seconds = (performance.now() - began) / 1000;
    const { status, orphaned, deleted } = (JSON.parse(stdout) as Report).bindings[0] as BindingReport;
    if (status !== expected || orphaned !== objects / 2) throw new Error(stdout);
    table[name] = {
      seconds: round(seconds, 1),
      'µs an object': round((seconds * 1e6) / objects),
      deleted,
      ...JSON.parse(stderr),
    };
    console.error(name, JSON.stringify(table[name]));
  };

  step('plan', ['plan'], 'complete');
  step('mark', ['collect'], 'complete');
  await site.passGrace();
  // Half of a bucket is too many to go without an approval.
  step('held', ['collect'], 'held');
  step('delete', ['collect', '--approve'], 'complete');
  await site.pool.end();
  console.log(`${objects} objects, ${flags['no-index'] ? 'no' : 'an'} index on the references`);
  console.table(table);
} finally {
  await cluster.destroy();
}
