import type { Fault } from './errors.js';
import type { FenceRefusal } from './fence/refusal.js';

export const KEEP_REASONS = [
  'protected',
  'too_young',
  'in_grace',
  'near_miss',
  'newer_than_references',
  'retained',
  'settling',
  'changed',
  'held',
  'over_limit',
] as const;

export type KeepReason = (typeof KEEP_REASONS)[number];
export type HoldCause = 'nothing_referenced' | 'source_removed' | 'undeclared_reference' | 'too_many';
export type Status = 'complete' | 'partial' | 'fenced' | 'held' | 'failed' | 'busy' | 'read_only';

/** Our own two folders are in none of these. */
export interface Counts {
  listed: number;
  listedBytes: number;
  referenced: number;
  /** Neither referenced nor protected. */
  orphaned: number;
  orphanedBytes: number;
  /** Orphans that this pass found for the first time. */
  marked: number;
  /** Orphans that nothing but a hold or the limit keeps. */
  due: number;
  dueBytes: number;
  deleted: number;
  deletedBytes: number;
  failed: number;
  /** References that name no listed object. */
  missing: number;
  kept: Record<KeepReason, number>;
}

export interface Hold {
  cause: HoldCause;
  detail: string;
  samples: string[];
}

export interface NearMiss {
  key: string;
  reference: string;
  source: string;
}

export interface BindingReport extends Counts {
  id: string;
  store: string;
  status: Status;
  pass?: string;
  /** The counts stand in that binding's report, since the two reach the same place. */
  sharedWith?: string;
  /** The listing went on from an earlier pass, and its counts include that part. */
  resumed?: boolean;
  /** The earliest time at which an orphan that is waiting falls due. */
  nextDueAt?: string;
  /** Deleted objects stay in the store as versions, until a lifecycle rule expires them. */
  keepsVersions?: boolean;
  /** Multipart uploads that were never completed, where there are any. */
  uploads?: { open: number; due: number; aborted: number };
  fence?: FenceRefusal;
  hold?: Hold;
  error?: Fault;
  /** A few of each. */
  nearMisses?: NearMiss[];
  failures?: { key: string; message: string }[];
  warnings?: string[];
}

export interface Report<Entry = BindingReport> {
  dryRun: boolean;
  /** The ids of the bindings that were fenced. */
  fenced: string[];
  bindings: Entry[];
}

/** How many keys a report shows of each kind. */
export const SAMPLES = 5;

export function noCounts(): Counts {
  return {
    listed: 0,
    listedBytes: 0,
    referenced: 0,
    orphaned: 0,
    orphanedBytes: 0,
    marked: 0,
    due: 0,
    dueBytes: 0,
    deleted: 0,
    deletedBytes: 0,
    failed: 0,
    missing: 0,
    kept: Object.fromEntries(KEEP_REASONS.map((reason) => [reason, 0])) as Counts['kept'],
  };
}

export function reportOf<Entry extends { id: string; status: string }>(
  bindings: Entry[],
  dryRun: boolean,
): Report<Entry> {
  return { dryRun, fenced: bindings.filter(({ status }) => status === 'fenced').map(({ id }) => id), bindings };
}
