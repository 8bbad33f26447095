import type { Ledger, Report } from '@sweepfence/core';
import { type CoordinateOptions, coordinate } from '@sweepfence/core/internal';
import { postgresLedger } from '@sweepfence/postgres';
import { shareLedger } from '@sweepfence/postgres/internal';
import { type Pool, Queue } from './queue.js';

export interface DatabaseOptions {
  database: Pool;
  /** For a ledger with options of its own, on the same database. */
  ledger?: Ledger | undefined;
}

export interface DistributedOptions extends Omit<CoordinateOptions, 'ledger'>, DatabaseOptions {}

/** As `collect`, but workers do the listing and the deletes. It waits for as long as there are none. */
export async function collectDistributed(options: DistributedOptions): Promise<Report> {
  const { database, ledger = postgresLedger(database) } = options;
  const queue = new Queue(database);
  try {
    return await coordinate(shareLedger(database, queue), { ...options, ledger });
  } finally {
    await queue.stop();
  }
}
