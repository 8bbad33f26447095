import { endingOf } from '../ending.js';
import { SweepfenceError } from '../errors.js';
import { requireUsable } from '../inspect/explain.js';
import { withPass } from '../inspect/log.js';
import { type Entry, overPlaces } from '../inspect/places.js';
import type { InspectOptions, Records } from '../inspect/records.js';
import { FENCE_FOLDER, TRASH_FOLDER } from '../layout.js';
import type { Report } from '../report.js';
import { requireAcknowledgement, type Selection, select, storeOf } from '../selection.js';
import { bringBack, type Restored } from './bring-back.js';
import type { Wanted } from './copies.js';

const BATCH = 1000;
/** How many keys of a pass the report holds for each result. */
const SHOWN = 1000;

export interface RestoreOptions extends InspectOptions {
  /** Whole keys, from the root of the store. Give these or `pass`. */
  keys?: readonly string[] | undefined;
  /** The id of a pass: all that it deleted. */
  pass?: string | undefined;
  /** Every result. Each call is waited for. */
  onRestored?: ((id: string, results: Restored[]) => void | Promise<void>) | undefined;
}

interface Findings extends Record<Restored['result'], number> {
  restoredBytes: number;
  objects: Restored[];
}

export type RestoreReport = Entry & Partial<Findings>;

/**
 * Brings deleted objects back, from the trash or from a version. It never overwrites, and so it needs no claim: a
 * database that was restored from a backup, and is fenced, can get its files back. It is safe to run again.
 */
export async function restore(options: RestoreOptions): Promise<Report<RestoreReport>> {
  const { ledger, signal, pass, onRestored } = options;
  const keys = [...new Set(options.keys)];
  if ((pass === undefined) === (keys.length === 0)) {
    throw new SweepfenceError('bad_usage', 'Give the keys to restore, or --pass with the id of a pass, and not both.');
  }
  const all = await withPass(select(options), options);
  const owners = new Map(keys.map((key) => [key, ownerOf(key, all)]));
  const selections = all.filter((selection) => pass !== undefined || [...owners.values()].includes(selection));
  requireAcknowledgement(selections);

  return overPlaces(selections, { signal, dryRun: false }, async (place, id) => {
    const records = await ledger.records(place, signal);
    // Until a claim has tested it, a store's word on its order is not taken: a wrong start key would hide a copy.
    const shelf = { place, store: storeOf(place, options), ordered: (await records.traits())?.orderedListing ?? false };
    const mine = keys.filter((key) => owners.get(key)?.place === place).map((key) => ({ key }));
    const found: Findings = { restored: 0, restoredBytes: 0, exists: 0, not_found: 0, failed: 0, objects: [] };
    try {
      for await (const wanted of inBatches(pass === undefined ? [mine] : deletedBy(records, pass))) {
        const results = await bringBack(shelf, records, wanted);
        for (const result of results) {
          if (++found[result.result] <= SHOWN || pass === undefined) found.objects.push(result);
          if (result.result === 'restored') found.restoredBytes += result.size;
        }
        await onRestored?.(id, results);
        signal?.throwIfAborted();
      }
    } catch (error) {
      return { ...endingOf(error, signal), ...found };
    }
    return { status: found.not_found + found.failed > 0 ? ('partial' as const) : ('complete' as const), ...found };
  });
}

function ownerOf(key: string, selections: readonly Selection[]): Selection {
  requireUsable(key);
  const [owner, other] = selections.filter(({ place }) => key.startsWith(place.prefix));
  const refuse = (reason: string): SweepfenceError =>
    new SweepfenceError('bad_usage', `${JSON.stringify(key)} ${reason}`);
  if (!owner) {
    const names = selections.map(({ place }) => place.name).join(', ');
    throw refuse(`lies outside ${names}. Give the whole key, from the root of the store.`);
  }
  if (other) throw refuse(`could lie in ${owner.place.name} or ${other.place.name}. Choose one with --binding.`);
  // An old claim that came back would damage the chain.
  if (`/${key}`.includes(`/${FENCE_FOLDER}`) || key.startsWith(owner.place.prefix + TRASH_FOLDER)) {
    throw refuse("is one of the collector's own objects. Give the key that the application used.");
  }
  return owner;
}

async function* deletedBy(records: Records, pass: string): AsyncGenerator<Wanted[]> {
  for await (const deletes of records.deletesOfPass(pass)) yield deletes.map((logged) => ({ key: logged.key, logged }));
}

async function* inBatches(groups: Iterable<Wanted[]> | AsyncIterable<Wanted[]>): AsyncGenerator<Wanted[]> {
  let batch = new Map<string, Wanted>();
  for await (const group of groups) {
    for (const wanted of group) {
      // A delete that was sent again has two lines.
      batch.set(wanted.key, wanted);
      if (batch.size < BATCH) continue;
      yield [...batch.values()];
      batch = new Map();
    }
  }
  if (batch.size > 0) yield [...batch.values()];
}
