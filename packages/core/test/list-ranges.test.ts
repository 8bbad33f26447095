import { generateKeys } from '@sweepfence/testing/key-shapes';
import { SimulatedListing } from '@sweepfence/testing/simulated-listing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SweepfenceError } from '../src/errors.js';
import { compareKeys, isUsableKey } from '../src/keys.js';
import { Disorder, listRanges, type SharedListing } from '../src/listing/list-ranges.js';
import { ALL_KEYS, type KeyRange, type RangePage } from '../src/listing/range.js';
import { Store } from '../src/store.js';

const within = (key: string, { after, through }: KeyRange) =>
  compareKeys(key, after) > 0 && (through === null || compareKeys(key, through) <= 0);

const PARTS = [
  'a',
  'b',
  'c',
  '0',
  '1',
  '9',
  '/',
  '.',
  '-',
  ' ',
  '~',
  '\x01',
  'я',
  '\ud7ff',
  '\uffff',
  '😀',
  '\u{10ffff}',
];
const name = (...more: string[]) => fc.string({ unit: fc.constantFrom(...PARTS, ...more), minLength: 1, maxLength: 6 });

const scenario = fc.record({
  prefix: fc.constantFrom('', 'p/', '😀/q/'),
  stem: fc.constantFrom('', '', 'x/y', 'é'.repeat(508)),
  names: fc.uniqueArray(name('\0', '\udc00'), { maxLength: 150, size: 'max' }),
  copies: fc.option(fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 })),
  edges: fc.uniqueArray(fc.oneof(name(), fc.nat()), { maxLength: 12 }),
  holes: fc.array(fc.boolean()),
  lengths: fc.array(fc.nat(12)).map((lengths) => [...lengths, 3]),
  obeysLimit: fc.boolean(),
  concurrency: fc.integer({ min: 1, max: 12 }),
  delay: fc.nat(80),
  sharesOut: fc.boolean(),
});

test('the pages tile the ranges, with each object once and the versions of a key together', async () => {
  await fc.assert(
    fc.asyncProperty(scenario, async ({ prefix, stem, names, copies, edges, holes, lengths, ...rest }) => {
      const keys = names
        .map((text) => prefix + stem + text)
        .sort(compareKeys)
        .flatMap((key, index) => Array<string>(copies?.[index % copies.length] ?? 1).fill(key));
      const given = edges.map((edge) => (typeof edge === 'string' ? prefix + stem + edge : keys[edge % keys.length]));
      const bounds = [...new Set(given)]
        .filter((key) => key !== undefined)
        .filter(isUsableKey)
        .sort(compareKeys);
      const ranges = ['', ...bounds]
        .map((after, index) => ({ after, through: bounds[index] ?? null }))
        .filter((_, index) => !holes[index]);
      const provider = new SimulatedListing(keys);
      provider.pageLength = (limit = Infinity) =>
        Math.min(lengths[provider.requests % lengths.length]!, rest.obeysLimit ? limit : Infinity);

      const pages: RangePage[] = [];
      let calls = 0;
      const { time } = provider;
      const onPage = async (page: RangePage) => {
        expect(++calls).toBeLessThanOrEqual(rest.concurrency);
        await time.sleep(rest.delay);
        pages.push(page);
        calls--;
      };
      const taken: KeyRange[] = [];
      const onSurplus = (surplus: readonly KeyRange[]) => provider.requests % 3 === 0 && taken.push(...surplus) > 0;
      const listing = {
        prefix,
        ranges,
        versions: copies !== null,
        concurrency: rest.concurrency,
        onPage,
        onSurplus: rest.sharesOut ? onSurplus : undefined,
      };
      await time.run(listRanges(new Store(provider, { runtime: time }), listing));

      const tiles = [...pages, ...taken].sort((a, b) => compareKeys(a.after, b.after));
      const joined: KeyRange[] = [];
      for (const { after, through } of tiles) {
        const continues = joined.at(-1)?.through === after && !bounds.includes(after);
        joined.push({ after: continues ? joined.pop()!.after : after, through });
      }
      expect(joined).toEqual(ranges);
      // The simulated store gives each object its index as its size.
      expect(pages.map(({ objects }) => objects.map(({ size }) => size))).toEqual(
        pages.map((page) => keys.flatMap((key, index) => (within(key, page) ? [index] : []))),
      );
      expect(provider.mostAtOnce).toBeLessThanOrEqual(rest.concurrency);
      for (const bound of [...tiles.map(({ after }) => after), ...provider.startKeys].filter(Boolean)) {
        expect(isUsableKey(bound) && bound.startsWith(prefix)).toBe(true);
        if (keys.includes(bound) || bounds.includes(bound)) continue;
        expect(bound).not.toMatch(/\p{Cc}|\/\/|(^|\/)\.\.?(\/|$)/u);
        expect(Buffer.byteLength(bound)).toBeLessThanOrEqual(1024);
      }
    }),
    { seed: 5, numRuns: 150 },
  );
});

const KEYS = generateKeys('hex', 3000);

function setUp(keys = KEYS) {
  const provider = new SimulatedListing(keys);
  provider.pageSize = 50;
  const pages: RangePage[] = [];
  const list = (options: Partial<SharedListing> = {}, signal?: AbortSignal) =>
    provider.time.run(
      listRanges(new Store(provider, { runtime: provider.time, signal }), {
        prefix: '',
        ranges: [ALL_KEYS],
        versions: false,
        concurrency: 8,
        onPage: async (page) => void pages.push(page),
        ...options,
      }),
    );
  return { provider, pages, list };
}

