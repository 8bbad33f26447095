import { setTimeout as sleep } from 'node:timers/promises';
import type { CollectorOptions, JobReport } from '@sweepfence/core';
import { faultOf, hasCode, Worker } from '@sweepfence/core/internal';
import { postgresLedger } from '@sweepfence/postgres';
import { shareLedger } from '@sweepfence/postgres/internal';
import type { DatabaseOptions } from './collect.js';
import { Queue } from './queue.js';

/** More jobs tend to follow one soon, so the pause between looks at an empty queue starts short. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [25, 500];

export interface WorkOptions extends Omit<CollectorOptions, 'ledger'>, DatabaseOptions {
  /** With the ids of the bindings whose jobs it takes. */
  onReady?: ((bindings: string[]) => void) | undefined;
  onJob?: ((report: JobReport) => void) | undefined;
}

/** What this worker did. The pass's own counts are in the coordinator's report. */
export interface WorkReport {
  jobs: number;
  listed: number;
  deleted: number;
}

/**
 * Takes jobs until `signal` stops it, and then hands back the one that it has. It outlasts an outage of the database.
 * It throws `bad_config` at the first job of a pass whose settings are not its own.
 */
export async function work(options: WorkOptions): Promise<WorkReport> {
  const { database, ledger = postgresLedger(database), signal } = options;
  const queue = new Queue(database);
  const worker = new Worker(shareLedger(database, queue), { ...options, ledger });
  const total = { jobs: 0, listed: 0, deleted: 0 };

  const takeJob = async (binding: string): Promise<boolean> => {
    const job = signal?.aborted ? undefined : await queue.next(binding);
    if (!job) return false;
    const report = await worker.do(job).catch((error: unknown): JobReport => {
      // The job expires, and comes back.
      if (!hasCode(error, 'database_unavailable', 'database_conflict', 'superseded')) throw error;
      return { binding, pass: job.pass, status: 'failed', listed: 0, deleted: 0, error: faultOf(error) };
    });
    if (report.status === 'done') total.jobs++;
    total.listed += report.listed;
    total.deleted += report.deleted;
    options.onJob?.(report);
    return true;
  };

  try {
    await worker.prepare();
    for (const binding of worker.bindings) await queue.prepare(binding);
    options.onReady?.(worker.bindings);
    for (let pause = SHORTEST_PAUSE; !signal?.aborted; ) {
      let busy = false;
      for (const binding of worker.bindings) busy = (await takeJob(binding)) || busy;
      pause = busy ? SHORTEST_PAUSE : Math.min(LONGEST_PAUSE, pause * 1.2);
      if (!busy) await sleep(pause, undefined, { signal }).catch(() => {});
    }
    return total;
  } finally {
    await queue.stop();
  }
}
