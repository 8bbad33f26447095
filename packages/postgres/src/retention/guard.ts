/** Every transaction before `xid` had ended by `at`, in milliseconds on the database's clock. */
export interface Horizon {
  xid: bigint;
  at: number;
  cluster: string;
}

export type Guard =
  | { action: 'use'; horizon: bigint }
  | { action: 'wait'; horizon: bigint; remaining: number }
  | { action: 'seed'; because: string };

/** `age()` is a signed 32-bit difference, and means nothing further apart than this. */
export function withinReach(horizon: bigint, xid: bigint): boolean {
  return xid >= horizon && xid - horizon < 2n ** 31n;
}

/** `xid` is the deciding transaction's own, which a long transaction elsewhere does not hold back. */
export function decideGuard(stored: Horizon | undefined, now: Horizon, interval: number): Guard {
  if (!stored) return { action: 'seed', because: 'This is the first run' };
  if (stored.cluster !== now.cluster) return { action: 'seed', because: 'The horizon came from another cluster' };
  if (stored.at > now.at || stored.xid > now.xid) return { action: 'seed', because: 'The horizon lay in the future' };
  if (!withinReach(stored.xid, now.xid)) return { action: 'seed', because: 'The horizon was too old to compare' };
  const remaining = stored.at + interval - now.at;
  return remaining > 0 ? { action: 'wait', horizon: stored.xid, remaining } : { action: 'use', horizon: stored.xid };
}

/**
 * The condition that a row version is older than the horizon, for a REPEATABLE READ transaction whose id is `xid`.
 * Its snapshot is older than its id, so a version that it sees and that seems to lie in the future has wrapped around.
 */
export function olderThanHorizon(horizon: bigint, xid: bigint): string {
  return `(age(xmin) > ${xid - horizon} or age(xmin) < 0)`;
}
