import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installFolders, listFolder, verifyFolders } from '@sweepfence/postgres';
import { lacks, queryOnce, testClient, testDatabase, testFolder } from '@sweepfence/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  add,
  begin,
  byBytes,
  entriesOf,
  expectExact,
  expectFolders,
  FILES,
  FORCE_FOLD,
  indexedFiles,
  remove,
} from './folder-fixtures.js';

describe.skipIf(lacks('postgres'))('the folder index follows', () => {
  test('inserts, deletes and moves', async () => {
    const { pool } = await indexedFiles('a/b/c/1', 'a/2');
    await expectFolders(pool, ['a/', 'a/b/', 'a/b/c/']);
    await pool.query(`update files set name = 'x/y/z/1', size = 70 where name = 'a/b/c/1'`);
    await expectFolders(pool, ['a/', 'x/', 'x/y/', 'x/y/z/']);
    await pool.query(`update files set name = '2' where name = 'a/2'`);
    await expectFolders(pool, ['x/', 'x/y/', 'x/y/z/']);
    await pool.query(`update files set bucket = 'other' where name = 'x/y/z/1'`);
    await expectFolders(pool, []);
    await pool.query(`update files set size = null where name = '2'; update files set size = 5 where size = 70`);
    await expectFolders(pool, ['x/', 'x/y/', 'x/y/z/'], 'other');
    await pool.query(remove('x/y/z/1'));
    await expectFolders(pool, [], 'other');
  });

  test('upserts, and an insert that ON CONFLICT skips leaves no folder', async () => {
    const { pool } = await indexedFiles('a/1');
    await pool.query(`update files set note = 'taken'; create unique index on files (note)`);
    await pool.query(`insert into files (name, note) values ('skipped/1', 'taken') on conflict do nothing`);
    await expectFolders(pool, ['a/']);
    await pool.query(`insert into files (name, note) values ('moved/1', 'taken'), ('new/1', 'new')
                      on conflict (note) do update set name = excluded.name`);
    await expectFolders(pool, ['moved/', 'new/']);
  });

  test('COPY, MERGE, writes in a WITH and cascades', async () => {
    const { pool, adminUrl } = await indexedFiles('a/1', 'b/1');
    const file = join(testFolder(), 'names');
    await writeFile(file, 'c/d/1\ne/1\n');
    await queryOnce(adminUrl, `copy files (name) from '${file}'`);
    await expectFolders(pool, ['a/', 'b/', 'c/', 'e/', 'c/d/']);
    const { rows } = await pool.query(`select current_setting('server_version_num')::int >= 150000 as merges`);
    await pool.query(
      rows[0].merges
        ? `merge into files f using (values ('a/1', null), ('b/1', 'm/1'), ('n/1', null)) s(name, target) on f.name = s.name
           when matched and target is null then delete when matched then update set name = target
           when not matched then insert (name) values (s.name)`
        : `${remove('a/1')}; ${remove('b/1')}; ${add('m/1', 'n/1')}`,
    );
    await expectFolders(pool, ['c/', 'e/', 'm/', 'n/', 'c/d/']);
    await pool.query(`with gone as (delete from files where name < 'f' returning name)
                      insert into files (name, note) select 'old/' || name, 'owner' from gone`);
    await expectFolders(pool, ['m/', 'n/', 'old/', 'old/c/', 'old/e/', 'old/c/d/']);
    await pool.query(`create table owners (id text primary key); insert into owners values ('owner');
                      alter table files add foreign key (note) references owners on delete cascade; delete from owners`);
    await expectFolders(pool, ['m/', 'n/']);
  });

  test('rows older than their size column, cascades within the table, and rewrites by other triggers', async () => {
    const { pool } = await testDatabase();
    await pool.query(`create table files (name text primary key, source text references files on delete cascade on update cascade);
      insert into files values ('a/1', null), ('b/1', 'a/1'), ('c/1', 'b/1'), ('d/1', null), ('e/1', 'd/1');
      alter table files add size int default 7, add bucket text default 'b';
      create function lower_name() returns trigger language plpgsql as $$
        begin new.name := lower(new.name); return new; end $$;
      create trigger lower_name before insert or update on files for each row execute function lower_name()`);
    await installFolders(pool, FILES);
    await pool.query(`${remove('a/1')}; update files set name = 'F/1' where name = 'd/1'; ${add('G/1')}`);
    await expectFolders(pool, ['e/', 'f/', 'g/']);
  });

  test('TRUNCATE, also with a fold pending, and of rows newer than its snapshot', async () => {
    const { pool, url } = await indexedFiles('a/1');
    const client = await begin(url, 'repeatable read');
    await pool.query(`${add('folded/1')}; ${FORCE_FOLD}`);
    await pool.query(add('pending/1'));
    await client.query(`${FORCE_FOLD}; savepoint s; truncate files; rollback to s`);
    expect(await expectExact(client)).toEqual(['a/']);
    await client.query(`truncate files; ${add('z/1')}; commit`);
    await expectFolders(pool, ['z/']);
  });

  test.each(['before', 'after'])('rows that other triggers write %s a TRUNCATE', async (when) => {
    const { pool } = await indexedFiles('a/1');
    // Triggers fire in the order of their names, so these lie on both sides of the index's.
    await pool.query(`create function seed() returns trigger language plpgsql as $$
        begin insert into files (name) values (tg_name || '/.keep'); return null; end $$;
      create trigger early ${when} truncate on files execute function seed();
      create trigger very_late ${when} truncate on files execute function seed();
      truncate files`);
    await expectFolders(pool, when === 'after' ? ['early/', 'very_late/'] : []);
  });

  test('a generated name, among columns that are named like its variables', async () => {
    const { pool } = await testDatabase();
    const decoys = `new_rows old_rows new_rows_name old_rows_size several appended found tg_op r t objects bytes folder
      path tree low high most rest after wanted_bucket`.split(/\s+/);
    await pool.query(`create table files (bucket text default 'b', size int default 1, stem text,
      name text generated always as (stem || '/1') stored, ${decoys.map((name) => `${name} text default 'decoy/'`).join()})`);
    await installFolders(pool, FILES);
    await pool.query(`insert into files (stem) values ('a'); insert into files (stem) values ('b'), ('c');
      update files set stem = 'd' where stem = 'a'; update files set size = 3; delete from files where stem = 'b'`);
    expect(await expectExact(pool)).toEqual(['c/', 'd/']);
  });

  test('one row whose bucket, name or size turns null and back', async () => {
    const { pool } = await indexedFiles('a/1');
    for (const [column, value] of Object.entries({ bucket: 'b', name: 'a/1', size: 9 })) {
      await pool.query(`update files set ${column} = null`);
      await expectFolders(pool, column === 'size' ? ['a/'] : []);
      await pool.query(`update files set ${column} = $1`, [value]);
      await expectFolders(pool, ['a/']);
    }
  });

  test('a second DELETE in one transaction, which sees its own writes', async () => {
    const { pool, url } = await indexedFiles('a/1', 'b/1', 'c/1');
    const client = await begin(url);
    await client.query(`${remove('a/1')}; ${remove('b/1')}; ${add('d/e/1')}`);
    expect(await expectExact(client)).toEqual(['c/', 'd/', 'd/e/']);
    expect(await expectExact(pool)).toEqual(['a/', 'b/', 'c/']);
    await client.query('commit');
    await expectFolders(pool, ['c/', 'd/', 'd/e/']);
  });

  test('writes that follow the fold of their own transaction', async () => {
    const { pool, url } = await indexedFiles('a/1');
    const client = await begin(url);
    await client.query(`${FORCE_FOLD}; set constraints all immediate; ${add('late/1')}`);
    await client.query(`savepoint s; ${FORCE_FOLD}; set constraints all immediate; rollback to s; ${remove('a/1')}`);
    expect(await expectExact(client)).toEqual(['late/']);
    await client.query('commit');
    await pool.query(`
      create table queue (name text);
      create function publish() returns trigger language plpgsql as $$
        begin insert into files (name) values (new.name); return null; end $$;
      create constraint trigger publish after insert on queue initially deferred for each row execute function publish()`);
    await pool.query(`${FORCE_FOLD}; insert into queue values ('deferred/1')`);
    await expectFolders(pool, ['deferred/', 'late/']);
  });

  test('one DELETE over 20,000 top-level folders, with no advisory lock', async () => {
    const { pool, url } = await indexedFiles();
    await pool.query(`insert into files (name) select g || '/1' from generate_series(1, 20000) g`);
    const client = await begin(url);
    await client.query('delete from files; set constraints all immediate');
    const { rows } = await client.query(`select locktype from pg_locks where pid = pg_backend_pid()`);
    expect(rows.length).toBeLessThan(30);
    expect(rows).not.toContainEqual({ locktype: 'advisory' });
    await client.query('commit');
    await expectFolders(pool, []);
  });
});

