import {
  type Job,
  type Part,
  type Place,
  type Share,
  type Sightings,
  superseded,
  type Task,
} from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import { addShares, IMPATIENT } from './hosting.js';
import { marksOf } from './marks.js';
import { clockOf, json } from './query.js';
import { OWNED_SCAN, scanOf } from './scan.js';
import type { JobQueue } from './shares.js';

/** With `$1` to `$4`: the scan, the pass, the share and its holder. */
const HELD = 'sweepfence.share where id = $3 and holder = $4';
const STANDS = `pass = $2 and halt is null and exists (${OWNED_SCAN}) and exists (select from ${HELD})`;

export async function takeShare(
  database: Database,
  queue: JobQueue,
  { job, holder, place }: { job: Job; holder: string; place: Place },
): Promise<Share | null> {
  // This waits for a write of the last holder that is under way, and every later one fails.
  const [taken] = await database.rows<{ task: string; scan: string; place: string }>(
    `update sweepfence.share set holder = $3 from sweepfence.shared_pass p, sweepfence.scan s
     where share.id = $1 and share.pass = $2 and p.pass = $2 and p.halt is null and s.id = p.scan and s.pass = $2
     returning task, s.id as scan, s.place::text`,
    [job.id, job.pass, holder],
  );
  if (!taken) return null;
  const keys = { place: Number(taken.place), pass: job.pass, scan: taken.scan };
  const names = [keys.scan, keys.pass, job.id, holder];

  const whileHeld = (work: (sql: Sql) => Promise<unknown>): Promise<void> =>
    database.transaction(async (sql) => {
      const held = await sql.rows(`select from ${HELD} and exists (${OWNED_SCAN} for share) for share`, names);
      if (held.length === 0) throw superseded();
      await work(sql);
    }, IMPATIENT);

  /** Changes the pass's row while it stands, and yields a value from it. */
  const change = async <Value>(changes: string, result: string, values: unknown[]): Promise<Value> => {
    const [row] = await database.rows<{ value: string }>(
      `update sweepfence.shared_pass set ${changes} where ${STANDS} returning (${result})::text as value`,
      [...names, ...values],
    );
    if (!row) throw superseded();
    return JSON.parse(row.value) as Value;
  };

  /** An emptied scan must not read as "nothing left to do". */
  const partsWhere = async (query: string, values: unknown[]): Promise<Part[]> => {
    const rows = await database.rows<Part | Record<keyof Part, null>>(
      `select kind, key, body from (${OWNED_SCAN}) owned left join (${query}) part on true order by kind, key`,
      [keys.scan, keys.pass, ...values],
    );
    if (rows.length === 0) throw superseded();
    return rows.filter((row): row is Part => row.kind !== null);
  };

  return {
    task: JSON.parse(taken.task) as Task,
    scan: {
      ...scanOf(database, keys, []),
      put: (parts, remove) => whileHeld((sql) => scanOf({ ...database, ...sql }, keys, []).put(parts, remove)),
    },
    marks: marksOf(database, keys, place.bindings[0]?.id ?? ''),
    clock: () => clockOf(database),

    async confirm() {
      const standing = await database.rows(`select from sweepfence.shared_pass where ${STANDS}`, names);
      if (standing.length === 0) throw superseded();
    },

    exchange: ({ listed, orphaned, deleted, newest, shielded, heard }) =>
      change<Sightings & { waiting: number }>(
        `listed = listed + $5, orphaned = orphaned + $6, deleted = deleted + $7, newest = greatest(newest, $8),
         shielded = case when cardinality($9::text[]) = 0 then shielded else shielded || $9::text[] end`,
        `json_build_object('newest', newest, 'shielded', shielded[$10::int + 1:],
           'waiting', (select count(*) from sweepfence.share where pass = $2 and holder is null))`,
        [listed, orphaned, deleted, newest, shielded, heard],
      ),

    takeTurn: (length) =>
      change<number>(
        `booked_until = greatest(booked_until, sweepfence.now()) + $5::float8 * interval '1 millisecond'`,
        `greatest(0, 1000 * date_part('epoch', booked_until - sweepfence.now()) - $5::float8)`,
        [length],
      ),

    pagesIn: (ranges) =>
      partsWhere(
        `select page.* from unnest($3::text[], $4::text[]) as range (after, through), lateral (
           select * from sweepfence.scan_part
           where scan = $1 and kind = 'page' and key >= after and key < coalesce(through, repeat(chr(1114111), 513))
           offset 0) page`,
        [ranges.map(({ after }) => after), ranges.map(({ through }) => through)],
      ),

    parts: (wanted) =>
      partsWhere(
        `select found.* from unnest($3::text[], $4::text[]) as name (kind, key), lateral (
           select * from sweepfence.scan_part p where p.scan = $1 and p.kind = name.kind and p.key = name.key limit 1) found`,
        [wanted.map(({ kind }) => kind), wanted.map(({ key }) => key)],
      ),

    async condemned(among, passes) {
      const fates = await json<[string, boolean][]>(
        database,
        `select json_agg(json_build_array(m.key, coalesce(m.key <> all (b.spared) and m.key <> all (b.unsure), false)))
         from unnest($2::text[]) as wanted (key),
              lateral (select key, batch from sweepfence.mark where key = wanted.key and place = $1 limit 1) m
              join sweepfence.batch b on b.id = m.batch
         where b.pass = any ($3::text[])`,
        [keys.place, among, passes],
      );
      return new Map(fates);
    },

    split: (kept, given) =>
      whileHeld(async (sql) => {
        await sql.rows('update sweepfence.share set task = $2 where id = $1', [job.id, JSON.stringify(kept)]);
        await addShares(sql, queue, job, [given]);
      }),

    finish: (rest, options) =>
      whileHeld(async (sql) => {
        await sql.rows('delete from sweepfence.share where id = $1', [job.id]);
        await queue.remove(sql, job.binding, [job.id]);
        await addShares(sql, queue, job, rest);
        if (!options) return;
        await sql.rows('update sweepfence.shared_pass set refusal = $2 where pass = $1', [job.pass, options.refusal]);
      }),

    release: ({ retry, halt }) =>
      database.transaction(async (sql) => {
        const held = await sql.rows(
          `update sweepfence.share set holder = null
           where id = $3 and holder = $4 and exists (${OWNED_SCAN} for share) returning id`,
          names,
        );
        if (held.length === 0) return;
        if (retry) await queue.retry(sql, job, retry);
        if (!halt) return;
        const statement = 'update sweepfence.shared_pass set halt = coalesce(halt, $2) where pass = $1';
        await sql.rows(statement, [job.pass, JSON.stringify(halt)]);
      }, IMPATIENT),
  };
}
