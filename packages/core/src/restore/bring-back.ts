import pMap from 'p-map';
import { type Fault, faultOf, SweepfenceError } from '../errors.js';
import type { Records } from '../inspect/records.js';
import { copyObject, copyTimeout } from '../pass/trash.js';
import { type Copy, findCopies, type Shelf, type Wanted } from './copies.js';

/** For the retries of a copy. An intent is ended as soon as its copies are, so this matters only after a kill. */
const SPARE_TIME = 3_600_000;

export type Restored = { key: string } & (
  | { result: 'restored'; from: Copy['from']; size: number }
  | { result: 'exists' | 'not_found' }
  | { result: 'failed'; error: Fault }
);

/** One result for each key. The write intent comes before the copy, so that no delete that is under way can meet it. */
export async function bringBack(shelf: Shelf, records: Records, wanted: readonly Wanted[]): Promise<Restored[]> {
  const { store, place } = shelf;
  const { concurrency } = place;
  const results = new Map<string, Restored>();
  const each = (some: readonly Wanted[], work: (key: string) => Promise<Restored | undefined>): Promise<unknown> =>
    pMap(
      some,
      async ({ key }) => {
        const result = await work(key).catch((error: unknown): Restored | undefined =>
          store.signal?.aborted ? undefined : { key, result: 'failed', error: faultOf(error) },
        );
        if (result) results.set(key, result);
      },
      { concurrency },
    );
  const open = (): Wanted[] => wanted.filter(({ key }) => !results.has(key));

  // On Azure a copy that was cut short leaves an empty blob, which only the adapter's `copy` can tell from a real one.
  const empty = new Set<string>();
  await each(wanted, async (key) => {
    const current = await store.stat(key);
    if (current?.size === 0) empty.add(key);
    return current?.size ? { key, result: 'exists' } : undefined;
  });
  store.signal?.throwIfAborted();
  const copies = await findCopies(shelf, open());
  for (const { key } of open()) {
    if (!copies.has(key)) results.set(key, { key, result: empty.has(key) ? 'exists' : 'not_found' });
  }

  if (copies.size > 0) {
    const bytes = [...copies.values()].reduce((sum, { object }) => sum + object.size, 0);
    const intent = await records.intend([...copies.keys()], SPARE_TIME + copyTimeout(store, bytes));
    await each(open(), async (key) => {
      if (intent.deleting.has(key)) throw stillDeleting();
      const { from, object } = copies.get(key) as Copy;
      const outcome = await copyObject(store, object, key);
      if (outcome === 'copied') return { key, result: 'restored', from, size: object.size };
      return { key, result: outcome === 'exists' ? 'exists' : 'not_found' };
    });
    const isThere = (key: string): boolean => ['restored', 'exists'].includes(results.get(key)?.result ?? '');
    await intent.end([...copies.keys()].filter(isThere));
  }
  return wanted.flatMap(({ key }) => results.get(key) ?? []);
}

function stillDeleting(): SweepfenceError {
  const message =
    'A delete of it has had no answer, and could still remove the restored object. Try again in a few minutes.';
  return new SweepfenceError('object_deleting', message);
}
