import { compareKeys, isUsableKey } from '../keys.js';
import { FENCE_FOLDER, TRASH_FOLDER } from '../layout.js';
import type { Known, Reference } from '../ledger.js';
import type { Listed, Orphan } from './orphan.js';
import type { Tally } from './tally.js';

const INNER_FENCE = `/${FENCE_FOLDER}`;

/** What consoles, Hadoop and Supabase write so that an empty folder shows. */
const PLACEHOLDER = /(?:\/|_\$folder\$|(?:^|\/)\.emptyFolderPlaceholder)$/;

export interface MatchRules {
  readonly prefix: string;
  readonly isKept: (key: string) => boolean;
  readonly now: number;
}

export interface Match {
  readonly orphans: Orphan[];
  /** References in the range that name no object. */
  readonly dangling: Reference[];
  /** Marks whose object is referenced, protected, rewritten or gone. */
  readonly staleMarks: string[];
}

/** Sets all that the store holds above `after`, through `known.through`, against the database, and counts it. */
export function matchRange(
  { after, objects, seenAt }: { after: string; objects: readonly Listed[]; seenAt: number },
  known: Known,
  { prefix, isKept, now }: MatchRules,
  tally: Tally,
): Match {
  const unused = new Map(known.references.map((reference) => [reference.key, reference]));
  const prefixes = known.prefixes.toSorted((a, b) => compareKeys(a.key, b.key));
  const unusedPrefixes = new Set(prefixes);
  const marks = new Map(known.marks.map((mark) => [mark.key, mark]));
  const retained = new Set(known.retained);
  const [fenceFolder, trashFolder] = [prefix + FENCE_FOLDER, prefix + TRASH_FOLDER];
  const orphans: Orphan[] = [];
  const staleMarks: string[] = [];
  let nextPrefix = 0;

  const isUnderPrefix = (key: string): boolean => {
    while (nextPrefix < prefixes.length && compareKeys((prefixes[nextPrefix] as Reference).key, key) <= 0) nextPrefix++;
    const nearest = nextPrefix > 0 ? prefixes[nextPrefix - 1] : undefined;
    if (!nearest || !key.startsWith(nearest.key)) return false;
    unusedPrefixes.delete(nearest);
    return true;
  };

  for (const { key, version, size, writtenAt: exactTime, history, linksTo } of objects) {
    if (key.startsWith(fenceFolder)) continue;
    if (key.startsWith(trashFolder)) {
      tally.trashed++;
      continue;
    }
    if (linksTo !== undefined) {
      if (isUsableKey(linksTo)) tally.shielded.push(linksTo);
      continue;
    }
    tally.listed++;
    tally.listedBytes += size;
    const inner = key.indexOf(INNER_FENCE, prefix.length);
    const fenced = inner < 0 ? '' : key.slice(0, inner + 1);
    if (fenced && fenced !== tally.shielded.at(-1) && isUsableKey(fenced)) tally.shielded.push(fenced);

    const writtenAt = Number.isSafeInteger(Math.floor(exactTime)) ? Math.floor(exactTime) : Number.NaN;
    const mark = marks.get(key);
    if (mark) marks.delete(key);
    const named = unused.delete(key);
    if (isUnderPrefix(key) || named) {
      tally.referenced++;
      // One referenced object with a wrong, future time must not vouch for everything else.
      if (writtenAt <= now && (tally.newest === null || writtenAt > tally.newest)) tally.newest = writtenAt;
    } else if (inner >= 0 || !isUsableKey(key) || PLACEHOLDER.test(key) || isKept(key)) {
      tally.kept.protected++;
    } else {
      tally.orphaned++;
      tally.orphanedBytes += size;
      const markedAt = mark?.version === version && Object.is(mark.writtenAt, writtenAt) ? mark.markedAt : null;
      orphans.push({ key, version, size, writtenAt, history, markedAt, retained: retained.has(key), seenAt });
      if (markedAt !== null) continue;
    }
    if (mark) staleMarks.push(key);
  }

  for (const mark of marks.values()) if (!mark.tombstone) staleMarks.push(mark.key);
  const dangling = [...unused.values(), ...unusedPrefixes].filter(
    ({ key }) => compareKeys(key, after) > 0 && (known.through === null || compareKeys(key, known.through) <= 0),
  );
  tally.missing += dangling.length;
  return { orphans, dangling, staleMarks };
}
