import { setImmediate as tick } from 'node:timers/promises';
import { assertConformance, checkConformance } from '@sweepfence/conformance';
import { compareKeys, SweepfenceError } from '@sweepfence/core';
import { MemoryProvider } from '@sweepfence/testing/memory-provider';
import { describe, expect, test } from 'vitest';

/** A correct provider over `memory`, but for the methods that `fault` replaces. */
function setUp(fault = (_memory, _good) => ({})) {
  const memory = new MemoryProvider();
  const locked = new Set();
  const refusal = { status: 'failed', error: new SweepfenceError('store_failed', 'It is locked.') };
  const good = {
    putIfAbsent: (key, body) => memory.putIfAbsent(key, body),
    get: (object) => memory.get(object),
    stat: (key) => memory.stat(key),
    list: (request) => memory.list(request),
    copy: (from, to) => memory.copy(from, to),
    delete: (objects, options) =>
      Promise.all(
        objects.map(async (one) => (locked.has(one.key) ? refusal : (await memory.delete([one], options))[0])),
      ),
  };
  const open = () => {
    const { capabilities = memory.capabilities, deaf, ...faulty } = fault(memory, good);
    const methods = Object.entries({ ...good, ...faulty }).map(([name, method]) => [
      name,
      async (...input) => {
        if (!deaf) input.at(-1).signal.throwIfAborted();
        return method(...input);
      },
    ]);
    return { kind: 'memory', location: 'memory', capabilities, ...Object.fromEntries(methods) };
  };
  const application = {
    write: async (key, body) => memory.write(key, Date.now(), body),
    lock: async (key) => locked.add(key) && (async () => locked.delete(key)),
  };
  return { memory, options: { open, application } };
}

const mapKeys = (change) => (_, good) => ({
  putIfAbsent: (key, body) => good.putIfAbsent(change(key), body),
  stat: async (key) => ((object) => object && { ...object, key })(await good.stat(change(key))),
  get: (object) => good.get({ ...object, key: change(object.key) }),
});

const mapPages = (change) => (_, good) => ({
  list: async (request) => {
    const page = await good.list(request);
    return { ...page, objects: change(page.objects, page) };
  },
});

const current = (memory, object) => memory.objects.get(object.key) ?? object;

const ignoresVersion = (memory, good) => ({
  delete: (objects, options) =>
    good.delete(
      objects.map((object) => current(memory, object)),
      options,
    ),
});

