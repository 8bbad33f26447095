import type { Chain } from './chain.js';
import type { FenceCause } from './refusal.js';
import { type FenceRow, type Identity, isSameDatabase } from './row.js';

type Decision =
  | {
      readonly action: 'claim';

      /** The breaks once this intent is made. */
      readonly breaks: readonly number[];
    }
  | { readonly action: 'refuse'; readonly cause: FenceCause };

/** Whether this database may claim the epoch after the chain's highest. */
export function decide(row: FenceRow | null, chain: Chain, server: Identity): Decision {
  if (row && !isSameDatabase(row, server)) return { action: 'refuse', cause: 'copied_database' };
  const cause = chainFault(row, chain, server);
  if (cause) return { action: 'refuse', cause };
  // A block-level copy looks just like a restart, so either one is a break.
  const breaks = row?.run === server.run ? row.breaks : [...new Set([...(row?.breaks ?? []), chain.epoch])];
  if (isContested(breaks, chain)) return { action: 'refuse', cause: 'contested' };
  return { action: 'claim', breaks };
}

export function isContested(breaks: readonly number[], chain: Chain): boolean {
  return chain.objections.some((epoch) => breaks.includes(epoch));
}

/** The decision table. Every row that lets a claim go on, a new one or an unfinished one, returns undefined. */
function chainFault(row: FenceRow | null, { claim, damage }: Chain, server: Identity): FenceCause | undefined {
  if (damage !== null) return 'fence_unreadable';
  if (!row) return claim ? 'claimed_elsewhere' : undefined;
  if (!claim) return row.epoch === 1 && !row.confirmed ? undefined : 'fence_missing';
  if (claim.epoch > row.epoch) return 'fence_advanced';
  if (claim.epoch === row.epoch) {
    const ours = claim.token === row.token || (row.run === server.run && row.tried.includes(claim.token));
    return ours ? undefined : 'token_mismatch';
  }
  const unfinished = !row.confirmed && claim.epoch === row.epoch - 1 && claim.token === row.previousToken;
  return unfinished ? undefined : 'fence_regressed';
}

/** The epochs at which a refused pass objects. An unconfirmed claim may have forked before its epoch or at it. */
export function objectionEpochs(cause: FenceCause, row: FenceRow | null): number[] {
  if (!['claimed_elsewhere', 'fence_advanced', 'token_mismatch', 'claim_lost'].includes(cause)) return [];
  if (!row) return [0];
  return row.confirmed ? [row.epoch] : [row.epoch - 1, row.epoch];
}
