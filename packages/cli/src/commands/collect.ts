import { collect } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';
import { withProgress } from '../progress.js';
import { summary } from '../summary.js';

interface Flags extends BindingFlags {
  approve?: boolean;
  limit?: number;
  maxTime?: string;
}

export async function run(context: Context, { approve, limit, maxTime, ...flags }: Flags): Promise<Outcome> {
  const options = await collectorOptions(context, flags);
  const report = await withProgress((onProgress) => collect({ ...options, approve, limit, maxTime, onProgress }));
  return { json: report, text: summary(report), exit: exitOf(report.bindings) };
}
