import type { BindingReport } from '@sweepfence/core';
import type { ChangelogReport } from '../retention/report.js';
import type { Job, JobName } from './job.js';
import type { Reading } from './rows.js';
import { dueAt, isRunning } from './timing.js';
import { recordOf, sum } from './transitions.js';

interface State<Report, Totals> {
  /** As it is kept to, after any tightening. */
  intervalSeconds: number;
  /** On any replica. */
  running: boolean;
  /** Null while it is running. Times are in ISO 8601. */
  nextAt: string | null;
  lastSuccessAt: string | null;
  last: { report: Report; startedAt: string; endedAt: string } | null;
  /** The last report whose figures tell of the whole place or changelog. */
  measured: Report | null;
  /** Scheduled turns, by status or result. `abandoned` counts those whose replica fell silent. */
  turns: Record<string, number>;
  /** Of all scheduled turns, the running one included. */
  totals: Totals;
}

export type CollectState = Extract<JobName, { kind: 'collect' }> &
  State<BindingReport, Pick<BindingReport, 'deleted' | 'deletedBytes' | 'failed'>>;
export type TrimState = Extract<JobName, { kind: 'trim' }> & State<ChangelogReport, { deleted: number }>;
export type JobState = CollectState | TrimState;

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

export function stateOf(job: Job, reading: Reading): JobState {
  const { totals, turnTotals, results, last, measured, succeededAt } = recordOf(reading);
  const running = isRunning(reading);
  const none = { deleted: 0, ...(job.name.kind === 'collect' && { deletedBytes: 0, failed: 0 }) };
  // A plain `trim`, or a cleaner in the application, may have had the last success.
  const elsewhere = measured && 'lastSuccessAt' in measured ? measured.lastSuccessAt : null;
  return {
    ...job.name,
    intervalSeconds: job.interval / 1000,
    running,
    nextAt: running ? null : isoTime(dueAt(job, reading)),
    lastSuccessAt: elsewhere ?? (succeededAt === null ? null : isoTime(succeededAt)),
    last: last && { report: last.report, startedAt: isoTime(last.startedAt), endedAt: isoTime(last.endedAt) },
    measured,
    turns: results,
    totals: { ...none, ...sum(totals, turnTotals) },
  } as JobState;
}
