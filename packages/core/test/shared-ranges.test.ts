import fc from 'fast-check';
import { expect, test } from 'vitest';
import { divide, without } from '../src/distributed/ranges.js';
import { compareKeys } from '../src/keys.js';

const key = fc.string({ unit: fc.constantFrom('a', 'b', '/', '.', '😀', '\uffee'), minLength: 1, maxLength: 3 });
const keys = fc.uniqueArray(key, { maxLength: 30 }).map((some) => some.map((each) => `p/${each}`).sort(compareKeys));
const ranges = fc
  .tuple(keys, fc.array(fc.boolean()))
  .map(([bounds, left]) =>
    ['', ...bounds].map((after, at) => ({ after, through: bounds[at] ?? null })).filter((_, at) => !left[at]),
  );

const covers = (list, probe) =>
  list.filter(({ after, through }) => compareKeys(after, probe) < 0 && (!through || compareKeys(probe, through) <= 0))
    .length;
/** Each bound, and the key just above it. */
const probes = (...lists) =>
  lists.flat().flatMap(({ after, through }) => [after, through ?? 'z'].flatMap((bound) => [bound, `${bound}\x01`]));

test('what is left of ranges is exactly what no hole covers, with no empty range', () => {
  const property = fc.property(ranges, ranges, (given, holes) => {
    const rest = without(given, holes);
    const wrong = probes(given, holes).filter(
      (probe) => covers(rest, probe) !== (covers(holes, probe) ? 0 : covers(given, probe)),
    );
    expect([wrong, rest.filter(({ after, through }) => after === through)]).toEqual([[], []]);
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});

test('the first jobs cover each key of the ranges once', () => {
  const property = fc.property(ranges, keys, fc.nat(4), (given, landmarks, smallest) => {
    const pieces = divide(given, { prefix: 'p/', keys: landmarks, smallest }).flat();
    expect(probes(given, pieces).filter((probe) => covers(pieces, probe) !== covers(given, probe))).toEqual([]);
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});
