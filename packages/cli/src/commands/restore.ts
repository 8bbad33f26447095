import { type Restored, type RestoreReport, restore } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import { EXIT, type Outcome } from '../outcome.js';
import { blocks, troubleLines } from '../summary.js';
import { bytes, count } from '../terminal.js';

/** For each result of a pass. Keys that were named are all shown. */
const SHOWN = 10;

export async function run(context: Context, flags: BindingFlags & { pass?: string }, keys: string[]): Promise<Outcome> {
  const report = await restore({ ...(await collectorOptions(context, flags)), keys, pass: flags.pass });
  const text = blocks(report.bindings, (entry) => linesOf(entry, Math.max(SHOWN, keys.length)));
  const isDone = report.bindings.every(({ status }) => status === 'complete');
  return { json: report, text, exit: exitOf(report.bindings) || (isDone ? EXIT.done : EXIT.failed) };
}

function linesOf(entry: RestoreReport, most: number): string[] {
  if (entry.status === 'read_only')
    return ['  Nothing was restored, as it is readOnly. --include-read-only includes it.'];
  const { objects = [], restored = 0, restoredBytes = 0 } = entry;
  const lines = (['restored', 'exists', 'not_found', 'failed'] as const).flatMap((kind) => {
    const shown = objects.filter(({ result }) => result === kind).slice(0, most);
    const rest = (entry[kind] ?? 0) - shown.length;
    return [
      ...shown.map((object) => `  "${object.key}": ${describe(object)}`),
      ...(rest > 0 ? [`  and ${count(rest)} more`] : []),
    ];
  });
  return [
    ...lines,
    `  Restored: ${count(restored)} (${bytes(restoredBytes)}).`,
    ...(restored > 0
      ? ['  Unless a row names them, or `keep` covers them, they are collected again after a new grace.']
      : []),
    ...troubleLines(entry),
  ];
}

function describe(object: Restored): string {
  if (object.result === 'restored') return `restored from ${object.from === 'trash' ? 'the trash' : 'a version'}.`;
  if (object.result === 'failed') return `not restored. ${object.error.message}`;
  return object.result === 'exists' ? 'exists, and was left as it is.' : 'neither the trash nor a version holds it.';
}
