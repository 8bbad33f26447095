import { resolve } from 'node:path';
import { log, planInDetail, status } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import { writingFile } from '../out-file.js';
import type { Outcome } from '../outcome.js';
import { withProgress } from '../progress.js';
import { page } from '../report/page.js';
import { blocks, troubleLines } from '../summary.js';
import { bytes, count } from '../terminal.js';

const PASSES_SHOWN = 30;

export async function run(context: Context, flags: BindingFlags & { out: string }): Promise<Outcome> {
  const options = await collectorOptions(context, flags);
  const report = await writingFile(flags.out, async (write) => {
    const plan = await withProgress((onProgress) => planInDetail({ ...options, onProgress }));
    context.signal.throwIfAborted();
    const [fences, history] = await Promise.all([status(options), log({ ...options, limit: PASSES_SHOWN })]);
    await write(page({ plan, fences, history, madeAt: new Date().toISOString() }));
    return plan;
  });
  const file = resolve(flags.out);
  const lines = blocks(report.bindings, (entry) => [
    ...(entry.breakdown ? [`  ${count(entry.orphaned)} orphaned (${bytes(entry.orphanedBytes)}).`] : []),
    ...troubleLines(entry),
  ]);
  return {
    json: { file, ...report },
    text: [...lines, '', `The report is in ${file}.`],
    exit: exitOf(report.bindings),
  };
}
