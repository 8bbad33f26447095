import { Agent } from 'node:http';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { BlobServiceClient, ContainerClient } from '@azure/storage-blob';
import { azureProvider } from '@sweepfence/azure';
import { checkConformance } from '@sweepfence/conformance';
import { SweepfenceError } from '@sweepfence/core';
import { azureContainer, startAzurite, testAzure } from '@sweepfence/testing/azure';
import { azureError, startVersionedAzure } from '@sweepfence/testing/azure-versioned';
import { barrier } from '@sweepfence/testing/fixtures';
import { permitUntilConnecting, serve } from '@sweepfence/testing/http';
import { forThisTest } from '@sweepfence/testing/test-store';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseListing } from '../src/listing.js';

const options = { signal: new AbortController().signal, purge: false, permit() {} };
const tooLate = new SweepfenceError('store_failed', 'Too late.');

async function filled(keys) {
  const server = await forThisTest(startVersionedAzure());
  const container = azureContainer(server.endpoint, 'uploads');
  const provider = azureProvider({ container });
  for (const key of keys) await provider.putIfAbsent(key, Buffer.from(key), options);
  const list = async (versions) => (await provider.list({ prefix: '', versions }, options)).objects;
  const [objects, versions] = [await list(false), await list(true)];
  server.requests.length = 0;
  return { server, container, provider, list, objects, versions };
}

test('a versioned container conforms', async () => {
  const { server } = await filled([]);
  const open = () => azureProvider({ container: azureContainer(server.endpoint, 'uploads') });
  const { checks } = await checkConformance({ open });
  expect(checks.filter(({ status }) => status === 'failed')).toEqual([]);
  const passed = checks.filter(({ status }) => status === 'passed').map(({ id }) => id);
  expect(passed).toEqual(expect.arrayContaining(['versions', 'copy-noncurrent', 'keeps-versions']));
});

test.for([
  [azureError(503, 'ServerBusy'), 'store_throttled'],
  // A gateway can send this after the service has acted.
  [{ status: 503, body: '<html>' }, 'store_unavailable'],
  [azureError(500, 'OperationTimedOut'), 'store_unavailable'],
  [azureError(403, 'AuthorizationPermissionMismatch'), 'store_denied'],
  [azureError(404, 'ContainerNotFound'), 'store_missing'],
  ['drop', 'store_unavailable'],
])('each call makes one attempt and shows no SAS, and a fault is $1', async ([answer, code]) => {
  const { server, container, objects } = await filled(['a', 'b']);
  const provider = azureProvider({ container: new ContainerClient(`${container.url}?sv=1&sig=hunter2`) });
  server.intercept = () => answer;
  const remove = async (some) => Promise.reject((await provider.delete(some, options))[0].error);
  const calls = [
    () => provider.putIfAbsent('c', Buffer.from('x'), options),
    () => provider.get(objects[0], options),
    () => provider.stat('a', options),
    () => provider.list({ prefix: '' }, options),
    () => remove(objects.slice(1)),
    ...(answer.status < 500 ? [] : [() => remove(objects), () => provider.copy(objects[0], 'c', options)]),
  ];
  for (const call of calls) {
    const error = await call().catch((thrown) => thrown);
    expect(error).toMatchObject({ code });
    expect(inspect(error, { depth: 20, showHidden: true })).not.toContain('hunter2');
  }
  expect(server.requests.map(({ url }) => url.searchParams.get('sig'))).toEqual(calls.map(() => 'hunter2'));
  expect(provider.location).toBe('sweepfence/uploads');
});

test("the caller's own client still retries", async () => {
  const { server } = await filled([]);
  const container = azureContainer(server.endpoint, 'uploads', { retryOptions: { maxTries: 2, retryDelayInMs: 1 } });
  server.intercept = () => azureError(503, 'ServerBusy');
  await expect(azureProvider({ container }).stat('a', options)).rejects.toThrow('ServerBusy');
  await expect(container.getBlobClient('a').getProperties()).rejects.toThrow();
  expect(server.requests).toHaveLength(1 + 2);
});

test('a token signs each part of a batch, and the permit is asked for after the wait for it', async () => {
  const sent = [];
  let tokens = 0;
  const credential = {
    getToken: async () => (tokens++, { token: 'token', expiresOnTimestamp: Date.now() + 3_600_000 }),
  };
  // Tokens go only over HTTPS, so the transport is the test's own.
  const httpClient = { sendRequest: async (request) => (sent.push(request), Promise.reject(new Error('Not sent.'))) };
  const provider = azureProvider({
    container: new ContainerClient('https://127.0.0.1/a/c', credential, { httpClient }),
  });
  const objects = ['a', 'b'].map((key) => ({ key, version: '0x1' }));
  const permit = () => {
    if (tokens) throw tooLate;
  };
  expect(await provider.delete([objects[0]], { ...options, permit })).toEqual([{ status: 'failed', error: tooLate }]);
  expect(sent).toEqual([]);
  await expect(provider.delete(objects, options)).rejects.toThrow('Not sent.');
  expect((await text(sent[0].body)).match(/^Authorization: Bearer token\r$/gm)).toHaveLength(2);
  expect(tokens).toBe(1);
});

