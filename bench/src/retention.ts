// Trims 5 million rows beside the usual form of the delete, on a server of its own.
import { type ChangelogConfig, migrate, trim } from '@sweepfence/postgres';
import pg from 'pg';
import { Cluster } from '../../testing/src/cluster.js';

// A few more than the rounds delete, so that the idle run has rows to leave.
const ROWS = 5_100_000;
const [BATCH, BATCHES, ROUNDS] = [10_000, 100, 5];

const config = {
  id: 'bench',
  table: 'ours',
  time: 'changed_at',
  position: ['changed_at', 'id'],
  consumers: 'select name, changed_at, id, updated_at from consumer',
  interval: '0s',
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

const cluster = await Cluster.create({ shared_buffers: '2GB', max_wal_size: '8GB', autovacuum: 'off' });
const client = new pg.Client(cluster.url());
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** Milliseconds from `begin` to the end of `commit`, for each batch. */
let batches: number[] = [];
let began: number | undefined;
const timed = {
  async query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    if (text.startsWith('begin isolation level repeatable read')) began = performance.now();
    const result = await client.query(text, values);
    if (text === 'commit' && began) batches.push(performance.now() - began);
    if (text === 'commit') began = undefined;
    return result;
  },
};

async function ours(): Promise<number> {
  const [report] = (await trim(timed, { changelogs: [config] })).changelogs;
  if (report?.error) throw new Error(report.error.message);
  return report?.deleted ?? 0;
}

async function usual(): Promise<number> {
  const [{ horizon }] = (await client.query('select pg_snapshot_xmin(pg_current_snapshot()) as horizon')).rows;
  const [oldest] = (await client.query('select changed_at::text, id from consumer order by changed_at, id')).rows;
  let deleted = 0;
  for (let batch = 0; batch < BATCHES; batch++) {
    await timed.query('begin isolation level repeatable read');
    const [{ xid }] = (await timed.query('select pg_current_xact_id() as xid')).rows;
    deleted += (await timed.query(USUAL, [oldest.changed_at, oldest.id, xid - horizon])).rowCount ?? 0;
    await timed.query('commit');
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
  await ours();

  const runs = { ours: [] as number[][], usual: [] as number[][] };
  const totals = { ours: [] as number[], usual: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    await client.query('vacuum analyze ours, usual');
    for (const name of round % 2 ? (['usual', 'ours'] as const) : (['ours', 'usual'] as const)) {
      batches = [];
      const start = performance.now();
      const deleted = await { ours, usual }[name]();
      totals[name].push(performance.now() - start);
      if (deleted !== BATCH * BATCHES) throw new Error(`${name} deleted ${deleted} rows.`);
      runs[name].push(batches);
    }
  }
  const line = (name: keyof typeof runs): Record<string, number> => ({
    'ms per million rows': Math.round(median(totals[name])),
    'times as fast': Number((median(totals.usual) / median(totals[name])).toFixed(2)),
    'batches 1-5, ms': Number(median(runs[name].flatMap((run) => run.slice(0, 5))).toFixed(1)),
    'batches 96-100, ms': Number(median(runs[name].flatMap((run) => run.slice(95, 100))).toFixed(1)),
  });
  console.table({ sweepfence: line('ours'), 'select ids, join, delete': line('usual') });

  await client.query('update consumer set (changed_at, id) = (select changed_at, id from ours order by 1, 2 limit 1)');
  const unvacuumed = await idleBuffers();
  await client.query('vacuum ours');
  console.table({ 'idle run, buffers': { 'after VACUUM': await idleBuffers(), 'a million dead rows': unvacuumed } });
} finally {
  await client.end();
  await cluster.destroy();
}
