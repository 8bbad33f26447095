import { type CollectOptions, collect, type Progress, type Report, SweepfenceError } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import { loadDistributed } from '../distributed.js';
import type { Outcome } from '../outcome.js';
import { progressLine, withProgress } from '../progress.js';
import { summary } from '../summary.js';
import { print } from '../terminal.js';

const LOG_EVERY = 10_000;
const EXPECT_WORKERS_WITHIN = 3000;

interface Flags extends BindingFlags {
  approve?: boolean;
  limit?: number;
  maxTime?: string;
  distributed?: boolean;
  jobTimeout?: string;
}

export async function run(context: Context, flags: Flags): Promise<Outcome> {
  const { approve, limit, maxTime, distributed, jobTimeout } = flags;
  if (jobTimeout !== undefined && !distributed) {
    throw new SweepfenceError('bad_usage', '--job-timeout is for a pass on workers. Add --distributed.');
  }
  const options = { ...(await collectorOptions(context, flags)), approve, limit, maxTime };
  const report = await withProgress((onProgress) =>
    distributed ? onWorkers(context, { ...options, onProgress }, jobTimeout) : collect({ ...options, onProgress }),
  );
  return { json: report, text: summary(report), exit: exitOf(report.bindings) };
}

/** Such a pass is long and depends on others, so it shows progress in a log too, and says what it is waiting for. */
async function onWorkers(context: Context, options: CollectOptions, jobTimeout: string | undefined): Promise<Report> {
  const { collectDistributed } = await loadDistributed();
  const said = new Set<string>();
  const sayOnce = (line: string): void => {
    if (said.has(line)) return;
    said.add(line);
    print(process.stderr, options.onProgress ? ['', line] : [line]);
  };
  let loggedAt = Number.NEGATIVE_INFINITY;
  let idleSince: number | undefined;

  const onProgress = (progress: Progress): void => {
    const [now, { crew }] = [performance.now(), progress];
    options.onProgress?.(progress);
    if (!options.onProgress && progress.phase !== 'claiming' && now - loggedAt > LOG_EVERY) {
      loggedAt = now;
      print(process.stderr, [progressLine(progress)]);
    }
    idleSince = crew?.workers === 0 ? (idleSince ?? now) : undefined;
    if (crew?.refusal) sayOnce(crew.refusal);
    if (now - (idleSince ?? now) > EXPECT_WORKERS_WITHIN) {
      sayOnce(`${progress.id}: no worker is taking the jobs. Run \`sweepfence worker\` with this config.`);
    }
  };
  return collectDistributed({ ...options, database: await context.database(), jobTimeout, onProgress });
}
