import { takeover } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import { EXIT, type Outcome } from '../outcome.js';
import { blocks, troubleLines } from '../summary.js';

interface Flags extends BindingFlags {
  acknowledgePreviousOwnerGone?: boolean;
  epoch?: number;
}

export async function run(
  context: Context,
  { acknowledgePreviousOwnerGone = false, epoch, ...flags }: Flags,
): Promise<Outcome> {
  const report = await takeover({ ...(await collectorOptions(context, flags)), acknowledgePreviousOwnerGone, epoch });
  const text = blocks(report.bindings, (entry) => [
    ...(entry.epoch ? [`  This database holds the claim, at epoch ${entry.epoch}.`] : []),
    ...(entry.marksCleared ? ['  Its marks are cleared, so every orphan gets a whole grace.'] : []),
    ...(entry.status === 'busy'
      ? ['  Another host of this database claimed at the same moment. See `sweepfence status`.']
      : []),
    ...troubleLines(entry),
  ]);
  const busy = report.bindings.some(({ status }) => status === 'busy');
  return { json: report, text, exit: busy ? EXIT.failed : exitOf(report.bindings) };
}
