import { type StatusReport, status } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';
import { blocks, passLine, troubleLines, when } from '../summary.js';
import { count } from '../terminal.js';

export async function run(context: Context, flags: BindingFlags): Promise<Outcome> {
  const report = await status(await collectorOptions(context, flags));
  const exit = exitOf(report.bindings.filter(({ readOnly }) => !readOnly));
  return { json: report, text: blocks(report.bindings, linesOf), exit };
}

function linesOf(entry: StatusReport): string[] {
  const { epoch, marks, lastPass, pausedUntil } = entry;
  const last = lastPass?.report;
  return [
    entry.readOnly && '  It is readOnly, so passes skip it.',
    entry.status === 'unclaimed' && '  The first `sweepfence collect` claims it.',
    epoch && `  This database holds the claim, at epoch ${epoch}.`,
    lastPass && `  Last pass, at ${when(lastPass.startedAt)}: ${passLine(last)}.`,
    marks && `  ${count(marks)} orphans are marked.`,
    pausedUntil && `  After a restart, nothing is deleted until ${when(pausedUntil)}.`,
    ...troubleLines(entry.fence || entry.error ? entry : (last ?? {})),
  ].filter((line) => typeof line === 'string');
}
