import { generateKeys } from '@sweepfence/testing/key-shapes';
import { SimulatedListing } from '@sweepfence/testing/simulated-listing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { literalGlob, startGlob } from '../src/discover/shapes.js';
import { spreadKeys } from '../src/discover/spread.js';
import { keepMatcher } from '../src/keep.js';
import { compareKeys } from '../src/keys.js';
import { Store } from '../src/store.js';

async function spread(keys: string[], orderedListing = true) {
  const listing = new SimulatedListing(keys);
  listing.capabilities = { ...listing.capabilities, orderedListing };
  const sample = await listing.time.run(spreadKeys(new Store(listing, { runtime: listing.time }), ''));
  const sampled = new Set(sample.keys);
  const tenths = new Set(keys.flatMap((key, at) => (sampled.has(key) ? [Math.floor((10 * at) / keys.length)] : [])));
  return { ...sample, listing, tenths: tenths.size };
}

// Blind jumps cannot tell which of many folders is the full one. There, `discover` follows the rows.
const SHAPES = ['hex', 'dates', 'padded', 'ulid', 'base64', 'cjk', 'outliers', 'mixture'] as const;

test.each(SHAPES)('the sample of a large store is bounded, and spread over its keys: %s', async (shape) => {
  const { complete, listing, tenths } = await spread(generateKeys(shape, 30_000));

  expect(complete).toBe(false);
  expect(listing.requests).toBeLessThanOrEqual(250);
  expect(listing.fetched).toBeLessThanOrEqual(20_000);
  expect(tenths).toBeGreaterThanOrEqual(9);
});

test('small folders are found among large ones', async () => {
  const small = ['assets/app.css', 'media/b/1.png', 'media/fonts/a.woff', 'media/videos/1.mp4', 'robots.txt'];
  const hex = generateKeys('hex', 20_000).map((key) => key.replaceAll('/', ''));
  const large = ['', 'media/avatars/', 'media/docs/'].flatMap((folder) => hex.map((key) => folder + key));

  expect((await spread([...small, ...large].sort(compareKeys))).keys).toEqual(expect.arrayContaining(small));
});

test('a store that takes no start key is thinned as it is walked', async () => {
  const { keys, listing, tenths, complete } = await spread(generateKeys('hex', 50_000), false);

  expect([...listing.startKeys]).toEqual(['']);
  expect(keys.length).toBeLessThan(11_000);
  expect({ tenths, complete }).toEqual({ tenths: 10, complete: false });
});

test('so is a disk on which every start key costs the reading of a large folder', async () => {
  const listing = new SimulatedListing(generateKeys('hex', 30_000));
  listing.capabilities = { ...listing.capabilities, listConcurrency: 1 };
  const list = listing.list.bind(listing);
  listing.list = (request) => listing.time.sleep(request.cursor ? 0 : 1500).then(() => list(request));
  const { keys, jumps } = await listing.time.run(spreadKeys(new Store(listing, { runtime: listing.time }), ''));

  expect({ jumps, starts: listing.startKeys.size, last: keys.at(-1)?.[0] }).toEqual({
    jumps: false,
    starts: 2,
    last: 'f',
  });
});

test('a pattern that is made from a key keeps that key', () => {
  const segment = fc.string({ unit: fc.constantFrom(...'ab0Z9 -_*?[]{}()!+@|$^,é'), minLength: 1, maxLength: 20 });
  const property = fc.property(fc.array(segment, { minLength: 1, maxLength: 3 }), segment, (folders, name) => {
    const folder = `${folders.join('/')}/`;
    for (const pattern of [`${startGlob(folder)}**`, `${startGlob(folder)}*`, literalGlob(folder + name)])
      expect(keepMatcher([pattern], '')(folder + name), pattern).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
