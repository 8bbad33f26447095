import { randomUUID } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import { feedStatus, installFeed, migrate, uninstallFeed } from '@sweepfence/postgres';
import { lacks, queryOnce, sweepfence, testClient, testDatabase, testPool } from '@sweepfence/testing';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseRow } from '../../src/feed/change.js';
import { reader, withFeed } from './reading.js';

const given = async (options) => withFeed(await testDatabase(), options);

async function role(database, grants = '') {
  const name = `role_${randomUUID().slice(0, 8)}`;
  await queryOnce(database.adminUrl, `create role ${name} login; ${grants.replaceAll('ROLE', name)}`);
  return { name, pool: testPool(database.url.replace('//app@', `//${name}@`)) };
}

const CONSUMER_GRANTS = `grant usage on schema sweepfence to ROLE;
  grant select on sweepfence.migration, sweepfence.feed_table, sweepfence.feed_extent, sweepfence.feed_visible to ROLE;
  grant select, insert, update on sweepfence.feed_consumer to ROLE;
  grant execute on function sweepfence.feed_publish, sweepfence.feed_pin_tail to ROLE`;

test('a row is parsed as JSON, except that no number is rounded', () => {
  const property = fc.property(fc.jsonValue(), fc.string(), fc.bigInt(-(2n ** 70n), 2n ** 70n), (value, text, big) => {
    const plain = JSON.stringify([value, `${text}: 12345678901234567890`], (_, part) =>
      typeof part === 'number' ? part % 1e15 : part,
    );
    const exact = Number.isSafeInteger(Number(big)) ? Number(big) : String(big);
    expect(parseRow(`{"plain":${plain},"big":${big}}`)).toEqual({ plain: JSON.parse(plain), big: exact });
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
  expect(parseRow('[0.1234567890123456789,1.50000000000000000000,1e999,1e-999]')).toEqual([
    '0.1234567890123456789',
    1.5,
    '1e999',
    '1e-999',
  ]);
  expect(parseRow('{"a":1e+20}')).toEqual({ a: 1e20 });
  expect(parseRow('{"a":1e+20,"b":9007199254740993}')).toEqual({ a: 1e20, b: '9007199254740993' });
});

describe.skipIf(lacks('postgres'))('capture', () => {
  test('inserts, updates, deletes and truncates arrive in order, and rollbacks do not', async () => {
    const { pool } = await given();
    const { take } = await reader(pool);
    await pool.query('begin; insert into item values (9); rollback');
    await pool.query(`begin; insert into item values (1); savepoint s; insert into item values (8); rollback to s;
      update item set id = 2; delete from item; truncate item; commit`);
    expect(await take(4)).toEqual(
      [
        { position: '1', operation: 'insert', old: null, new: { id: 1, n: 0 } },
        { position: '2', operation: 'update', old: { id: 1, n: 0 }, new: { id: 2, n: 0 } },
        { position: '3', operation: 'delete', old: { id: 2, n: 0 }, new: null },
        { position: '4', operation: 'truncate', old: null, new: null },
      ].map((change) => ({ ...change, table: 'item', changedAt: expect.stringMatching(/^\d{4}-.*Z$/) })),
    );
  });

  test(`a row's changes keep their order when the application's triggers change it again`, async () => {
    const { pool } = await given();
    await pool.query(`create function bump() returns trigger language plpgsql as $$ begin
        if new.id = 1 and new.n < 2 then update item set n = n + 1; end if; return null; end $$;
      create trigger "A" after insert or update on item for each row execute function bump()`);
    const { take } = await reader(pool);
    await pool.query('insert into item values (1), (2), (3)');
    const changes = await take(9);
    for (const id of [1, 2, 3]) {
      expect(changes.filter((change) => change.new.id === id).map((change) => change.new.n)).toEqual([0, 1, 2]);
    }
  });

  test(`a row's changes keep their order when a function changes it in the middle of a statement`, async () => {
    const { pool } = await given();
    await pool.query(
      `create function bump(int) returns void language sql as 'update item set n = n + 1 where id = $1'`,
    );
    const { take } = await reader(pool);
    await pool.query('with added as (insert into item values (1) returning id) select bump(id) from added');
    await pool.query('insert into item values (1) on conflict (id) do update set n = 2 returning bump(id)');
    expect((await take(4)).map((change) => change.new.n)).toEqual([0, 1, 2, 3]);
  });

  test('capture does not make serializable writers conflict', async () => {
    const { url, pool } = await given();
    const writers = [await testClient(url), await testClient(url)];
    const upsert = 'insert into item values ($1) on conflict (id) do update set n = item.n + 1';
    for (const writer of writers) await writer.query('begin isolation level serializable');
    for (let round = 0; round < 3; round++)
      for (const [id, writer] of writers.entries()) await writer.query(upsert, [id]);
    for (const writer of writers) await writer.query('commit');
    expect(await feedStatus(pool)).toMatchObject({ pending: 6 });
  });

  test('values arrive whole, whatever they are and whatever the writer has set', async () => {
    const { pool } = await given();
    await pool.query(
      'create schema "App"; create table "App"."It\'s" (big bigint, doc json, f float8, body text, "new" int)',
    );
    expect(await installFeed(pool, { tables: [`App.It's`] })).toEqual({ installed: [`App.It's`] });
    const { feed } = await reader(pool);
    await pool.query(`set local extra_float_digits = -5; insert into "App"."It's"
      select 9007199254740993, '{"a":"\\u0000"}', 0.1::float8 + 0.2, repeat('é', 3000000) from generate_series(1, 3)`);
    for await (const batch of feed.batches()) {
      expect(batch).toHaveLength(2);
      const { body, ...rest } = batch[0].new;
      expect(rest).toEqual({ big: '9007199254740993', doc: { a: '\0' }, f: 0.1 + 0.2, new: null });
      expect(body).toHaveLength(3_000_000);
      break;
    }
  });

  test('one instant is spelled one way, whatever zone the writer is in', async () => {
    const { pool } = await given();
    await pool.query('alter table item add at timestamptz');
    const { take } = await reader(pool);
    await pool.query(`set local timezone = 'Asia/Kolkata'; insert into item (id, at) values (1, '2020-01-01Z')`);
    expect(await take(1)).toMatchObject([{ new: { at: '2020-01-01T00:00:00+00:00' } }]);
  });

  test('wide rows are given their positions a few at a time, and all arrive', async () => {
    const { pool } = await given();
    await pool.query('alter table item add body text');
    const { briefly } = await reader(pool);
    await pool.query(`insert into item select n, 0, repeat('x', 5000000) from generate_series(1, 12) n`);
    expect(await briefly(1)).toEqual(['insert 1']);
    expect((await feedStatus(pool)).pending).toBeGreaterThan(0);
    expect((await briefly(11)).at(-1)).toBe('insert 12');
  });

  test('a partition that has moved to another table is not truncated under the old name', async () => {
    const { pool } = await given();
    await pool.query(`create table split (id int) partition by list (id); create table archive (like split)
      partition by list (id); create table one partition of split for values in (1)`);
    await installFeed(pool, { tables: ['split'] });
    const { briefly } = await reader(pool);
    await pool.query(`alter table split detach partition one; alter table archive attach partition one default;
      truncate one; insert into item values (1)`);
    expect(await briefly(1)).toEqual(['insert 1']);
  });

  test('a table that has gained an heir is reported as incomplete', async () => {
    const { pool } = await given();
    await pool.query('create table heir () inherits (item)');
    expect((await feedStatus(pool)).tables).toMatchObject([{ name: 'item', complete: false }, { complete: true }]);
    await installFeed(pool, { tables: ['heir'] });
    expect((await feedStatus(pool)).tables.map(({ complete }) => complete)).toEqual([true, true, true]);
  });

  test('partitions, new partitions and replica sessions are captured under the name of the table', async () => {
    const { pool, adminUrl } = await given();
    await pool.query(
      'create table split (id int) partition by list (id); create table one partition of split for values in (1)',
    );
    await installFeed(pool, { tables: ['split'] });
    const { briefly } = await reader(pool, { filter: { tables: ['split'] } });
    await pool.query('create table two partition of split for values in (2); insert into two values (2); truncate one');
    await queryOnce(adminUrl, 'set session_replication_role = replica; insert into split values (1); delete from two');
    expect(await briefly(4)).toEqual(['insert 2', 'truncate_partition public.one', 'insert 1', 'delete 2']);
    await pool.query('update split set id = 2');
    expect(await briefly(2)).toEqual(['delete 1', 'insert 2']);
    expect((await feedStatus(pool)).tables).toContainEqual({ name: 'split', notify: false, complete: false });
    await installFeed(pool, { tables: ['split'] });
    expect((await feedStatus(pool)).tables).toContainEqual({ name: 'split', notify: false, complete: true });
    await expect(installFeed(pool, { tables: ['one'] })).rejects.toThrow('It is a partition');
    await uninstallFeed(pool, { tables: ['split'] });
    expect(
      (await pool.query(`select from pg_trigger where tgrelid::regclass::text in ('split', 'one', 'two')`)).rowCount,
    ).toBe(0);
  });

  test('NOTIFY ends a pause early', async () => {
    const { pool, url, insert, saved } = await given({ notify: true });
    const { briefly } = await reader(pool, {
      pollInterval: '1h',
      listener: await testClient(url),
      filter: { tables: ['item'] },
    });
    const next = briefly(1);
    await pool.query('insert into other values (1)');
    await expect.poll(saved, { timeout: 20_000 }).toBe(1);
    await insert(2);
    expect(await next).toEqual(['insert 2']);
  });

  test('a writer needs no right beyond its table, and cannot forge or read changes', async () => {
    const database = await given();
    const writer = await role(database, 'grant insert on item to ROLE; create schema ROLE authorization ROLE');
    const { briefly } = await reader(database.pool);
    await writer.pool.query('insert into public.item values (1)');
    expect(await briefly(1)).toEqual(['insert 1']);
    await database.pool.query(`grant usage on schema sweepfence to ${writer.name}`);
    await expect(writer.pool.query('select from sweepfence.feed_visible')).rejects.toThrow('permission denied');
    await expect(
      writer.pool.query(`create table mine (id int);
        create trigger t after insert on mine for each row execute function sweepfence.feed_capture('item')`),
    ).rejects.toThrow('permission denied');
  });

  test(`a table's owner can go on adding partitions`, async () => {
    const database = await given();
    const owner = await role(database, 'create schema ROLE authorization ROLE; grant ROLE to app');
    await owner.pool.query('create table split (id int) partition by list (id)');
    await installFeed(database.pool, { tables: [`${owner.name}.split`] });
    const { briefly } = await reader(database.pool);
    await owner.pool.query('create table one partition of split for values in (1); insert into one values (1)');
    expect(await briefly(1)).toEqual(['insert 1']);
  });

  test('a consumer stops at a change that its role may not read, and does not skip it', async () => {
    const database = await given();
    const { pool } = await role(database, `${CONSUMER_GRANTS}; grant select on item to ROLE`);
    const [all, some] = [await reader(pool), await reader(pool, { consumer: 'some', filter: { tables: ['item'] } })];
    await database.pool.query('insert into item values (1); insert into other values (2); insert into item values (3)');
    expect(await some.briefly(2)).toEqual(['insert 1', 'insert 3']);
    await all.feed.ack(await all.take(1));
    await expect(all.take(1)).rejects.toMatchObject({ code: 'database_denied' });
    expect(await database.saved()).toBe(1);
  });

  test('no grant on the feed shows rows that row security hides', async () => {
    const database = await given();
    const { pool } = await role(database, 'grant pg_read_all_data to ROLE');
    const { take } = await reader(database.pool);
    await database.insert(1);
    await take(1);
    await database.insert(2);
    const shown = async () =>
      (
        await pool.query(`select new_row from sweepfence.feed_visible where new_row is not null
        union all select new_row from sweepfence.feed_change union all select new_row from sweepfence.feed_pending`)
      ).rowCount;
    expect(await shown()).toBe(1);
    await database.pool.query('alter table item enable row level security');
    expect(await shown()).toBe(0);
  });

  test(`a table that the feed's owner may not read is refused`, async () => {
    const { adminUrl } = await given();
    const admin = testPool(adminUrl);
    await admin.query('create table secret (id int)');
    await expect(installFeed(admin, { tables: ['secret'] })).rejects.toThrow('may not read');
  });

  test('the commands install, report, drop a consumer and uninstall', async () => {
    const { pool, url } = await testDatabase();
    const run = (...words) => sweepfence(['feed', ...words], { env: { DATABASE_URL: url } });
    await pool.query('create table a (id int); create table b (id int)');
    expect(JSON.parse((await run('install', '--table', 'a', '--table', 'b', '--json')).stdout)).toEqual({
      installed: ['a', 'b'],
    });
    const { feed } = await reader(pool);
    await pool.query('insert into a values (1), (2)');
    expect((await run('status')).stdout).toContain('reader: active, at 0, 2 behind');
    expect(await run('drop-consumer', 'reader')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is running'),
    });
    await feed.close();
    expect(await run('drop-consumer', 'reader')).toMatchObject({ code: 0 });
    expect(await run('uninstall', '--table', 'a')).toMatchObject({ code: 0 });
    await pool.query('insert into a values (3)');
    expect(await feedStatus(pool)).toMatchObject({ tables: [{ name: 'b' }], pending: 2, consumers: [] });
  });
});

test('the feed works on PGlite', async () => {
  const embedded = new PGlite();
  onTestFinished(() => embedded.close());
  await migrate(embedded);
  await embedded.exec('create table item (id int)');
  await installFeed(embedded, { tables: ['item'] });
  const { feed, take } = await reader(embedded, { filter: { tables: ['item'] } });
  await embedded.exec('insert into item values (1), (2)');
  await feed.ack(await take(2));
  expect(feed.position).toBe('2');
});
