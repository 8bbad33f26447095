import type { Ending } from '../ending.js';
import type { Fault } from '../errors.js';
import type { Marks, Part, PartName, Scan } from '../ledger.js';
import type { KeyRange } from '../listing/range.js';
import type { Place } from '../place.js';

/** All that the queue holds. It names a share, which lives in scratch space and goes with the scan. */
export interface Job {
  readonly id: string;
  readonly binding: string;
  readonly pass: string;
}

interface Timed {
  /** How long after a worker has taken the job the queue gives it to another. */
  readonly timeout: number;
}

export interface ListTask extends Timed {
  readonly step: 'list';
  readonly ranges: readonly KeyRange[];
}

/** The parts hold only orphans that the judgement found due. */
export interface SweepTask extends Timed {
  readonly step: 'sweep';
  readonly parts: readonly PartName[];
  readonly alwaysLook: boolean;
}

export type Task = ListTask | SweepTask;

/** Only for show: a repeated job may count twice here. */
export interface Gains {
  listed: number;
  orphaned: number;
  deleted: number;
}

/** What one worker's listing tells the others. */
export interface Sightings {
  readonly newest: number | null;
  readonly shielded: readonly string[];
}

/** Why a worker ended the whole pass. */
export type Halt = Ending & { disorder?: boolean };

/** The shares of distributed passes. Each is made in one step with its job. */
export interface ShareLedger {
  host(pass: string, binding: string): Promise<Hosting>;
  /** Null once the pass is over. */
  terms(pass: string): Promise<string | null>;
  /** Cuts off whoever held the share before. Null if it is done, or its pass is over. */
  take(job: Job, holder: string, place: Place): Promise<Share | null>;
  /** For a job that has no share. */
  drop(job: Job): Promise<void>;
}

/** The coordinator's side. */
export interface Hosting {
  /** This pass, and those just before it that worked on its scan and were killed before they could report. */
  readonly unreported: readonly string[];
  /** Staged references under the prefix, in order and about `spacing` apart. */
  landmarks(prefix: string): Promise<{ keys: string[]; spacing: number }>;
  open(terms: string): Promise<void>;
  /** Earlier tasks are taken first. */
  handOut(tasks: readonly Task[]): Promise<void>;
  look(): Promise<Outlook>;
  /** What went wrong with a share that the queue has given up on, if the oldest is one. */
  abandoned(): Promise<string | null>;
  /** Tells the workers to stop. What they are doing can still be saved. */
  halt(): Promise<void>;
  /** Removes all shares and their jobs, so that nothing more can be saved. */
  close(): Promise<void>;
  /** What the log is sure that the unreported passes deleted. */
  loggedDeletes(): Promise<{ deleted: number; deletedBytes: number }>;
}

export interface Outlook {
  readonly shares: number;
  readonly held: number;
  readonly gains: Gains;
  readonly halt: Halt | null;
  /** What the last worker to refuse a job said. */
  readonly refusal: string | null;
}

/** The worker's side. Once another holds the share, every write throws `superseded`. */
export interface Share {
  readonly task: Task;
  readonly scan: Scan;
  readonly marks: Marks;
  clock(): Promise<number>;
  /** Throws `superseded` unless the share is still ours and the pass goes on. */
  confirm(): Promise<void>;
  /** As `confirm`. `waiting` counts the shares that nobody holds. The first `heard` shields are left out. */
  exchange(news: Gains & Sightings & { heard: number }): Promise<Sightings & { waiting: number }>;
  /** Books time under the rate limit, and says how long it is until then. */
  takeTurn(length: number): Promise<number>;
  /** The saved pages that begin in these ranges, in order. */
  pagesIn(ranges: readonly KeyRange[]): Promise<Part[]>;
  /** Those that are still there. */
  parts(names: readonly PartName[]): Promise<Part[]>;
  /** Those of the keys that one of the passes has condemned and not spared, and whether they surely went. */
  condemned(keys: readonly string[], passes: readonly string[]): Promise<Map<string, boolean>>;
  split(kept: Task, given: Task): Promise<void>;
  /** Trades the share and its job for new ones, or for none. */
  finish(rest: readonly Task[], options?: { refusal: string }): Promise<void>;
  /** Leaves the share undone. With `retry` the queue repeats its job at once, and with `halt` the pass ends. */
  release(why: { retry?: Fault; halt?: Halt }): Promise<void>;
}
