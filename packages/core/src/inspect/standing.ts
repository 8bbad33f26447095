import { Readable } from 'node:stream';
import pMap from 'p-map';
import { hasCode } from '../errors.js';
import { keepMatcher } from '../keep.js';
import { isUsableKey } from '../keys.js';
import { FENCE_FOLDER, foldersOf } from '../layout.js';
import type { Mark, Reference } from '../ledger.js';
import { holdCauses, holds } from '../pass/holds.js';
import { matchRange } from '../pass/match.js';
import { explainNearMisses } from '../pass/near-miss.js';
import { groupVersions, isUnchanged, type Listed, type Orphan } from '../pass/orphan.js';
import type { Pass } from '../pass/pass.js';
import { noTally } from '../pass/tally.js';
import { deservesMark, dueAtOf, type Verdict, verdictOf } from '../pass/verdict.js';
import { type ReferenceSource, sourceName } from '../reference-source.js';
import type { HoldCause, NearMiss } from '../report.js';
import { lookUp } from './look-up.js';
import { lookalikeOf } from './lookalike.js';
import { timeOf } from './places.js';
import type { Records } from './records.js';

/** Past these bounds the answer is left to a full listing. */
const MOST_LOOKALIKES = 20_000;
const MOST_LOOKS = 32;

/** Rules that rest on the whole store, so that a listing may yet change the verdict. */
export type OpenQuestion = 'near_miss' | 'newer_than_references' | 'hold';

export interface Standing {
  /** `missing`: referenced, and not in the store. `absent`: neither. `outside`: under no binding's prefix. */
  verdict: Verdict | 'referenced' | 'held' | 'deleted' | 'missing' | 'absent' | 'outside';
  object: { size: number; writtenAt: string | null } | null;
  referencedBy: string[];
  markedAt?: string | null;
  /** When both waits are over. Without a mark, it supposes a pass now. */
  dueAt?: string | null;
  nearMiss?: NearMiss;
  /** As of the last complete pass. */
  heldBy?: HoldCause;
  needsListing?: OpenQuestion[];
}

/** Gathers the facts about one key, and puts them to the rules of a pass. */
export async function standingOf(pass: Pass, records: Records, key: string): Promise<Standing> {
  const { place, ledger, memory } = pass;
  const [sources, { mark, retained }] = await Promise.all([records.sourcesNaming(key), records.markOf(key)]);
  const listed = await asListed(pass, key, mark);
  const found = {
    object: listed ? { size: listed.size, writtenAt: timeOf(listed.writtenAt) } : null,
    referencedBy: [...new Set(sources.map((source) => sourceName(place.sources[source] as ReferenceSource)))],
  };
  if (!listed) return { verdict: sources.length > 0 ? 'missing' : 'absent', ...found };

  const tally = noTally();
  const references = sources.map((source) => ({ key, source }));
  const [orphan] = matchRange(
    { after: '', objects: [listed], seenAt: 0 },
    { through: null, references, prefixes: [], marks: mark ? [mark] : [], retained: retained ? [key] : [] },
    { prefix: place.prefix, isKept: keepMatcher(place.keep, place.prefix), now: ledger.now },
    tally,
  ).orphans;
  if (!orphan) return { verdict: tally.referenced > 0 ? 'referenced' : 'protected', ...found };

  const [{ nearMiss, sure }, fences] = await Promise.all([nearMissOf(pass, records, key), fencesOver(pass, key)]);
  const verdict = verdictOf(orphan, {
    ...pass.cutoffs,
    settling: pass.settling,
    // A link can lie anywhere, so where links lead is known only from the last listing.
    shielded: new Set([...fences, ...(memory.listing?.shielded ?? [])]),
    newest: place.grace > 0 ? (memory.listing?.newest ?? null) : null,
    isNearMiss: () => nearMiss !== undefined,
  });
  const mayGo = deservesMark(verdict);
  const heldBy = mayGo ? lastHold(pass, orphan) : undefined;
  const open: Record<OpenQuestion, boolean> = {
    near_miss: !sure && verdict !== 'protected',
    newer_than_references: mayGo && place.grace > 0,
    hold: mayGo,
  };
  return {
    verdict: verdict === 'due' && heldBy ? 'held' : verdict,
    ...found,
    markedAt: timeOf(orphan.markedAt),
    dueAt: timeOf(dueAtOf(orphan, verdict, place, ledger.now)),
    ...(nearMiss && { nearMiss }),
    ...(heldBy && { heldBy }),
    needsListing: (Object.keys(open) as OpenQuestion[]).filter((question) => open[question]),
  };
}

