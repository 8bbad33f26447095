import { SAMPLES } from '../report.js';
import { describeHold, type Evidence } from './holds.js';
import type { Memory } from './memory.js';
import { explainNearMisses } from './near-miss.js';
import { danglingReferences } from './parts.js';
import type { Pass } from './pass.js';
import type { Grounds } from './sort.js';

/** Writes the notes of a judged pass, and returns what the next pass is to remember. */
export async function conclude(pass: Pass, { facts, causes, mentions }: Grounds, evidence: Evidence): Promise<Memory> {
  const { memory, notes, cutoffs, tally } = pass;
  const { heldDue, heldWaiting, namedDue, namedWaiting, kept } = tally.samples;
  if (kept.near_miss)
    notes.nearMisses = await explainNearMisses(kept.near_miss, danglingReferences(pass), pass.place.sources);
  if (kept.overdue) {
    notes.warnings.push(
      'Some orphans are past their grace, and wait only for a transaction that has been open since before they were ' +
        'marked. Look for it in pg_stat_activity and pg_prepared_xacts.',
    );
  }
  for (const [column, keys] of Object.entries(namedWaiting)) {
    if (namedDue[column]) continue;
    notes.warnings.push(
      `${column} is not a source, yet it names orphans such as ${JSON.stringify(keys?.[0])}. ` +
        'Add it to `references` or `ignoreColumns`, or the pass will be held when they fall due.',
    );
  }

  // Two causes point at the config, and are worth a stop before anything is due.
  const cause = causes.find(
    (each) =>
      heldDue[each] ||
      (each === 'nothing_referenced' && heldWaiting[each]) ||
      (each === 'source_removed' && !memory.removal?.approved),
  );
  const keysIn = (samples: typeof namedDue): string[] => Object.values(samples).flatMap((keys) => keys ?? []);
  if (cause) {
    const keys = cause === 'undeclared_reference' ? keysIn(namedDue) : (heldDue[cause] ?? heldWaiting[cause] ?? []);
    notes.hold = describeHold(cause, evidence, memory, keys.slice(0, SAMPLES));
  }

  const stillHolds = heldDue.source_removed ?? heldWaiting.source_removed;
  const removal = memory.removal?.approved && !stillHolds ? null : memory.removal;
  const writtenThrough = Math.min(cutoffs.writtenThrough, facts.newest ?? Number.POSITIVE_INFINITY);
  // Nothing is due during a pause, so there is nothing to approve.
  const markedThrough = pass.settling ? 0 : cutoffs.markedThrough;
  const witnesses = [...keysIn(namedDue), ...keysIn(namedWaiting)].flatMap((key) => mentions.get(key) ?? []);
  return {
    ...memory,
    removal: removal && { ...removal, through: removal.through ?? (await pass.ledger.clock()) },
    held: cause ? { cause, markedThrough, writtenThrough } : null,
    listing: { listed: tally.listed, shielded: [...facts.shielded], newest: tally.newest },
    witnesses,
  };
}
