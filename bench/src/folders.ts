// npx tsx bench/src/folders.ts [writes] [durable] [bulk] [reads] [large]
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installFolders, listFolder, migrate, verifyFolders } from '@sweepfence/postgres';
import pg from 'pg';
import { Cluster, queryOnce } from '../../testing/src/cluster.js';
import { LOCK_AND_PROBE, SKIP_SCAN } from './folders-rivals.js';

const ROUNDS = 3;
const TABLES = ['plain', 'indexed', 'probed'] as const;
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

/** Runs a script in 8 clients for a second, with prepared statements. */
async function perSecond(script: string): Promise<number> {
  const file = join(cluster.folder, 'script.sql');
  await writeFile(file, script);
  const words = ['-n', '-M', 'prepared', '-c', '8', '-j', '2', '-T', '1', '-f', file, cluster.url()];
  const rounds = Number(/tps = ([\d.]+)/.exec(await cluster.run('pgbench', ...words))?.[1]);
  return rounds * (script.match(/^(insert|update|delete)/gm)?.length ?? 1);
}

/** Takes turns between the tables, and gives the median of each figure and of each ratio. */
async function sideBySide(rate: (table: Table) => Promise<number>): Promise<Record<string, number>> {
  const runs: Record<Table, number>[] = [];
  for (let run = 0; run < ROUNDS; run++) {
    runs.push({ plain: await rate('plain'), indexed: await rate('indexed'), probed: await rate('probed') });
  }
  const median = (pick: (run: Record<Table, number>) => number): number => round(quantile(runs.map(pick), 0.5));
  return {
    'no triggers': median((run) => run.plain),
    sweepfence: median((run) => run.indexed),
    'lock-and-probe': median((run) => run.probed),
    '÷ no triggers': median((run) => run.indexed / run.plain),
    '÷ lock-and-probe': median((run) => run.indexed / run.probed),
  };
}

async function writes(durable: boolean): Promise<void> {
  await queryOnce(cluster.url(), `alter system set synchronous_commit = ${durable ? 'on' : 'off'}`);
  await queryOnce(cluster.url(), 'select pg_reload_conf()');
  const draw = '\\set file random(1, 1000000000000000)\n\\set d random(0, 49)\n\\set e random(0, 9)\n';
  const insert = (table: Table, name: string): string => `${draw}insert into ${table} (name) values (${name});\n`;
  const mixed = (from: string, to: string) => (table: Table) =>
    `${insert(table, from)}update ${table} set name = ${to} where bucket = 'b' and name = ${from};
delete from ${table} where bucket = 'b' and name = ${to};\n`;
  const spread = `'t' || :client_id || '/d' || :d || '/e' || :e || '/n' || :file`;
  const loads = {
    'one hot folder': mixed(`'t0/d0/e0/n' || :file`, `'t0/d0/e1/n' || :file`),
    'independent folders': mixed(spread, `'t' || :client_id || '/d' || :e || '/e0/n' || :file`),
    'folders that keep emptying': mixed(
      `'u' || :client_id || '/a/b/' || :file`,
      `'u' || :client_id || '/c/d/' || :file`,
    ),
    'folders used once': mixed(
      `'t' || :client_id || '/a' || :file || '/b/f'`,
      `'t' || :client_id || '/c' || :file || '/d/f'`,
    ),
    'insert-only': (table: Table) => insert(table, spread),
  };
  const results: Record<string, unknown> = {};
  for (const [name, script] of Object.entries(loads))
    results[name] = await sideBySide((table) => perSecond(script(table)));
  console.log(`Statements a second: 500,000 rows, 8 clients, commits ${durable ? '' : 'not '}waiting for the disk`);
  console.table(results);
}

async function bulk(): Promise<void> {
  const results: Record<string, unknown> = {};
  for (const folders of [500, 50_000]) {
    results[`in ${folders} folders`] = await sideBySide(async (table) => {
      const taken = await timed(async () => {
        await client.query(`insert into ${table} (name)
          select 'bulk/' || g % 50 || '/' || g % ${folders} || '/' || g from generate_series(1, 50000) g`);
        await client.query(`update ${table} set name = 'moved/' || name where bucket = 'b' and name like 'bulk/%'`);
        await client.query(`delete from ${table} where bucket = 'b' and name like 'moved/%'`);
      });
      return 150_000 / (taken / 1000);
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
  if (['writes', 'durable', 'bulk', 'reads'].some(wanted)) {
    const name = `'t' || g % 100 || '/d' || g / 100 % 50 || '/e' || g / 5000 % 10 || '/f' || g`;
    for (const table of TABLES) await createTable(table, 500_000, name);
    await install('indexed');
    await client.query(LOCK_AND_PROBE + SKIP_SCAN);
    await client.query('vacuum analyze');
    await client.query('checkpoint');
    if (wanted('writes')) await writes(false);
    if (wanted('durable')) await writes(true);
    if (wanted('bulk')) await bulk();
    if (wanted('reads')) await reads();
    await requireExact('indexed');
  }
  if (wanted('large')) await large();
} finally {
  await client.end();
  await cluster.destroy();
}
