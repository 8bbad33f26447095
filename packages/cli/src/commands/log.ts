import { type LogReport, log } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import { outLines, writingRows } from '../out-rows.js';
import type { Outcome } from '../outcome.js';
import { passLine, troubleLines, when } from '../summary.js';
import { table } from '../table.js';
import { bytes, count } from '../terminal.js';

const COLUMNS = ['binding', 'key', 'version', 'size', 'pass', 'at', 'outcome', 'trashKey'] as const;

interface Flags extends BindingFlags {
  pass?: string;
  since?: string;
  limit?: number;
  out?: string;
}

export async function run(context: Context, flags: Flags): Promise<Outcome> {
  const options = await collectorOptions(context, flags);
  const { pass, since, out, limit = context.json ? undefined : 20 } = flags;
  const report = await writingRows(out, COLUMNS, (write) =>
    log({
      ...options,
      pass,
      since,
      limit,
      onDeletes: write && ((binding, deletes) => write(deletes.map((line) => ({ binding, ...line })))),
    }),
  );
  const text = report.bindings.flatMap((entry) => ['', `${entry.id} (${entry.store})`, ...linesOf(entry)]).slice(1);
  return { json: report, text: [...text, ...outLines(out, report)], exit: exitOf(report.bindings) };
}

function linesOf(entry: LogReport): string[] {
  const { passes, more } = entry;
  if (!passes) return troubleLines(entry);
  if (passes.length === 0 && !more) return ['  No pass is logged.'];
  const lines = passes.flatMap(({ id, startedAt, report, logged, deletes }) => {
    const rows = deletes.map(({ key, size, outcome }) => [
      '',
      bytes(size),
      `"${key}"`,
      outcome === 'deleted' ? '' : outcome,
    ]);
    const rest = `    ${count(logged - deletes.length)} keys are not shown. \`sweepfence log --pass ${id} --out FILE\` writes all.`;
    return [
      `  ${when(startedAt)}  ${id}  ${passLine(report)}`,
      ...table(rows, 'lr'),
      ...(logged > deletes.length ? [rest] : []),
    ];
  });
  return more ? [...lines, '  There are older passes. A higher --limit shows them.'] : lines;
}
