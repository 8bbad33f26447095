import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { faultOf } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import type { Reporter } from './events.js';
import type { Job, Outcome, Totals } from './job.js';
import { changeJob } from './rows.js';
import { isoTime } from './state.js';
import { dueAt, HEARTBEAT, SHORTEST_INTERVAL } from './timing.js';
import { begun, ended, renewed } from './transitions.js';

export interface Replica {
  database: Database;
  reporter: Reporter;
  signal: AbortSignal;
}

/** Resolves early once `signal` is aborted. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return setTimeout(milliseconds, undefined, { signal }).catch(() => {});
}

/** Runs the job, unless another replica was quicker. It throws only if it could not ask. */
export async function takeTurn(replica: Replica, job: Job): Promise<void> {
  const { database, reporter, signal } = replica;
  const runner = randomUUID();
  if (!(await changeJob(database, job, (reading) => (signal.aborted ? undefined : begun(job, reading, runner)))))
    return;
  reporter.emit({ type: 'started', job: job.name });

  // Not `AbortSignal.any`: on Node 20 the long-lived signal would keep something of every turn.
  const [stopping, done] = [new AbortController(), new AbortController()];
  const stop = (): void => stopping.abort(signal.reason);
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();

  let totals: Totals = {};
  const beat = async (): Promise<void> => {
    for (await pause(HEARTBEAT, done.signal); !done.signal.aborted; await pause(HEARTBEAT, done.signal)) {
      // A beat that fails stops nothing. The lease only saves work: the fence and the guard keep two runs safe.
      const kept = await changeJob(database, job, (reading) => renewed(reading, runner, totals)).catch(() => true);
      if (kept) continue;
      const message = 'This replica was silent for too long, and another has taken its turn.';
      reporter.emit({ type: 'warning', message });
      return stopping.abort(new Error(message));
    }
  };
  const beating = beat();
  const outcome = await job
    .run(stopping.signal, (soFar) => void (totals = soFar))
    .finally(() => {
      signal.removeEventListener('abort', stop);
      done.abort();
      return beating;
    });
  await record(replica, job, runner, outcome);
}

/** An outage that ended the turn may well outlast it, so the outcome is kept until it can be written. */
async function record(
  { database, reporter, signal }: Replica,
  job: Job,
  runner: string,
  outcome: Outcome,
): Promise<void> {
  const write = async (): Promise<{ nextAt: string | null } | undefined> => {
    try {
      const reading = await changeJob(database, job, (found) => ended(found, runner, outcome));
      return { nextAt: reading ? isoTime(dueAt(job, reading)) : null };
    } catch (error) {
      reporter.failed(faultOf(error));
      return undefined;
    }
  };
  let written = await write();
  const { report, result } = outcome;
  reporter.emit(
    result === 'stopped'
      ? { type: 'stopped', job: job.name, deleted: report.deleted }
      : { type: 'ended', job: job.name, report, nextAt: written?.nextAt ?? null },
  );
  while (!written && !signal.aborted) {
    await pause(SHORTEST_INTERVAL, signal);
    written = await write();
  }
}
