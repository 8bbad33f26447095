// How fast one consumer reads, and what capture costs writers, on a server of its own with fsync on.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installFeed, migrate, openFeed } from '@sweepfence/postgres';
import pg from 'pg';
import { Cluster } from '../../testing/src/cluster.js';

const CHANGES = Number(process.argv[2] ?? 200_000);
const ROUNDS = 5;

const cluster = await Cluster.create({ fsync: 'on', shared_buffers: '1GB', max_wal_size: '8GB' });
const pool = new pg.Pool({ connectionString: cluster.url() });
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

async function perSecond(count: number, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round((count * 1000) / (performance.now() - start));
}

function insert(table: string, count: number | string): string {
  return `insert into ${table} (email, note) select 'user' || n || '@example.com', md5(n::text) from generate_series(1, ${count}) n`;
}

/** Reads `count` changes, and checks that they are the rows that were written, in order. */
async function consume(consumer: string, count: number, ackEvery: number | 'batch'): Promise<void> {
  const feed = await openFeed<{ captured: { id: number } }>(pool, { consumer, start: 'oldest' });
  let seen = 0;
  const check = (change: { position: string; new: { id: number } | null }): void => {
    if (change.new?.id !== Number(change.position)) throw new Error(`Change ${change.position} is the wrong row.`);
    seen++;
  };
  if (ackEvery === 'batch') {
    for await (const batch of feed.batches()) {
      batch.forEach(check);
      await feed.ack(batch);
      if (seen >= count) return;
    }
  } else {
    for await (const change of feed) {
      check(change);
      if (seen % ackEvery === 0) await feed.ack(change);
      if (seen >= count) return;
    }
  }
}

async function reading(): Promise<void> {
  const fresh = async (ackEvery: number | 'batch'): Promise<number> => {
    await pool.query(insert('captured', CHANGES));
    return perSecond(CHANGES, () => consume('first', CHANGES, ackEvery));
  };
  const ways: Record<string, (round: number) => Promise<number>> = {
    'by batch': () => fresh('batch'),
    'by change, ack each 1,000': () => fresh(1000),
    'by batch, beside an open transaction': async () => {
      const idle = await pool.connect();
      await idle.query('begin; select pg_current_xact_id()');
      const rate = await fresh('batch');
      await idle.query('rollback');
      idle.release();
      return rate;
    },
    'by batch, a second consumer': (round) => perSecond(CHANGES, () => consume(`second ${round}`, CHANGES, 'batch')),
    'by change, ack each': (round) => perSecond(1000, () => consume(`third ${round}`, 1000, 1)),
  };
  const lines: Record<string, unknown> = {};
  for (const [name, way] of Object.entries(ways)) {
    const rates: number[] = [];
    for (let round = 0; round < 3; round++) rates.push(await way(round));
    lines[name] = { 'changes/s': median(rates), slowest: Math.min(...rates), fastest: Math.max(...rates) };
  }
  console.table(lines);
}

async function writing(): Promise<void> {
  const script = join(cluster.folder, 'script.sql');
  const pgbench = async (statement: string): Promise<number> => {
    await writeFile(script, `\\set id random(1, 50000)\n${statement};\n`);
    const output = await cluster.run(
      'pgbench',
      '-n',
      '-M',
      'prepared',
      '-c',
      '4',
      '-T',
      '1',
      '-f',
      script,
      cluster.url(),
    );
    return Math.round(Number(/tps = ([\d.]+)/.exec(output)?.[1]));
  };
  const loads: Record<string, (table: string) => Promise<number>> = {
    'one statement inserts 50,000': (table) => perSecond(50_000, () => pool.query(insert(table, 50_000))),
    'single inserts, 4 clients': (table) => pgbench(insert(table, 1)),
    'single updates, 4 clients': (table) => pgbench(`update ${table} set amount = amount + 1 where id = :id`),
  };
  const lines: Record<string, unknown> = {};
  for (const [name, load] of Object.entries(loads)) {
    const rounds: [number, number][] = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push([await load('plain'), await load('captured')]);
    const [plain, captured] = [median(rounds.map(([rate]) => rate)), median(rounds.map(([, rate]) => rate))];
    const added = Math.round(1e6 / captured - 1e6 / plain);
    lines[name] = { 'rows/s, no trigger': plain, 'rows/s, feed': captured, 'µs more per row': added };
  }
  console.table(lines);
}

try {
  await migrate(pool);
  for (const table of ['plain', 'captured']) {
    await pool.query(`create table ${table} (id bigserial primary key, email text, note text,
                      amount numeric default 12.5, created_at timestamptz default now())`);
  }
  await installFeed(pool, { tables: ['captured'] });
  await reading();
  await pool.query('truncate captured restart identity');
  await writing();
} finally {
  await pool.end();
  await cluster.destroy();
}
