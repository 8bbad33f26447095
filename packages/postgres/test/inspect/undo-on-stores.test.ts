import { createHash, randomBytes } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { lacks, NO_WAITS, world } from '@sweepfence/testing';
import { type TestStore, testAzure, testFs, testGcs, testMinio } from '@sweepfence/testing/stores';
import { describe, expect, test } from 'vitest';
import { collectTwice, explained, restored } from './asking.js';

const ATTRIBUTES = { contentType: 'image/x-test', metadata: { owner: 'ada' } };
const digest = (body: Uint8Array) => createHash('sha1').update(body).digest('hex');

async function contentOf({ provider }: TestStore, key: string) {
  const options = { signal: new AbortController().signal };
  return digest((await provider.get((await provider.stat(key, options))!, options))!);
}

// On S3 the large object is over the size of one part of a copy.
const CASES = [
  { name: 'a folder', open: testFs, from: 'trash', megabytes: 40 },
  { name: 'S3', open: () => testMinio(), from: 'trash', megabytes: 130 },
  { name: 'GCS', open: () => testGcs(), from: 'trash', megabytes: 20 },
  { name: 'Azure', open: testAzure, from: 'trash', megabytes: 20 },
  { name: 'S3', open: () => testMinio({ versioned: true }), from: 'version', megabytes: 1 },
  { name: 'GCS', open: () => testGcs({ versioned: true }), from: 'version', megabytes: 1 },
];

describe.skipIf(lacks('postgres', 'minio'))('delete, restore and compare', () => {
  test.each(CASES)('on $name, from $from', async ({ open, from, megabytes }) => {
    const store: TestStore = await open();
    const trash = from === 'trash' ? '14d' : '0s';
    const { site } = await world({ ...NO_WAITS, store: store.provider, prefix: 'p', trash });
    const bodies = {
      'p/a b+c%20/é?.png': randomBytes(100),
      'p/empty': Buffer.alloc(0),
      'p/large': Buffer.alloc(megabytes * 2 ** 20, randomBytes(100_003)),
    };
    await store.write('p/empty', 'an older version');
    for (const [key, body] of Object.entries(bodies)) await store.write(key, body, ATTRIBUTES);
    await store.write('p/live');
    await site.reference('p/live');
    await site.pass(2000);
    await site.collect();
    expect((await explained(site, 'p/large')).verdict).toBe('due');
    const { pass, deleted } = await site.collect();
    expect(deleted).toBe(3);
    expect((await store.keys()).filter((key) => !key.includes('_collector-'))).toEqual(['p/live']);

    expect((await restored(site, { keys: ['p/a b+c%20/é?.png'] })).objects).toMatchObject([
      { result: 'restored', from },
    ]);
    expect(await restored(site, { pass })).toMatchObject({ status: 'complete', restored: 2, exists: 1 });
    for (const [key, body] of Object.entries(bodies)) {
      expect(await contentOf(store, key)).toBe(digest(body));
      if (store.attributes) expect(await store.attributes(key)).toEqual(ATTRIBUTES);
    }

    await site.pass(15 * 86_400_000);
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 0, marked: 3 });
    expect(await store.keys('p/_collector-trash/')).toEqual([]);
  });

  test('explain knows the file that a link leads to', async () => {
    const store = await testFs();
    const { site } = await world({ ...NO_WAITS, store: store.provider });
    await store.write('target');
    symlinkSync('target', join(store.root, 'link'));
    await site.collect();
    expect((await explained(site, 'target')).verdict).toBe('protected');
  });

  test('with purgeVersions, explain sees the mark, and the trash holds the current version', async () => {
    const store = await testMinio({ versioned: true });
    const { site } = await world({ ...NO_WAITS, store: store.provider, trash: '1d', purgeVersions: true });
    for (const body of ['first', 'second']) for (const key of ['a', 'live']) await store.write(key, body);
    await site.reference('live');
    await site.collect();
    expect(await explained(site, 'a')).toMatchObject({ verdict: 'due', object: { size: 11 } });
    const { pass } = await site.collect();
    expect(await restored(site, { pass })).toMatchObject({ restored: 1 });
    expect(await contentOf(store, 'a')).toBe(digest(Buffer.from('second')));
  });

  test('a pass gives the version that it deleted, and a key the newest', async () => {
    const store = await testMinio({ versioned: true });
    const { site } = await world({ ...NO_WAITS, store: store.provider });
    await store.write('live');
    await site.reference('live');
    const passes = [];
    for (const body of ['one', 'two']) {
      for (const key of ['a', 'b']) await store.write(key, body);
      passes.push((await collectTwice(site)).pass);
    }
    await restored(site, { keys: ['a'] });
    await restored(site, { pass: passes[0] });
    expect([await contentOf(store, 'a'), await contentOf(store, 'b')]).toEqual(
      ['two', 'one'].map((it) => digest(Buffer.from(it))),
    );
  });
});
