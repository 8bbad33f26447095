import { PGlite } from '@electric-sql/pglite';
import { SweepfenceError } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { migrate, retain } from '@sweepfence/postgres';
import { lacks, MemoryProvider, NO_WAITS, numbered, Site, testDatabase, world } from '@sweepfence/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { collectTwice, explained, logged, restored } from './asking.js';

const TRASH = { ...NO_WAITS, trash: '14d' };
const denied = () => Promise.reject(new SweepfenceError('store_denied', 'No.'));

async function afterDeleting(...orphans: string[]) {
  const made = await world(TRASH);
  await made.live('live');
  made.upload(...orphans);
  const { pass, deleted } = await collectTwice(made.site);
  expect(deleted).toBe(orphans.length);
  const trash = () => [...made.store.objects.keys()].filter((key) => key.startsWith('_collector-trash/'));
  return { ...made, pass, trash, body: (key: string) => String(made.store.objects.get(key)?.body) };
}

describe.skipIf(lacks('postgres'))('trash', () => {
  test('if the copy fails, the object stays', async () => {
    const { site, store, live, upload, keys } = await world(TRASH);
    await live('live');
    upload('a', 'b');
    const copy = store.copy.bind(store);
    store.copy = (from, to) => (from.key === 'a' ? denied() : copy(from, to));
    expect(await collectTwice(site)).toMatchObject({ status: 'partial', deleted: 1, failures: [{ key: 'a' }] });
    expect(keys()).toEqual(['a', 'live']);
  });

  test('a copy is purged after `trash`, and nothing else in that folder is', async () => {
    const { site, store, upload, trash } = await afterDeleting(...numbered('a/', 9));
    store.pageSize = 2;
    await site.pass(13 * DAY);
    upload('later', '_collector-trash/notes.txt');
    await collectTwice(site);
    expect(trash()).toHaveLength(11);
    await site.pass(2 * DAY);
    await site.collect();
    expect(trash().sort()).toEqual([expect.stringMatching(/-later$/), '_collector-trash/notes.txt']);
    expect(await restored(site, { keys: ['a/1', 'later'] })).toMatchObject({
      status: 'partial',
      not_found: 1,
      restored: 1,
    });
  });

  test('the name of a copy cannot be guessed, and fits where its key did', async () => {
    const { site, trash } = await afterDeleting('é/'.repeat(341) + 'x');
    expect(trash()).toEqual([
      expect.stringMatching(/^_collector-trash\/..\/[0-9a-f]{32}-\d{13}-[0-9a-f]{32}-[\w.-]{1,175}$/),
    ]);
    expect((await restored(site, { keys: ['é/'.repeat(341) + 'x'] })).restored).toBe(1);
  });
});