test.for([1, 2])('no delete of %i blobs starts if the permit ends while it connects', async (count) => {
  const server = await forThisTest(serve(() => ({ status: 202 })));
  const provider = azureProvider({ container: azureContainer(server.endpoint, 'uploads') });
  const objects = ['a', 'b'].slice(0, count).map((key) => ({ key, version: '0x1' }));
  const results = await provider.delete(objects, { ...options, permit: await permitUntilConnecting(tooLate) });
  expect([results, server.requests]).toEqual([objects.map(() => ({ status: 'failed', error: tooLate })), []]);
});

test('a start key goes with a version of the API that knows it, however old the SDK is', async () => {
  const { server, container } = await filled([]);
  Object.assign(container.storageClientContext, { version: '2024-05-04' });
  await azureProvider({ container }).list({ prefix: '', startAfter: 'a' }, options);
  expect(server.requests.map(({ headers }) => headers['x-ms-version'])).toEqual(['2026-02-06']);
});

test('a listed blob with a segment that ends in a dot can be looked at again, and deleted', async () => {
  const { container, provider, list } = await filled([]);
  await container.getBlockBlobClient('Acme Inc./logo').upload('x', 1);
  const objects = await list(false);
  expect([await provider.stat('Acme Inc./logo', options)]).toEqual(objects);
  expect([await provider.delete(objects, options), await list(false)]).toEqual([[{ status: 'deleted' }], []]);
});

test('purging a current version needs the permit at each of its three steps', async () => {
  for (const allowed of [0, 1, 2, 3]) {
    const { server, provider, versions, list } = await filled(['a']);
    const permit = () => {
      if (server.requests.length >= allowed) throw tooLate;
    };
    const outcome = await provider.delete(versions, { ...options, purge: true, permit }).then(
      ([{ status }]) => status,
      () => 'unknown',
    );
    expect(server.requests).toHaveLength(allowed);
    expect(outcome).toBe(['failed', 'failed', 'unknown', 'deleted'][allowed]);
    expect([(await list(false)).length, (await list(true)).length]).toEqual([Number(allowed < 2), Number(allowed < 3)]);
  }
});

test('a blob that is overwritten in the middle of a purge stays', async () => {
  const { server, container, provider, versions, list } = await filled(['a']);
  server.intercept = async ({ method, url }) => {
    if (method === 'DELETE' && !url.search) await container.getBlockBlobClient('a').upload('newer', 5);
  };
  expect(await provider.delete(versions, { ...options, purge: true })).toEqual([{ status: 'changed' }]);
  expect(await list(false)).toMatchObject([{ size: 5 }]);
});

test('a version that is no ETag never makes an unpinned request', async () => {
  const { server, provider } = await filled(['a']);
  for (const version of ['', '*', '0x1\r\nIf-Match: *']) {
    expect(await provider.delete([{ key: 'a', version }], options)).toMatchObject([{ status: 'failed' }]);
  }
  expect(server.requests).toEqual([]);
});

test.for([
  ['is waited for', { status: 202, headers: { 'x-ms-copy-status': 'pending' } }, 'success', 'copied'],
  ['from an earlier attempt is waited for', azureError(409, 'PendingCopyOperation'), 'success', 'exists'],
  ['that fails leaves no empty blob', azureError(409, 'BlobAlreadyExists'), 'failed', 'store_unavailable'],
])('an unfinished copy %s', async ([, started, end, outcome]) => {
  const { server, container, provider, objects } = await filled(['a']);
  const statuses = ['pending', end];
  const target = { etag: '"0xE"', 'x-ms-copy-source': `${container.url}/a?sv=1` };
  server.intercept = ({ method }) => {
    if (method === 'HEAD') return { status: 200, headers: { ...target, 'x-ms-copy-status': statuses.shift() } };
    return method === 'PUT' ? started : { status: 202 };
  };
  expect(await provider.copy(objects[0], 'b', options).catch(({ code }) => code)).toBe(outcome);
  expect(statuses).toEqual([]);
  const deletes = server.requests.filter(({ method }) => method === 'DELETE');
  expect(deletes.map(({ url, headers }) => [url.pathname, headers['if-match']])).toEqual(
    end === 'failed' ? [['/sweepfence/uploads/b', '"0xE"']] : [],
  );
});

