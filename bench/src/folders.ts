// pnpm bench folders [writes] [durable] [isolation] [bulk] [reads] [large]
// It needs Linux, and the pgbench of PostgreSQL 15 or later.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { installFolders, listFolder, migrate, verifyFolders } from '@sweepfence/postgres';
import pg from 'pg';
import { Cluster } from '../../testing/src/cluster.js';
import { BARE_TRIGGERS, LOCK_AND_PROBE, SKIP_SCAN } from './folders-rivals.js';

const TABLES = ['plain', 'bare', 'indexed', 'probed'] as const;
type Table = (typeof TABLES)[number];

const cluster = await Cluster.create({
  fsync: 'on',
  shared_buffers: '1GB',
  max_wal_size: '8GB',
  checkpoint_timeout: '1h',
});
const client = new pg.Client(cluster.url());

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] as number;
const round = (value: number): number => Number(value.toPrecision(3));

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** All tables get the index that listing needs, so that only the triggers differ. */
async function createTable(table: string, rows: number, name: string): Promise<void> {
  await client.query(`
    create table ${table} (id bigserial, bucket text not null default 'b', name text collate "C" not null,
                           size bigint not null default 1000);
    insert into ${table} (name) select ${name} from generate_series(0, ${rows - 1}) g;
    alter table ${table} add primary key (id), add unique (bucket, name)`);
}

const install = (table: string): Promise<unknown> =>
  installFolders(client, { table, name: 'name', bucket: 'bucket', size: 'size' });

async function requireExact(table: string): Promise<void> {
  if (!(await verifyFolders(client, { table })).ok) throw new Error(`The index of ${table} is wrong.`);
}

/** Microseconds used by server processes that have ended. Other load on the machine disturbs this less than a rate. */
async function serverTime(): Promise<number> {
  while ((await client.query(`select from pg_stat_activity where application_name = 'pgbench'`)).rowCount);
  await setTimeout(50);
  const pid = Number.parseInt(await readFile(join(cluster.data, 'postmaster.pid'), 'utf8'), 10);
  const fields = (await readFile(`/proc/${pid}/stat`, 'utf8')).split(' ');
  return (Number(fields[15]) + Number(fields[16])) * 10_000;
}

