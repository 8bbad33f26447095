import { PGlite } from '@electric-sql/pglite';
import { collect, SweepfenceError } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { migrate, postgresLedger } from '@sweepfence/postgres';
import { lacks, MemoryProvider, NO_WAITS, numbered, Site, testClient, testPool, world } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import { fastRuntime, intercept, interceptDeletes, ledgerRows } from './intercept.js';

describe.skipIf(lacks('postgres'))('a pass', () => {
  test('deletes only what an earlier pass marked, a whole grace ago', async () => {
    const { site, live, upload, keys } = await world({});
    await live('live');
    upload('orphan');
    expect(await site.collect()).toMatchObject({
      status: 'complete',
      listed: 2,
      referenced: 1,
      orphaned: 1,
      marked: 1,
      kept: { in_grace: 1 },
    });
    await site.pass(7 * DAY - 60_000);
    expect(await site.collect()).toMatchObject({ marked: 0, deleted: 0, kept: { in_grace: 1 } });
    await site.pass(60_000);
    expect(await site.plan()).toMatchObject({ due: 1, dueBytes: 1, deleted: 0 });
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 1, deletedBytes: 1 });
    expect(keys()).toEqual(['live']);
  });

  test('keeps what is younger than minAge, or has a future or unreadable time', async () => {
    const { site, store, live, upload, keys } = await world({ ...NO_WAITS, minAge: '7d' });
    await live('live');
    for (const key of numbered('a', 1000)) store.write(key, Date.now() - 6 * DAY);
    store.write('future', Date.now() + 400 * DAY);
    store.write('unreadable', Number.NaN);
    upload('z');
    await site.collect();
    expect(await site.collect()).toMatchObject({ deleted: 1, marked: 0, kept: { too_young: 1002 } });
    expect(keys()).not.toContain('z');
  });

  test.for([
    [
      'a pass that finds it referenced',
      async ({ site }) => {
        await site.reference('orphan');
        await site.collect();
        await site.pool.query(`delete from files where key = 'orphan'`);
      },
    ],
    ['a new version', ({ upload }) => upload('orphan')],
    ['a new write time', ({ store }) => store.objects.get('orphan').writtenAt--],
  ])('starts the grace again after %s', async ([, change]) => {
    const made = await world({});
    await made.live('live');
    made.upload('orphan');
    await made.site.collect();
    await change(made);
    await made.site.pass(8 * DAY);
    expect(await made.site.collect()).toMatchObject({ deleted: 0, marked: 1 });
    await made.site.pass(7 * DAY);
    expect(await made.site.collect()).toMatchObject({ deleted: 1 });
  });

  test('never deletes what is newer than every referenced object', async () => {
    const { site, store, live, upload, keys } = await world({});
    await live('live');
    store.write('wrong-clock', Date.now() + 400 * DAY);
    await site.reference('wrong-clock');
    upload('old');
    store.write('later', Date.now() - 20 * DAY);
    await site.collect();
    await site.pass(8 * DAY);
    expect(await site.collect()).toMatchObject({ deleted: 1, kept: { newer_than_references: 1 } });
    expect(keys()).toEqual(['later', 'live', 'wrong-clock']);
  });

  test('leaves alone `keep`, placeholders, our own folders, unusable keys and a neighbouring prefix', async () => {
    const { site, store, live, upload, keys } = await world({
      ...NO_WAITS,
      prefix: 'images',
      keep: ['images/static/**'],
    });
    const safe = [
      'images/static/a',
      'images/a/',
      'images/b_$folder$',
      'images/nul\0',
      `images/${'long'.repeat(600)}`,
      'images2/a',
      'images',
    ];
    await live('images/live');
    upload(...safe, 'images/orphan', 'images/_collector-trash/x');
    await site.collect();
    expect(await site.collect()).toMatchObject({ status: 'complete', listed: 7, deleted: 1, kept: { protected: 5 } });
    expect(keys()).toEqual([...safe, 'images/live'].sort());
    expect(store.objects.has('images/_collector-trash/x')).toBe(true);
  });

  test('keeps a planned key that a row comes to name, even after the listing', async () => {
    const { site, store, live, upload, keys } = await world();
    await live('live');
    upload('before', 'during');
    await site.collect();
    expect(await site.plan()).toMatchObject({ due: 2 });
    await site.reference('before');
    const ledger = postgresLedger(site.pool);
    intercept(ledger, 'open', async (open) => {
      const place = await open();
      intercept(place, 'references', async (references) => {
        const opened = await references();
        intercept(opened, 'sampleOtherColumns', async (real) => (await site.reference('during'), real()));
        return opened;
      });
      return place;
    });
    expect(await site.collect({ ledger })).toMatchObject({ referenced: 3, orphaned: 0, deleted: 0 });
    expect(keys()).toEqual(['before', 'during', 'live']);
    expect(store.objects.size).toBe(5);
    expect((await site.pool.query('select from sweepfence.mark')).rowCount).toBe(0);
  });

  test('references are read again after a slow copy to the trash', async () => {
    const { site, store, live, upload, keys } = await world({ ...NO_WAITS, trash: '14d' });
    await live('live');
    upload('big');
    await site.collect();
    const runtime = fastRuntime();
    intercept(store, 'copy', async (real) => {
      await site.reference('big');
      runtime.skipped += 20 * 60_000;
      return real();
    });
    await site.collect({ runtime });
    expect(keys()).toContain('big');
  });

  test('pins a delete to the version that it saw', async () => {
    const { site, store, live, upload, keys } = await world();
    await live('live');
    upload('orphan');
    await site.collect();
    interceptDeletes(store, (real) => (upload('orphan'), real()));
    expect(await site.collect()).toMatchObject({ deleted: 0, kept: { changed: 1 } });
    expect(keys()).toContain('orphan');
  });

  test('a key that the store will not describe fails alone', async () => {
    const { site, store, upload, live, keys } = await world();
    upload('a//b', 'c');
    await live('d');
    await site.collect();
    const refusal = new SweepfenceError('bad_key', 'It could name another object.');
    intercept(store, 'stat', (real, key) => (key === 'a//b' ? Promise.reject(refusal) : real()));
    const failures = [{ key: 'a//b', message: refusal.message }];
    expect(await site.collect()).toMatchObject({ status: 'partial', deleted: 1, failed: 1, failures });
    expect(keys()).toEqual(['a//b', 'd']);
  });

  test('finds out that a store ignores the pin only in a batch', async () => {
    const { site, store } = await world();
    const remove = store.delete.bind(store);
    const current = (object) => store.objects.get(object.key) ?? object;
    store.delete = (objects, options) => remove(objects.length > 1 ? objects.map(current) : objects, options);
    await site.collect();
    const { rows } = await site.pool.query('select traits from sweepfence.place');
    expect(rows).toMatchObject([{ traits: { conditionalDelete: false } }]);
  });

  test('looks again at what it saw over a minute ago, where the store ignores the pin', async () => {
    const { site, store, live, upload, keys } = await world({ ...NO_WAITS, recheckEvery: 300 });
    store.delete = async (objects) => objects.map(({ key }) => (store.objects.delete(key), { status: 'deleted' }));
    await live(...numbered('live/', 2000));
    upload(...numbered('orphan/', 600));
    await site.collect();
    const runtime = fastRuntime();
    const restore = interceptDeletes(store, (real) => {
      restore();
      upload('orphan/599');
      return real().finally(() => setImmediate(() => (runtime.skipped += 61_000)));
    });
    expect(await site.collect({ runtime })).toMatchObject({ status: 'complete', deleted: 599, kept: { changed: 1 } });
    expect(keys()).toContain('orphan/599');
  });

  test('as a dry run, writes no object and no lasting row', async () => {
    const { site, store, live, upload } = await world();
    await live('live');
    upload('due');
    const untouched = await ledgerRows(site.pool);
    expect(await site.plan()).toMatchObject({ status: 'complete', orphaned: 1, due: 0 });
    expect(await ledgerRows(site.pool)).toEqual(untouched);
    await site.collect();
    upload('new', 'live');
    const before = await ledgerRows(site.pool);
    for (const method of ['putIfAbsent', 'delete'])
      intercept(store, method, () => Promise.reject(new Error('read-only')));
    const seen = [];
    expect(await site.plan({ onOrphans: (_, orphans) => void seen.push(...orphans) })).toMatchObject({
      status: 'complete',
      due: 1,
      marked: 1,
    });
    expect(seen).toMatchObject([
      { key: 'due', verdict: 'due' },
      { key: 'new', verdict: 'in_grace' },
    ]);
    expect(await ledgerRows(site.pool)).toEqual(before);
  });

  test('deletes no more than its limit, and needs the acknowledgement', async () => {
    const { site, live, upload, keys } = await world();
    await live('live');
    upload(...numbered('orphan/', 10));
    await site.collect();
    expect(await site.collect({ limit: 3 })).toMatchObject({ status: 'partial', deleted: 3, kept: { over_limit: 7 } });
    site.binding.acknowledgeExclusiveNamespace = false;
    await expect(site.collect()).rejects.toThrow('acknowledgeExclusiveNamespace');
    expect(await site.plan()).toMatchObject({ due: 7 });
    expect(keys()).toHaveLength(8);
  });

  test('counts a key that fails inside a batch, and tries it again on the next pass', async () => {
    const { site, store, live, upload, keys } = await world();
    await live('live');
    upload('a', 'b');
    await site.collect();
    const error = new SweepfenceError('store_denied', 'locked');
    const restore = interceptDeletes(
      store,
      async () => (store.objects.delete('a'), [{ status: 'deleted' }, { status: 'failed', error }]),
    );
    expect(await site.collect()).toMatchObject({
      status: 'partial',
      deleted: 1,
      failed: 1,
      failures: [{ key: 'b', message: 'locked' }],
    });
    restore();
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 1 });
    expect(keys()).toEqual(['live']);
  });

  test('bindings on one place share their references, a readOnly one’s too, and a failing one stops no other', async () => {
    const { site, store, live, upload, keys } = await world({ ...NO_WAITS, prefix: 'a' });
    await live('a/live', 'b/live');
    upload('a/other', 'a/orphan', 'b/orphan');
    const bindings = [
      { ...site.binding, id: 'broken', prefix: 'c', references: [{ table: 'nope', column: 'key' }] },
      { ...site.binding, id: 'reader', readOnly: true, references: [{ sql: `select 'a/other'` }] },
      site.binding,
      { ...site.binding, id: 'b', prefix: 'b', readOnly: true },
    ];
    const run = async (more) =>
      (await collect({ ledger: postgresLedger(site.pool), bindings, ...more })).bindings.map(
        ({ status, deleted }) => `${status} ${deleted}`,
      );
    await run();
    expect(await run()).toEqual(['failed 0', 'read_only 0', 'complete 1', 'read_only 0']);
    await run({ only: ['b'], includeReadOnly: true });
    expect(await run({ includeReadOnly: true })).toEqual(['failed 0', 'complete 0', 'complete 0', 'complete 1']);
    expect(keys()).toEqual(['a/live', 'a/other', 'b/live']);
    expect([...store.objects.keys()].some((key) => key.startsWith('c/'))).toBe(false);
  });

  test('two stores of one name do not share a fence', async () => {
    const { site } = await world();
    const bindings = [site.binding, { ...site.binding, id: 'other', store: new MemoryProvider() }];
    expect(await site.collect({ bindings })).toMatchObject({ status: 'failed', error: { code: 'bad_config' } });
  });

  test.for([
    ['a pool of one connection', async ({ url }) => testPool(url, 1)],
    ['a single client', ({ url }) => testClient(url)],
    [
      'a database that defaults to serializable',
      async ({ url }) => testPool(`${url}?options=-c%20default_transaction_isolation%3Dserializable`),
    ],
  ])('runs on %s', async ([, connect]) => {
    const { database, site, store, live, upload, keys } = await world();
    store.pageSize = 500;
    await live(...numbered('', 4000));
    upload(
      ...numbered('', 4000)
        .slice(0, 1200)
        .map((key) => `${key}x`),
    );
    const other = site.on(await connect(database));
    expect((await other.collect()).error).toBeUndefined();
    expect(await other.collect()).toMatchObject({ status: 'complete', deleted: 1200 });
    expect(keys()).toHaveLength(4000);
  });
});

test('a pass runs on PGlite', async () => {
  const database = new PGlite();
  await migrate(database);
  await database.exec(
    `create table files as select '["live"]'::jsonb as key; create table notes as select 'x' as body`,
  );
  const store = new MemoryProvider();
  for (const key of ['live', 'é "orphan", {1}\\']) store.write(key, 0);
  const site = new Site(database, { store, ...NO_WAITS });
  await site.collect();
  expect(await site.collect()).toMatchObject({ status: 'complete', referenced: 1, deleted: 1 });
  await database.close();
});
