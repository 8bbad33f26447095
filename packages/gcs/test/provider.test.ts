import { inspect } from 'node:util';
import { SweepfenceError } from '@sweepfence/core';
import { Store } from '@sweepfence/core/internal';
import { gcsProvider } from '@sweepfence/gcs';
import { barrier } from '@sweepfence/testing/fixtures';
import { GCS_TOKEN, gcsClient, testGcs } from '@sweepfence/testing/gcs';
import { gcsError } from '@sweepfence/testing/gcs-bucket';
import { permitUntilConnecting, serve } from '@sweepfence/testing/http';
import { forThisTest } from '@sweepfence/testing/test-store';
import { expect, test } from 'vitest';

const options = { signal: new AbortController().signal, purge: false, permit() {} };

async function filled(keys, settings) {
  const store = await testGcs(settings);
  for (const key of keys) await store.write(key);
  const { objects } = await store.provider.list({ prefix: '' }, options);
  store.server.requests.length = 0;
  return { ...store, objects };
}

function signedIn({ server, bucket }, bucketOptions) {
  const storage = gcsClient(server.endpoint, { useAuthWithCustomEndpoint: true });
  return { storage, provider: gcsProvider({ bucket: storage.bucket(bucket.name, bucketOptions) }) };
}

test.for([
  [gcsError(429, 'rateLimitExceeded'), 'store_throttled'],
  [gcsError(403, 'userRateLimitExceeded'), 'store_throttled'],
  // Part of a batch may have been deleted before this, so it must not pass for a refusal.
  [gcsError(503, 'backendError'), 'store_unavailable'],
  [{ status: 502, body: '<html>' }, 'store_unavailable'],
  [gcsError(401, 'required'), 'store_denied'],
  ['drop', 'store_unavailable'],
])('each call makes one attempt, and a fault is $1', async ([answer, code]) => {
  const store = await filled(['a', 'b']);
  const { provider } = signedIn(store);
  store.server.intercept = () => answer;
  const remove = async (objects) => Promise.reject((await provider.delete(objects, options))[0].error);
  const calls = [
    () => provider.putIfAbsent('c', Buffer.from('x'), options),
    () => provider.get(store.objects[0], options),
    () => provider.stat('a', options),
    () => provider.list({ prefix: '' }, options),
    () => provider.copy(store.objects[0], 'c', options),
    () => remove(store.objects.slice(1)),
    ...(code === 'store_denied' || answer.status === 403 ? [] : [() => remove(store.objects)]),
  ];
  for (const call of calls) {
    const error = await call().catch((thrown) => thrown);
    expect(error).toMatchObject({ code });
    expect(inspect(error, { depth: 20 })).not.toContain(GCS_TOKEN);
  }
  expect(store.server.requests).toHaveLength(calls.length);
});

