import { foldersOf } from '../layout.js';
import type { Cutoffs } from '../ledger.js';
import type { KeepReason } from '../report.js';
import type { Orphan } from './orphan.js';

export type Verdict = 'due' | Exclude<KeepReason, 'changed' | 'held' | 'over_limit'>;

/** All that a verdict rests on, beside the orphan itself. */
export interface Facts extends Cutoffs {
  readonly settling: boolean;
  readonly shielded: ReadonlySet<string>;
  /** Nothing written after this is deleted, since a frozen database cannot know of it. Null where the rule is off. */
  readonly newest: number | null;
  readonly isNearMiss: (key: string) => boolean;
}

export function isRipe(orphan: Pick<Orphan, 'markedAt' | 'writtenAt'>, cutoffs: Cutoffs): boolean {
  return (
    orphan.markedAt !== null && orphan.markedAt <= cutoffs.markedThrough && orphan.writtenAt <= cutoffs.writtenThrough
  );
}

/** The reasons that waiting will not lift come first, so that the very first report shows them. */
export function verdictOf(orphan: Orphan, facts: Facts): Verdict {
  const { shielded, newest } = facts;
  if (shielded.size > 0 && [orphan.key, ...foldersOf(orphan.key)].some((path) => shielded.has(path)))
    return 'protected';
  if (facts.isNearMiss(orphan.key)) return 'near_miss';
  if (orphan.retained) return 'retained';
  // Written so that an unreadable time, NaN, counts as young.
  if (!(orphan.writtenAt <= facts.writtenThrough)) return 'too_young';
  if (!isRipe(orphan, facts)) return 'in_grace';
  if (newest !== null && orphan.writtenAt > newest) return 'newer_than_references';
  return facts.settling ? 'settling' : 'due';
}

/** An object that may be in use has no mark, so that it gets a whole grace once that doubt is gone. */
export function deservesMark(verdict: Verdict): boolean {
  return verdict !== 'protected' && verdict !== 'near_miss' && verdict !== 'retained';
}

/** When both waits are over, for an orphan that they keep. */
export function dueAtOf(
  orphan: Orphan,
  verdict: Verdict,
  waits: { minAge: number; grace: number },
  now: number,
): number | null {
  if (verdict !== 'too_young' && verdict !== 'in_grace') return null;
  const dueAt = Math.max(orphan.writtenAt + waits.minAge, (orphan.markedAt ?? now) + waits.grace);
  return Number.isNaN(new Date(dueAt).getTime()) ? null : dueAt;
}
