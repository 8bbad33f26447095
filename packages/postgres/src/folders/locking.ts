import { setTimeout } from 'node:timers/promises';
import type { Table } from '../catalog.js';
import type { Database, Sql } from '../database.js';
import { sqlState } from '../errors.js';

export type FolderEvent =
  | { type: 'indexing' | 'counting' }
  /** Open transactions hold the table. `pids` names their server processes. */
  | { type: 'waiting'; pids: number[] };

export interface FolderOptions {
  /** As the catalog spells it: `files` or `App.UserFile`. */
  table: string;
  signal?: AbortSignal | undefined;
  onEvent?: ((event: FolderEvent) => void) | undefined;
}

const FIRST_WAIT = 50;
const LONGEST_WAIT = 6400;

/**
 * Runs `work` under a lock that stops writers. They would queue behind our wait for it too, so that wait is short.
 * After a miss we let those in the way finish, holding nothing, and then wait twice as long.
 */
export async function withTableLock<Result>(
  database: Database,
  table: Table,
  mode: 'share row exclusive' | 'access exclusive',
  options: FolderOptions,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  for (let wait = FIRST_WAIT; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
    try {
      return await database.transaction(
        async (sql) => {
          // This one stops no writer, and only a long wait makes autovacuum give way.
          await sql.rows(`lock table ${table.sql} in share update exclusive mode`);
          await sql.rows(`set local lock_timeout = ${wait}`);
          await sql.rows(`lock table ${table.sql} in ${mode} mode`);
          return work(sql);
        },
        { signal: options.signal, settings: { search_path: 'pg_catalog' } },
      );
    } catch (error) {
      if (!['55P03', '40P01'].includes(sqlState(error) ?? '')) throw error;
    }
    await awaitHolders(database, table, mode === 'access exclusive' ? '%' : '%ExclusiveLock', options);
  }
}

/** Waits until the transactions that now hold the table, in a mode like `modes`, have ended. */
export async function awaitHolders(sql: Sql, table: Table, modes: string, options: FolderOptions): Promise<void> {
  let awaited: string[] | null = null;
  for (;;) {
    const holders: { id: string; pid: number | null }[] = await sql.rows(
      `select distinct virtualtransaction as id, pid from pg_locks
       where relation = $1::oid and database = (select oid from pg_database where datname = current_database())
         and granted and mode like $2 and coalesce(virtualtransaction = any ($3::text[]), true)`,
      [table.oid, modes, awaited],
    );
    if (holders.length === 0) return;
    if (!awaited) options.onEvent?.({ type: 'waiting', pids: holders.flatMap(({ pid }) => pid ?? []) });
    awaited = holders.map(({ id }) => id);
    await setTimeout(FIRST_WAIT);
    options.signal?.throwIfAborted();
  }
}
