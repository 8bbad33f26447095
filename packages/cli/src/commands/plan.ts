import { plan } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';
import { withProgress } from '../progress.js';
import { summary } from '../summary.js';

export async function run(context: Context, flags: BindingFlags): Promise<Outcome> {
  const options = await collectorOptions(context, flags);
  const report = await withProgress((onProgress) => plan({ ...options, onProgress }));
  return { json: report, text: summary(report), exit: exitOf(report.bindings) };
}
