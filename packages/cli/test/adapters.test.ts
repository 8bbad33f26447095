import { lacks, numbered, testDatabase } from '@sweepfence/testing';
import { testAzure, testFs, testGcs, testMinio, testSeaweed } from '@sweepfence/testing/stores';
import pMap from 'p-map';
import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const theirs = (keys) => keys.filter((key) => !key.includes('_collector-')).sort();

describe.skipIf(lacks('postgres'))('every adapter', () => {
  test.for([
    ['a folder', testFs, []],
    ['MinIO', testMinio, ['minio']],
    ['GCS', testGcs, []],
    ['versioned GCS', () => testGcs({ versioned: true }), []],
    ['Azurite', testAzure, []],
  ])('collects, fences a clone and is taken over, on %s', async ([, open, needs], { skip }) => {
    skip(lacks(...needs));
    const store = await open();
    const { json, reference, configure, database } = await project({ store: store.url, prefix: 'up' }, store.env);
    const live = ['up/a b', 'up/é/😀', 'up/é/ｆ'];
    for (const key of [...live, 'up/a+b', 'up/é/😁', 'up2/outside']) await store.write(key);
    await reference(live);
    await json('collect');
    await database.pool.end();
    const clone = await testDatabase({ template: database.name });
    expect(await json('collect')).toMatchObject({ code: 0, listed: 5, deleted: 2 });

    await clone.pool.query(`delete from files where key = 'up/a b'`);
    configure({}, { database: clone.url });
    expect(await json('collect')).toMatchObject({ code: 3, fence: { cause: 'copied_database', fenceEpoch: 2 } });
    expect(theirs(await store.keys())).toEqual([...live, 'up2/outside'].sort());
    expect(await json('takeover --acknowledge-previous-owner-gone --epoch 2')).toMatchObject({ code: 0 });
    await json('collect');
    expect(await json('collect')).toMatchObject({ code: 0, deleted: 1 });
    configure();
    expect(await json('collect')).toMatchObject({ code: 3, fence: { cause: 'fence_advanced' } });
    expect(theirs(await store.keys())).toEqual([...live.slice(1), 'up2/outside'].sort());
  });

  test.skipIf(lacks('weed'))(
    'a pass on SeaweedFS finds every orphan, in spite of its order and start keys',
    async () => {
      const store = await testSeaweed();
      const { json, reference } = await project({ store: store.url }, store.env);
      // The first pages are in byte order. Only later ones show that this server walks folders.
      const all = [
        ...numbered('a/', 1500),
        ...numbered('b', 300).flatMap((name) => [`${name}/x/y`, `${name}-z`, `${name}/x.png`, `${name}0`]),
      ];
      const live = all.filter((_, at) => at % 7 > 0);
      await pMap(all, (key) => store.write(key), { concurrency: 8 });
      await reference(live);
      const counts = { code: 0, listed: all.length, referenced: live.length, missing: 0 };
      expect(await json('plan')).toMatchObject(counts);
      expect(await json('collect')).toMatchObject(counts);
      expect(await json('collect')).toMatchObject({ ...counts, deleted: all.length - live.length });
      expect(theirs(await store.keys())).toEqual(live.sort());
    },
  );
});
