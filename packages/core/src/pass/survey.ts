import { keepMatcher } from '../keep.js';

import type { Part, PartKind } from '../ledger.js';
import { countThrough } from '../listing/order.js';
import type { RangePage } from '../listing/range.js';
import type { EarlyTest } from './early.js';
import { type MatchRules, matchRange } from './match.js';
import { groupVersions, type Listed, type Orphan, packOrphans } from './orphan.js';
import type { Pass } from './pass.js';
import { addTally, noTally, type Tally } from './tally.js';
import { isRipe } from './verdict.js';
import type { Waves } from './waves.js';

export interface SavedPage {
  through: string | null;
  tally: Tally;
}

/** Handles each page of a listing: matches it, saves its orphans for the judgement, and starts on those that may go. */
export function surveyor(pass: Pass, early: EarlyTest | null, waves: Waves): (page: RangePage) => Promise<void> {
  const { place, ledger } = pass;
  const rules = { prefix: place.prefix, isKept: keepMatcher(place.keep, place.prefix), now: ledger.now };

  return async (page) => {
    const tally = { ...noTally(), pages: 1 };
    const orphans = await matchPage(pass, page, rules, tally);
    addTally(pass.tally, tally);

    const chosen = early?.(orphans);
    const groups: Partial<Record<PartKind, Orphan[]>> = {};
    for (const orphan of orphans) {
      const kind = chosen?.has(orphan) ? 'early' : isRipe(orphan, pass.cutoffs) ? 'ripe' : 'unripe';
      (groups[kind] ??= []).push(orphan);
    }
    const parts = Object.entries(groups).map(
      ([kind, group]): Part => ({ kind: kind as PartKind, key: page.after, body: packOrphans(group, pass.id) }),
    );
    const saved: SavedPage = { through: page.through, tally };
    await ledger.scan.put([...parts, { kind: 'page', key: page.after, body: JSON.stringify(saved) }]);
    pass.onProgress();
    const part = parts.find(({ kind }) => kind === 'early');
    if (part) await waves.offer({ name: part, due: part.body, count: chosen?.size ?? 0, tally: noTally() });
  };
}

/** A page is bounded, but the references and marks in its range are not, so those come in slices. */
async function matchPage(pass: Pass, page: RangePage, rules: MatchRules, tally: Tally): Promise<Orphan[]> {
  const { scan, marks } = pass.ledger;
  const orphans: Orphan[] = [];
  let rest: readonly Listed[] = pass.place.purgeVersions ? groupVersions(page.objects) : page.objects;
  for (let after = page.after; ; ) {
    const known = await scan.known({ after, through: page.through });
    const end = known.through === page.through ? null : known.through;
    const count = countThrough(rest, end);
    const match = matchRange({ after, objects: rest.slice(0, count), seenAt: page.seenAt }, known, rules, tally);
    for (const orphan of match.orphans) orphans.push(orphan);
    if (match.dangling.length > 0)
      await scan.put([{ kind: 'dangling', key: after, body: JSON.stringify(match.dangling) }]);
    if (match.staleMarks.length > 0 && pass.check) await marks.clear(match.staleMarks);
    if (end === null) return orphans;
    pass.store.signal?.throwIfAborted();
    [after, rest] = [end, rest.slice(count)];
  }
}