describe.skipIf(lacks('postgres'))('restore', () => {
  test('clears the tombstone, and starts a new grace', async () => {
    const { site, store, keys } = await world({ trash: '30d' });
    store.write('a', Date.now() - 30 * DAY);
    const original = store.objects.get('a')!;
    await site.reference('live');
    const collectAfter = async (days: number) => {
      await site.pass(days * DAY);
      store.write('live', store.now() - 1000);
      return site.collect();
    };
    await collectAfter(0);
    expect((await collectAfter(8)).deleted).toBe(1);
    await expect(retain(site.pool, 'uploads', 'a')).rejects.toMatchObject({ code: 'object_deleted' });

    // A store whose copy has the old version and an old time leaves only the intent to start the grace.
    store.copy = async () => {
      store.write('a');
      store.objects.set('a', original);
      return 'copied';
    };
    expect(await restored(site, { keys: ['a'] })).toMatchObject({ objects: [{ result: 'restored', from: 'trash' }] });
    await site.pool.query(`begin; select sweepfence.retain('uploads', 'a'); rollback`);
    expect(await collectAfter(0)).toMatchObject({ deleted: 0, marked: 1 });
    expect(await collectAfter(6)).toMatchObject({ deleted: 0, kept: { in_grace: 1 } });
    expect(keys()).toContain('a');
    expect((await collectAfter(2)).deleted).toBe(1);
  });

  test('never overwrites, even what is written while it runs', async () => {
    const { site, store, pass, body } = await afterDeleting('a', 'b', 'c');
    store.write('a', store.now(), Buffer.from('new'));
    const copy = store.copy.bind(store);
    store.copy = (from, to) => {
      if (to === 'b') store.write('b', store.now(), Buffer.from('racing'));
      return copy(from, to);
    };
    expect(await restored(site, { pass })).toMatchObject({ status: 'complete', exists: 2, restored: 1 });
    expect(['a', 'b', 'c'].map(body)).toEqual(['new', 'racing', 'x']);
  });

  test('leaves it to the adapter whether an empty object is real', async () => {
    const { site, store, body } = await afterDeleting('cut-short', 'real');
    for (const key of ['cut-short', 'real', 'never-deleted']) store.write(key, store.now(), new Uint8Array());
    const copy = store.copy.bind(store);
    store.copy = (from, to) => {
      if (to === 'cut-short') store.objects.delete(to);
      return copy(from, to);
    };
    const { objects } = await restored(site, { keys: ['cut-short', 'real', 'never-deleted'] });
    expect(objects?.map(({ result }) => result)).toEqual(['restored', 'exists', 'exists']);
    expect(['cut-short', 'real'].map(body)).toEqual(['x', '']);
  });

  test('a key gives its newest copy, and a pass the copy that it made', async () => {
    const { site, store, pass, body } = await afterDeleting('a');
    store.write('a', store.now() - 1000, Buffer.from('second'));
    expect((await collectTwice(site)).deleted).toBe(1);
    await restored(site, { keys: ['a'] });
    expect(body('a')).toBe('second');
    store.objects.delete('a');
    await restored(site, { pass });
    expect(body('a')).toBe('x');
  });

  test('finds a copy with no log and no claim, without listing the whole trash', async () => {
    const { site, store, keys } = await afterDeleting('a/1', 'a/2');
    const list = vi.spyOn(store, 'list');
    const fresh = site.on((await testDatabase()).pool);
    expect(await restored(fresh, { keys: ['a/1'] })).toMatchObject({ status: 'complete', restored: 1 });
    expect(list.mock.calls.map(([{ prefix }]) => prefix)).toEqual([expect.stringMatching(/^_collector-trash\/..\/$/)]);
    expect(keys()).toEqual(['a/1', 'live']);
  });

  test('a restore that fails leaves the tombstone', async () => {
    const { site, store } = await afterDeleting('a');
    store.copy = denied;
    expect(await restored(site, { keys: ['a'] })).toMatchObject({ status: 'partial', failed: 1 });
    await expect(retain(site.pool, 'uploads', 'a')).rejects.toMatchObject({ code: 'object_deleted' });
  });

  test('waits for a delete that may yet land', async () => {
    const { site, pass, keys } = await afterDeleting('a');
    await site.pool.query(`update sweepfence.batch set spared = null, settles_at = sweepfence.now() + '95 s'`);
    expect((await restored(site, { pass })).objects).toMatchObject([{ error: { code: 'object_deleting' } }]);
    expect(keys()).toEqual(['live']);
    await site.pass(100_000);
    expect((await restored(site, { pass })).restored).toBe(1);
    expect(await explained(site, 'a')).toMatchObject({ verdict: 'in_grace', markedAt: null });
  });

  test('refuses what it must not write', async () => {
    const { site } = await world({ ...TRASH, prefix: 'p' });
    for (const options of [
      {},
      { keys: ['p/a'], pass: 'x' },
      { keys: ['a'] },
      { keys: ['p/_collector-fence/1.json'] },
      { pass: 'x' },
    ])
      await expect(restored(site, options)).rejects.toMatchObject({ code: 'bad_usage' });
    site.binding.readOnly = true;
    expect((await restored(site, { keys: ['p/a'] })).status).toBe('read_only');
    site.binding = { ...site.binding, readOnly: false, acknowledgeExclusiveNamespace: false };
    await expect(restored(site, { keys: ['p/a'] })).rejects.toMatchObject({ code: 'bad_config' });
  });
});

test('explain, log and restore work on the one connection of PGlite', async () => {
  const database = new PGlite();
  onTestFinished(() => database.close());
  await migrate(database);
  await database.exec(`create table files (key text); insert into files values ('live')`);
  const store = new MemoryProvider();
  for (const key of ['live', 'a']) store.write(key, Date.now() - DAY);
  const site = new Site(database as never, { ...TRASH, store });
  const { pass } = await collectTwice(site);
  expect((await logged(site, { pass })).passes).toMatchObject([{ deletes: [{ key: 'a' }] }]);
  expect((await restored(site, { pass })).restored).toBe(1);
  expect(await explained(site, 'a')).toMatchObject({ verdict: 'in_grace', deletes: [{ pass }] });
});
