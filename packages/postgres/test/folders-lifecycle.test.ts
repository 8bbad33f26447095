import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import {
  folderSize,
  installFolders,
  listFolder,
  migrate,
  repairFolders,
  uninstallFolders,
  verifyFolders,
} from '@sweepfence/postgres';
import { lacks, queryOnce, startPooler, testCluster, testDatabase, testPool } from '@sweepfence/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  add,
  begin,
  CREATE_FILES,
  expectExact,
  expectFolders,
  FILES,
  FORCE_FOLD,
  indexedFiles,
  remove,
} from './folder-fixtures.js';

async function catalog(pool) {
  const { rows } = await pool.query(`select array(
    select relname from pg_class where oid > 16383 union all select proname from pg_proc where oid > 16383
    union all select tgname from pg_trigger union all select typname from pg_type where oid > 16383 order by 1)::text[] as names`);
  return rows[0].names;
}

describe.skipIf(lacks('postgres'))('a folder index', () => {
  test('cannot be changed by hand', async () => {
    const { pool } = await indexedFiles('a/1');
    await pool.query(add('b/1'));
    for (const table of ['folders', 'changes', 'last_fold'].map((part) => `sweepfence.folders_1_${part}`)) {
      await expect(pool.query(`delete from ${table}`)).rejects.toThrow('cannot be changed by hand');
      await expect(pool.query(`truncate ${table}`)).rejects.toThrow('cannot be changed by hand');
    }
    await expectFolders(pool, ['a/', 'b/']);
  });

  test('has each kind of damage reported by verify, and mended by repair', async () => {
    const { pool } = await indexedFiles('gone/1', 'kept/1');
    await pool.query(`alter table files disable trigger user; ${remove('gone/1')}; ${add('new/1', 'kept/2')};
                      drop trigger sweepfence_folders_truncate on files`);
    const { rows } = await pool.query(`select indexname from pg_indexes where indexname like 'sweepfence_folders%'`);
    await pool.query(`drop index ${rows[0].indexname}`);
    const report = await verifyFolders(pool, FILES);
    expect(report).toMatchObject({ ok: false, folders: 2, dangling: 1, missing: 1, miscounted: 2 });
    expect(report.differences.map(({ folder, kind }) => `${folder} ${kind}`)).toEqual([
      ' miscounted',
      'gone/ dangling',
      'kept/ miscounted',
      'new/ missing',
    ]);
    expect(report.problems).toHaveLength(5);
    expect(await repairFolders(pool, FILES)).toMatchObject({ repaired: true, dangling: 1 });
    await pool.query(add('later/1'));
    expect(await repairFolders(pool, FILES)).toMatchObject({ repaired: false });
    await expectFolders(pool, ['kept/', 'later/', 'new/']);

    await pool.query(`set local sweepfence.mending_folders = on;
      delete from sweepfence.folders_1_folders; delete from sweepfence.folders_1_last_fold`);
    expect(await repairFolders(pool, FILES)).toMatchObject({ repaired: true, missing: 3 });
    await expectFolders(pool, ['kept/', 'later/', 'new/']);
  });

  test('leaves nothing behind, even of a dropped table or column', async () => {
    const { pool } = await testDatabase();
    await pool.query(CREATE_FILES);
    const before = await catalog(pool);
    await pool.query(`create table other (name text)`);
    await installFolders(pool, FILES);
    await installFolders(pool, { table: 'other', name: 'name' });
    await pool.query('drop table other cascade; alter table files drop column size cascade');
    await expect(verifyFolders(pool, FILES)).rejects.toThrow('was dropped');
    expect(await uninstallFolders(pool, FILES)).toEqual({ table: 'public.files', removed: true });
    expect(await catalog(pool)).toEqual(before);
    expect(await uninstallFolders(pool, FILES)).toMatchObject({ removed: false });
    await pool.query(add('a/1'));
  });

  test.each(['name', 'bucket', 'size'])(
    'fails no write after DROP COLUMN %s CASCADE, and gives no stale size',
    async (column) => {
      const { url } = await indexedFiles('a/1');
      const pool = testPool(url, 1);
      const write = `insert into files (note) values ('one'); insert into files (note) values ('two'), ('three');
      update files set note = 'four' where note = 'one'; update files set note = 'five'; delete from files`;
      await pool.query(write);
      await queryOnce(url, `alter table files drop ${column} cascade`);
      await pool.query(`${write}; truncate files`);
      await expect(folderSize(pool, { table: 'files', bucket: 'b' })).rejects.toThrow('was dropped');
      await expect(verifyFolders(pool, FILES)).rejects.toThrow('was dropped');
    },
  );

  test('follows renames and other changes of its table, in sessions that are already open', async () => {
    const { url } = await indexedFiles('a/1');
    const pool = testPool(url, 1);
    await expectFolders(pool, ['a/']);
    await queryOnce(
      url,
      `create schema "My App"; alter table files set schema "My App";
      alter table "My App".files rename to "User$$File"; set search_path = "My App";
      alter table "User$$File" rename name to "pa""th"; alter table "User$$File" rename note to name;
      alter table "User$$File" add extra int default 3`,
    );
    await pool.query(`insert into "My App"."User$$File" ("pa""th", name) values ('b/1', 'decoy/1');
      alter table "My App"."User$$File" drop name; update "My App"."User$$File" set "pa""th" = 'c/' || "pa""th"`);
    const table = 'My App.User$$File';
    expect((await listFolder(pool, { table, bucket: 'b', folder: 'c/' })).map(({ name }) => name)).toEqual([
      'c/a/',
      'c/b/',
    ]);
    expect(await verifyFolders(pool, { table })).toMatchObject({ ok: true, folders: 3 });
    expect(await installFolders(pool, { ...FILES, table, name: 'pa"th' })).toMatchObject({ created: false });
  });

  test('survives rewrites of its table and of its own, and a fold inside an exception block', async () => {
    const { url } = await indexedFiles('a/1');
    const pool = testPool(url, 1);
    await pool.query(`do $$ begin ${FORCE_FOLD}; set constraints all immediate; ${add('b/1')};
                      exception when others then raise; end $$`);
    await pool.query(`do $$ begin ${remove('a/1')}; ${FORCE_FOLD}; set constraints all immediate; raise 'undo';
                      exception when raise_exception then ${add('c/1')}; end $$`);
    const rewrites = [
      'vacuum (full, freeze)',
      'cluster files using files_bucket_name_key',
      'alter table files alter note type int using 1',
    ];
    for (const [number, rewrite] of rewrites.entries()) {
      await queryOnce(url, rewrite);
      await pool.query(add(`c/new${number}`));
      expect(await expectExact(pool)).toEqual(['a/', 'b/', 'c/']);
    }
    await expectFolders(pool, ['a/', 'b/', 'c/']);
  });

  test('survives a dump into a cluster with other transaction ids, pending changes included', async () => {
    const { pool, url } = await indexedFiles('a/1');
    await pool.query('alter table files drop note');
    // Far ahead of a new cluster's.
    await pool.query('do $$ begin for n in 1..3000 loop perform pg_current_xact_id(); commit; end loop; end $$');
    const open = await begin(url);
    await open.query(`${add('pending/1')}; set transaction read only`);
    await pool.query(FORCE_FOLD);
    await open.query('commit');
    const cluster = await testCluster();
    const copy = await testDatabase({ cluster });
    const dump = join(cluster.folder, 'dump');
    await cluster.run('pg_dump', '-Fc', '-f', dump, url);
    await cluster.run('pg_restore', '--exit-on-error', '-d', copy.url, dump);
    await copy.pool.query(`begin; ${remove('a/1')}; ${add('restored/1')}; set transaction read only; commit`);
    await expectFolders(copy.pool, ['pending/', 'restored/']);
    await cluster.run('pg_restore', '--exit-on-error', '--clean', '-d', copy.url, dump);
    await expectFolders(copy.pool, ['a/', 'pending/']);

    await cluster.run('pg_restore', '--exit-on-error', '--clean', '--no-acl', '-d', copy.url, dump);
    await installFolders(copy.pool, FILES);
    const rights = `select has_function_privilege('public', 'sweepfence.folders_1_record()', 'execute') as forges,
                           has_table_privilege('public', 'sweepfence.folders_1_readable_folders', 'select') as lists`;
    expect((await copy.pool.query(rights)).rows).toEqual([{ forges: false, lists: true }]);

    const standby = await testCluster(cluster.copy({ standby: true }));
    expect(await expectExact(testPool(standby.url(copy.name, 'app')))).toEqual(['a/', 'pending/']);
    await uninstallFolders(copy.pool, FILES);
    expect((await catalog(copy.pool)).filter((name) => name.includes('folders_'))).toEqual([]);
  });

  test('is one of several, with any type of bucket or none, and makes no index that the table has', async () => {
    const { pool } = await testDatabase();
    const tenant = 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11';
    await pool.query(`create domain file_path as varchar(99);
      create table by_uuid (tenant uuid, name file_path, bytes numeric); create table by_number (tenant int, name text);
      create table single (name text collate "C" primary key)`);
    await installFolders(pool, { table: 'by_uuid', name: 'name', bucket: 'tenant', size: 'bytes' });
    await installFolders(pool, { table: 'by_number', name: 'name', bucket: 'tenant' });
    await installFolders(pool, { table: 'single', name: 'name' });
    await pool.query(`insert into by_uuid values ('${tenant}', 'u/1', 7); insert into by_number values (4, 'n/1'), (4, '2');
                      insert into single values ('s/1')`);
    expect(await folderSize(pool, { table: 'by_uuid', bucket: tenant.toUpperCase() })).toEqual({
      objects: 1,
      bytes: 7,
    });
    expect(await listFolder(pool, { table: 'by_number', bucket: '4' })).toEqual([
      { name: '2', isFolder: false },
      { name: 'n/', isFolder: true },
    ]);
    expect(await folderSize(pool, { table: 'single', folder: 's/' })).toEqual({ objects: 1, bytes: null });
    expect((await pool.query(`select from pg_indexes where tablename = 'single'`)).rowCount).toBe(1);
    await uninstallFolders(pool, { table: 'by_number' });
    expect(await listFolder(pool, { table: 'single' })).toEqual([{ name: 's/', isFolder: true }]);
    for (const wrong of [
      { table: 'by_number' },
      { bucket: 'b' },
      { folder: 's' },
      { limit: -1 },
      { table: 'by_uuid', bucket: 'x' },
    ]) {
      await expect(listFolder(pool, { table: 'single', ...wrong })).rejects.toMatchObject({ code: 'bad_usage' });
    }
  });

  test('is refused, with the reason and with nothing left, where it could not be exact', async () => {
    const { pool } = await testDatabase();
    await pool.query(`${CREATE_FILES}; create view a_view as table files; create materialized view a_copy as table files;
      create table whole (like files) partition by list (bucket); create table part partition of whole default;
      create table parent (like files); create table child () inherits (parent); create unlogged table brief (like files);
      create table forced (like files); alter table forced enable row level security, force row level security;
      create table odd (name char(9), bucket text, size real, path text);
      create table long (like files); insert into long values ('b', repeat('x', 2700) || '/1');
      create table longer (like files); insert into longer values ('b', '${randomBytes(3000).toString('hex')}')`);
    const before = await catalog(pool);
    const reasons = {
      a_view: 'is a view',
      a_copy: 'is a view',
      whole: 'is partitioned',
      part: 'is a partition',
      parent: 'inheritance',
      child: 'inheritance',
      brief: 'unlogged',
      forced: 'Row-level security',
      odd: 'must be text or varchar',
      long: 'too long',
      longer: 'too long',
      absent: 'no table',
    };
    for (const [table, reason] of Object.entries(reasons)) {
      await expect(installFolders(pool, { ...FILES, table })).rejects.toThrow(reason);
    }
    await expect(installFolders(pool, { ...FILES, table: 'odd', name: 'path' })).rejects.toThrow('an integer type');
    expect(await catalog(pool)).toEqual(before);
    await installFolders(pool, FILES);
    await expect(installFolders(pool, { table: 'files', name: 'note' })).rejects.toThrow('other columns');
    await pool.query('create table late () inherits (files)');
    expect((await verifyFolders(pool, FILES)).problems).toEqual([expect.stringContaining('inheritance')]);
  });

  test('reads a page, and deletes a last file, at a cost that ignores the table', async () => {
    const { url } = await indexedFiles();
    const pool = testPool(url, 1);
    const blocks = async (statement) => {
      await pool.query(`begin; ${statement}`);
      const count = `select sum(pg_stat_get_xact_blocks_fetched(oid))::int as blocks from pg_class where oid > 16383`;
      const [before, , after] = await pool.query(`${count}; ${statement}; ${count}`);
      await pool.query('rollback');
      return after.rows[0].blocks - before.rows[0].blocks;
    };
    const list = (folder) => `select sweepfence.list_folder('files', 'b', '${folder}', null, 10)`;
    // Plans are made while the tables are empty, and a snapshot keeps every dead row of the log.
    for (let run = 0; run < 6; run++) await expectFolders(pool, []);
    await begin(url, 'repeatable read');
    await pool.query(`insert into files (name) select 'wide/' || g || '/1' from generate_series(1, 20000) g
      union all select 'flat/' || g from generate_series(1, 20000) g union all values ('wide/1.txt'), ('wide/z'), ('z')`);
    const size = `select sweepfence.folder_size('files', 'b', 'flat/')`;
    for (const statement of [list(''), list('wide/'), list('flat/'), size])
      expect(await blocks(statement)).toBeLessThan(70);
    await pool.query('analyze files');
    expect(
      await blocks(`update files set name = 'a/' || name where bucket = 'b' and name in ('wide/7/1', 'a/wide/7/1')`),
    ).toBeLessThan(70);
    await pool.query(`set default_transaction_isolation = serializable`);
    expect(await blocks(list('wide/'))).toBeLessThan(70);
  });

  test.skipIf(lacks('pgbouncer'))('works behind a transaction-mode pooler', async () => {
    const pooler = await startPooler((await testDatabase()).url);
    onTestFinished(pooler.stop);
    const pool = testPool(pooler.url);
    await pool.query(`${CREATE_FILES}; ${add('a/1')}`);
    await installFolders(pool, FILES);
    await pool.query(add('b/1'));
    await expectFolders(pool, ['a/', 'b/']);
    expect(await uninstallFolders(pool, FILES)).toMatchObject({ removed: true });
  });
});

test('the folder index works on PGlite', async () => {
  const database = new PGlite();
  onTestFinished(() => database.close());
  await migrate(database);
  await database.exec(`${CREATE_FILES}; ${add('a/1')}`);
  await installFolders(database, FILES);
  await database.exec(`${add('b/c/1')}; ${FORCE_FOLD}`);
  await database.exec(remove('a/1'));
  expect(await expectExact(database)).toEqual(['b/', 'b/c/']);
  expect(await verifyFolders(database, FILES)).toMatchObject({ ok: true, folders: 2 });
  expect(await uninstallFolders(database, FILES)).toMatchObject({ removed: true });
});