async function asListed({ store, place, traits }: Pass, key: string, mark: Mark | null): Promise<Listed | undefined> {
  if (place.purgeVersions) {
    const options = { ordered: traits.orderedListing, concurrency: 1, versions: true };
    return groupVersions((await lookUp(store, [key], options)).get(key) ?? [])[0];
  }
  const current = await store.stat(key);
  if (!current) return undefined;
  // `stat` may round down the time that the mark has from a listing.
  return mark && isUnchanged({ ...mark, size: current.size }, current)
    ? { ...current, writtenAt: mark.writtenAt }
    : current;
}

/** A near miss needs a reference that resembles the key and names no object. */
async function nearMissOf(pass: Pass, records: Records, key: string): Promise<{ nearMiss?: NearMiss; sure: boolean }> {
  const { sources } = pass.place;
  const lookalikes = await records.lookalikes(lookalikeOf(key), MOST_LOOKALIKES);
  let [looks, sure] = [0, lookalikes.length < MOST_LOOKALIKES];
  for await (const [reference, nearMiss] of resembling(key, lookalikes, sources)) {
    if (++looks > MOST_LOOKS) return { sure: false };
    const named = await namesAnObject(pass, reference);
    if (named === false) return { nearMiss, sure: true };
    if (named === undefined) sure = false;
  }
  return { sure };
}

/** Those of the references that resemble the key, found by halving. */
async function* resembling(
  key: string,
  references: Reference[],
  sources: readonly ReferenceSource[],
): AsyncGenerator<[Reference, NearMiss]> {
  const [nearMiss] = await explainNearMisses([key], Readable.from([references]), sources);
  if (!nearMiss) return;
  if (references.length === 1) return yield [references[0] as Reference, nearMiss];
  const half = references.length >> 1;
  yield* resembling(key, references.slice(0, half), sources);
  yield* resembling(key, references.slice(half), sources);
}

/** Undefined where only a listing can tell. */
async function namesAnObject(pass: Pass, { key, source }: Reference): Promise<boolean | undefined> {
  const { place } = pass;
  const isPrefix = place.sources[source]?.match === 'prefix';
  if (!key.startsWith(place.prefix) || !isUsableKey(key)) return false;
  try {
    if (isPrefix && key.endsWith('/')) return await holdsAnything(pass, key);
    if (await asListed(pass, key, null)) return true;
    return isPrefix && (await beginsNextKey(pass, key));
  } catch (error) {
    if (hasCode(error, 'bad_key')) return false;
    throw error;
  }
}

/** For a prefix that ends within a name, which no listing takes. */
async function beginsNextKey(pass: Pass, stem: string): Promise<boolean | undefined> {
  if (!pass.traits.orderedListing) return undefined;
  return (await firstKey(pass, { prefix: pass.place.prefix, startAfter: stem }))?.startsWith(stem) ?? false;
}

async function holdsAnything(pass: Pass, prefix: string): Promise<boolean> {
  return (await firstKey(pass, { prefix })) !== undefined;
}

async function firstKey(
  { store, place }: Pass,
  from: { prefix: string; startAfter?: string },
): Promise<string | undefined> {
  for await (const { objects } of store.pages({ ...from, limit: 1, versions: place.purgeVersions })) {
    if (objects[0]) return objects[0].key;
  }
  return undefined;
}

async function fencesOver(pass: Pass, key: string): Promise<Set<string>> {
  const folders = foldersOf(key).filter((folder) => folder.length > pass.place.prefix.length);
  const fenced = await pMap(folders, (folder) => holdsAnything(pass, folder + FENCE_FOLDER), { concurrency: 8 });
  return new Set(folders.filter((_, at) => fenced[at]));
}

/** The causes that rest on counts are known only from the last pass. */
function lastHold({ memory }: Pass, orphan: Orphan): HoldCause | undefined {
  const fromConfig = holdCauses({ listed: 0, referenced: 0, due: 0, columns: [] }, memory);
  return [...(memory.held ? [memory.held.cause] : []), ...fromConfig].find((cause) => holds(cause, orphan, memory));
}
