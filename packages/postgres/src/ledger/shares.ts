import type { Fault } from '@sweepfence/core';
import type { Job, ShareLedger } from '@sweepfence/core/internal';
import { type Connection, type Database, openDatabase, type Sql } from '../database.js';
import { hostingOf } from './hosting.js';
import { atReadCommitted } from './ledger.js';
import { takeShare } from './share.js';

/** The engine that decides which worker gets a job, and when it is repeated. `sql` may be in a transaction. */
export interface JobQueue {
  /** Due before any other call for this binding. */
  prepare(binding: string): Promise<void>;
  send(sql: Sql, jobs: readonly (Job & { timeout: number; priority: number })[]): Promise<void>;
  remove(sql: Sql, binding: string, ids: string[]): Promise<void>;
  retry(sql: Sql, job: Job, fault: Fault): Promise<void>;
  /** Why no worker will get this job again, or null if one still may. */
  epitaph(sql: Sql, binding: string, id: string): Promise<string | null>;
}

export function shareLedger(connection: Connection, queue: JobQueue): ShareLedger {
  let opened: Database | undefined;
  const open = async (): Promise<Database> => (opened ??= await atReadCommitted(openDatabase(connection)));
  return {
    host: async (pass, binding) => hostingOf(await open(), queue, { pass, binding }),
    async terms(pass) {
      const query = 'select terms from sweepfence.shared_pass where pass = $1 and halt is null';
      return (await (await open()).rows<{ terms: string }>(query, [pass]))[0]?.terms ?? null;
    },
    take: async (job, holder, place) => takeShare(await open(), queue, { job, holder, place }),
    drop: async ({ binding, id }) => queue.remove(await open(), binding, [id]),
  };
}
