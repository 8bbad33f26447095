import { type Explanation, explain } from '@sweepfence/core';
import { type BindingFlags, collectorOptions, exitOf } from '../collector.js';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';
import { troubleLines, when } from '../summary.js';
import { bytes } from '../terminal.js';

const MEANING: Record<NonNullable<Explanation['verdict']>, string> = {
  referenced: 'It stays for as long as a row names it.',
  protected:
    "It is never deleted: it lies under `keep` or another fence, a link leads to it, or it is a placeholder or the collector's own.",
  near_miss: 'It is kept, since a reference that names no object nearly names it.',
  retained: 'No row names it, but the application has retained it.',
  too_young: 'No row names it, but it was written less than minAge ago.',
  in_grace: 'No row names it, but it has not yet been unreferenced for a whole grace.',
  newer_than_references: 'No row names it, but at the last pass it was newer than every referenced object.',
  settling: 'No row names it, but nothing is deleted in the pause after a restart.',
  due: 'No row names it, and both waits are over. The next pass deletes it.',
  held: 'No row names it, and both waits are over, but a hold stops it.',
  deleted: 'It is not in the store.',
  missing: 'A row names it, but it is not in the store. The log has no delete of it.',
  absent: 'It is not in the store, no row names it, and the log has no delete of it. Keys are exact, in case too.',
  outside:
    "It lies outside this binding's folder, so no pass looks at it. Give the whole key, from the root of the store.",
};

const QUESTIONS: Record<NonNullable<Explanation['needsListing']>[number], string> = {
  near_miss: 'it is a near miss',
  newer_than_references: 'it is newer than every referenced object',
  hold: 'a hold stops the pass',
};

export async function run(context: Context, flags: BindingFlags, [key = '']: string[]): Promise<Outcome> {
  const report = await explain({ ...(await collectorOptions(context, flags)), key });
  const text = report.bindings.flatMap((entry) => [
    '',
    `"${key}" in ${entry.id} (${entry.store}): ${entry.verdict ?? entry.status}`,
    ...linesOf(entry).map((line) => `  ${line}`),
    ...troubleLines(entry),
  ]);
  return { json: report, text: text.slice(1), exit: exitOf(report.bindings) };
}

function linesOf(entry: Explanation): string[] {
  const {
    verdict,
    object,
    referencedBy = [],
    markedAt,
    dueAt,
    nearMiss,
    heldBy,
    needsListing = [],
    deletes = [],
  } = entry;
  if (!verdict) return [];
  const questions = new Intl.ListFormat('en', { type: 'disjunction' }).format(needsListing.map((it) => QUESTIONS[it]));
  return [
    MEANING[verdict],
    object && `${bytes(object.size)}, written at ${object.writtenAt ? when(object.writtenAt) : 'an unreadable time'}.`,
    referencedBy.length > 0 && `Referenced by ${referencedBy.join('; ')}.`,
    nearMiss && `${nearMiss.source} has "${nearMiss.reference}".`,
    markedAt && `Marked at ${when(markedAt)}.`,
    dueAt &&
      (markedAt ? `Due at ${when(dueAt)}.` : `Not marked. If a pass marked it now, it would be due at ${when(dueAt)}.`),
    heldBy && `The hold is ${heldBy}. \`sweepfence plan\` says what to look at.`,
    ...deletes.map(({ outcome, pass, at, trashKey }) => {
      const did = outcome === 'deleted' ? 'deleted it' : 'began to delete it, and recorded no answer,';
      return `Pass ${pass} ${did} at ${when(at)}${trashKey ? ', after copying it to the trash' : ''}.`;
    }),
    verdict === 'deleted' && '`sweepfence restore` brings it back, if the trash or a version still holds it.',
    questions && `Only a full listing, by \`sweepfence plan\`, can tell whether ${questions}.`,
  ].filter((line) => typeof line === 'string' && line !== '') as string[];
}
