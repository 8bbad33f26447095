import { CreateMultipartUploadCommand, DeleteObjectCommand, ListMultipartUploadsCommand } from '@aws-sdk/client-s3';
import { DAY } from '@sweepfence/core/internal';
import { retain } from '@sweepfence/postgres';
import { s3Provider } from '@sweepfence/s3';
import { lacks, NO_WAITS, numbered, s3Env, world } from '@sweepfence/testing';
import { listKeys, listVersions, testBucket, uploadObjects } from '@sweepfence/testing/s3';
import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const AWKWARD = [
  'h=1 00%3A00/f',
  'a+b',
  'a%20b',
  'a b',
  ' lead',
  'trail ',
  'é',
  'e\u0301',
  '😀',
  '\uffee',
  'q?x#y',
  `<&>"'`,
  'tab\t',
  'line\n',
  'cr\r',
  'ctl\u0001',
  'back\\slash',
  '{a,b}',
  'NULL',
  '%',
  '~*',
];
const theirs = (keys) => keys.filter((key) => !key.includes('_collector-')).sort();

async function onMinio(versioned, binding) {
  const bucket = await testBucket({ versioned });
  return { bucket, ...(await world({ ...binding, store: s3Provider(bucket) })) };
}

describe.skipIf(lacks('postgres', 'minio'))('on MinIO', () => {
  test.for([false, true])(
    'of 20,000 objects exactly the orphans go (versioned: %s)',
    { timeout: 400_000 },
    async (versioned) => {
      const bucket = await testBucket({ versioned });
      const { json, reference } = await project({ store: `${bucket.url}/up` }, s3Env(bucket.endpoint));
      const plain = numbered('', 20_000).map((id) => `up/${id.slice(-1)}/${id}`);
      const live = [...plain.filter((_, at) => at % 11 > 0), ...AWKWARD.map((name) => `up/live/${name}`)];
      await uploadObjects(bucket, [
        ...new Set([...plain, ...live]),
        ...AWKWARD.map((name) => `up/gone/${name}`),
        'up2/outside',
      ]);
      await reference(live);
      const orphaned = 20_000 + 2 * AWKWARD.length - live.length;

      expect(await json('collect')).toMatchObject({ code: 0, referenced: live.length, orphaned, deleted: 0 });
      const report = await json('collect');
      expect(report).toMatchObject({ code: 0, status: 'complete', deleted: orphaned, failed: 0, missing: 0 });
      expect(report.keepsVersions ?? false).toBe(versioned);
      expect(theirs(await listKeys(bucket))).toEqual([...live, 'up2/outside'].sort());
      const recoverable = (await listVersions(bucket, 'up/gone/')).filter(({ deleteMarker }) => !deleteMarker);
      expect(recoverable).toHaveLength(versioned ? AWKWARD.length : 0);
    },
  );

  test('purgeVersions deletes every version of an orphaned key, and none of a referenced one', async () => {
    const { bucket, site } = await onMinio(true, { ...NO_WAITS, purgeVersions: true, recheckEvery: 3 });
    for (const body of ['1', '2', '3', '4', '5'])
      await uploadObjects(bucket, ['live', 'orphan', 'hidden', 'rewritten'], { body });
    await bucket.client.send(new DeleteObjectCommand({ Bucket: bucket.bucket, Key: 'hidden' }));
    await site.reference('live');
    await site.collect();
    await uploadObjects(bucket, ['rewritten']);
    await site.collect({ limit: 0 });
    await uploadObjects(bucket, ['rewritten']);
    expect(await site.collect()).toMatchObject({
      status: 'complete',
      deleted: 2,
      deletedBytes: 10,
      kept: { in_grace: 1 },
    });
    const left = (await listVersions(bucket)).map(({ key }) => key);
    expect(theirs(left)).toEqual([...Array(5).fill('live'), ...Array(7).fill('rewritten')]);
    // Fence objects go by exact version too.
    expect(left).toHaveLength(14);
  });

  test('a claim that was written twice, or hidden by delete markers, is mended by a takeover', async () => {
    const { bucket, site } = await onMinio(true, NO_WAITS);
    const [first, second] = [1, 2].map((epoch) => `_collector-fence/000000000000000${epoch}.json`);
    await site.collect();
    const store = site.binding.store;
    const options = { signal: new AbortController().signal };
    await uploadObjects(bucket, [first], {
      body: Buffer.from(await store.get(await store.stat(first, options), options)).toString(),
    });
    expect(await site.collect()).toMatchObject({
      fence: { cause: 'fence_unreadable', detail: expect.stringContaining('written twice') },
    });
    await site.takeover();
    expect(await listVersions(bucket)).toMatchObject([{ key: second }]);

    await bucket.client.send(new DeleteObjectCommand({ Bucket: bucket.bucket, Key: second }));
    expect(await site.collect()).toMatchObject({ fence: { cause: 'fence_missing' } });
    await site.takeover();
    expect(await listVersions(bucket)).toMatchObject([{ key: first }]);
    expect(await site.collect()).toMatchObject({ status: 'complete' });
  });

  test('the probe finds that conditional deletes are ignored, and leaves nothing behind', async () => {
    const { bucket, site } = await onMinio(true, NO_WAITS);
    await site.collect();
    const { rows } = await site.pool.query('select traits from sweepfence.place');
    expect(rows).toMatchObject([{ traits: { orderedListing: true, conditionalDelete: false } }]);
    expect(await listVersions(bucket)).toHaveLength(1);
  });

  test('abandoned multipart uploads are aborted under the same waits, unless kept or retained', async () => {
    const { bucket, site } = await onMinio(false, { prefix: 'up', keep: ['up/kept'] });
    const Bucket = bucket.bucket;
    for (const Key of ['up/abandoned', 'up/kept', 'up/slow', 'other/a'])
      await bucket.client.send(new CreateMultipartUploadCommand({ Bucket, Key }));
    await bucket.client.send(
      new CreateMultipartUploadCommand({ Bucket: (await testBucket()).bucket, Key: 'up/foreign' }),
    );
    await retain(site.pool, 'uploads', 'up/slow', { for: '30d' });
    await site.pass(8 * DAY);
    expect(await site.collect()).toMatchObject({ uploads: { open: 3, due: 0, aborted: 0 } });
    await site.pass(6 * DAY);
    expect(await site.collect()).toMatchObject({ uploads: { due: 0 } });
    await site.pass(DAY);
    expect(await site.plan()).toMatchObject({ uploads: { due: 1, aborted: 0 } });
    expect(await site.collect()).toMatchObject({ uploads: { due: 1, aborted: 1 } });
    const isOpen = async (Prefix) =>
      !!(await bucket.client.send(new ListMultipartUploadsCommand({ Bucket, Prefix }))).Uploads;
    expect(await Promise.all(['up/abandoned', 'up/kept', 'up/slow', 'other/a'].map(isOpen))).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });
});
