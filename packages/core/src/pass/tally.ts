import { type Counts, KEEP_REASONS, noCounts } from '../report.js';

/** What a part of a scan found. Tallies add up in any order. */
export interface Tally extends Counts {
  pages: number;
  /** Objects in our trash folder. */
  trashed: number;
  /** The write time of the newest referenced object. */
  newest: number | null;
  nextDueAt: number | null;
  /** Folders that have a fence of their own, and the keys and folders that links lead to. */
  shielded: string[];
}

export function noTally(): Tally {
  return { ...noCounts(), pages: 0, trashed: 0, newest: null, nextDueAt: null, shielded: [] };
}

const SUMS = [...Object.keys(noCounts()).filter((name) => name !== 'kept'), 'pages', 'trashed'] as Exclude<
  keyof Counts,
  'kept'
>[];

export function addTally(total: Tally, part: Tally): void {
  for (const name of SUMS) total[name] += part[name];
  for (const reason of KEEP_REASONS) total.kept[reason] += part.kept[reason];
  if (part.newest !== null) total.newest = Math.max(total.newest ?? part.newest, part.newest);
  if (part.nextDueAt !== null) total.nextDueAt = Math.min(total.nextDueAt ?? part.nextDueAt, part.nextDueAt);
  total.shielded.push(...part.shielded);
}

export function countsOf({ pages, trashed, newest, nextDueAt, shielded, ...counts }: Tally): Counts {
  return { ...counts, kept: { ...counts.kept } };
}

/** For an object that was counted as an orphan before all was known. */
export function recount(tally: Tally, { size }: { size: number }, as: 'referenced' | 'protected'): void {
  tally.orphaned--;
  tally.orphanedBytes -= size;
  if (as === 'referenced') tally.referenced++;
  else tally.kept.protected++;
}
