import { type MissingReport, missing } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import { outLines, writingRows } from '../out-rows.js';
import type { Outcome } from '../outcome.js';
import { withProgress } from '../progress.js';
import { blocks, troubleLines } from '../summary.js';
import { table } from '../table.js';
import { count } from '../terminal.js';

export async function run(context: Context, flags: BindingFlags & { limit?: number; out?: string }): Promise<Outcome> {
  const options = await collectorOptions(context, flags);
  const limit = flags.limit ?? (context.json ? undefined : 20);
  const report = await writingRows(flags.out, ['binding', 'key', 'source', 'match', 'outside'], (write) =>
    withProgress((onProgress) =>
      missing({
        ...options,
        limit,
        onProgress,
        onMissing: (binding, references) => write?.(references.map((reference) => ({ binding, ...reference }))),
      }),
    ),
  );
  const text = [...blocks(report.bindings, linesOf), ...outLines(flags.out, report)];
  return { json: report, text, exit: exitOf(report.bindings) };
}

function linesOf(entry: MissingReport): string[] {
  const { listed, sources = [], references = [] } = entry;
  if (listed === undefined) return troubleLines(entry);
  const section = (kind: 'missing' | 'outside', heading: string): string[] => {
    const total = entry[kind] ?? 0;
    const shown = references.filter(({ outside }) => outside === (kind === 'outside'));
    if (total === 0) return [];
    const bySource = sources.filter((it) => it[kind] > 0).map((it) => `${count(it[kind])} in ${it.source}`);
    const rows = shown.map(({ source, key, match }) => [
      '',
      source,
      `"${key}"${match === 'prefix' ? ', a prefix' : ''}`,
    ]);
    return [
      `  ${heading}: ${bySource.join('; ')}.`,
      ...table(rows, 'll'),
      ...(total > shown.length ? [`    and ${count(total - shown.length)} more, which --out writes too`] : []),
    ];
  };
  return [
    `  ${count(listed)} objects listed.${entry.missing ? '' : ' Every reference into this folder names an object.'}`,
    ...section('missing', 'References that name no object'),
    ...section('outside', 'References that point outside this folder, and were not checked'),
    ...(entry.missing ? ['  `sweepfence explain KEY` says whether a pass deleted one.'] : []),
    ...troubleLines(entry),
  ];
}
