// Compiled and loaded by a config file, so that the process that is measured holds no TypeScript loader.
import type { Provider, StoredObject } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
const keyOf = (index: number): string =>
  `uploads/${hex(index * 97, 10)}-${hex((index * 40_503) % 2 ** 32, 8)}/original.jpg`;
const indexOf = (key: string): number => Number.parseInt(key.slice(8, 18), 16) / 97;

/** The same keys in SQL, from `n`. */
export const KEY_SQL = `'uploads/' || lpad(to_hex(n * 97), 10, '0') || '-' || lpad(to_hex(n * 40503 % 4294967296), 8, '0') || '/original.jpg'`;

export const requests = { list: 0, stat: 0 };

/** Millions of objects that take no memory, and no time to reach. Only the fence is really stored, in `root`. */
export function generatedStore(count: number, root: string): Provider {
  const folder = fsProvider({ root });
  const objectOf = (index: number): StoredObject => ({
    key: keyOf(index),
    version: hex(index, 32),
    size: 50_000,
    writtenAt: 1e12,
  });
  return {
    ...folder,
    capabilities: { orderedListing: true, conditionalDelete: true, deleteBatch: 1000 },

    async list(request, options) {
      if (request.prefix !== '') return folder.list(request, options);
      requests.list++;
      await new Promise(setImmediate);
      const after = request.cursor ?? request.startAfter ?? '';
      let [first, high] = [0, count];
      while (first < high) {
        const middle = (first + high) >>> 1;
        if (keyOf(middle) <= after) first = middle + 1;
        else high = middle;
      }
      const length = Math.min(request.limit ?? 1000, 1000, count - first);
      const objects = Array.from({ length }, (_, at) => objectOf(first + at));
      return { objects, cursor: first + length < count ? objects.at(-1)?.key : undefined };
    },

    async stat(key, options) {
      if (!key.startsWith('uploads/')) return folder.stat(key, options);
      requests.stat++;
      return objectOf(indexOf(key));
    },

    // The pass that deletes is the last, and lists each key before it deletes it, so nothing need be forgotten.
    async delete(objects, options) {
      if (!objects[0]?.key.startsWith('uploads/')) return folder.delete(objects, options);
      if (objects.some(({ key }) => indexOf(key) % 2 === 0)) throw new Error('A referenced object was deleted.');
      return objects.map(() => ({ status: 'deleted' }));
    },
  };
}
