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
 * Any role may read these columns. Autovacuum, which has no user, attaches nothing.
 */
export async function marksSettledThrough(sql: Sql, place: number, { dryRun }: { dryRun: boolean }): Promise<number> {
  const current = await json<number>(sql, `select ${CURRENT_ID}`);
  const lag = await json<number>(
    sql,
    `select greatest(0,
       (select max(greatest(age(backend_xid), age(backend_xmin))) from pg_stat_activity
        where datname = current_database() and usesysid is not null and pid <> pg_backend_pid()),
       (select max(age(transaction)) from pg_prepared_xacts where database = current_database()))`,
  );
  const values = [place, Number(current) - Number(lag)];
  if (!dryRun) await sql.rows('update sweepfence.pass set horizon = null where place = $1 and horizon <= $2', values);
  const through = await json<number>(
    sql,
    `select ${toMilliseconds('max(coalesce(sealed_at, sweepfence.now()))')} from sweepfence.pass
     where place = $1 and coalesce(horizon, 0) <= $2 and (sealed_at is not null or $3)`,
    [...values, dryRun],
  );
  return through ?? 0;
}
