import type { FenceRow, Server } from './fence/row.js';
import type { KeyRange } from './listing/range.js';
import type { Memory } from './pass/memory.js';
import type { Place } from './place.js';
import type { BindingReport } from './report.js';

/** The collector's side of the database. All times are milliseconds since 1970, by the database's clock. */
export interface Ledger {
  /** Throws unless this is a primary with the current schema. */
  open(place: Place, signal?: AbortSignal): Promise<PlaceLedger>;
}

export interface PlaceLedger {
  readonly fence: FenceLedger;
  /** Throws if any of the place's sources cannot be read in full. */
  references(): Promise<References>;
  /** Starts a pass, and takes over the place's unfinished scan if its fingerprint is the same. */
  begin(start: PassStart): Promise<PassLedger>;
  overview(): Promise<Overview>;
}

export interface Overview {
  /** Orphans that are waiting. */
  marks: number;
  /** Without a report, it is still running or was killed. */
  lastPass: { id: string; startedAt: string; endedAt: string | null; report: BindingReport | null } | null;
}

export interface FenceReading {
  readonly row: FenceRow | null;
  readonly server: Server;
}

export interface FenceLedger {
  read(): Promise<FenceReading>;
  /** One transaction under the place's lock. Throws `superseded` if another host keeps the lock for long. */
  locked<Result>(work: (transaction: FenceTransaction) => Promise<Result>): Promise<Result>;
}

export interface FenceTransaction extends FenceReading {
  save(row: FenceRow): Promise<void>;
  /** Throws if the connection, and so the lock, has been lost. */
  requireLock(): Promise<void>;
  /** Drops the marks, with the approvals and unfinished scans that rest on them. Tombstones stay. */
  forgetMarks(): Promise<void>;
}

export interface References {
  /** Those of the keys that some source names now, all read in one snapshot. */
  recheck(keys: readonly string[]): Promise<Set<string>>;
  /** A bounded sample of the text and JSON columns that are neither sources nor excused, with any of these values. */
  sampleOtherColumns(witnesses: readonly Mention[]): Promise<ColumnSample[]>;
}

export interface ColumnSample {
  readonly column: string;
  readonly values: string[];
  /** A hash of each value, by which it can be asked for again without being stored. */
  readonly ids: number[];
}

export interface Mention {
  readonly column: string;
  /** The value's id. */
  readonly value: number;
}

export interface PassStart {
  readonly id: string;
  /** The claim's token, or null for a dry run, which leaves no lasting row. */
  readonly token: string | null;
  readonly fingerprint: string;
}

/** Once a later pass has begun, calls throw `superseded` rather than read or write stale state. */
export interface PassLedger {
  readonly now: number;
  /** When the scan began: earlier than `now` for one that is resumed. */
  readonly scanStartedAt: number;
  /** No transaction that began before a mark of this time or earlier is open, so every guard sees those marks. */
  readonly marksSettledThrough: number;
  readonly memory: Memory | null;
  readonly scan: Scan;
  readonly marks: Marks;
  remember(memory: Memory): Promise<void>;
  clock(): Promise<number>;
  /** Records the report. An unfinished scan may stay for the next pass. */
  end(report: BindingReport, options: { keepScan: boolean }): Promise<void>;
}

export interface Reference {
  readonly key: string;
  /** An index into the place's sources. */
  readonly source: number;
}

/** Scratch space, which keeps the process's memory flat. A crash of the database may empty it, all at once. */
export interface Scan {
  /**
   * Copies every reference from one snapshot, and says about how many there are. In a scan that is resumed, the new
   * ones are saved as `dangling`, since the pages that could show their objects may not be listed again.
   */
  stageReferences(): Promise<number>;
  stagedReferences(): AsyncIterable<Reference[]>;
  /** What is known about the start of a range: as much of it as fits one reply. */
  known(range: KeyRange): Promise<Known>;
  /** Writes, over any part of the same name, and removes in one step. */
  put(parts: readonly Part[], remove?: readonly PartName[]): Promise<void>;
  /** In key order, a few at a time, and only those above `after` if it is given. */
  read(kind: PartKind, after?: string): AsyncIterable<Part[]>;
  removeParts(): Promise<void>;
}

export type PartKind = 'page' | 'early' | 'ripe' | 'unripe' | 'dangling' | 'tally' | 'receipt' | 'spool' | 'cursor';

export interface PartName {
  readonly kind: PartKind;
  readonly key: string;
}

export interface Part extends PartName {
  readonly body: string;
}

export interface Known {
  /** Where this reply ends. */
  readonly through: string | null;
  /** Every exact reference in the range, and perhaps some near it. */
  readonly references: readonly Reference[];
  /** Every prefix reference that covers part of the range, and perhaps some near it. None lies in another. */
  readonly prefixes: readonly Reference[];
  /** Without those that `retain` has cleared. */
  readonly marks: readonly Mark[];
  readonly retained: readonly string[];
}

export interface MarkedObject {
  readonly key: string;
  readonly version: string;
  /** NaN where the store gave no readable time. */
  readonly writtenAt: number;
}

export interface Mark extends MarkedObject {
  readonly markedAt: number;
  /** A delete was begun lately, so the mark outlives its object. */
  readonly tombstone: boolean;
}

/** An object is ripe once both of its waits are over: it was marked and written no later than these. */
export interface Cutoffs {
  readonly markedThrough: number;
  readonly writtenThrough: number;
}

export interface Condemned extends MarkedObject {
  readonly size: number;
  readonly markedAt: number | null;
  /** Where its copy is. */
  readonly trashKey?: string | undefined;
}

export interface Marks {
  /** A key that has a mark keeps it. */
  add(objects: readonly MarkedObject[]): Promise<void>;
  clear(keys: readonly string[]): Promise<void>;
  /** Those of the keys that a write intent covers. */
  retainedAmong(keys: readonly string[]): Promise<Set<string>>;
  /** How many marks are ripe, among the keys if any are given. */
  countRipe(cutoffs: Cutoffs, keys?: readonly string[]): Promise<number>;
  /**
   * Commits "deleting", and a line of the log, for each object whose mark is the same and is neither locked nor
   * retained. Unless it is settled first, that state lasts for `lifetime` and then counts as a tombstone.
   */
  condemn(objects: readonly Condemned[], lifetime: number): Promise<Batch>;
}

export interface Batch {
  readonly keys: ReadonlySet<string>;
  /** `spared` are still there for certain. With any `unsure`, a request may yet land, so the lifetime runs on. */
  settle(outcome: { spared: readonly string[]; unsure: readonly string[] }): Promise<void>;
}
