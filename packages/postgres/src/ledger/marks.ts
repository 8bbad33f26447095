import { type Batch, type Condemned, type Marks, superseded } from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import { BRIEF, DURABLE, fromMilliseconds, json, toMilliseconds } from './query.js';
import { OWNED_SCAN, type PassKeys } from './scan.js';

// The collector never waits for an application: it skips whatever mark one has locked.

/** Conditions on a mark `m`. */
const IS_RETAINED = `exists (
  select from sweepfence.retained r where r.key = m.key and sweepfence.reaches(r.binding, m.place))`;
const IS_DELETING = `exists (select from sweepfence.batch b where b.id = m.batch and b.settles_at > sweepfence.now())`;

/** One index probe for each key of `keys`, whatever the planner believes about a table that has just been filled. */
function lockMarks(keys: string, condition: string): string {
  return `${keys} as wanted (key), lateral (
    select m.ctid, m.key, m.batch from sweepfence.mark m where m.key = wanted.key and m.place = $1 and ${condition}
    for update skip locked) locked`;
}

export function marksOf(database: Database, keys: PassKeys, binding: string): Marks {
  const { place } = keys;
  return {
    async add(objects) {
      const [owned] = await database.rows(
        `with owned as (${OWNED_SCAN} for share), added as (
           insert into sweepfence.mark (key, place, version, written_at, marked_at)
           select key, $3, version, written_at, (select sweepfence.now())
           from owned, unnest($4::text[], $5::text[], $6::bigint[]) as o (key, version, written_at)
           on conflict do nothing)
         select from owned`,
        [
          keys.scan,
          keys.pass,
          place,
          objects.map(({ key }) => key),
          objects.map(({ version }) => version),
          objects.map(({ writtenAt }) => (Number.isNaN(writtenAt) ? null : writtenAt)),
        ],
      );
      if (!owned) throw superseded();
    },

    async clear(cleared) {
      // A mark that cannot go now is voided, as `retain` would, and goes at the start of a later pass.
      await database.rows(
        `with gone as (
             delete from sweepfence.mark
             where ctid = any (array(select ctid from ${lockMarks('unnest($2::text[])', `not ${IS_DELETING}`)}))
             returning key)
           insert into sweepfence.retained (key, binding)
           select key, $3 from (select unnest($2::text[]) collate "C" except select key from gone) as rest (key)`,
        [place, cleared, binding],
      );
    },

    async retainedAmong(among) {
      const retained = await json<string[]>(
        database,
        `select json_agg(key) from sweepfence.retained
         where key = any ($2::text[]) and until > sweepfence.now() and sweepfence.reaches(binding, $1)`,
        [place, among],
      );
      return new Set(retained);
    },

    async countRipe({ markedThrough, writtenThrough }, among) {
      const count = await json<number>(
        database,
        `select count(*) from sweepfence.mark m
         where place = $1 and marked_at <= ${fromMilliseconds('$2')} and written_at <= $3 and batch is null
           ${among ? 'and key = any ($4::text[])' : ''}`,
        [place, markedThrough, writtenThrough, ...(among ? [among] : [])],
      );
      return Number(count);
    },

    condemn: (objects, lifetime) =>
      database.transaction((sql) => condemn(sql, database, keys, objects, lifetime), {
        settings: { ...DURABLE, ...BRIEF },
      }),
  };
}

async function condemn(
  sql: Sql,
  database: Database,
  { place, pass }: PassKeys,
  objects: readonly Condemned[],
  lifetime: number,
): Promise<Batch> {
  const all = objects.map(({ key }) => key);
  // A mark that was cleared and made again is later than any that is due.
  const markedThrough = objects.reduce((latest, { markedAt }) => Math.max(latest, markedAt ?? 0), 0);
  const [rows, retried, earlierSettlesAt] = (await json<[string | null, string[] | null, number | null]>(
    sql,
    `select json_build_array(
       array_agg(ctid)::text, json_agg(locked.key) filter (where batch is not null),
       (select ${toMilliseconds('max(settles_at)')} from sweepfence.batch where id = any (array_agg(batch) filter (where batch is not null))))
     from ${lockMarks('unnest($2::text[])', `m.marked_at <= ${fromMilliseconds('$3')}`)}`,
    [place, all, markedThrough],
  )) as [string | null, string[] | null, number | null];

  // A second statement, so that it sees what an application committed just before we had the locks.
  const [{ id, taken }] = (await sql.rows(
    `with batch as (
       insert into sweepfence.batch (place, pass, started_at, settles_at, keys, versions, sizes, trash_keys)
       values ($1, $2, sweepfence.now(),
               greatest(sweepfence.now() + $3::float8 * interval '1 millisecond', ${fromMilliseconds('$9')}), $4, $5, $6, $7)
       returning id),
     taken as (
       update sweepfence.mark m set batch = (select id from batch)
       where ctid = any ($8::text::tid[]) and not ${IS_RETAINED} returning key)
     select (select id::text from batch) as id,
            case when count(*) < cardinality($4::text[]) then coalesce(json_agg(key), '[]')::text end as taken
     from taken`,
    [
      place,
      pass,
      lifetime,
      all,
      objects.map(({ version }) => version),
      objects.map(({ size }) => size),
      objects.some(({ trashKey }) => trashKey) ? objects.map(({ trashKey }) => trashKey ?? null) : null,
      rows,
      earlierSettlesAt,
    ],
  )) as [{ id: string; taken: string | null }];

  const keys = new Set(taken ? (JSON.parse(taken) as string[]) : all);
  const doubted = new Set(retried);
  return {
    keys,
    async settle({ spared, unsure }) {
      // After an earlier attempt whose outcome is unknown, a mark stays a tombstone, and waits for that attempt too.
      await database.rows(
        `with released as (
           update sweepfence.mark set batch = null
           where ctid = any (array(select ctid from ${lockMarks('unnest($3::text[])', 'm.batch = $2')})))
         update sweepfence.batch
         set spared = $4, unsure = $5,
             settles_at = case when cardinality($5::text[]) > 0 then settles_at
                               else greatest(sweepfence.now(), ${fromMilliseconds('$6')}) end
         where id = $2`,
        [
          place,
          id,
          spared.filter((key) => !doubted.has(key)),
          [...spared, ...(taken ? all.filter((key) => !keys.has(key)) : [])],
          unsure,
          earlierSettlesAt,
        ],
      );
    },
  };
}

/** Removes the marks that `retain` has voided, and then the rows that no longer void or cover anything. */
export async function clearRetained(sql: Sql, place: number): Promise<void> {
  const voided = '(select distinct key from sweepfence.retained where sweepfence.reaches(binding, $1))';
  await sql.rows(
    `delete from sweepfence.mark where ctid = any (array(select ctid from ${lockMarks(voided, `not ${IS_DELETING}`)}))`,
    [place],
  );
  await sql.rows(
    `delete from sweepfence.retained where id = any (array(
       select id from sweepfence.retained r
       where (until is null or until < sweepfence.now())
         and not exists (select from sweepfence.mark m where m.key = r.key and sweepfence.reaches(r.binding, m.place))
       for update skip locked))`,
  );
}