test("requests carry the caller's token and billing project, and the client is left as it was", async () => {
  const store = await filled(['a', 'b']);
  const { storage, provider } = signedIn(store, { userProject: 'payer' });
  const before = { ...storage.retryOptions };
  const projects = [];
  store.server.intercept = ({ url }) => void projects.push(url.searchParams.get('userProject'));
  await provider.delete(store.objects, options);
  expect(store.server.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${GCS_TOKEN}`]);
  expect(projects).toEqual(['payer', 'payer', 'payer']);
  expect([storage.retryOptions, storage.interceptors]).toEqual([before, []]);
});

test('the permit is asked for after the wait for a token', async () => {
  const store = await filled(['a']);
  const { storage, provider } = signedIn(store);
  let late = false;
  (storage.storageTransport ?? storage).authClient.getRequestHeaders = async () => ((late = true), {});
  const error = new SweepfenceError('store_failed', 'Too late.');
  const permit = () => {
    if (late) throw error;
  };
  expect(await provider.delete(store.objects, { ...options, permit })).toEqual([{ status: 'failed', error }]);
  expect(store.server.requests).toEqual([]);
});

test.for([1, 2])('no delete of %i objects starts if the permit ends while it connects', async (count) => {
  const server = await forThisTest(serve(() => ({ status: 204 })));
  const provider = gcsProvider({ bucket: gcsClient(server.endpoint).bucket('uploads') });
  const objects = ['a', 'b'].slice(0, count).map((key) => ({ key, version: '1' }));
  const error = new SweepfenceError('store_failed', 'Too late.');
  const results = await provider.delete(objects, { ...options, permit: await permitUntilConnecting(error) });
  expect([results, server.requests]).toEqual([objects.map(() => ({ status: 'failed', error })), []]);
});

test('a version that is no generation never makes an unpinned request', async () => {
  const { provider, server } = await filled(['a']);
  for (const version of ['', '0', 'abc', '1&x=y']) {
    expect(await provider.delete([{ key: 'a', version }], options)).toMatchObject([{ status: 'failed' }]);
    await expect(provider.get({ key: 'a', version }, options)).rejects.toThrow('no generation');
  }
  expect(server.requests).toEqual([]);
});

test('a missing bucket is never taken for a missing object', async () => {
  const store = await filled(['a', 'b']);
  const [provider, [object]] = [store.open('missing'), store.objects];
  for (const call of [
    () => provider.stat('a', options),
    () => provider.get(object, options),
    () => provider.delete(store.objects, options),
    () => provider.copy(object, 'c', options),
    () => provider.putIfAbsent('c', Buffer.from('x'), options),
  ]) {
    await expect(call()).rejects.toMatchObject({ code: 'store_missing' });
  }
});

test('a hung request ends when its signal aborts', async () => {
  const { provider, server } = await filled([]);
  const [hung, controller] = [barrier(), new AbortController()];
  server.intercept = () => hung.wait();
  const listing = provider.list({ prefix: '' }, controller);
  await hung.reached;
  controller.abort(new Error('Stop.'));
  await expect(listing).rejects.toThrow('Stop.');
});

test('a plain delete leaves a version to recover, and the listing goes on through empty pages', async () => {
  const { provider, objects } = await filled(['a', 'b', 'c'], { versioned: true });
  await provider.delete(objects.slice(0, 2), options);
  const pages = [];
  for await (const page of new Store(provider).pages({ prefix: '', limit: 1 })) pages.push(page.objects.length);
  expect(pages).toEqual([0, 0, 1]);
  expect(String(await provider.get(objects[0], options))).toBe('a');
});

test('a copy never takes the default ACL, and works under uniform access too', async () => {
  for (const enabled of [false, true]) {
    const store = await filled(['a'], { settings: { iamConfiguration: { uniformBucketLevelAccess: { enabled } } } });
    expect(await store.provider.copy(store.objects[0], 'b', options)).toBe('copied');
    expect(store.server.buckets.get(store.bucket.name).find('b', null).acl).toBe(
      enabled ? undefined : 'projectPrivate',
    );
  }
});

test('a copy that a policy refuses is not taken for one that exists', async () => {
  const { provider, server, objects } = await filled(['a']);
  server.intercept = ({ method }) => (method === 'POST' ? gcsError(412, 'orgPolicyConstraintFailed') : undefined);
  await expect(provider.copy(objects[0], 'b', options)).rejects.toThrow('orgPolicyConstraintFailed');
});

test('soft delete counts as keeping versions, and each Delete rule says what it reaches', async () => {
  const rule = (condition, type = 'Delete') => ({ action: { type }, condition });
  const rules = [
    rule({ age: 30, matchesPrefix: ['a/', 'b/'], isLive: true }),
    rule({ age: 30 }, 'SetStorageClass'),
    rule({ numNewerVersions: 2 }),
    rule({ daysSinceNoncurrentTime: 0 }),
    rule({ age: 9 }),
  ];
  const settings = { softDeletePolicy: { retentionDurationSeconds: '604800' }, lifecycle: { rule: rules } };
  const { provider } = await testGcs({ settings });
  expect(await provider.keepsVersions(options)).toBe(true);
  expect(await (await testGcs()).provider.keepsVersions(options)).toBe(false);
  expect((await provider.expiryRules(options)).map((found) => Object.values(found).join())).toEqual([
    '#1,a/,current',
    '#1,b/,current',
    '#3,,noncurrent',
    '#4,,noncurrent',
    '#5,,current',
    '#5,,noncurrent',
  ]);
});

test('a name instead of a bucket is refused', () => {
  expect(() => gcsProvider({ bucket: 'uploads' })).toThrow('new Storage().bucket(name)');
});