test('a key that could not be restored is not copied', async () => {
  const { provider, objects } = await filled(['a']);
  await expect(provider.copy({ ...objects[0], key: 'dot./a' }, 'b', options)).rejects.toMatchObject({
    code: 'bad_key',
  });
});

test('a hierarchical account lists its files, and no directory, when asked for versions', async () => {
  const { server, list } = await filled([]);
  const blob = (name, type) =>
    `<Blob><Name>${name}</Name><Properties><Etag>0x1</Etag><ResourceType>${type}</ResourceType></Properties></Blob>`;
  const body = `<EnumerationResults><Blobs>${blob('d', 'directory')}${blob('d/f', 'file')}</Blobs></EnumerationResults>`;
  let hierarchical = 'true';
  server.intercept = ({ url: { searchParams: query } }) => {
    if (query.get('restype') === 'account') return { status: 200, headers: { 'x-ms-is-hns-enabled': hierarchical } };
    return query.get('include')?.includes('versions')
      ? azureError(400, 'InvalidQueryParameterValue')
      : { status: 200, body };
  };
  expect(await list(true)).toMatchObject([{ key: 'd/f' }]);
  hierarchical = 'false';
  await expect(list(true)).rejects.toThrow('InvalidQueryParameterValue');
});

test('a folder marker is not listed, and no metadata is taken for a field', async () => {
  const { endpoint } = await forThisTest(startAzurite());
  const container = azureContainer(endpoint, 'marked');
  await container.create();
  const upload = (key, metadata) => container.getBlockBlobClient(key).upload('', 0, { metadata });
  await upload('d', { hdi_isfolder: 'true' });
  await upload('d/f', { Name: 'other', Metadata: 'x', Etag: '0x1', Blob: 'x', ResourceType: 'directory' });
  const provider = azureProvider({ container });
  expect((await provider.list({ prefix: '' }, options)).objects).toEqual([await provider.stat('d/f', options)]);
});

test('a reply that is cut off, or is no listing, is never an empty list', async () => {
  const { server, list } = await filled([]);
  for (const body of ['', '<html></html>', '<EnumerationResults><Blobs></Blobs>']) {
    server.intercept = () => ({ status: 200, body });
    await expect(list(false)).rejects.toMatchObject({ code: 'store_unavailable' });
  }
});

test('a listing gives any name back exactly', () => {
  const unit = fc.constantFrom(' ', '0', 'a', '%', '&', '<', ';', '#', '\r', '\n', '\x85', '\u2028', '😀', '&amp;');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), fc.boolean(), (key, encoded) => {
      const name = encoded ? encodeURIComponent(key) : key.replace(/[&<\r]/g, (char) => `&#${char.charCodeAt(0)};`);
      const blob = `<Blob><Name Encoded="${encoded}">${name}</Name><Properties><Etag>0x1</Etag></Properties></Blob>`;
      expect(parseListing(`<EnumerationResults>${blob}</EnumerationResults>`, false).objects[0].key).toBe(key);
    }),
    { seed: 1 },
  );
});

test('a hung request ends when its signal aborts', async () => {
  const { server, provider } = await filled([]);
  const [hung, controller] = [barrier(), new AbortController()];
  server.intercept = () => hung.wait();
  const listing = provider.list({ prefix: '' }, controller);
  await hung.reached;
  controller.abort(new Error('Stop.'));
  await expect(listing).rejects.toThrow('Stop.');
});

test('on Azurite, deletes go in one batch, a blob with snapshots stays, and soft delete is seen', async () => {
  const store = await testAzure();
  for (const key of ['a', 'b é']) await store.write(key);
  await store.container.getBlobClient('a').createSnapshot();
  const { objects } = await store.provider.list({ prefix: '' }, options);
  const sending = vi.spyOn(Agent.prototype, 'addRequest');
  const results = await store.provider.delete(objects, options);
  const requests = sending.mock.calls.length;
  sending.mockRestore();
  expect(results.map(({ status, error }) => error?.message ?? status)).toEqual([
    expect.stringContaining('SnapshotsPresent'),
    'deleted',
  ]);
  expect([requests, await store.keys()]).toEqual([1, ['a']]);

  expect(await store.provider.keepsVersions(options)).toBe(false);
  const service = new BlobServiceClient(`${store.endpoint}/sweepfence`, store.container.credential);
  await service.setProperties({ deleteRetentionPolicy: { enabled: true, days: 7 } });
  expect(await store.provider.keepsVersions(options)).toBe(true);
});

test('a name instead of a client is refused', () => {
  expect(() => azureProvider({ container: 'uploads' })).toThrow('getContainerClient');
});
