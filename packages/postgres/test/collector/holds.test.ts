import { DAY } from '@sweepfence/core';
import { postgresLedger } from '@sweepfence/postgres';
import { lacks, NO_WAITS, numbered, world } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';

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
});

describe.skipIf(lacks('postgres'))('near misses', () => {
  test('are kept, and the report names their source and no signature', async () => {
    const { site, live, upload, keys } = await world();
    await live('upload/a.jpg');
    upload('x/1.jpg', 'x/2.jpg', 'upload/b.jpg', 'orphan');
    await site.reference(
      's3a://b/x/1.jpg',
      'https://user:secret@old-cdn/x/2.jpg?signature=secret',
      '/srv/app/upload/b.jpg',
    );
    await site.collect();
    const report = await site.collect();
    expect(report).toMatchObject({ status: 'complete', deleted: 1, missing: 3, kept: { near_miss: 3 } });
    expect(report.nearMisses).toContainEqual({
      key: 'upload/b.jpg',
      reference: '/srv/app/upload/b.jpg',
      source: 'files.key',
    });
    expect(JSON.stringify(report)).not.toContain('secret');
    expect(keys()).toEqual(['upload/a.jpg', 'upload/b.jpg', 'x/1.jpg', 'x/2.jpg']);
  });

  test('come only from references that name no object', async () => {
    const { site, live, upload, keys } = await world();
    await live('a b', 'photo.jpg');
    upload('a+b', 'a%20b', 'A B', 'thumb/photo.jpg');
    await site.collect();
    await site.collect();
    expect(keys()).toEqual(['a b', 'photo.jpg']);
  });

  test('count a URL in a text that lies under no base URL', async () => {
    const { site, upload, keys } = await world({
      ...NO_WAITS,
      references: [{ table: 'files', column: 'key', baseUrls: ['https://cdn/'], extract: true }],
    });
    upload('a.png', 'b.png', 'c.png', 'd.png');
    await site.reference('https://cdn/a.png', 'See http://old-cdn/b.png, or', '<img src="/media/c.png">');
    await site.collect();
    await site.collect();
    expect(keys()).toEqual(['a.png', 'b.png', 'c.png']);
  });

  test('that appear after the mark stop a delete during the listing, and restart the grace', async () => {
    const { site, store, live, upload, keys } = await world();
    store.pageSize = 500;
    store.capabilities.listConcurrency = 1;
    await live('a', ...numbered('live/', 6000));
    upload(...numbered('b/', 1500));
    await site.collect();
    await site.reference('https://old-cdn/B/0600');
    expect(await site.collect()).toMatchObject({ deleted: 1499, kept: { near_miss: 1 } });
    await site.pool.query(`delete from files where key like 'https:%'`);
    expect(await site.collect()).toMatchObject({ deleted: 0, marked: 1 });
    expect(keys()).toContain('b/0600');
  });
});
