import { createHash } from 'node:crypto';
import { Agent } from 'node:http';
import { ListObjectsV2Command } from '@aws-sdk/client-s3';
import { SweepfenceError } from '@sweepfence/core';
import { barrier } from '@sweepfence/testing';
import { expect, test, vi } from 'vitest';
import { allDeleted, call, deleting, failure, listing, proxied } from './proxy.js';

const objects = (...keys) => keys.map((key) => ({ key, version: 'etag' }));
const errors = (codes) => ({
  body: `<DeleteResult><Deleted><Key>fine</Key></Deleted>${Object.entries<string>(codes)
    .map(([key, code]) => `<Error><Key>${key}</Key><Code>${code}</Code></Error>`)
    .join('')}</DeleteResult>`,
});

test("the SDK retries none of our requests, and still retries the caller's", async () => {
  const { provider, client, requests } = await proxied(() => failure(500, 'InternalError'));
  const stack = client.middlewareStack.identify();
  await expect(provider.delete(objects('a'), deleting)).rejects.toMatchObject({ code: 'store_unavailable' });
  await expect(provider.list({ prefix: '' }, call)).rejects.toMatchObject({ code: 'store_unavailable' });
  expect(requests).toHaveLength(2);
  await expect(client.send(new ListObjectsV2Command({ Bucket: 'bucket' }))).rejects.toThrow('text');
  expect(requests).toHaveLength(5);
  expect(client.middlewareStack.identify()).toEqual(stack);
});

test.each(['a', 'a\x01'])('no delete of %j starts if the permit ends while it waits for a socket', async (key) => {
  const httpAgent = new Agent({ keepAlive: true, maxSockets: 1 });
  const slowListing = barrier();
  const { provider, requests } = await proxied(() => slowListing.wait().then(() => listing('')), {
    config: { requestHandler: { httpAgent } },
  });
  const listed = provider.list({ prefix: '' }, call);
  await slowListing.reached;

  const refusal = new SweepfenceError('store_unavailable', 'too late');
  const permit = vi.fn();
  const outcome = provider.delete(objects(key), { ...deleting, permit }).then(
    ([result]) => result.error,
    (error) => error,
  );
  await vi.waitUntil(() => Object.keys(httpAgent.requests).length > 0);
  permit.mockImplementation(() => {
    throw refusal;
  });
  slowListing.open();
  expect(await outcome).toBe(refusal);
  await listed;
  await provider.list({ prefix: '' }, call);
  expect(requests.map(({ method }) => method)).toEqual(['GET', 'GET']);
});

test('a batch names each ETag and carries Content-MD5, also at a size that waits for 100 Continue', async () => {
  const { provider, requests } = await proxied(allDeleted);
  const keys = Array.from({ length: 1000 }, (_, index) => `${index}${'&'.repeat(1000)}`);
  expect(await provider.delete(objects(...keys), deleting)).toEqual(keys.map(() => ({ status: 'deleted' })));
  const [{ headers, body }] = requests;
  expect(body.match(/<ETag>etag</g)).toHaveLength(1000);
  expect(headers['content-md5']).toBe(createHash('md5').update(body).digest('base64'));
  expect(Object.keys(headers).join()).not.toContain('checksum');
});

test('each key of a batch gets its own result', async () => {
  const codes = {
    slow: 'SlowDown',
    denied: 'AccessDenied',
    broken: 'InternalError',
    other: 'PreconditionFailed',
    marker: 'PreconditionFailed',
    gone: 'NoSuchKey',
  };
  const { provider } = await proxied(({ method, url }) =>
    method === 'POST' ? errors(codes) : { status: url.includes('marker') ? 404 : 200 },
  );
  const results = await provider.delete(objects('fine', ...Object.keys(codes)), deleting);
  expect(results.map((result) => result.error?.code ?? result.status)).toEqual([
    'deleted',
    'store_throttled',
    'store_denied',
    'store_unavailable',
    'changed',
    'deleted',
    'deleted',
  ]);
});

