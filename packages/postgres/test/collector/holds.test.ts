import { DAY } from '@sweepfence/core/internal';
import { postgresLedger } from '@sweepfence/postgres';
import { lacks, NO_WAITS, numbered, testClient, world } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';

const CDN = 'https://cdn.example.com/';
const FILES = { table: 'files', column: 'key' };

const held = (cause, more) => ({ status: 'held', deleted: 0, hold: { cause, ...more } });

describe.skipIf(lacks('postgres'))('holds', () => {
  test.for([
    [60, 20, 'complete'],
    [10, 20, 'complete'],
    [63, 21, 'complete'],
    [62, 21, 'held'],
  ])('too_many: %i live and %i due is %s', async ([alive, due, status]) => {
    const { site, live, upload } = await world();
    await live(...numbered('live/', alive));
    upload(...numbered('orphan/', due));
    await site.collect();
    expect(await site.plan()).toMatchObject({ status, due });
    expect(await site.collect()).toMatchObject({ status, deleted: status === 'held' ? 0 : due });
  });

  test('an approval releases just what was due in the held report, and for good', async () => {
    const { site, live, upload, keys } = await world();
    await live('live');
    upload(...numbered('first/', 100));
    await site.collect();
    upload(...numbered('second/', 30));
    // With no held report yet, there is nothing to approve.
    expect(await site.collect({ approve: true })).toMatchObject({ ...held('too_many'), due: 100, kept: { held: 100 } });
    expect(await site.collect({ approve: true, limit: 40 })).toMatchObject({
      status: 'held',
      deleted: 40,
      kept: { held: 30 },
    });
    expect(await site.collect()).toMatchObject({ status: 'held', deleted: 60 });
    expect(keys()).toEqual(['live', ...numbered('second/', 30)]);
    expect(await site.collect({ approve: true })).toMatchObject({ status: 'complete', deleted: 30 });
  });

  test('an approval lifts one cause alone', async () => {
    const { site, upload, keys } = await world({});
    upload(...numbered('a', 30));
    expect(await site.collect()).toMatchObject(held('nothing_referenced'));
    await site.pass(8 * DAY);
    expect(await site.collect({ approve: true })).toMatchObject(held('nothing_referenced'));
    expect(await site.collect({ approve: true })).toMatchObject(held('too_many'));
    expect(await site.collect({ approve: true })).toMatchObject({ status: 'complete', deleted: 30 });
    expect(keys()).toEqual([]);
  });

  test('a table that is emptied after the marks were made holds them too, however many', async () => {
    const { site, store, live, upload, keys } = await world();
    store.pageSize = 500;
    await live(...numbered('live/', 5000));
    upload(...numbered('a/', 1500));
    await site.collect();
    await site.pool.query('truncate files');
    expect(await site.collect()).toMatchObject(held('nothing_referenced'));
    expect(keys()).toHaveLength(6500);
  });

  test.for([
    ['text', 'up/b c.png'],
    ['varchar(99)', 'b c.png'],
    ['text', 'see <img src="https://cdn.example.com/up/b%20c.png?v=1">'],
    ['jsonb', '{"files": [{"path": "up/b c.png"}]}'],
    ['text[]', '{x,"up/b c.png"}'],
  ])('undeclared_reference: a %s column that holds %j', async ([type, value]) => {
    const { site, live, upload, keys } = await world({ ...NO_WAITS, prefix: 'up' });
    await live('up/a.png');
    upload('up/b c.png', 'up/orphan');
    await site.pool.query(`create schema other; create table other."Docs" ("File" ${type})`);
    await site.pool.query('insert into other."Docs" values ($1)', [value]);
    expect(await site.collect()).toMatchObject({
      status: 'complete',
      warnings: [expect.stringContaining('other.Docs.File')],
    });
    expect(await site.collect()).toMatchObject(
      held('undeclared_reference', { detail: expect.stringContaining('other.Docs.File'), samples: ['up/b c.png'] }),
    );
    expect(keys()).toHaveLength(3);
    expect(await site.plan({ ledger: postgresLedger(site.pool, { ignoreTables: ['other.Docs'] }) })).toMatchObject({
      status: 'complete',
    });
    site.binding.ignoreColumns = ['other.Docs.File'];
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 2 });
  });

  test('undeclared_reference is found in a large, partitioned table, before any early delete', async () => {
    const { site, store, live, upload, keys } = await world();
    store.pageSize = 500;
    await live(...numbered('a/', 5000));
    upload(...numbered('b/', 1500));
    await site.pool.query(`create table docs (id int, file text, filler text) partition by hash (id);
      create table docs0 partition of docs for values with (modulus 1, remainder 0);
      insert into docs select n, 'b/' || lpad((n % 1500)::text, 4, '0'), repeat('x', 200) from generate_series(1, 30000) n`);
    await site.collect();
    expect(await site.collect()).toMatchObject(
      held('undeclared_reference', { detail: expect.stringContaining('docs.file') }),
    );
    expect(keys()).toHaveLength(6500);
  });

  test('source_removed holds until it is approved, and again for what that source alone kept', async () => {
    const extra = { sql: `select 'extra'` };
    const { site, live, upload, keys } = await world({ references: [{ table: 'files', column: 'key' }, extra] });
    await live('live');
    upload('extra', 'orphan');
    await site.collect();
    await site.pass(5 * DAY);
    const both = site.binding.references;
    site.binding.references = both.slice(0, 1);
    expect(await site.collect()).toMatchObject(held('source_removed', { detail: expect.stringContaining(extra.sql) }));
    expect(await site.plan({ bindings: [{ ...site.binding, references: both }] })).toMatchObject({
      status: 'complete',
    });
    await site.pass(3 * DAY);
    expect(await site.collect()).toMatchObject(held('source_removed'));
    expect(await site.collect({ approve: true })).toMatchObject({ status: 'complete', deleted: 1 });
    await site.pass(5 * DAY);
    expect(await site.collect()).toMatchObject(held('source_removed', { samples: ['extra'] }));
    await site.collect({ approve: true });
    upload('later');
    await site.collect();
    await site.pass(8 * DAY);
    expect(await site.collect()).toMatchObject({ status: 'complete' });
    expect(keys()).toEqual(['live']);
  });

  test('adding a base URL removes no source, and dropping one does', async () => {
    const source = (...baseUrls) => [{ table: 'files', column: 'key', baseUrls }];
    const { site } = await world({ references: source('https://a/') });
    await site.collect();
    site.binding.references = source('https://b/', 'https://a/');
    expect(await site.collect()).toMatchObject({ status: 'complete' });
    site.binding.references = source('https://b/');
    expect(await site.collect()).toMatchObject(held('source_removed'));
    expect(await site.collect({ approve: true })).toMatchObject({ status: 'complete' });
  });

  test('an undeclared_reference hold lasts until it is approved or mended', async () => {
    const { site, live, upload, keys } = await world();
    await live('live');
    upload('a/1.jpg', 'a/2.jpg');
    // About 520 pages, so that each sample sees about half of the rows.
    await site.pool.query(`create table notes (file text, pad int[]) with (fillfactor = 10);
    insert into notes select case g when 1 then 'a/1.jpg' when 2 then 'a/2.jpg' end, array_fill(0, '{150}') from generate_series(1, 520) g`);
    const seen = [];
    for (let pass = 0; pass < 30 && !(seen.includes('held') && keys().length === 1); pass++) {
      if (keys().length === 1) upload('a/1.jpg', 'a/2.jpg');
      seen.push((await site.collect()).status);
    }
    expect(keys(), seen.join()).toContain('a/1.jpg');
  });

  test('a hold survives an interruption', async () => {
    const { site, store, live, upload } = await world();
    await live(...numbered('live/', 3000));
    // Long keys, so that the orphans take more than one read of scratch space.
    upload('a/named', ...numbered(`z/${'x'.repeat(1900)}`, 900));
    await site.pool.query(`create table notes (file text); insert into notes values ('a/named')`);
    await site.collect();
    store.pageSize = 100;
    const stop = new AbortController();
    const first = await site.collect({ signal: stop.signal, onProgress: ({ kept }) => kept.held > 0 && stop.abort() });
    const second = await site.collect();
    expect([first.status, second.status, second.deleted]).toEqual(['partial', 'held', 0]);
  });

  test('a query excuses only the columns that it reads', async () => {
    const sql = 'select f.key from files f where exists (select from users u where u.id = 1)';
    const { site, live, upload, keys } = await world({ ...NO_WAITS, references: [{ sql }] });
    await site.pool.query(`create table users (id int, key text); insert into users values (1, 'avatar.png')`);
    await live('live');
    upload('avatar.png');
    await site.collect();
    await site.collect();
    expect(keys()).toContain('avatar.png');
  });

  test('an undeclared column of a key-value table with escaped quotes', async () => {
    const { site, live, upload, keys } = await world();
    await live('live');
    upload('k3j4h5.png');
    await site.pool.query('create table notes (doc jsonb)');
    await site.pool.query('insert into notes values ($1)', [{ a: '27" screen', file: 'k3j4h5.png' }]);
    await site.collect();
    await site.collect();
    expect(keys()).toContain('k3j4h5.png');
  });

  test('the first base URL of a source removes no source', async () => {
    const { site, live } = await world();
    await live('live');
    await site.collect();
    site.binding.references = [{ ...FILES, baseUrls: [CDN] }];
    expect((await site.collect()).hold).toBeUndefined();
  });

  test('a lock on a table that is no source does not outlast maxTime', async () => {
    const { site, live, upload, database } = await world();
    await live('live');
    upload('a');
    await site.pool.query(`create table imports (line text); insert into imports values ('x')`);
    const client = await testClient(database.url);
    await client.query('begin; truncate imports');
    const pass = site.collect({ maxTime: '3s' });
    const outcome = await Promise.race([pass, new Promise((done) => setTimeout(done, 9000, 'hangs'))]);
    await client.query('rollback');
    await pass;
    expect(outcome).not.toBe('hangs');
  });
});
