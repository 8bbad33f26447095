import { type DetailedReport, type FolderSum, planInDetail } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import { outLines, writingRows } from '../out-rows.js';
import type { Outcome } from '../outcome.js';
import { withProgress } from '../progress.js';
import { summary } from '../summary.js';
import { table } from '../table.js';
import { bytes, count } from '../terminal.js';

const COLUMNS = ['binding', 'key', 'size', 'writtenAt', 'verdict', 'markedAt', 'dueAt'] as const;
const FOLDERS_SHOWN = [8, 3];

export async function run(context: Context, flags: BindingFlags & { out?: string }): Promise<Outcome> {
  const options = await collectorOptions(context, flags);
  const [written, marked, due] = [timeWriter(), timeWriter(), timeWriter()];
  const report = await writingRows(flags.out, COLUMNS, (write) =>
    withProgress((onProgress) =>
      planInDetail({
        ...options,
        onProgress,
        onOrphans: (binding, orphans) =>
          write?.(
            orphans.map(({ key, size, writtenAt, verdict, markedAt, dueAt }) => ({
              binding,
              key,
              size,
              writtenAt: written(writtenAt),
              verdict,
              markedAt: marked(markedAt),
              dueAt: due(dueAt),
            })),
          ),
      }),
    ),
  );
  const lines = summary(report);
  const text = [...lines.slice(0, -1), ...report.bindings.flatMap(breakdownLines), ...outLines(flags.out, report)];
  return { json: report, text: [...text, ...lines.slice(-1)], exit: exitOf(report.bindings) };
}

/** Neighbouring rows often share a time, and formatting one costs as much as the rest of the row. */
function timeWriter(): (time: number | null) => string | null {
  let last: [number | null, string | null] = [null, null];
  return (time) => (time === last[0] ? last : (last = [time, time === null ? null : new Date(time).toJSON()]))[1];
}

function breakdownLines({ id, orphaned, orphanedBytes, breakdown }: DetailedReport): string[] {
  if (!breakdown || orphaned === 0) return [];
  const row = (label: string, sum: { objects: number; bytes: number }): string[] => [
    count(sum.objects),
    bytes(sum.bytes),
    label,
  ];
  const folderRows = (folders: FolderSum[], depth: number): string[][] =>
    folders
      .slice(0, FOLDERS_SHOWN[depth] ?? 0)
      .flatMap((sum) => [row('  '.repeat(depth) + sum.folder, sum), ...folderRows(sum.folders, depth + 1)]);
  const rest = breakdown.folders
    .slice(0, FOLDERS_SHOWN[0])
    .reduce((left, sum) => ({ objects: left.objects - sum.objects, bytes: left.bytes - sum.bytes }), {
      objects: orphaned,
      bytes: orphanedBytes,
    });
  const restLabel = breakdown.folders.length > 0 ? 'elsewhere' : 'in no inner folder';
  const sections = {
    folder: [...folderRows(breakdown.folders, 0), ...(rest.objects > 0 ? [row(restLabel, rest)] : [])],
    age: breakdown.ages.map((band) => row(band.label, band)),
    size: breakdown.sizes.map((band) => row(band.label, band)),
  };
  return Object.entries(sections).flatMap(([name, rows]) => [`Orphans of ${id}, by ${name}`, ...table(rows, 'rr'), '']);
}
