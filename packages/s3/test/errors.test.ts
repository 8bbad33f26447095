import { inspect } from 'node:util';
import { s3Provider } from '@sweepfence/s3';
import { barrier, lacks, s3Client, testBucket } from '@sweepfence/testing';
import { freePort } from '@sweepfence/testing/server';
import { describe, expect, test } from 'vitest';
import { call, deleting, failure, proxied } from './proxy.js';

const object = { key: 'a/b', version: 'etag', size: 1 };
const callsOf = (provider) => [
  () => provider.list({ prefix: 'a/' }, call),
  () => provider.list({ prefix: 'a/', versions: true }, call),
  () => provider.stat('a/b', call),
  () => provider.get(object, call),
  () => provider.putIfAbsent('a/b', Buffer.from('x'), call),
  () => provider.delete([object], deleting),
  () => provider.copy(object, 'c', call),
  () => provider.keepsVersions(call),
  () => provider.expiryRules(call),
  () => provider.listUploads({ prefix: 'a/' }, call),
];

async function expectEveryCall(provider, code, mend) {
  for (const request of callsOf(provider)) {
    const error = await request().catch((thrown) => thrown);
    expect(error, String(request)).toMatchObject({ code, message: expect.stringContaining(mend) });
    expect(inspect(error, { depth: 5 })).not.toContain('hush');
  }
}

describe.skipIf(lacks('minio'))('on MinIO', () => {
  test('a missing bucket is store_missing for every call', async () => {
    const { client } = await testBucket();
    await expectEveryCall(s3Provider({ client, bucket: 'no-such-bucket' }), 'store_missing', 'does not exist');
  });

  test.each([
    ['nobody', 'AWS_ACCESS_KEY_ID'],
    ['sweepfence', 'AWS_SECRET_ACCESS_KEY'],
  ])('wrong credentials for %s name %s', async (accessKeyId, mend) => {
    const { endpoint, bucket } = await testBucket();
    const client = s3Client(endpoint, { credentials: { accessKeyId, secretAccessKey: 'hush-secret' } });
    await expectEveryCall(s3Provider({ client, bucket }), 'store_denied', mend);
  });
});

test('an unreachable endpoint is named', async () => {
  const address = `127.0.0.1:${await freePort()}`;
  await expectEveryCall(
    s3Provider({ client: s3Client(`http://${address}`), bucket: 'bucket' }),
    'store_unavailable',
    address,
  );
});

const echo = '<CanonicalRequest>x-amz-security-token:hush</CanonicalRequest><Token-0>hush</Token-0>';

test.each([
  [
    { ...failure(301, 'PermanentRedirect'), headers: { 'x-amz-bucket-region': 'eu-west-1' } },
    'bad_config',
    'AWS_REGION to eu-west-1',
  ],
  [failure(400, 'AuthorizationHeaderMalformed', '<Region>eu-west-1</Region>'), 'bad_config', 'AWS_REGION to eu-west-1'],
  [failure(403, 'SignatureDoesNotMatch', echo), 'store_denied', 'AWS_SECRET_ACCESS_KEY'],
  [failure(400, 'ExpiredToken', echo), 'store_denied', 'session token'],
  [failure(403, 'AccessDenied'), 'store_denied', 'allowed s3:'],
  [failure(503, 'SlowDown'), 'store_throttled', 'fewer requests'],
  [{ status: 502, body: '<html><h1>Bad Gateway</h1><hr></html>' }, 'store_unavailable', 'HTTP 502'],
  [{ status: 404, body: 'Not found' }, 'store_failed', 'AWS_ENDPOINT_URL'],
])('the answer %j is %s for every call', async (answer, code, mend) => {
  await expectEveryCall((await proxied(() => answer)).provider, code, mend);
});

test('a request ends with the reason of its signal', async () => {
  const hung = barrier();
  const { provider } = await proxied(() => hung.wait().then(() => ({})));
  const stop = new AbortController();
  const listed = provider.list({ prefix: '' }, stop);
  await hung.reached;
  stop.abort(new Error('stopped'));
  await expect(listed).rejects.toBe(stop.signal.reason);
});

test('the location is the bucket unless it is given, and a path is no bucket', () => {
  const client = s3Client('http://127.0.0.1:1');
  expect([undefined, 'east'].map((location) => s3Provider({ client, bucket: 'b', location }).location)).toEqual([
    'b',
    'east',
  ]);
  expect(() => s3Provider({ client, bucket: 'b/uploads' })).toThrow('no path');
});
