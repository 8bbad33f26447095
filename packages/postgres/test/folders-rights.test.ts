import { folderSize, installFolders, listFolder, migrate, uninstallFolders, verifyFolders } from '@sweepfence/postgres';
import { lacks, queryOnce, testDatabase, testPool } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import {
  add,
  CREATE_FILES,
  expectExact,
  expectFolders,
  FILES,
  FORCE_FOLD,
  indexedFiles,
  remove,
  testRole,
} from './folder-fixtures.js';

const ROOT = { table: 'files', bucket: 'b' };
const POLICY = `alter table files enable row level security; create policy mine on files using (name like '%mine')`;

/** All that a role can read in the tables and views of the index. */
async function readable(pool) {
  const { rows } = await pool.query(`select oid::regclass::text as name from pg_class
    where relname like 'folders\\_1\\_%' and relkind in ('r', 'v') and has_table_privilege(oid, 'select')`);
  expect(rows.length).toBeGreaterThan(0);
  return JSON.stringify(await Promise.all(rows.map(async ({ name }) => (await pool.query(`table ${name}`)).rows)));
}

describe.skipIf(lacks('postgres'))('an application role', () => {
  test('writes and lists with no new grant, and keeps its lastval and its random seed', async () => {
    const { role, as } = await testRole();
    const { pool, url } = await testDatabase();
    await pool.query(`${CREATE_FILES}; alter table files add id bigint generated always as identity;
                      grant all on files, files_id_seq to ${role}`);
    await installFolders(pool, FILES);
    const own = testPool(as(url), 1);
    const seeded = (await own.query('select setseed(0.5); select random()'))[1].rows;
    await own.query(`truncate files; select setseed(0.5); ${FORCE_FOLD}; ${add('a/1', 'b/1')}; ${remove('b/1')}`);
    expect((await own.query('select random(), lastval()')).rows).toEqual([{ ...seeded[0], lastval: '130' }]);
    expect(await expectExact(own)).toEqual(['a/']);
    expect(await readable(own)).toContain('a/');
    await expect(uninstallFolders(own, FILES)).rejects.toMatchObject({ code: 'database_denied' });
    await expectFolders(pool, ['a/']);
  });

  test('writes and lists where new functions are closed to the public', async () => {
    const { role, as } = await testRole();
    const { pool, url } = await testDatabase();
    await pool.query(
      'drop schema sweepfence cascade; alter default privileges revoke execute on functions from public',
    );
    await migrate(pool);
    await pool.query(`${CREATE_FILES}; grant all on files to ${role}`);
    await installFolders(pool, FILES);
    const own = testPool(as(url));
    await own.query(add('a/1'));
    expect(await expectExact(own)).toEqual(['a/']);
  });

  test('sees no name that row-level security hides, even if the policy came after the index', async () => {
    const { role, as } = await testRole();
    const { pool, url } = await indexedFiles('secret/1', 'shared/secret', 'shared/mine', 'shared/secret/1');
    await pool.query(`grant select on files to ${role}; ${add('secret2/1')}`);
    const own = testPool(as(url), 1);
    expect(await expectExact(own)).toContain('secret/');
    await pool.query(POLICY);
    expect(await expectExact(own)).toEqual(['shared/']);
    expect(await folderSize(own, { ...ROOT, folder: 'secret/' })).toEqual({ objects: 0, bytes: 0 });
    expect(await readable(own)).not.toContain('secret');
    await expect(verifyFolders(own, FILES)).rejects.toMatchObject({ code: 'database_denied' });
    expect(await expectExact(pool)).toContain('secret/');
    await pool.query('alter table files force row level security');
    expect(await expectExact(pool)).toEqual(['shared/']);
  });

  test('gets no plan that was made for another role of its session', async () => {
    const { role } = await testRole();
    const { pool, adminUrl } = await indexedFiles('secret/1', 'secret', 'shared/mine');
    await pool.query(`grant select on files to ${role}; ${POLICY}`);
    const session = testPool(adminUrl, 1);
    for (const level of ['read committed', 'serializable']) {
      await session.query(`set default_transaction_isolation = '${level}'; set role app`);
      expect(await listFolder(session, ROOT)).toHaveLength(3);
      await session.query(`set role ${role}`);
      expect(await listFolder(session, ROOT)).toEqual([{ name: 'shared/', isFolder: true }]);
    }
  });

  test('learns nothing without the right to read the names, whatever the default privileges', async () => {
    const { role, as } = await testRole();
    const { pool, url } = await testDatabase();
    await pool.query(`${CREATE_FILES}; ${add('secret/1')}; alter default privileges grant all on tables to ${role};
                      alter default privileges grant all on functions to ${role}`);
    await installFolders(pool, FILES);
    const own = testPool(as(url));
    await expect(listFolder(own, ROOT)).rejects.toMatchObject({ code: 'database_denied' });
    await expect(folderSize(own, ROOT)).rejects.toMatchObject({ code: 'database_denied' });
    expect(await readable(own)).not.toContain('secret');
    const { rows } = await own.query(`select proname from pg_proc
      where proname like 'folder%' and prosecdef and has_function_privilege(oid, 'execute')`);
    expect(rows).toEqual([]);
    await pool.query(`grant select (bucket, name) on files to ${role}`);
    expect(await listFolder(own, ROOT)).toEqual([{ name: 'secret/', isFolder: true }]);
    await expect(folderSize(own, ROOT)).rejects.toMatchObject({ code: 'database_denied' });
  });

  test('learns nothing of a table in a schema that it may not use', async () => {
    const { role, as } = await testRole();
    const { pool, url } = await indexedFiles('secret/1');
    await pool.query(`grant select on files to ${role}; create schema private; alter table files set schema private`);
    const own = testPool(as(url));
    for (const part of ['readable_folders', 'readable_changes', 'names()', 'objects()', `page('b', '', null, 9)`]) {
      await expect(own.query(`select * from sweepfence.folders_1_${part}`)).rejects.toThrow('schema private');
    }
  });

  test('lists through a policy whose function follows the search path', async () => {
    const { pool } = await indexedFiles('a/1', 'b/1');
    await pool.query(`create table shared as select 'b/1' as name;
      create function is_shared(text) returns boolean language plpgsql as $$ begin return $1 in (table shared); end $$;
      alter table files enable row level security, force row level security;
      create policy shared on files using (is_shared(name))`);
    expect(await expectExact(pool)).toEqual(['b/']);
  });

  test('gets past no policy with pg_read_all_data', async () => {
    const { role, as } = await testRole();
    const { pool, url, adminUrl } = await testDatabase();
    await pool.query(`${CREATE_FILES}; ${add('secret/1')}; ${POLICY}`);
    await queryOnce(adminUrl, `grant pg_read_all_data to ${role}`);
    await installFolders(pool, FILES);
    await pool.query(add('secret2/1'));
    expect(await readable(testPool(as(url)))).not.toContain('secret');
  });
});
