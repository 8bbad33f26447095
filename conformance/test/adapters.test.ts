import { S3Client } from '@aws-sdk/client-s3';
import { ContainerClient } from '@azure/storage-blob';
import { Storage } from '@google-cloud/storage';
import { assertConformance, checkConformance } from '@sweepfence/conformance';
import { lacks } from '@sweepfence/testing';
import * as stores from '@sweepfence/testing/stores';
import { expect, test } from 'vitest';
import { openStore } from '../../packages/cli/src/stores/open.js';

const MINIO = {
  'delete-version': 'MinIO ignores If-Match on a delete',
  'key-beside-folder': 'MinIO hides a folder behind a key',
  'start-text': 'MinIO refuses "." and ".." in a start key',
};

/** Passes, leaves only the bystander, and did offer everything but `notOffered`. */
async function expectConformance(store, notOffered, deviations = {}) {
  await store.write('bystander');
  const options = { open: () => store.open(), openMissing: () => store.open('missing'), application: store };
  const { checks } = await checkConformance({ ...options, deviations });
  expect(checks.filter(({ status }) => status === 'failed')).toEqual([]);
  const skipped = checks.filter(({ id, status }) => status === 'not_offered' && !(id in deviations));
  expect(skipped.map(({ id }) => id).sort()).toEqual(notOffered.toSorted());
  expect(await store.keys()).toEqual(['bystander']);
}

const UNVERSIONED = ['versions', 'copy-noncurrent'];

test('a folder conforms', async () => {
  const lacking = ['key-beside-folder', 'batch-failure', 'copy-attributes', 'expiry-rules', 'uploads'];
  await expectConformance(await stores.testFs(), [...UNVERSIONED, ...lacking]);
});

// The command's test runs the suite on an unversioned bucket.
test.skipIf(lacks('minio'))('S3 conforms on a versioned MinIO bucket', async () => {
  await expectConformance(await stores.testMinio({ versioned: true }), ['batch-failure'], MINIO);
});

test.for([
  ['an unversioned bucket', {}, [...UNVERSIONED, 'uploads']],
  ['a versioned bucket', { versioned: true }, ['uploads']],
  ['a server with no batches and no paging', { versioned: true, bench: true }, ['uploads']],
])('GCS conforms on %s', async ([, options, notOffered]) => {
  await expectConformance(await stores.testGcs(options), notOffered);
});

test('Azure conforms on Azurite', async () => {
  const deviations = { 'order-unicode': 'Azurite sorts by UTF-16' };
  await expectConformance(await stores.testAzure(), [...UNVERSIONED, 'expiry-rules', 'uploads'], deviations);
});

const APPLICATIONS = {
  s3: (bucket) => {
    const client = new S3Client({ forcePathStyle: Boolean(process.env.AWS_ENDPOINT_URL) });
    return stores.s3Application({ client, bucket });
  },
  // The SDK cannot both upload and read through STORAGE_EMULATOR_HOST.
  gs: (name) => !process.env.STORAGE_EMULATOR_HOST && stores.gcsApplication(new Storage().bucket(name)),
  az: (name) => {
    const connection = process.env.AZURE_STORAGE_CONNECTION_STRING;
    return connection && stores.azureApplication(new ContainerClient(connection, name));
  },
};

// Real buckets, with each SDK's usual credentials.
for (const url of process.env.SWEEPFENCE_TEST_STORES?.match(/\S+/g) ?? []) {
  test(`${url} conforms`, { timeout: 600_000 }, async () => {
    const [scheme, name] = url.split(/:\/\/|\//);
    await assertConformance({
      open: async () => (await openStore(url)).provider,
      prefix: (await openStore(url)).prefix,
      application: APPLICATIONS[scheme]?.(name) || undefined,
      deviations: 'any',
    });
  });
}
