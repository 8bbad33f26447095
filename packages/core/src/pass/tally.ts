import { type Counts, type HoldCause, KEEP_REASONS, noCounts, SAMPLES } from '../report.js';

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
  samples: {
    /** By the cause that holds them. */
    heldDue: Samples<HoldCause>;
    heldWaiting: Samples<HoldCause>;
    /** By the undeclared column that names them. */
    namedDue: Samples<string>;
    namedWaiting: Samples<string>;
    kept: Samples<'near_miss' | 'overdue'>;
  };
}

/** A few keys under each name. */
type Samples<Name extends string> = Partial<Record<Name, string[]>>;

export function addSample<Name extends string>(samples: Samples<Name>, name: Name, key: string): void {
  const keys: string[] = (samples[name] ??= []);
  if (keys.length < SAMPLES) keys.push(key);
}

export function noTally(): Tally {
  const samples = { heldDue: {}, heldWaiting: {}, namedDue: {}, namedWaiting: {}, kept: {} };
  return { ...noCounts(), samples, pages: 0, trashed: 0, newest: null, nextDueAt: null, shielded: [] };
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
  for (const [kind, samples] of Object.entries(part.samples) as [keyof Tally['samples'], Record<string, string[]>][]) {
    for (const [name, keys] of Object.entries(samples))
      for (const key of keys) addSample<string>(total.samples[kind], name, key);
  }
}

export function countsOf({ pages, trashed, newest, nextDueAt, shielded, samples, ...counts }: Tally): Counts {
  return { ...counts, kept: { ...counts.kept } };
}

/** For an object that was counted as an orphan before all was known. */
export function recount(tally: Tally, { size }: { size: number }, as: 'referenced' | 'protected'): void {
  tally.orphaned--;
  tally.orphanedBytes -= size;
  if (as === 'referenced') tally.referenced++;
  else tally.kept.protected++;
}
