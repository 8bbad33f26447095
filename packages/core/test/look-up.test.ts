import { Store } from '@sweepfence/core/internal';
import { MemoryProvider } from '@sweepfence/testing';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { lookUp } from '../src/inspect/look-up.js';

test('a look-up finds exactly the keys that exist, whatever the pages', async () => {
  const key = fc.string({ unit: fc.constantFrom('a', 'b', '0', '1', '/', '~', 'é', '😀'), minLength: 1, maxLength: 4 });
  const settings = fc.record({ ordered: fc.boolean(), concurrency: fc.integer({ min: 1, max: 3 }) });
  const keys = fc.array(key, { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.asyncProperty(keys, keys, settings, fc.integer({ min: 1, max: 5 }), async (held, asked, options, pageSize) => {
      const provider = Object.assign(new MemoryProvider(), { pageSize });
      for (const each of held) provider.write(each);
      const found = await lookUp(new Store(provider), asked, { ...options, versions: false });
      for (const each of asked)
        expect(found.get(each)?.map(({ key }) => key)).toEqual(held.includes(each) ? [each] : []);
    }),
    { seed: 8, numRuns: 300 },
  );
});

test('a look-up does not list the folder that a key lies in', async () => {
  const provider = new MemoryProvider();
  for (let at = 0; at < 20_000; at++) provider.write(`a/${at}`);
  const list = vi.spyOn(provider, 'list');
  await lookUp(new Store(provider), ['a/19', 'a/9'], { ordered: true, concurrency: 1, versions: false });
  expect(list.mock.calls.length).toBeLessThanOrEqual(3);
});
