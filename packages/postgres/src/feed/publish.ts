import { type Database, one } from '../database.js';
import { DURABLE_TRANSACTION } from './transaction.js';

const AT_ONCE = 10_000;

/** Gives positions to committed changes. Returns whether more may be waiting. */
export async function publish(database: Database): Promise<boolean> {
  const { more } = await database.transaction(
    (sql) => one<{ more: boolean }>(sql, 'select sweepfence.feed_publish($1) as more', [AT_ONCE]),
    DURABLE_TRANSACTION,
  );
  return more;
}

export async function publishAll(database: Database, signal: AbortSignal | undefined): Promise<void> {
  while (await publish(database)) signal?.throwIfAborted();
}