const BROKEN = [
  [
    'overwrites',
    'create-only',
    (memory) => ({
      putIfAbsent: async (key, body) => memory.write(key, Date.now(), body) ?? 'created',
    }),
  ],
  [
    'overwrites, and says that it did not',
    'create-loser',
    (memory) => ({
      async putIfAbsent(key, body) {
        const existed = memory.objects.has(key);
        memory.write(key, Date.now(), body);
        return existed ? 'exists' : 'created';
      },
    }),
  ],
  [
    'checks and then writes',
    'create-race',
    (memory) => ({
      async putIfAbsent(key, body) {
        if (memory.objects.has(key)) return 'exists';
        await tick();
        return memory.write(key, Date.now(), body) ?? 'created';
      },
    }),
  ],
  [
    'locks only within one client',
    'create-race',
    (memory) => {
      const writing = new Set();
      return {
        async putIfAbsent(key, body) {
          if (writing.has(key) || memory.objects.has(key)) return 'exists';
          writing.add(key);
          await tick();
          writing.delete(key);
          return memory.write(key, Date.now(), body) ?? 'created';
        },
      };
    },
  ],
  [
    'has a list that lags one call behind',
    'list-fresh',
    (_, good) => {
      const earlier = new Map();
      return {
        async list(request) {
          const [id, fresh] = [JSON.stringify(request), await good.list(request)];
          const page = earlier.get(id) ?? fresh;
          earlier.set(id, fresh);
          return page;
        },
      };
    },
  ],
  [
    'drops a key at a page edge',
    'paging',
    mapPages((objects, { cursor }) => (cursor ? objects.slice(0, -1) : objects)),
  ],
  [
    'ignores page sizes, and stops after one page',
    'paging',
    (_, good) => ({
      list: async (request) => ({ objects: (await good.list({ ...request, limit: undefined })).objects }),
    }),
  ],
  [
    'pages by offset',
    'paging-deletes',
    (_, good) => ({
      async list({ cursor = '0', limit = 1000, ...request }) {
        const [{ objects }, end] = [await good.list(request), Number(cursor) + limit];
        return { objects: objects.slice(Number(cursor), end), cursor: end < objects.length ? String(end) : undefined };
      },
    }),
  ],
  [
    'drops the slash from a prefix',
    'prefix',
    (_, good) => ({
      list: (request) => good.list({ ...request, prefix: request.prefix.replace(/(?<=img)\/$/, '') }),
    }),
  ],
  [
    'reads whichever version is there',
    'get-version',
    (memory, good) => ({
      get: (object) => good.get(current(memory, object)),
    }),
  ],
  ['ignores the version on delete', 'delete-version', ignoresVersion],
  [
    'ignores the version on delete, and declares no conditional delete',
    'delete-version',
    (memory, good) => ({
      ...ignoresVersion(memory, good),
      capabilities: { ...memory.capabilities, conditionalDelete: false },
    }),
  ],
  [
    'ignores the version only in a batch',
    'delete-version',
    (memory, good) => ({
      delete: (objects, options) => (objects.length > 1 ? ignoresVersion(memory, good) : good).delete(objects, options),
    }),
  ],
  [
    'hides a batch error',
    'batch-failure',
    (_, good) => ({
      delete: async (...input) =>
        (await good.delete(...input)).map((result) => (result.status === 'failed' ? { status: 'deleted' } : result)),
    }),
  ],
  [
    'reports every key of a batch as deleted',
    'batch',
    (_, good) => ({
      delete: async (objects, options) =>
        (await good.delete(objects, options)).map((result) => (objects.length > 1 ? { status: 'deleted' } : result)),
    }),
  ],
  [
    'answers a batch in key order',
    'batch',
    (_, good) => ({
      delete: (objects, options) =>
        good.delete(
          objects.toSorted((a, b) => compareKeys(a.key, b.key)),
          options,
        ),
    }),
  ],
  [
    'fails on a repeated delete',
    'delete',
    (memory, good) => ({
      async delete(objects, options) {
        if (objects.some(({ key }) => !memory.objects.has(key))) throw new Error('No such key.');
        return good.delete(objects, options);
      },
    }),
  ],
  [
    'asks for the permit after it deletes',
    'permit',
    (_, good) => ({
      delete: (objects, options) => good.delete(objects, { ...options, permit() {} }).finally(options.permit),
    }),
  ],
  [
    'gives write times in seconds',
    'write-time',
    mapPages((objects) => objects.map((object) => ({ ...object, writtenAt: object.writtenAt / 1000 }))),
  ],
  ['normalises Unicode', 'awkward-keys', mapKeys((key) => key.normalize('NFC'))],
  ['reads a backslash as a slash', 'awkward-keys', mapKeys((key) => key.replaceAll('\\', '/'))],
  [
    'falsely declares byte order',
    'order',
    mapPages((objects) => objects.toSorted((a, b) => a.key.localeCompare(b.key))),
  ],
  [
    'ignores the start key',
    'start-key',
    (_, good) => ({
      list: (request) => good.list({ ...request, startAfter: undefined }),
    }),
  ],
  ['ignores its signal', 'cancel', () => ({ deaf: true })],
  [
    'overwrites on copy',
    'copy',
    (memory, good) => ({
      copy: (from, to) => (memory.objects.delete(to), good.copy(from, to)),
    }),
  ],
  [
    'copies whichever version is there',
    'copy',
    (memory, good) => ({
      copy: (from, to) => good.copy(current(memory, from), to),
    }),
  ],
  [
    'gives a malformed expiry rule',
    'expiry-rules',
    () => ({ expiryRules: async () => [{ id: 'a', expires: 'soon' }] }),
  ],
];

const idsWith = (status, { checks }) => checks.filter((check) => check.status === status).map(({ id }) => id);

describe.concurrent('the suite', () => {
  test('passes a correct provider, and leaves the store as it was', async () => {
    const { memory, options } = setUp();
    memory.write('tmp/theirs');
    const tables = [];
    await assertConformance({ ...options, prefix: 'tmp', print: (table) => tables.push(table) });
    expect(tables).toEqual([expect.stringContaining(' 0 failed')]);
    expect([...memory.objects.keys()]).toEqual(['tmp/theirs']);
  });

  test.for(BROKEN)('fails a provider that %s, in %s', async ([, id, fault]) => {
    const report = await checkConformance(setUp(fault).options);
    expect(idsWith('failed', report)).toContain(id);
    expect(report.passed).toBe(false);
  });

  test('shows a stated deviation as not offered, with its reason', async () => {
    const deviations = { 'delete-version': 'our server cannot' };
    const report = await checkConformance({ ...setUp(ignoresVersion).options, deviations });
    expect(report.checks.find(({ id }) => id === 'delete-version')).toMatchObject({
      status: 'not_offered',
      detail: expect.stringContaining('our server cannot'),
    });
    expect(report.passed).toBe(true);
  });

  test('lets no deviation excuse an overwrite', async () => {
    const { options } = setUp(BROKEN[0][2]);
    for (const deviations of ['any', { 'create-only': 'our server cannot' }]) {
      await expect(assertConformance({ ...options, deviations, print() {} })).rejects.toThrow(/create-only: /);
    }
  });

  test("deletes nothing through a provider that lists other people's keys", async () => {
    const { memory, options } = setUp((_, good) => ({ list: (request) => good.list({ ...request, prefix: '' }) }));
    memory.write('theirs');
    await expect(checkConformance(options)).rejects.toMatchObject({ code: 'store_unsafe' });
    expect([...memory.objects.keys()]).toEqual(['theirs']);
  });
});
