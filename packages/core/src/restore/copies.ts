import pMap from 'p-map';
import { lookUp } from '../inspect/look-up.js';
import type { LoggedDelete } from '../inspect/records.js';
import { compareKeys } from '../keys.js';
import { trashStem, trashStemOf } from '../pass/trash.js';
import type { Place } from '../place.js';
import type { StoredObject } from '../provider.js';
import type { Store } from '../store.js';

/** A key to bring back: as one delete found it, or else as it last was. */
export interface Wanted {
  readonly key: string;
  readonly logged?: LoggedDelete | undefined;
}

export interface Copy {
  readonly from: 'trash' | 'version';
  readonly object: StoredObject;
}

export interface Shelf {
  readonly store: Store;
  readonly place: Place;
  readonly ordered: boolean;
}

/** What each key can be restored from. The trash is found by the key alone, so it needs no log. */
export async function findCopies(shelf: Shelf, wanted: readonly Wanted[]): Promise<Map<string, Copy>> {
  const { store, place, ordered } = shelf;
  const { concurrency, prefix } = place;
  const copies = new Map<string, Copy>();

  await pMap(
    wanted,
    async ({ key, logged }) => {
      const object = logged?.trashKey && (await store.stat(logged.trashKey));
      if (object) copies.set(key, { from: 'trash', object });
    },
    { concurrency },
  );

  const unlogged = wanted.filter(({ logged }) => !logged).map(({ key }) => ({ key, stem: trashStem(prefix, key) }));
  const trash = await lookUp(
    store,
    unlogged.map(({ stem }) => stem),
    { ordered, concurrency, versions: false, stemOf: (key) => trashStemOf(prefix, key) },
  );
  for (const { key, stem } of unlogged) {
    // The time follows the stem, so the last name is the newest copy.
    const object = trash.get(stem)?.sort((a, b) => compareKeys(b.key, a.key))[0];
    if (object) copies.set(key, { from: 'trash', object });
  }

  const rest = wanted.filter(({ key }) => !copies.has(key));
  const versions = await lookUp(
    store,
    rest.map(({ key }) => key),
    { ordered, concurrency, versions: true },
  );
  for (const { key, logged } of rest) {
    const object = versionToRestore(versions.get(key) ?? [], logged);
    if (object) copies.set(key, { from: 'version', object });
  }
  return copies;
}

/** A listing of versions may name them in another way than the log does. Then time and size tell the deleted one. */
function versionToRestore(entries: StoredObject[], logged: LoggedDelete | undefined): StoredObject | undefined {
  const named = entries.find(({ version, deleteMarker }) => version === logged?.version && !deleteMarker);
  if (named) return named;
  const [newest] = entries
    .filter(({ deleteMarker, writtenAt }) => !deleteMarker && (!logged || writtenAt <= Date.parse(logged.at)))
    .sort((a, b) => b.writtenAt - a.writtenAt);
  return !logged || newest?.size === logged.size ? newest : undefined;
}