test.each([
  ['out of order within a page', ['a/b', 'a-b']],
  ['out of order across pages', [...KEYS.slice(0, 50), KEYS[10]!]],
  ['in UTF-16 order', ['😀', '\uffff']],
  ['twice', ['a', 'a']],
])('keys that come %s are disorder, and their page is not passed on', async (_, keys) => {
  const { pages, list } = setUp(keys);
  await expect(list({ concurrency: 1 })).rejects.toThrow(Disorder);
  expect(pages.flatMap(({ objects }) => objects)).toHaveLength(keys.length > 50 ? 50 : 0);
});

test.each([
  ['ignored', undefined, false],
  ['taken as inclusive', KEYS[99], false],
  ['taken as inclusive in a listing of versions', KEYS[99], true],
])('a start key that is %s is disorder', async (_, startAfter, versions) => {
  const { provider, pages, list } = setUp();
  const honest = provider.list.bind(provider);
  provider.list = (request) => honest({ ...request, startAfter });
  await expect(list({ ranges: [{ after: KEYS[100]!, through: null }], versions })).rejects.toThrow(Disorder);
  expect(pages).toEqual([]);
});

test('a store that declares no order is sent nothing', async () => {
  const { provider, list } = setUp();
  provider.capabilities = { ...provider.capabilities, orderedListing: false };
  await expect(list()).rejects.toThrow(Disorder);
  expect(provider.requests).toBe(0);
});

test.each([1, 3])('a store that asks for %i listings at once gets that many', async (listConcurrency) => {
  const { provider, list } = setUp();
  provider.capabilities = { ...provider.capabilities, listConcurrency };
  await list();
  expect(provider.mostAtOnce).toBe(listConcurrency);
  expect(provider.startKeys.size === 1 && provider.requests === 60).toBe(listConcurrency === 1);
});

test('a slow reader holds the listing back', async () => {
  const { provider, list } = setUp();
  const fetched: number[] = [];
  await list({
    concurrency: 4,
    async onPage() {
      await provider.time.sleep(5000);
      fetched.push(provider.fetched);
    },
  });
  expect(fetched[0]).toBeLessThan(KEYS.length / 4);
});

test.each(['onPage', 'store', 'signal'])('a stop by %s ends the requests and waits for the calls', async (cause) => {
  const { provider, list } = setUp();
  const [controller, reason] = [new AbortController(), new SweepfenceError('store_denied', 'No.')];
  const honest = provider.list.bind(provider);
  let [begun, settled, stoppedAt] = [0, 0, { begun: 0, requests: 0 }];
  const stop = () => (stoppedAt = { begun, requests: provider.requests });
  provider.list = async (request) => {
    // One request never answers.
    if (provider.requests === 9) await honest(request).then(() => new Promise(() => {}));
    const reply = await honest(request);
    if (cause !== 'store' || begun < 10 || stoppedAt.begun > 0) return reply;
    stop();
    throw reason;
  };
  const onPage = async () => {
    const call = ++begun;
    await provider.time.sleep(call === 10 ? 1 : 20);
    settled++;
    if (call !== 10 || cause === 'store') return;
    stop();
    if (cause === 'onPage') throw reason;
    controller.abort(reason);
  };
  await expect(list({ onPage }, controller.signal)).rejects.toBe(reason);
  expect({ begun, requests: provider.requests }).toEqual(stoppedAt);
  expect(settled).toBe(begun);
});

test('a page bears the time before the first request that showed its objects', async () => {
  const { provider, pages, list } = setUp(['a', 'a', 'a', 'b', 'c', 'd']);
  provider.pageSize = 2;
  await list({ versions: true, concurrency: 1 });
  expect(pages.map(({ through, seenAt }) => [through, seenAt])).toEqual([
    ['a', 0],
    [null, 25.2],
  ]);
});

test('cuts that find nothing make no pages of their own', async () => {
  const { provider, pages, list } = setUp(generateKeys('dates', 5000));
  await list();
  expect(provider.requests).toBeGreaterThan(pages.length + 10);
  expect(pages.filter(({ objects }) => objects.length === 0).length).toBeLessThan(5);
});

test('many small ranges share their requests', async () => {
  const { provider, pages, list } = setUp();
  await list({ ranges: KEYS.slice(0, 1000).map((_, at) => ({ after: KEYS[3 * at]!, through: KEYS[3 * at + 2]! })) });
  expect(pages.map(({ objects }) => objects.length)).toEqual(Array(1000).fill(2));
  expect(provider.requests).toBeLessThanOrEqual(1.3 * 60 + 70);
});

test('surplus that is taken is left out, and surplus that is refused is listed', async () => {
  const { pages, list } = setUp();
  const offers: KeyRange[] = [];
  await list({ onSurplus: (ranges) => offers.push(...ranges) === 1 });
  const rest = KEYS.filter((key) => !within(key, offers[0]!));
  expect(offers.length).toBeGreaterThan(1);
  expect(rest.length).toBeLessThan(KEYS.length - 200);
  expect(pages.flatMap(({ objects }) => objects.map(({ key }) => key)).sort()).toEqual(rest);
});
