import type { Sql } from '../database.js';
import { json, toMilliseconds } from './query.js';

const CURRENT_ID = 'pg_current_xact_id()::text::bigint';

/** For passes that can make no more marks. It must run in a transaction that began after their last. */
export async function seal(sql: Sql, condition: string, values: unknown[]): Promise<void> {
  await sql.rows(
    `update sweepfence.pass set sealed_at = sweepfence.now(), horizon = ${CURRENT_ID} where sealed_at is null and ${condition}`,
    values,
  );
}

/**
 * The time through which every open transaction can see all marks. Without this:
 *   1. The application inserts a row for an old object, and its guard finds no mark.
 *   2. One pass marks the object, and a later one deletes it.
 *   3. The application commits.
 */
export async function marksSettledThrough(sql: Sql, place: number, { dryRun }: { dryRun: boolean }): Promise<number> {
  // `age` counts from our own id. Any role may see the ids of others, but their start times only within its own role.
  // Where it shows, a start time clears a new snapshot that a long transaction in another database makes look old.
  await sql.rows(`select ${CURRENT_ID}`);
  const isSettled = `(horizon is null or not exists (
    select from (
      select greatest(age(backend_xid), age(backend_xmin)), xact_start from pg_stat_activity
      where datname = current_database() and usesysid is not null and pid <> pg_backend_pid()
      union all
      select age(transaction), null from pg_prepared_xacts where database = current_database()
    ) as open (age, began)
    where ${CURRENT_ID} - age < horizon and (began is null or began <= sealed_at + interval '1 millisecond')))`;
  if (!dryRun) {
    await sql.rows(
      `update sweepfence.pass set horizon = null where place = $1 and horizon is not null and ${isSettled}`,
      [place],
    );
  }
  const through = await json<number>(
    sql,
    `select ${toMilliseconds('max(coalesce(sealed_at, sweepfence.now()))')} from sweepfence.pass
     where place = $1 and ${dryRun ? isSettled : 'sealed_at is not null and horizon is null'}`,
    [place],
  );
  return through ?? 0;
}
