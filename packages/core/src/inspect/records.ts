import type { Traits } from '../fence/row.js';
import type { Ledger, Mark, Reference } from '../ledger.js';
import type { Place } from '../place.js';
import type { BindingReport } from '../report.js';
import type { CollectorOptions } from '../selection.js';
import type { Lookalike } from './lookalike.js';

/** A ledger that can also be asked about single keys, and about the past. */
export interface InspectableLedger extends Ledger {
  /** Throws unless this is a primary with the current schema. */
  records(place: Place, signal?: AbortSignal): Promise<Records>;
}

export interface InspectOptions extends CollectorOptions {
  ledger: InspectableLedger;
}

export interface Records {
  /** What the store was seen to do, or null before this database's first claim. */
  traits(): Promise<Traits | null>;
  /** The indexes of the sources that name the key now. */
  sourcesNaming(key: string): Promise<number[]>;
  /** Up to `most` of the references that pass the test. */
  lookalikes(lookalike: Lookalike, most: number): Promise<Reference[]>;
  /** As `Scan.known` would give them. */
  markOf(key: string): Promise<{ mark: Mark | null; retained: boolean }>;
  /** Newest first. */
  passes(filter: { id?: string | undefined; within?: number | undefined; limit?: number }): Promise<LoggedPass[]>;
  /** In the order in which they were sent, a few at a time. */
  deletesOfPass(pass: string): AsyncIterable<LoggedDelete[]>;
  /** Newest first. */
  deletesOfKey(key: string): Promise<LoggedDelete[]>;
  /** Commits a write intent for each key that is not being deleted. */
  intend(keys: readonly string[], lifetime: number): Promise<Intent>;
}

export interface LoggedPass {
  id: string;
  startedAt: string;
  endedAt: string | null;
  /** Null while the pass runs, and if it was killed. */
  report: BindingReport | null;
  /** How many lines the log has for it. */
  logged: number;
}

export interface LoggedDelete {
  key: string;
  version: string;
  size: number;
  pass: string;
  /** When the line was committed, just before the request. */
  at: string;
  /** `unconfirmed`: the request may have been sent, and no answer was recorded. */
  outcome: 'deleted' | 'unconfirmed';
  trashKey: string | null;
}

export interface Intent {
  /** A delete of these may yet land, so they have no intent. */
  readonly deleting: ReadonlySet<string>;
  /** Keys that were written lose their marks and tombstones. The others are left as they were before the intent. */
  end(written: readonly string[]): Promise<void>;
}
