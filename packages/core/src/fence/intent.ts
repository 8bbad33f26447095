import type { FenceReading } from '../ledger.js';
import type { Chain } from './chain.js';
import { type FenceRow, isSameRun } from './row.js';

/**
 * The row that announces the claim after the chain's highest.
 * The token must be fresh: a copy taken while the last intent was unfinished holds that intent's token too.
 */
export function intentOf(
  { row, server }: FenceReading,
  chain: Chain,
  rest: Pick<FenceRow, 'token' | 'breaks' | 'pause' | 'traits'>,
): FenceRow {
  const { cluster, database, run } = server;
  const epoch = chain.epoch + 1;
  const tried = row?.epoch === epoch && isSameRun(row, server) ? [...row.tried, row.token].slice(-100) : [];
  return { cluster, database, run, epoch, previousToken: chain.claim?.token ?? null, confirmed: false, tried, ...rest };
}