const ODD = [
  'a_b/1',
  'axb/1',
  'a%/1',
  'a\\/1',
  'a\\b/c\\',
  '/1',
  '',
  '/',
  '//',
  'a//b',
  'a/',
  'a',
  'a0',
  'a.',
  'A/1',
  "'/1",
];

describe.skipIf(lacks('postgres'))('names are bytes', () => {
  test.for([
    ['the default collation', 'text', 'select'],
    ['a linguistic collation', 'varchar(200) collate "und-x-icu"', 'select'],
    [
      'a collation that ignores case',
      'text collate loose',
      `create collation loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false)`,
    ],
    ['citext', 'citext', 'create extension citext'],
  ])('under %s', async ([, type, setup], { skip }) => {
    const { pool } = await testDatabase();
    const icu = await pool.query(`select from pg_collation where collprovider = 'i' limit 1`);
    skip(type.includes('collate') && icu.rowCount === 0, 'this PostgreSQL was built without ICU');
    await pool.query(`${setup};
      create table files (bucket ${type} default 'b', name ${type}, size int default 1)`);
    const names = [...ODD, 'é/1', 'e\u0301/1', '\u{10ffff}/\uffff', 'a\n/\u0001'];
    await pool.query(add(...names.slice(0, 8)));
    await installFolders(pool, FILES);
    await pool.query(`${add(...names.slice(8), 'a/')}; insert into files values ('b', null)`);
    const folders = entriesOf(names).flatMap(([, name, isFolder]) => (isFolder ? name : []));
    await expectFolders(pool, folders);
    await pool.query(`delete from files where name::text collate "C" in ('a_b/1', 'A/1')`);
    await expectFolders(
      pool,
      folders.filter((name) => !['a_b/', 'A/'].includes(name)),
    );
    expect(await listFolder(pool, { table: 'files', bucket: 'B' })).toEqual([]);
  });

  test('any page is the slice of the model that follows `after`', async () => {
    const { pool, url } = await indexedFiles();
    const client = await testClient(url);
    const name = fc.string({ unit: fc.constantFrom('/', '/', 'a', 'b', '.', '0', 'é', '\u0001'), maxLength: 5 });
    const names = fc.uniqueArray(name, { maxLength: 25, size: 'max' });
    const pages = fc.array(fc.tuple(fc.nat(), fc.option(name), fc.nat(6)), { minLength: 8, maxLength: 8 });
    // A null bucket is not counted, so the skip scan lists it.
    const property = fc.asyncProperty(
      names,
      names,
      fc.constantFrom('b', 'b', null),
      pages,
      async (old, now, bucket, asks) => {
        for (const [kept, fold] of [
          [old, FORCE_FOLD],
          [now, 'select'],
        ]) {
          await client.query('delete from files where name <> all ($1) or bucket is distinct from $2', [kept, bucket]);
          await client.query('insert into files select $2, unnest($1::text[]) on conflict do nothing', [kept, bucket]);
          await client.query(String(fold));
        }
        const entries = entriesOf(now);
        const folders = ['', ...entriesOf([...old, ...now]).map(([folder]) => folder)];
        for (const [pick, rest, limit] of asks) {
          const folder = folders[pick % folders.length];
          const after = rest === null || pick % 5 === 0 ? rest : folder + rest;
          const expected = entries.filter(
            (entry) => entry[0] === folder && (after === null || byBytes(entry[1], after) > 0),
          );
          expect(await listFolder(client, { table: 'files', bucket, folder, after, limit })).toEqual(
            expected.slice(0, limit).map(([, path, isFolder]) => ({ name: path, isFolder })),
          );
        }
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 80 });
    expect(await verifyFolders(pool, FILES)).toMatchObject({ ok: true });
  });

  test('a folder too long to index fails its own writer, and no fold', async () => {
    const { pool } = await indexedFiles();
    await expect(pool.query(add(`${'x'.repeat(2599)}/1`))).rejects.toThrow('too long for the folder index');
    await pool.query(add(`${'x'.repeat(2598)}/1`));
    await expectFolders(pool, [`${'x'.repeat(2598)}/`]);
  });
});
