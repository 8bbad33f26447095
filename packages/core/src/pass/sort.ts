import type { HoldCause } from '../report.js';
import { holds } from './holds.js';
import type { Mentions } from './mentions.js';
import type { Orphan } from './orphan.js';
import type { OrphanEvent, Pass } from './pass.js';
import { addSample, recount, type Tally } from './tally.js';
import { deservesMark, dueAtOf, type Facts, verdictOf } from './verdict.js';

export interface Grounds {
  readonly facts: Facts;
  readonly mentions: Mentions;
  /** The holds that apply. */
  readonly causes: readonly HoldCause[];
}

/** Counts and marks the orphans that stay, and returns those that are to go. */
export async function sortOrphans(
  { memory, check, ledger, onOrphans, place, cutoffs }: Pass,
  { facts, mentions, causes }: Grounds,
  orphans: readonly Orphan[],
  tally: Tally,
): Promise<Orphan[]> {
  const { samples } = tally;
  const going: Orphan[] = [];
  const unmarked: Orphan[] = [];
  const wronglyMarked: string[] = [];
  const events: OrphanEvent[] = [];
  for (const orphan of orphans) {
    const { key, size, writtenAt, markedAt } = orphan;
    const verdict = verdictOf(orphan, facts);
    if (!deservesMark(verdict)) {
      if (markedAt !== null) wronglyMarked.push(key);
    } else if (markedAt === null) unmarked.push(orphan);
    if (verdict === 'protected') {
      recount(tally, orphan, verdict);
      continue;
    }

    const isDue = verdict === 'due';
    const holding = deservesMark(verdict) ? causes.filter((cause) => holds(cause, orphan, memory)) : [];
    for (const cause of holding) addSample(isDue ? samples.heldDue : samples.heldWaiting, cause, key);
    const column = verdict === 'near_miss' ? undefined : mentions.get(key)?.column;
    if (column) addSample(isDue ? samples.namedDue : samples.namedWaiting, column, key);
    const dueAt = dueAtOf(orphan, verdict, place, ledger.now);
    if (onOrphans)
      events.push({ key, size, writtenAt, markedAt, dueAt, verdict: isDue && holding.length > 0 ? 'held' : verdict });

    if (!isDue) {
      tally.kept[verdict]++;
      if (dueAt !== null) tally.nextDueAt = Math.min(tally.nextDueAt ?? dueAt, dueAt);
      if (verdict === 'near_miss') addSample(samples.kept, verdict, key);
      const isOverdue =
        markedAt !== null && markedAt > cutoffs.markedThrough && markedAt <= ledger.scanStartedAt - place.grace;
      if (verdict === 'in_grace' && isOverdue) addSample(samples.kept, 'overdue', key);
    } else if (check && holding.length === 0) going.push(orphan);
    else {
      tally.due++;
      tally.dueBytes += size;
      if (holding.length > 0) tally.kept.held++;
    }
  }
  tally.marked += unmarked.length;
  if (check && wronglyMarked.length > 0) await ledger.marks.clear(wronglyMarked);
  if (check && unmarked.length > 0) await ledger.marks.add(unmarked);
  await onOrphans?.(events);
  return going;
}