test.each([
  ['a failure of a key that was not sent', errors({ b: 'AccessDenied' })],
  ['a listing', listing('')],
  ['nothing', {}],
])('a batch that is answered with %s does not count as deleted', async (_, answer) => {
  const { provider } = await proxied(() => answer);
  expect(await provider.delete(objects('a'), deleting)).toMatchObject([{ status: 'failed' }]);
});

test.each([
  ['the request', failure(501, 'NotImplemented')],
  ['its XML', failure(400, 'MalformedXML')],
  ['each key', errors({ a: 'NotImplemented' })],
])('a server that refuses conditions, by failing %s, is asked without them from then on', async (_, refusal) => {
  const { provider, requests } = await proxied((seen) => (seen.body.includes('ETag') ? refusal : allDeleted(seen)));
  for (const key of 'ab') expect(await provider.delete(objects(key), deleting)).toEqual([{ status: 'deleted' }]);
  expect(requests.map(({ body }) => body.includes('ETag'))).toEqual([true, false, false]);
});

test.each([
  ['once, after it has taken one', ['a', 'refused', 'b']],
  ['only outside a batch', ['a\x01', 'b']],
])('a server that refuses a condition %s gets no delete without one', async (_, keys) => {
  const isPinned = ({ body, headers }) => body.includes('ETag') || 'if-match' in headers;
  const { provider, requests } = await proxied((seen) =>
    isPinned(seen) && (seen.method === 'DELETE' || seen.body.includes('refused'))
      ? failure(501, 'NotImplemented')
      : allDeleted(seen),
  );
  for (const key of keys) await provider.delete(objects(key), deleting);
  expect(requests.map(isPinned)).toEqual(keys.map(() => true));
});

test("a single delete is in doubt after a gateway's 503, and not after SlowDown", async () => {
  let answer = failure(503, 'SlowDown');
  const { provider } = await proxied(() => answer);
  expect(await provider.delete(objects('a\x01'), deleting)).toMatchObject([{ error: { code: 'store_throttled' } }]);
  answer = { status: 503, body: 'upstream reset' };
  await expect(provider.delete(objects('a\x01'), deleting)).rejects.toThrow('HTTP 503');
});

test('an object with no version is never deleted', async () => {
  const { provider, requests } = await proxied(allDeleted);
  expect(await provider.delete([{ key: 'a', version: '' }], deleting)).toEqual([{ status: 'changed' }]);
  expect(requests).toEqual([]);
});

const PATHS = ['a//b', '/a', 'a/./b', 'a/../b', '..', 'a/', 'a\\b'];

test('a key that an unknown server may read as a path is never sent', async () => {
  const { provider, requests } = await proxied(() => listing(''));
  const results = await provider.delete(objects(...PATHS), deleting);
  expect(results.map(({ error }) => error.code)).toEqual(PATHS.map(() => 'bad_key'));
  for (const key of PATHS) {
    await expect(provider.putIfAbsent(key, Buffer.from('x'), call)).rejects.toMatchObject({ code: 'bad_key' });
    await expect(provider.stat(key, call)).rejects.toMatchObject({ code: 'bad_key' });
  }
  expect(requests.map(({ method }) => method)).toEqual(['GET']);
});

test('Amazon gets such keys exactly, in a batch and in a URL', async () => {
  const { provider, requests } = await proxied((seen) => ({
    ...(seen.method === 'GET' ? listing('') : allDeleted(seen)),
    headers: { server: 'AmazonS3' },
  }));
  await provider.delete(objects(...PATHS, 'a/../\r'), deleting);
  const [, batch, single] = requests;
  expect([...batch.body.matchAll(/<Key>(.*?)</g)].map(([, key]) => key)).toEqual(PATHS);
  expect(single).toMatchObject({
    method: 'DELETE',
    url: expect.stringMatching(/^\/bucket\/a\/\.\.\/%0D(\?|$)/),
    headers: { 'if-match': '"etag"' },
  });
});
