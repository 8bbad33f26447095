import { SimulatedListing } from '@sweepfence/testing/simulated-listing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareKeys, isUsableKey } from '../src/keys.js';
import { listRanges } from '../src/listing/list-ranges.js';
import type { KeyRange, RangePage } from '../src/listing/range.js';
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
      const listing = { prefix, ranges, versions: copies !== null, concurrency: rest.concurrency, onPage };
      await time.run(listRanges(new Store(provider, { runtime: time }), listing));

      pages.sort((a, b) => compareKeys(a.after, b.after));
      const joined: KeyRange[] = [];
      for (const { after, through } of pages) {
        const continues = joined.at(-1)?.through === after && !bounds.includes(after);
        joined.push({ after: continues ? joined.pop()!.after : after, through });
      }
      expect(joined).toEqual(ranges);
      // The simulated store gives each object its index as its size.
      expect(pages.map(({ objects }) => objects.map(({ size }) => size))).toEqual(
        pages.map((page) => keys.flatMap((key, index) => (within(key, page) ? [index] : []))),
      );
      expect(provider.mostAtOnce).toBeLessThanOrEqual(rest.concurrency);
      for (const bound of [...pages.map(({ after }) => after), ...provider.startKeys].filter(Boolean)) {
        expect(isUsableKey(bound) && bound.startsWith(prefix)).toBe(true);
        if (keys.includes(bound) || bounds.includes(bound)) continue;
        expect(bound).not.toMatch(/\p{Cc}|\/\/|(^|\/)\.\.?(\/|$)/u);
        expect(Buffer.byteLength(bound)).toBeLessThanOrEqual(1024);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});
