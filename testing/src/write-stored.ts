// Writes a database and a bucket as this version leaves them: `tsx testing/src/write-stored.ts NAME`, once for each
// release that changes a format. What an earlier release wrote is never written again.
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type BindingConfig, collect } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';
import {
  installFeed,
  installFolders,
  installGuards,
  migrate,
  openFeed,
  postgresLedger,
  retain,
} from '@sweepfence/postgres';
import pg from 'pg';
import { Cluster, queryOnce } from './cluster.js';

const [name = ''] = process.argv.slice(2);
const target = join(import.meta.dirname, '../../packages/postgres/test/stored', name);
mkdirSync(target);

const cluster = await Cluster.create();
await queryOnce(cluster.url(), 'create database stored owner app');
const pool = new pg.Pool({ connectionString: cluster.url('stored', 'app') });
const root = join(cluster.folder, 'bucket');
const write = (...keys: string[]): void => {
  for (const path of keys.map((key) => join(root, key))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, relative(root, path));
    utimesSync(path, 1e9, 1e9);
  }
};
const binding: BindingConfig = {
  id: 'uploads',
  store: { ...fsProvider({ root }), location: 'stored' },
  prefix: 'up',
  namespace: 'prod',
  acknowledgeExclusiveNamespace: true,
  references: [{ table: 'files', column: 'key' }],
  minAge: '0s',
  grace: '0s',
  allowShortWaits: true,
  trash: '99 years',
};
const pass = (): Promise<unknown> => collect({ ledger: postgresLedger(pool), bindings: [binding] });

await migrate(pool);
await pool.query('create table files (id serial primary key, key text)');
await installGuards(pool, [binding]);
await installFolders(pool, { table: 'files', name: 'key' });
await installFeed(pool, { tables: ['files'] });
await (await openFeed(pool, { consumer: 'search' })).close();
await pool.query(`insert into files (key) values ('up/prod/a/live')`);
await retain(pool, 'uploads', 'up/prod/retained', { for: '99 years' });
write('up/prod/a/live', 'up/prod/retained', 'up/prod/trashed');
await pass();
write('up/prod/marked');
await pass();
await pool.end();

const dump = await cluster.run('pg_dump', '--no-owner', '--inserts', cluster.url('stored', 'app'));
// Without comments, and the commands that only psql knows.
writeFileSync(
  join(target, 'database.sql'),
  dump.replace(/^(\\(un)?restrict .*|--( (Name|Data|Dumped|PostgreSQL).*)?)\n/gm, '').replace(/\n{3,}/g, '\n\n'),
);
const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((key) =>
  statSync(join(root, key)).isFile(),
);
writeFileSync(
  join(target, 'bucket.json'),
  `${JSON.stringify(Object.fromEntries(files.sort().map((key) => [key, readFileSync(join(root, key), 'utf8')])), null, 2)}\n`,
);
await cluster.destroy();
