import type { Fault } from '@sweepfence/core';

export const TRIM_RESULTS = [
  'deleted',
  'nothing_to_delete',
  'skipped_locked',
  'skipped_no_index',
  'skipped_guard',
  'skipped_no_consumers',
  'error',
] as const;

export type TrimResult = (typeof TRIM_RESULTS)[number];

export interface ChangelogReport {
  id: string;
  /** In a dry run, what a real one would have come to. */
  result: TrimResult;
  /** Committed deletes, whatever the result. */
  deleted: number;
  /** In a dry run only: what would go now or, with `skipped_guard`, once the guard allows. */
  wouldDelete?: number;
  /** The consumer with the oldest position, or one whose position is unknown. */
  heldBy: string | null;
  staleConsumers: string[];
  oldestPositionAgeSeconds: number | null;
  /** When a run on any host last ended in `deleted` or `nothing_to_delete`, in ISO 8601. */
  lastSuccessAt: string | null;
  /** Until the guard lets another run delete. */
  nextRunInSeconds: number;
  /** The run used up `maxBatches` before it came to the end. */
  more: boolean;
  /** Why it was skipped. */
  detail?: string;
  /** With `skipped_no_index`: the statements to run. */
  createIndex?: string[];
  error?: Fault;
}

export interface TrimReport {
  dryRun: boolean;
  changelogs: ChangelogReport[];
}

export function blankReport(id: string, interval: number): ChangelogReport {
  return {
    id,
    result: 'error',
    deleted: 0,
    heldBy: null,
    staleConsumers: [],
    oldestPositionAgeSeconds: null,
    lastSuccessAt: null,
    nextRunInSeconds: interval / 1000,
    more: false,
  };
}
