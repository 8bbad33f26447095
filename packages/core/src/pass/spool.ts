import { isUsableKey } from '../keys.js';
import type { Part, PartName } from '../ledger.js';
import type { RangePage } from '../listing/range.js';
import type { StoredObject } from '../provider.js';
import type { Pass } from './pass.js';

const BOOKMARK: PartName = { kind: 'cursor', key: '' };

interface Bookmark {
  cursor?: string | undefined;
  /** The last key's versions, as more may follow on the next page. */
  carried: StoredObject[];
  done: boolean;
}

type Spooled = [observer: string, seenAt: number, versions: StoredObject[]];

async function readBookmark({ ledger }: Pass): Promise<Bookmark | undefined> {
  for await (const [part] of ledger.scan.read('cursor')) return part && (JSON.parse(part.body) as Bookmark);
  return undefined;
}

export async function needsSpool(pass: Pass): Promise<boolean> {
  return !pass.traits.orderedListing || pass.memory.disordered || (await readBookmark(pass)) !== undefined;
}

/** For a store whose order or start keys cannot be trusted: one plain listing, which the database sorts. */
export async function listThroughSpool(
  pass: Pass,
  from: string,
  onPage: (page: RangePage) => Promise<void>,
): Promise<void> {
  const bookmark = await readBookmark(pass);
  if (!bookmark?.done) await fill(pass, bookmark);

  let after = from;
  for await (const parts of pass.ledger.scan.read('spool', from)) {
    pass.store.signal?.throwIfAborted();
    const entries = parts.map(({ body }) => JSON.parse(body) as Spooled);
    const through = (parts.at(-1) as Part).key;
    await onPage({
      after,
      through,
      objects: entries.flatMap(([, , versions]) => versions.map(revive)),
      seenAt: Math.min(
        ...entries.map(([observer, seenAt]) => (observer === pass.id ? seenAt : Number.NEGATIVE_INFINITY)),
      ),
    });
    after = through;
  }
  await onPage({ after, through: null, objects: [], seenAt: 0 });
}

async function fill(pass: Pass, bookmark: Bookmark | undefined): Promise<void> {
  const { store, place, ledger } = pass;
  const save = (parts: Part[], next: Bookmark): Promise<void> =>
    ledger.scan.put([...parts, { ...BOOKMARK, body: JSON.stringify(next) }]);
  // A cursor that has expired must fail only once.
  await save([], { carried: [], done: false });

  let carried = bookmark?.carried.map(revive) ?? [];
  let carriedAt = carried.length > 0 ? Number.MIN_SAFE_INTEGER : Number.MAX_SAFE_INTEGER;
  let seenAt = store.runtime.elapsed();
  const versions = place.purgeVersions;
  for await (const { objects, cursor } of store.pages({ prefix: place.prefix, versions, cursor: bookmark?.cursor })) {
    const groups = new Map<string, StoredObject[]>();
    for (const object of [...carried, ...objects]) {
      if (!isUsableKey(object.key)) pass.tally.kept.protected++;
      else if (versions && groups.has(object.key)) groups.get(object.key)?.push(object);
      else groups.set(object.key, [object]);
    }
    const oldest = Math.min(seenAt, carriedAt);
    carried = (cursor && versions && [...groups.values()].at(-1)) || [];
    carriedAt = carried.length > 0 ? seenAt : Number.MAX_SAFE_INTEGER;
    groups.delete(carried[0]?.key ?? '');
    const parts = [...groups].map(
      ([key, group]): Part => ({
        kind: 'spool',
        key,
        body: JSON.stringify([pass.id, oldest, group] satisfies Spooled),
      }),
    );
    await save(parts, { cursor, carried, done: !cursor });
    pass.tally.pages++;
    seenAt = store.runtime.elapsed();
  }
}

/** JSON turns NaN into null, which would read as 1970. */
function revive(object: StoredObject): StoredObject {
  return { ...object, writtenAt: object.writtenAt ?? Number.NaN };
}
