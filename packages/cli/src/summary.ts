import type { BindingReport, KeepReason, Report } from '@sweepfence/core';
import { table } from './table.js';
import { bytes, count } from './terminal.js';

export const WHY_KEPT: Record<KeepReason, string> = {
  protected: 'under `keep` or another fence, or a folder placeholder',
  too_young: 'written less than minAge ago',
  in_grace: 'not yet unreferenced for a whole grace',
  near_miss: 'a reference nearly names them',
  newer_than_references: 'newer than every referenced object',
  retained: 'retained by the application',
  settling: 'waiting out the pause after a restart',
  changed: 'rewritten or removed since they were listed',
  held: 'stopped by the hold',
  over_limit: 'beyond --limit',
};

export const KEEPS_VERSIONS =
  'The store keeps deleted objects as versions. The space returns only with a lifecycle rule, or purgeVersions.';

/** How a past pass went, in one line. */
export function passLine(report: BindingReport | null | undefined): string {
  if (!report) return 'still running, or killed';
  const { status, listed, marked, deleted, deletedBytes } = report;
  return `${status}, ${count(listed)} listed, ${count(marked)} marked, ${count(deleted)} deleted (${bytes(deletedBytes)})`;
}

/** Minutes are enough for waits of days. */
export function when(time: string): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** What stopped a binding, and what to do about it. */
export function troubleLines({ fence, hold, error }: Pick<BindingReport, 'fence' | 'hold' | 'error'>): string[] {
  return [
    fence && `  Fenced (${fence.cause}): ${fence.detail}`,
    hold && `  Held (${hold.cause}): ${hold.detail}`,
    error && `  Failed: ${error.message}`,
  ].filter((line) => line !== undefined);
}

/** One block for each binding, with an empty line between. */
export function blocks<Entry extends { id: string; store: string; status: string }>(
  bindings: readonly Entry[],
  linesOf: (entry: Entry) => string[],
): string[] {
  return bindings.flatMap((entry) => ['', `${entry.id} (${entry.store}): ${entry.status}`, ...linesOf(entry)]).slice(1);
}

export function summary({ dryRun, bindings }: Report): string[] {
  const lines = blocks(bindings, (report) => {
    if (report.status === 'read_only') return ['  Skipped, as it is readOnly. --include-read-only includes it.'];
    if (report.sharedWith) return [`  It shares its folder, and so its pass, with ${report.sharedWith}.`];
    const ran = report.listed > 0 || report.status === 'complete';
    return [
      ...(ran ? countLines(report, dryRun) : []),
      ...noteLines(report),
      ...troubleLines(report),
      ...nextLines(report, dryRun),
    ];
  });
  return dryRun ? [...lines, '', 'This was a dry run: nothing was marked or deleted.'] : lines;
}

function countLines(report: BindingReport, dryRun: boolean): string[] {
  const { protected: shielded, ...kept } = report.kept;
  const rows: [label: string, amount: number, remark: string][] = [
    ['listed', report.listed, bytes(report.listedBytes) + (report.resumed ? ', with what an earlier pass listed' : '')],
    ['referenced', report.referenced, ''],
  ];
  if (shielded > 0) rows.push(['protected', shielded, WHY_KEPT.protected]);
  rows.push(['orphaned', report.orphaned, bytes(report.orphanedBytes)]);
  rows.push(
    dryRun
      ? ['  due now', report.due, bytes(report.dueBytes)]
      : ['  deleted', report.deleted, bytes(report.deletedBytes)],
  );
  if (report.failed > 0) rows.push(['  failed', report.failed, 'the next pass tries them again']);
  for (const [reason, amount] of Object.entries(kept)) {
    if (amount > 0) rows.push([`  ${reason}`, amount, `kept: ${WHY_KEPT[reason as KeepReason]}`]);
  }
  return table(
    rows.map(([label, amount, remark]) => [label, count(amount), remark]),
    'lr',
  );
}

function noteLines({ nearMisses = [], failures = [], warnings = [], keepsVersions, uploads }: BindingReport): string[] {
  return [
    ...nearMisses.map(
      ({ key, reference, source }) => `  Near miss: ${source} has "${reference}", and the store has "${key}".`,
    ),
    ...(nearMisses.length > 0
      ? ['  Mend those rows, or give their source the `prepend` or `baseUrls` that makes whole keys of them.']
      : []),
    ...failures.map(({ key, message }) => `  Not deleted: "${key}". ${message}`),
    ...(uploads
      ? [
          `  Unfinished multipart uploads: ${count(uploads.open)}, of which ${count(uploads.due)} were due and ${count(uploads.aborted)} aborted.`,
        ]
      : []),
    ...warnings.map((warning) => `  Note: ${warning}`),
    ...(keepsVersions ? [`  Note: ${KEEPS_VERSIONS}`] : []),
  ];
}

function nextLines(report: BindingReport, dryRun: boolean): string[] {
  const { status, due, marked, nextDueAt } = report;
  if (status === 'busy') return ['  Another host of this database is running this pass.'];
  if (status === 'partial' && !dryRun) return ['  Next: run `sweepfence collect` again, and it goes on from here.'];
  if (status !== 'complete') return [];
  if (dryRun && due > 0) return [`  Next: \`sweepfence collect\` deletes the ${count(due)} that are due.`];
  if (!nextDueAt) return [];
  if (dryRun && marked > 0)
    return [`  Next: \`sweepfence collect\` marks the new orphans. The first falls due at ${when(nextDueAt)}.`];
  return [`  Next: keep collecting, at least twice per grace. The next orphan falls due at ${when(nextDueAt)}.`];
}
