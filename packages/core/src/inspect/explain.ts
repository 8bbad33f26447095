import { SweepfenceError } from '../errors.js';
import { isUsableKey } from '../keys.js';
import type { Report } from '../report.js';
import { select } from '../selection.js';
import { type Entry, overPlaces, withDryPass } from './places.js';
import type { InspectOptions, LoggedDelete } from './records.js';
import { type Standing, standingOf } from './standing.js';

export interface ExplainOptions extends InspectOptions {
  /** Whole, from the root of the store. */
  key: string;
}

export interface Explanation extends Entry, Partial<Standing> {
  key: string;
  /** What the log has about the key, newest first. */
  deletes?: LoggedDelete[];
}

/** What a pass would make of one key, and what earlier passes did to it. It lists no part of the store that grows. */
export async function explain(options: ExplainOptions): Promise<Report<Explanation>> {
  const { key, ledger, signal } = options;
  requireUsable(key);
  const selections = select({ ...options, includeReadOnly: true });
  const covering = selections.filter(({ place }) => key.startsWith(place.prefix));
  const report = await overPlaces(covering.length > 0 ? covering : selections, options, async (place, id) => {
    if (covering.length === 0) return { status: 'complete' as const, verdict: 'outside' as const };
    const records = await ledger.records(place, signal);
    const [standing, deletes] = await Promise.all([
      withDryPass(options, place, id, (pass) => standingOf(pass, records, key)),
      records.deletesOfKey(key),
    ]);
    const isGone = !standing.object && deletes.length > 0;
    return { ...standing, ...(isGone && { verdict: 'deleted' as const }), deletes };
  });
  return { ...report, bindings: report.bindings.map(({ id, store, ...rest }) => ({ id, store, key, ...rest })) };
}

export function requireUsable(key: string): void {
  if (isUsableKey(key)) return;
  throw new SweepfenceError('bad_key', `${JSON.stringify(key.slice(0, 100))} is empty, too long, or not valid text.`);
}
