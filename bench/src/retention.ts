// Trims 5 million rows beside the usual form of the delete, on a server of its own. The argument is the batch size.
import { type ChangelogConfig, migrate, trim } from '@sweepfence/postgres';
import pg from 'pg';
import { Cluster } from '../../testing/src/cluster.js';

const BATCH = Number(process.argv[2] ?? 10_000);
const [BATCHES, ROUNDS] = [100, 5];
// A few more than the rounds delete, so that the idle run has rows to leave.
const ROWS = BATCH * (BATCHES * ROUNDS + 10);

const config = {
  id: 'bench',
  table: 'ours',
  time: 'changed_at',
  position: ['changed_at', 'id'],
  consumers: 'select name, changed_at, id, updated_at from consumer',
  interval: '0s',
  batchSize: BATCH,
} satisfies ChangelogConfig;

const USUAL = `
  with doomed as materialized (
    select id from usual
    where changed_at < now() - interval '7 days' and (changed_at, id) < ($1::timestamptz, $2::bigint)
      and (age(xmin) > $3 or age(xmin) < 0)
    order by changed_at, id limit ${BATCH})
  delete from usual using doomed
  where usual.id = doomed.id and changed_at < now() - interval '7 days'
    and (changed_at, usual.id) < ($1::timestamptz, $2::bigint) and (age(usual.xmin) > $3 or age(usual.xmin) < 0)`;

const cluster = await Cluster.create({ shared_buffers: '3GB', max_wal_size: '8GB', autovacuum: 'off' });
const client = new pg.Client(cluster.url());
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** Buffers of both changelogs and their indexes that this connection has touched, and not yet reported. */
const BUFFERS = `select sum(pg_stat_get_xact_blocks_fetched(oid))::int as count from pg_class
                 where oid = any ($1)`;
let relations: number[] = [];

/** From `begin` to the end of `commit`. */
let batches: { ms: number; buffers: number }[] = [];
let batch: { began: number; buffers: number } | undefined;
/** The time spent on counting buffers, which the clock leaves out. */
let counting = 0;
const clock = (): number => performance.now() - counting;

async function buffers(): Promise<number> {
  const start = performance.now();
  const { rows } = await client.query(BUFFERS, [relations]);
  counting += performance.now() - start;
  return rows[0].count;
}

const measured = {
  async query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    const began = clock();
    const touched = batch && text === 'commit' ? (await buffers()) - batch.buffers : 0;
    const result = await client.query(text, values);
    if (text.startsWith('begin isolation level repeatable read')) batch = { began, buffers: await buffers() };
    else if (batch && text === 'commit') {
      batches.push({ ms: clock() - batch.began, buffers: touched });
      batch = undefined;
    }
    return result;
  },
};

async function ours(): Promise<number> {
  const [report] = (await trim(measured, { changelogs: [config] })).changelogs;
  if (report?.error) throw new Error(report.error.message);
  return report?.deleted ?? 0;
}

async function usual(): Promise<number> {
  const [{ horizon }] = (await client.query('select pg_snapshot_xmin(pg_current_snapshot()) as horizon')).rows;
  const [oldest] = (await client.query('select changed_at::text, id from consumer order by changed_at, id')).rows;
  let deleted = 0;
  for (let done = 0; done < BATCHES; done++) {
    await measured.query('begin isolation level repeatable read');
    const [{ xid }] = (await measured.query('select pg_current_xact_id() as xid')).rows;
    deleted += (await measured.query(USUAL, [oldest.changed_at, oldest.id, xid - horizon])).rowCount ?? 0;
    await measured.query('commit');
  }
  return deleted;
}

/** Buffers of the changelog and its indexes that one run with nothing to do touches. */
async function idleBuffers(): Promise<number> {
  const touched = async (): Promise<number> => {
    await client.query('select pg_sleep(1.1)');
    await client.query('select pg_sleep(0.6)');
    const text = `select heap_blks_read + heap_blks_hit + idx_blks_read + idx_blks_hit as count
                  from pg_statio_user_tables where relname = 'ours'`;
    return Number((await client.query(text)).rows[0].count);
  };
  const before = await touched();
  if ((await ours()) !== 0) throw new Error('The idle run deleted rows.');
  return (await touched()) - before;
}

try {
  await client.connect();
  await migrate(client);
  await client.query(
    `create table consumer as select 'reader' as name, now() as changed_at, 0::bigint as id, now() as updated_at`,
  );
  for (const table of ['ours', 'usual']) {
    await client.query(`
      create table ${table} as
      select n::bigint as id, now() - interval '30 days' + n * interval '100ms' + n % 7 * interval '150ms' as changed_at,
             'table_' || n % 10 as table_name, repeat(md5(n::text), 3) as payload from generate_series(1, ${ROWS}) n;
      alter table ${table} add primary key (id), alter changed_at set not null;
      create index on ${table} (changed_at, id)`);
  }
  // The first use of a shared buffer is a page fault, whose cost swings with the host and not with the statement.
  await client.query('create extension pg_prewarm');
  const warmed = await client.query(`select oid, pg_prewarm(oid) from pg_class where relname ~ '^(ours|usual)'`);
  relations = warmed.rows.map(({ oid }) => oid);
  await ours();

  const runs = { ours: [] as (typeof batches)[], usual: [] as (typeof batches)[] };
  const totals = { ours: [] as number[], usual: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    await client.query('vacuum analyze ours, usual');
    for (const name of round % 2 ? (['usual', 'ours'] as const) : (['ours', 'usual'] as const)) {
      batches = [];
      const start = clock();
      const deleted = await { ours, usual }[name]();
      totals[name].push(clock() - start);
      if (deleted !== BATCH * BATCHES) throw new Error(`${name} deleted ${deleted} rows.`);
      runs[name].push(batches);
    }
  }
  const line = (name: keyof typeof runs): Record<string, number> => {
    const five = (first: number, measure: 'ms' | 'buffers'): number =>
      Number(median(runs[name].flatMap((run) => run.slice(first, first + 5).map((one) => one[measure]))).toFixed(1));
    return {
      'ms per run': Math.round(median(totals[name])),
      'times as fast': Number((median(totals.usual) / median(totals[name])).toFixed(2)),
      'batches 1-5, ms': five(0, 'ms'),
      '96-100, ms': five(95, 'ms'),
      '1-5, buffers': five(0, 'buffers'),
      '96-100, buffers': five(95, 'buffers'),
      'most buffers': Math.max(...runs[name].flat().map((one) => one.buffers)),
    };
  };
  console.table({ sweepfence: line('ours'), 'select ids, join, delete': line('usual') });

  await client.query('update consumer set (changed_at, id) = (select changed_at, id from ours order by 1, 2 limit 1)');
  const unvacuumed = await idleBuffers();
  await client.query('vacuum ours');
  console.table({ 'idle run, buffers': { 'after VACUUM': await idleBuffers(), before: unvacuumed } });
} finally {
  await client.end();
  await cluster.destroy();
}
