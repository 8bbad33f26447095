import type { HoldCause } from '../report.js';
import { holdCauses, holds } from './holds.js';
import { type NearMissFilters, nearMissFilters, resemblance } from './near-miss.js';
import type { Orphan } from './orphan.js';
import type { Pass } from './pass.js';
import { verdictOf } from './verdict.js';

/** Fewer than this are as quickly deleted after the listing. */
const WORTH_IT = 1000;
/** With more, the filter is so full that nearly every orphan resembles a reference. */
const MOST_REFERENCES = 40_000_000;

/** What early deletes rest on. It is worked out once for a pass, however many machines share that. */
export interface EarlyRules {
  readonly causes: readonly HoldCause[];
  readonly filters: NearMissFilters;
}

export type EarlyTest = (orphans: readonly Orphan[]) => Set<Orphan>;

/** Null where all deletes wait for the judgement. */
export async function earlyRules(pass: Pass, staging: Promise<number>): Promise<EarlyRules | null> {
  const { ledger, memory, cutoffs, place } = pass;
  if (!pass.check || pass.settling || !memory.listing) return null;
  const due = await ledger.marks.countRipe(cutoffs);
  if (due < WORTH_IT) return null;

  const mentioned = [...(await pass.mentions()).keys()];
  const columns = (await ledger.marks.countRipe(cutoffs, mentioned)) > 0 ? ['some column'] : [];
  const causes = holdCauses({ listed: memory.listing.listed, referenced: 1, due, columns }, memory);
  // Under a hold that nothing was approved for, no orphan can go.
  if (causes.some((cause) => !memory.approvals.some((approval) => approval.cause === cause))) return null;
  const count = await staging;
  if (count > MOST_REFERENCES) return null;
  const filters = await nearMissFilters(ledger.scan.stagedReferences(), {
    count,
    sources: place.sources,
    precision: 'rough',
    token: pass.id,
  });
  return { causes, filters };
}

/**
 * Picks the orphans that may go while the listing still runs, and so while what it saw of them is fresh.
 * Holds and inner fences are judged on the last complete listing. Any doubt only leaves an orphan for the judgement
 * after this one: so does resembling any reference at all, as it is not yet known which of them name no object.
 */
export function earlyTest(pass: Pass, { causes, filters }: EarlyRules): EarlyTest {
  const { memory, cutoffs, place } = pass;
  const isNearMiss = resemblance(filters);
  const shielded = new Set(memory.listing?.shielded);
  let shieldsSeen = 0;

  return (orphans) => {
    const { tally } = pass;
    for (const folder of tally.shielded.slice(shieldsSeen)) shielded.add(folder);
    shieldsSeen = tally.shielded.length;
    // Until this listing meets a referenced object, `nothing_referenced` may yet apply.
    if (tally.newest === null) return new Set();
    const facts = {
      ...cutoffs,
      settling: false,
      shielded,
      isNearMiss,
      newest: place.grace > 0 ? tally.newest : null,
    };
    const mayGo = (orphan: Orphan): boolean =>
      verdictOf(orphan, facts) === 'due' && !causes.some((cause) => holds(cause, orphan, memory));
    return new Set(orphans.filter(mayGo));
  };
}