/** Runs a script in 8 clients, with prepared statements. */
async function pgbench(script: string): Promise<{ rate: number; cpu: number; failed: number }> {
  const file = join(cluster.folder, 'script.sql');
  await writeFile(file, script);
  const before = await serverTime();
  const words = ['-n', '-M', 'prepared', '-c', '8', '-j', '2', '-T', '2', '-f', file, cluster.url()];
  const output = await cluster.run('pgbench', ...words);
  const read = (pattern: RegExp): number => Number(pattern.exec(output)?.[1]);
  const statements = script.match(/^(insert|update|delete)/gm)?.length ?? 1;
  return {
    rate: read(/tps = ([\d.]+)/) * statements,
    cpu: ((await serverTime()) - before) / (read(/actually processed: (\d+)/) * statements),
    failed: read(/failed transactions: \d+ \(([\d.]+)%/),
  };
}

/** Takes turns between the tables, and gives the median of each figure and of each ratio. */
async function sideBySide(
  rounds: number,
  measure: (table: Table) => Promise<{ rate: number; cpu?: number }>,
): Promise<object> {
  const runs: Record<Table, { rate: number; cpu?: number }>[] = [];
  for (let run = 0; run < rounds; run++) {
    const turn = {} as (typeof runs)[number];
    for (const table of TABLES) turn[table] = await measure(table);
    runs.push(turn);
  }
  const median = (pick: (run: (typeof runs)[number]) => number): number => round(quantile(runs.map(pick), 0.5));
  return {
    'no triggers': median((run) => run.plain.rate),
    sweepfence: median((run) => run.indexed.rate),
    'lock-and-probe': median((run) => run.probed.rate),
    '÷ no triggers': median((run) => run.indexed.rate / run.plain.rate),
    '÷ lock-and-probe': median((run) => run.indexed.rate / run.probed.rate),
    'bare triggers ÷ lock-and-probe': median((run) => run.bare.rate / run.probed.rate),
    ...(runs[0]?.plain.cpu && {
      'server µs each': TABLES.map((table) => Math.round(median((run) => run[table].cpu ?? 0))).join(' / '),
    }),
  };
}

const DRAW = '\\set file random(1, 1000000000000000)\n\\set d random(0, 49)\n\\set e random(0, 9)\n';
const SPREAD = `'t' || :client_id || '/d' || :d || '/e' || :e || '/n' || :file`;
const insert = (table: Table, name: string): string => `${DRAW}insert into ${table} (name) values (${name});\n`;
const mixed = (from: string, to: string) => (table: Table) =>
  `${insert(table, from)}update ${table} set name = ${to} where bucket = 'b' and name = ${from};
delete from ${table} where bucket = 'b' and name = ${to};\n`;
const LOADS = {
  'one hot folder': mixed(`'t0/d0/e0/n' || :file`, `'t0/d0/e1/n' || :file`),
  'independent folders': mixed(SPREAD, `'t' || :client_id || '/d' || :e || '/e0/n' || :file`),
  'folders that keep emptying': mixed(`'t0/new/' || :e || '/' || :file`, `'t0/done/' || :e || '/' || :file`),
  'insert-only': (table: Table) => insert(table, SPREAD),
};

async function writes(durable: boolean): Promise<void> {
  await client.query(`alter database postgres set synchronous_commit = ${durable ? 'on' : 'off'}`);
  const results: Record<string, unknown> = {};
  for (const [name, script] of Object.entries(LOADS)) {
    results[name] = await sideBySide(5, (table) => pgbench(script(table)));
  }
  console.log(`Statements a second: 500,000 rows, 8 clients, commits ${durable ? '' : 'not '}waiting for the disk`);
  console.table(results);
}

async function isolation(): Promise<void> {
  await client.query('alter database postgres set synchronous_commit = off');
  const results: Record<string, Record<string, number>> = {};
  for (const level of ['repeatable read', 'serializable']) {
    for (const load of ['one hot folder', 'independent folders', 'insert-only'] as const) {
      for (const table of ['plain', 'indexed'] as const) {
        const { failed } = await pgbench(`begin isolation level ${level};\n${LOADS[load](table)}commit;\n`);
        (results[`${level}: ${load}`] ??= {})[table === 'plain' ? 'no triggers' : 'sweepfence'] = failed;
      }
    }
  }
  console.log('Percent of transactions that fail with 40001');
  console.table(results);
}

async function bulk(): Promise<void> {
  const results: Record<string, unknown> = {};
  for (const folders of [500, 50_000]) {
    results[`in ${folders} folders`] = await sideBySide(3, async (table) => {
      const taken = await timed(async () => {
        await client.query(`insert into ${table} (name)
          select 'bulk/' || g % 50 || '/' || g % ${folders} || '/' || g from generate_series(1, 50000) g`);
        await client.query(`update ${table} set name = 'moved/' || name where bucket = 'b' and name like 'bulk/%'`);
        await client.query(`delete from ${table} where bucket = 'b' and name like 'moved/%'`);
      });
      return { rate: 150_000 / (taken / 1000) };
    });
  }
  console.log('Rows a second: an insert, a move and a delete of 50,000 rows each');
  console.table(results);
}

async function reads(): Promise<void> {
  for (const table of ['plain', 'indexed']) {
    await client.query(`insert into ${table} (name)
      select 'wide/' || g % 2000 || '/' || g from generate_series(1, 40000) g
      union all select 'mixed/' || g % 2000 || '/' || g from generate_series(1, 40000) g
      union all select 'mixed/' || g * 10 || '.txt' from generate_series(1, 200) g
      union all select 'flat/' || g from generate_series(1, 2000) g`);
  }
  await client.query('vacuum analyze');
  const results: Record<string, unknown> = {};
  for (const [kind, folder] of Object.entries({ folders: 'wide/', 'one file in 11': 'mixed/', files: 'flat/' })) {
    for (const limit of [10, 100, 1000]) {
      const ways = {
        'skip scan': () => client.query(`select count(*) from skip_scan('b', $1, $2)`, [folder, limit]),
        list_folder: () =>
          client.query(`select count(*) from sweepfence.list_folder('indexed', 'b', $1, null, $2)`, [folder, limit]),
        'listFolder()': () => listFolder(client, { table: 'indexed', bucket: 'b', folder, limit }),
      };
      const times = Object.entries(ways).map(([name, way]) => ({ name, way, taken: [] as number[] }));
      for (let run = 0; run < 200; run++) {
        // So that a usual number of changes is pending.
        await client.query(`insert into indexed (name) values ('t1/d1/e1/' || gen_random_uuid())`);
        for (const { way, taken } of times) taken.push(await timed(way));
      }
      results[`${limit} entries: ${kind}`] = Object.fromEntries(
        times.map(({ name, taken }) => [name, round(quantile(taken, 0.5))]),
      );
    }
  }
  console.log('Milliseconds for a page, median. The first two count its rows, and the last fetches them');
  console.table(results);
}

async function large(): Promise<void> {
  const results: Record<string, unknown> = {};
  for (const rows of [6000, 600_000]) {
    const table = `large_${rows}`;
    await createTable(table, rows, `'t' || g / 2 % 100 || '/p' || g / 2 || '/v' || g || '/file'`);
    const installing = await timed(() => install(table));
    await client.query(`vacuum analyze ${table}`);
    const [moves, deletes] = [[], []] as [number[], number[]];
    for (let id = 1; id <= 1000; id++) {
      moves.push(
        await timed(() => client.query(`update ${table} set name = 'x/y' || id || '/z/f' where id = $1`, [id])),
      );
      deletes.push(await timed(() => client.query(`delete from ${table} where id = $1`, [id + 3000])));
    }
    results[`${rows} objects, ${rows * 1.5 + 100} folders`] = {
      install: round(installing),
      verify: round(await timed(() => requireExact(table))),
      'move, median': round(quantile(moves, 0.5)),
      mean: round(moves.reduce((a, b) => a + b) / moves.length),
      p99: round(quantile(moves, 0.99)),
      worst: round(quantile(moves, 1)),
      "delete a folder's last file": round(quantile(deletes, 0.5)),
    };
  }
  console.log('Milliseconds');
  console.table(results);
}

const wanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);
try {
  await client.connect();
  await migrate(client);
  await client.query('set synchronous_commit = off');
  if (['writes', 'durable', 'isolation', 'bulk', 'reads'].some(wanted)) {
    const name = `'t' || g % 100 || '/d' || g / 100 % 50 || '/e' || g / 5000 % 10 || '/f' || g`;
    for (const table of TABLES) await createTable(table, 500_000, name);
    await install('indexed');
    await client.query(BARE_TRIGGERS + LOCK_AND_PROBE + SKIP_SCAN);
    await client.query('vacuum analyze');
    await client.query('checkpoint');
    if (wanted('writes')) await writes(false);
    if (wanted('durable')) await writes(true);
    if (wanted('isolation')) await isolation();
    if (wanted('bulk')) await bulk();
    if (wanted('reads')) await reads();
    await requireExact('indexed');
  }
  if (wanted('large')) await large();
} finally {
  await client.end();
  await cluster.destroy();
}
