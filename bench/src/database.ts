// What the collector costs the application's database: a pass, a pass beside a pgbench load, and the guard.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installGuards, uninstallGuards } from '@sweepfence/postgres';
import { Cluster, queryOnce } from '@sweepfence/testing/cluster';
import { generateKeys } from '@sweepfence/testing/key-shapes';
import { s3Env } from '@sweepfence/testing/minio';
import { startDistantBucket } from './pass/distant-bucket.js';
import { BenchSite, median, REFERENCES, round, split, timed } from './pass/site.js';

const OBJECTS = 200_000;
const cluster = await Cluster.create({ fsync: 'on', autovacuum: 'off' });
const keys = generateKeys('hex', OBJECTS);
writeFileSync(join(cluster.folder, 'keys'), keys.join('\n'));
const bucket = await startDistantBucket(join(cluster.folder, 'keys'));
const site = await BenchSite.create(cluster, split(keys).live);
const pass = (command = 'collect'): Promise<unknown> => site.command([command], 's3://bench', s3Env(bucket.endpoint));

async function counters(): Promise<Record<'wal' | 'active' | 'commits', number>> {
  await sleep(1200);
  const [row] = await queryOnce(
    cluster.url(),
    `select (pg_current_wal_insert_lsn() - '0/0')::float8 as wal, active_time as active, xact_commit::float8 as commits
     from pg_stat_database where datname = $1`,
    [new URL(site.url).pathname.slice(1)],
  );
  return row as never;
}

async function costOf(work: () => Promise<unknown>): Promise<object> {
  const before = await counters();
  await work();
  const after = await counters();
  return {
    'WAL kB': Math.round((after.wal - before.wal) / 1000),
    'seconds in statements': round((after.active - before.active) / 1000),
    transactions: after.commits - before.commits,
  };
}

async function pgbench(...words: string[]): Promise<number> {
  const output = await cluster.run('pgbench', '-n', ...words, site.url);
  return Number(/latency average = ([\d.]+)/.exec(output)?.[1]);
}

try {
  const costs: Record<string, object> = {};
  costs.plan = await costOf(() => pass('plan'));
  costs['marking 20,000'] = await costOf(pass);
  costs['nothing changed'] = await costOf(pass);

  await cluster.run('pgbench', '-i', '-s', '5', '-q', site.url);
  const load = (): Promise<number> => pgbench('-c', '4', '-R', '300', '-T', '10');
  const alone = await load();
  let loading = true;
  const [beside] = await Promise.all([
    load().finally(() => (loading = false)),
    (async () => {
      while (loading) await pass();
    })(),
  ]);

  await site.passGrace();
  costs['deleting 20,000'] = await costOf(pass);
  console.log(`A pass over ${OBJECTS} objects`);
  console.table(costs);
  console.log(`pgbench at 300 a second: ${alone} ms alone, ${beside} ms beside passes that run back to back`);

  // The 20,000 tombstones are in the table that the guard probes.
  const script = join(cluster.folder, 'insert.sql');
  writeFileSync(script, `insert into files (key, title) values (md5(random()::text), 'x');`);
  const insertOne = (setting: string) => async (): Promise<number> => {
    await site.pool.query(`alter role app set synchronous_commit = ${setting}`);
    return pgbench('-f', script, '-T', '2');
  };
  const inserts = {
    'one row a transaction': insertOne('on'),
    'the same, not waiting for the disk': insertOne('off'),
    '10,000 rows a statement': async () =>
      1000 *
      (
        await timed(() =>
          site.pool.query(`insert into files (key) select md5(random()::text) from generate_series(1, 10000)`),
        )
      )[0],
  };
  const guard: Record<string, object> = {};
  for (const [name, insert] of Object.entries(inserts)) {
    const [plain, guarded]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < 5; turn++) {
      plain.push(await insert());
      await installGuards(site.pool, [{ id: 'bench', references: REFERENCES }]);
      guarded.push(await insert());
      await uninstallGuards(site.pool);
    }
    const [without, withIt] = [median(plain), median(guarded)];
    guard[name] = {
      'plain ms': round(without, 3),
      'guarded ms': round(withIt, 3),
      'added %': Math.round((withIt / without - 1) * 100),
    };
  }
  console.table(guard);
} finally {
  await site.pool.end();
  await Promise.all([bucket.stop(), cluster.destroy()]);
}
