import { holdCauses, holds } from './holds.js';
import { nearMissTest } from './near-miss.js';
import type { Orphan } from './orphan.js';
import type { Pass } from './pass.js';
import { verdictOf } from './verdict.js';

/** Fewer than this are as quickly deleted after the listing. */
const WORTH_IT = 1000;

export type EarlyTest = (orphans: readonly Orphan[]) => Set<Orphan>;

/**
 * Picks the orphans that may go while the listing still runs, and so while what it saw of them is fresh.
 * Holds and inner fences are judged on the last complete listing. Any doubt only leaves an orphan for the judgement
 * after this one: so does resembling any reference at all, as it is not yet known which of them name no object.
 */
export async function earlyTest(pass: Pass, staging: Promise<number>): Promise<EarlyTest | null> {
  const { ledger, memory, cutoffs, place } = pass;
  if (!pass.check || pass.settling || !memory.listing) return null;
  const due = await ledger.marks.countRipe(cutoffs);
  if (due < WORTH_IT) return null;

  const mentioned = [...(await pass.mentions()).keys()];
  const columns = (await ledger.marks.countRipe(cutoffs, mentioned)) > 0 ? ['some column'] : [];
  const causes = holdCauses({ listed: memory.listing.listed, referenced: 1, due, columns }, memory);
  const count = await staging;
  const isNearMiss = await nearMissTest(ledger.scan.stagedReferences(), {
    count,
    sources: place.sources,
    precision: 'rough',
    token: pass.id,
  });
  const innerFences = new Set(memory.listing.innerFences);
  let fencesSeen = 0;

  return (orphans) => {
    const { tally } = pass;
    for (const folder of tally.innerFences.slice(fencesSeen)) innerFences.add(folder);
    fencesSeen = tally.innerFences.length;
    // Until this listing meets a referenced object, `nothing_referenced` may yet apply.
    if (tally.newest === null) return new Set();
    const facts = {
      ...cutoffs,
      settling: false,
      innerFences,
      isNearMiss,
      newest: place.grace > 0 ? tally.newest : null,
    };
    const mayGo = (orphan: Orphan): boolean =>
      verdictOf(orphan, facts) === 'due' && !causes.some((cause) => holds(cause, orphan, memory));
    return new Set(orphans.filter(mayGo));
  };
}
