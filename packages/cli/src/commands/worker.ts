import type { JobReport } from '@sweepfence/core';
import { type BindingFlags, collectorOptions } from '../collector.js';
import type { Context } from '../context.js';
import { loadDistributed } from '../distributed.js';
import type { Outcome } from '../outcome.js';
import { count, print } from '../terminal.js';

const REMARKS: Partial<Record<JobReport['status'], string>> = {
  stale: 'dropped a job that is no longer needed',
  copied: 'dropped a job that is for another database, or for this one before it restarted',
};

export async function run(context: Context, flags: BindingFlags): Promise<Outcome> {
  const { work } = await loadDistributed();
  const report = await work({
    ...(await collectorOptions(context, flags)),
    database: await context.database(),
    onReady: (bindings) => print(process.stderr, [`Waiting for jobs of ${bindings.join(', ')}.`]),
    onJob: (job) => print(process.stderr, [`${job.binding}: ${REMARKS[job.status] ?? describe(job)}`]),
  });
  const { jobs, listed, deleted } = report;
  return { json: report, text: [`${count(jobs)} jobs done, ${count(listed)} listed, ${count(deleted)} deleted`] };
}

function describe({ status, listed, deleted, fence, error }: JobReport): string {
  const reason = fence ? `. ${fence.cause}: ${fence.detail}` : error ? `. ${error.message}` : '';
  return `job ${status}, ${count(listed)} listed, ${count(deleted)} deleted${reason}`;
}
