import { generateKeys, KEY_SHAPES } from '@sweepfence/testing/key-shapes';
import { type KeySequence, SimulatedListing } from '@sweepfence/testing/simulated-listing';
import { expect, test } from 'vitest';
import { listRanges } from '../src/listing/list-ranges.js';
import { ALL_KEYS } from '../src/listing/range.js';
import { Store } from '../src/store.js';

/** Every listing here must be whole and within the budget. Its time is virtual. */
async function cost(keys: KeySequence, pageSize = 1000) {
  const provider = new SimulatedListing(keys);
  provider.pageSize = pageSize;
  let listed = 0;
  await provider.time.run(
    listRanges(new Store(provider, { runtime: provider.time }), {
      prefix: '',
      ranges: [ALL_KEYS],
      versions: false,
      concurrency: 32,
      onPage: async ({ objects }) => void (listed += objects.length),
    }),
  );
  expect(listed).toBe(keys.length);
  expect(provider.requests).toBeLessThanOrEqual(1.3 * Math.ceil(keys.length / pageSize) + 70);
  const rounds = provider.time.elapsed() / (25 + pageSize / 10);
  return { requests: provider.requests, fetched: provider.fetched, rounds };
}

const evenHex = (length: number) => ({
  length,
  at: (index: number) => (2 ** 32 + Math.floor((index / length) * 2 ** 32)).toString(16).slice(1),
});

test.each([0, 1, 1000])('%i objects take one request', async (count) => {
  expect(await cost(evenHex(count))).toMatchObject({ requests: 1 });
});

test.each(KEY_SHAPES)('three pages of %s take a handful of requests, and a hundred take few rounds', async (shape) => {
  expect((await cost(generateKeys(shape, 2500))).requests).toBeLessThanOrEqual(15);
  expect((await cost(generateKeys(shape, 10_000), 100)).rounds).toBeLessThan(25);
});

test.each([
  [1000, 11],
  [5000, 4],
])('200,000 even keys in pages of %i take under %i rounds, with little waste', async (pageSize, rounds) => {
  const spent = await cost(evenHex(200_000), pageSize);
  expect(spent.rounds).toBeLessThan(rounds);
  expect(spent.fetched).toBeLessThan(250_000);
});

test('the budget holds where nearly every cut misses', async () => {
  // Each digit is one of two that lie far apart, while the last ones suggest that all ten are in use.
  const at = (index: number) =>
    `${(index >> 3).toString(2).padStart(11, '0').replaceAll('1', '9').replace(/./g, '$&/')}${1 + (index % 8)}`;
  expect((await cost({ length: 16_000, at }, 20)).requests).toBeGreaterThan(1.3 * 800);
});
