import type { BindingReport } from '@sweepfence/core';
import type { ChangelogReport } from '../retention/report.js';

export type JobName =
  /** Bindings that reach one place share a pass. */
  { kind: 'collect'; bindings: string[] } | { kind: 'trim'; changelog: string };

export type JobReport = BindingReport | ChangelogReport;

/** Running totals, by name. */
export type Totals = Record<string, number>;

export interface Outcome {
  report: JobReport;
  /** The name under which the turn is counted. One that is `stopped` leaves the last report standing. */
  result: string;
  totals: Totals;
  succeeded: boolean;
  /** The report's figures tell of the whole place or changelog. */
  measured: boolean;
  /** Milliseconds until the next turn, where that is not simply the interval. */
  again?: number | 'back_off' | undefined;
}

export interface Job {
  /** Names the job in the database. */
  readonly key: string;
  readonly name: JobName;
  readonly interval: number;
  /** The hash of a collection's place. */
  readonly place?: string;
  /** Never throws. `onTotals` gets what this turn has done so far. */
  run(signal: AbortSignal, onTotals: (totals: Totals) => void): Promise<Outcome>;
}
