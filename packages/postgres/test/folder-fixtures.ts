import { randomUUID } from 'node:crypto';
import { installFolders } from '@sweepfence/postgres';
import { queryOnce, testClient, testDatabase } from '@sweepfence/testing';
import { expect, inject, onTestFinished } from 'vitest';

export const FILES = { table: 'files', name: 'name', bucket: 'bucket', size: 'size' };
export const LEVELS = ['read committed', 'repeatable read', 'serializable'];

export const CREATE_FILES = `create table files (
  bucket text default 'b', name text, size bigint default 1, note text, unique (bucket, name))`;

export const add = (...names) =>
  `insert into files (name) values ${names.map((name) => `('${name.replaceAll("'", "''")}')`).join(', ')}`;
export const remove = (name) => `delete from files where name = '${name}'`;

/** So many changes that the transaction is sure to fold. They cancel out. */
export const FORCE_FOLD = `
  insert into files (bucket, name) select 'x' || pg_current_xact_id(), g || '/x' from generate_series(1, 128) g;
  delete from files where bucket = 'x' || pg_current_xact_id()`;

export async function indexedFiles(...names) {
  const database = await testDatabase();
  await database.pool.query(CREATE_FILES);
  if (names.length) await database.pool.query(add(...names));
  await installFolders(database.pool, FILES);
  return database;
}

export async function begin(url, level = 'read committed') {
  const client = await testClient(url);
  // Nothing that the index does may wait for another transaction.
  await client.query(`set lock_timeout = '10s'; begin isolation level ${level}; select`);
  return client;
}

/** Call it before `testDatabase`, so that the role is dropped after the database. */
export async function testRole() {
  const role = `role_${randomUUID().replaceAll('-', '')}`;
  await queryOnce(inject('postgres'), `create role ${role} login`);
  onTestFinished(() => queryOnce(inject('postgres'), `drop role ${role}`).then(() => {}));
  return { role, as: (url) => url.replace('//app@', `//${role}@`) };
}

export const byBytes = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** The model: every entry of every folder, as [folder, name, isFolder], from the names alone. */
export function entriesOf(names) {
  const entries = new Map();
  for (const name of names) {
    let folder = '';
    for (const segment of name.split('/').slice(0, -1)) {
      const entry = [folder, (folder += `${segment}/`), true];
      entries.set(JSON.stringify(entry), entry);
    }
    entries.set(JSON.stringify([folder, name, false]), [folder, name, false]);
  }
  return [...entries.values()].sort((a, b) => byBytes(a[0], b[0]) || byBytes(a[1], b[1]));
}

/** In one snapshot: the table's rows, and all that can be reached by listing from the root. */
export async function survey(db, bucket = 'b') {
  const { rows } = await db.query(
    `with recursive walk(folder, name, is_folder) as (
       select null collate "default", '' collate "default", true
       union all
       select w.name, e.* from (select * from walk where is_folder) w,
         sweepfence.list_folder('files', $1, w.name, null, 100000) e)
     select (select coalesce(json_agg(json_build_array(name, size)), '[]') from files
             where bucket is not distinct from $1 and name is not null) as objects,
            coalesce(json_agg(json_build_array(folder, name, is_folder) order by folder collate "C", name collate "C")
                     filter (where folder is not null), '[]') as entries,
            json_agg((select json_build_array(name, objects, bytes) from sweepfence.folder_size('files', $1, name)))
              filter (where is_folder) as sizes
     from walk`,
    [bucket],
  );
  return rows[0];
}

/** Returns the folders. */
export async function expectExact(db, bucket = 'b') {
  const { objects, entries, sizes } = await survey(db, bucket);
  expect(entries).toEqual(entriesOf(objects.map(([name]) => name)));
  const totals = sizes.map(([folder]) => {
    const below = objects.filter(([name]) => name.startsWith(folder));
    return [folder, below.length, below.reduce((sum, [, size]) => sum + size, 0)];
  });
  expect(sizes).toEqual(totals);
  return entries.filter(([, , isFolder]) => isFolder).map(([, name]) => name);
}

/** Exact with the changes pending, and again with all of them folded, when no other folder row may be left. */
export async function expectFolders(pool, folders, bucket = 'b') {
  expect(await expectExact(pool, bucket)).toEqual(folders);
  await pool.query(FORCE_FOLD);
  expect(await expectExact(pool, bucket)).toEqual(folders);
  const { rows } = await pool.query(
    `select array(select parent || segment from sweepfence.folders_1_folders
                  where bucket = $1 and segment <> '' order by parent, segment) as stored,
            (select count(*)::int from sweepfence.folders_1_changes) as pending`,
    [bucket],
  );
  expect(rows).toEqual([{ stored: folders, pending: 0 }]);
}
