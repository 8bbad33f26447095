import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearMissTest } from '../src/pass/near-miss.js';
import { PathFilter } from '../src/pass/path-filter.js';

async function* once(batch) {
  yield batch;
}

const testOf = (keys, source) =>
  nearMissTest(once(keys.map((key) => ({ key, source: 0 }))), {
    count: keys.length,
    sources: [{ prepend: '', match: 'exact', ...source }],
    precision: 'exact',
    token: '12345678',
  });

test.for([
  ['s3a://b/x/1.jpg', 'x/1.jpg'],
  ['https://old-cdn/x/1.jpg?v=2#top', 'uploads/x/1.jpg'],
  ['//cdn.example.com/x/1.jpg', 'uploads/x/1.jpg'],
  ['cdn.example.com/x/1.jpg', 'uploads/x/1.jpg'],
  ['/_next/image?url=%2Fx%2F1.jpg&w=64', 'x/1.jpg'],
  ['/srv/app/upload/b.jpg', 'upload/b.jpg'],
  ['b.jpg', 'upload/b.jpg'],
  ['C:\\app\\upload\\b.jpg', 'upload/b.jpg'],
  ['./upload//x/../b.jpg/', 'upload/b.jpg'],
  [' "upload/b.jpg"\r\n', 'upload/b.jpg'],
  ['a%2520b', 'a b'],
  ['a b', 'a%20b'],
  ['a+b', 'a b'],
  ['100%/a%20b', '100%/a b'],
  ['a&amp;b', 'a&b'],
  ['Caf\u00e9.PNG', 'cafe\u0301.png'],
  ['STRASSE', 'straße'],
  ['what?.png', 'WHAT?.png'],
  ['x/1.jpg,x/2.jpg', 'x/1.jpg'],
  ['["x\\/1.jpg"]', 'x/1.jpg'],
  ['up/https://cdn/1.jpg', 'up/1.jpg', { prepend: 'up/' }],
  ['caf%E9.png', 'café.png'],
  ['th/Caf\u00e9_', 'th/cafe\u0301_small.png', { match: 'prefix' }],
  ['https://old-cdn/th/a%20b', 'up/th/a b-small/1.png', { match: 'prefix' }],
  ['/th/k3j4h5g6', 'th/k3j4h5g6small.png', { match: 'prefix' }],
  ['/HLS/7/', 'videos/hls/7/720/0.ts', { match: 'prefix' }],
])('%j nearly names %j', async ([reference, key, source]) => {
  expect((await testOf([reference], source))(key)).toBe(true);
});

test.for([
  ['x/11.jpg', '1.jpg'],
  ['a/1/original.jpg', 'a/2/original.jpg'],
  ['x/1.jpg', 'x/1.jpg.bak'],
  ['x/1.jpg', 'y/1.jpg'],
  ['https://cdn/', 'a'],
  ['hls/7/', 'hls/7_old/0.ts', { match: 'prefix' }],
  ['7', 'hls/71/0.ts', { match: 'prefix' }],
  ['th/a_', 'other/a_small.png', { match: 'prefix' }],
  ['hls/7/', 'hls/8/0.ts', { match: 'prefix' }],
])('%j does not nearly name %j', async ([reference, key, source]) => {
  expect((await testOf([reference], source))(key)).toBe(false);
});

test('the filter agrees with comparing every pair', () => {
  const path = fc
    .array(fc.constantFrom('a', 'b', 'ab', 'é'), { minLength: 1, maxLength: 4 })
    .map((segments) => segments.join('/'));
  const endsWith = (a, b) => `/${a}`.endsWith(`/${b}`);
  const property = fc.property(fc.array(path, { maxLength: 5 }), path, fc.integer(), (added, asked, seed) => {
    const filter = new PathFilter({ paths: added.length, bitsPerPath: 512, seed, depth: 9 });
    for (const each of added) filter.add(each);
    return filter.resembles(asked) === added.some((each) => endsWith(each, asked) || endsWith(asked, each));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a filter of little depth misses nothing that a deep one finds', () => {
  const path = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 5 })
    .map((segments) => segments.join('/'));
  const property = fc.property(path, path, (added, asked) => {
    const [deep, shallow] = [9, 2].map((depth) => {
      const filter = new PathFilter({ paths: 1, bitsPerPath: 512, seed: 1, depth });
      filter.add(added);
      return filter.resembles(asked);
    });
    return shallow || !deep;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a million keys that end alike are told apart', async () => {
  const key = (id) => `uploads/${id}/original.jpg`;
  const isNearMiss = await testOf(Array.from({ length: 500_000 }, (_, id) => `/srv/${key(id * 2)}`));
  let wrong = 0;
  for (let id = 0; id < 1_000_000; id++) if (isNearMiss(key(id)) !== (id % 2 === 0)) wrong++;
  expect(wrong).toBe(0);
});

test('a packed filter keeps its stems', () => {
  const filter = new PathFilter({ paths: 1, bitsPerPath: 512, seed: 1, depth: 9 });
  filter.addStem('th/a_');
  const copy = PathFilter.unpack(JSON.parse(JSON.stringify(filter.pack())));
  expect(['th/a_1.png', 'th/b_1.png'].map((path) => copy.resemblesStem(path))).toEqual([true, false]);
});
