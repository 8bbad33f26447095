import type { Intent } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import { DURABLE, json } from '../ledger/query.js';

/** The write intent that an application would make, for many keys, and with a way to end it early. */
export async function intend(
  database: Database,
  binding: string,
  keys: readonly string[],
  lifetime: number,
): Promise<Intent> {
  const [deleting, ids] = await database.transaction(
    async (sql) => {
      // With these locks no mark can turn to "deleting", which would make `retain` fail for all the keys.
      const marks = `sweepfence.mark m where m.key = any ($2::text[]) and sweepfence.reaches($1, m.place)`;
      await sql.rows(`select from ${marks} for share`, [binding, keys]);
      const busy = new Set(
        await json<string[]>(
          sql,
          `select json_agg(key) from ${marks}
           and (select settles_at from sweepfence.batch b where b.id = m.batch) > sweepfence.now()`,
          [binding, keys],
        ),
      );
      const free = keys.filter((key) => !busy.has(key));
      await sql.rows(
        `select count(sweepfence.retain($1, key, $3::float8 * interval '1 millisecond')) from unnest($2::text[]) key`,
        [binding, free, lifetime],
      );
      const made = await json<string[]>(
        sql,
        `select json_agg(id::text) from sweepfence.retained where key = any ($1::text[]) and xmin = pg_current_xact_id()::xid`,
        [free],
      );
      return [busy, made ?? []] as const;
    },
    { settings: DURABLE },
  );
  return {
    deleting,
    async end(written) {
      // An intent that has run out still voids the mark, and covers nothing.
      await database.rows(
        `with ended as (
           update sweepfence.retained set until = sweepfence.now()
           where id = any ($1::text[]::bigint[]) and key = any ($2::text[]))
         delete from sweepfence.retained where id = any ($1::text[]::bigint[]) and key <> all ($2::text[])`,
        [ids, written],
      );
    },
  };
}
