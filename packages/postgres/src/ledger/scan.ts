import { setImmediate } from 'node:timers/promises';
import { type KeyRange, type Known, type Part, type Reference, type Scan, superseded } from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import type { CompiledSource } from '../references/compile.js';
import { readingSources } from '../references/references.js';
import { SAVE_NEW_REFERENCES, stagingStatement } from '../references/stage.js';
import { json, toMilliseconds } from './query.js';

export interface PassKeys {
  /** Null in a dry run on a place that was never claimed. */
  readonly place: number | null;
  readonly pass: string;
  readonly scan: string;
}

/** Every statement goes through this: a scan that a crash has emptied must not read as "no references". */
export const OWNED_SCAN = 'select from sweepfence.scan where id = $1 and pass = $2';

const CHUNKS_PER_REPLY = 32;
const MARKS_PER_REPLY = 10_000;
const BYTES_PER_REPLY = 1_000_000;

type Chunk = [keys: string[], sources: number[]];

export function scanOf(
  database: Database,
  keys: PassKeys,
  sources: readonly CompiledSource[],
  signal?: AbortSignal,
): Scan {
  const owner = [keys.scan, keys.pass];

  return {
    stageReferences: () =>
      readingSources(database, { signal }, async (sql) => {
        const owned = await sql.rows(
          'update sweepfence.scan set staged = true where id = $1 and pass = $2 returning id',
          owner,
        );
        if (owned.length === 0) throw superseded();
        const earlier = `${keys.scan} before`;
        await sql.rows('update sweepfence.scan_references set scan = $2 where scan = $1', [keys.scan, earlier]);
        const [{ count }] = (await sql.rows(stagingStatement(sources), [keys.scan])) as [{ count: string }];
        await sql.rows(SAVE_NEW_REFERENCES, [keys.scan, earlier, keys.pass]);
        return Number(count);
      }),

    async *stagedReferences() {
      const chunksAfter = (after: string[]): Promise<{ at: string | null; body: string }[]> =>
        database.rows(
          `select json_build_array(is_prefix::text, last_key, position::text)::text as at, body
           from (${OWNED_SCAN} and staged) owned left join (
             select * from sweepfence.scan_references
             where scan = $1 and (is_prefix, last_key, position) > ($3::text::boolean, $4, $5::bigint)
             order by is_prefix, last_key, position limit ${CHUNKS_PER_REPLY * 2}) chunk on true
           order by is_prefix, last_key, position`,
          [...owner, ...after],
        );
      for (let next = chunksAfter(['false', '', '-1']); ; ) {
        const rows = await next;
        const last = rows.at(-1);
        if (!last) throw superseded();
        if (!last.body) return;
        signal?.throwIfAborted();
        // The database reads on while these are worked through. The request leaves once the pool has had a turn.
        next = chunksAfter(JSON.parse(last.at as string) as string[]);
        next.catch(() => {});
        await setImmediate();
        yield referencesOf(rows.map(({ body }) => JSON.parse(body) as Chunk));
      }
    },

    known: (range) => known(database, keys, range),

    async put(parts, remove = []) {
      // Bodies go as parameters of their own where there are few, which spares escaping them.
      const bodies = parts.map(({ body }) => body);
      const few = parts.length > 0 && parts.length <= 8;
      const [owned] = await database.rows(
        `with owned as (${OWNED_SCAN} for share),
         removed as (
           delete from sweepfence.scan_part where exists (select from owned) and ctid = any (array(
             select (select ctid from sweepfence.scan_part p where p.scan = $1 and p.kind = name.kind and p.key = name.key)
             from unnest($3::text[], $4::text[]) as name (kind, key)))),
         written as (
           insert into sweepfence.scan_part (scan, kind, key, body)
           select $1, part.* from owned, unnest($5::text[], $6::text[],
             ${few ? `array[${bodies.map((_, at) => `$${at + 7}::text`).join()}]` : '$7::text[]'}) as part
           on conflict (scan, kind, key) do update set body = excluded.body)
         select from owned`,
        [
          ...owner,
          ...[remove, parts].flatMap((names) => [names.map(({ kind }) => kind), names.map(({ key }) => key)]),
          ...(few ? bodies : [bodies]),
        ],
      );
      if (!owned) throw superseded();
    },

    async *read(kind, from) {
      for (let after = from; ; ) {
        const rows = await database.rows<Part | Record<keyof Part, null>>(
          `select kind, key, body from (${OWNED_SCAN}) owned left join (
             select *, sum(octet_length(body)) over (order by key) - octet_length(body) as bytes_before
             from (select * from sweepfence.scan_part where scan = $1 and kind = $3 and key ${after === undefined ? '>=' : '>'} $4
                   order by key limit 1000) next) part on bytes_before < ${BYTES_PER_REPLY}
           order by key`,
          [...owner, kind, after ?? ''],
        );
        const last = rows.at(-1);
        if (!last) throw superseded();
        if (last.key === null) return;
        yield rows as Part[];
        after = last.key;
      }
    },

    async removeParts() {
      await database.rows(
        `delete from sweepfence.scan_part where scan = $1 and exists (${OWNED_SCAN} for share)`,
        owner,
      );
    },
  };
}

async function known(sql: Sql, { scan, pass, place }: PassKeys, { after, through }: KeyRange): Promise<Known> {
  const chunks = (isPrefix: boolean): string =>
    `sweepfence.scan_references where scan = $1 and is_prefix = ${isPrefix} and last_key > $4 order by last_key`;
  const bodies = (isPrefix: boolean): string =>
    `(select '[' || coalesce(string_agg(body, ','), '') || ']' from (select first_key, body from ${chunks(isPrefix)}
      limit ${CHUNKS_PER_REPLY}) chunk where first_key <= bound.key)`;
  // Always read with a limit. An estimate that grew with the table would have this query compiled for every page.
  const marksInRange = 'sweepfence.mark where place = $3 and key > $4 and key <= $5 order by key';
  const [row] = await sql.rows<
    Record<'through' | 'exact' | 'prefixes' | 'before' | 'marks' | 'retained', string | null>
  >(
    `with bound as materialized (
       select least($5::text collate "C",
         (select last_key from ${chunks(false)} offset ${CHUNKS_PER_REPLY - 1} limit 1),
         (select last_key from ${chunks(true)} offset ${CHUNKS_PER_REPLY - 1} limit 1),
         (select key from ${marksInRange} offset ${MARKS_PER_REPLY} limit 1)) as key
       from (${OWNED_SCAN} and staged) owned)
     select nullif(bound.key, $5) as through, ${bodies(false)} as exact, ${bodies(true)} as prefixes,
       (select last_key from sweepfence.scan_references where scan = $1 and is_prefix and last_key <= $4
        order by last_key desc limit 1) as before,
       (select json_agg(json_build_array(m.key, version, written_at, ${toMilliseconds('marked_at')},
          batch is not null and (select settles_at from sweepfence.batch b where b.id = m.batch)
            > (select sweepfence.now() - sweepfence.tombstone_lifetime())))::text
        from (select * from ${marksInRange} limit ${MARKS_PER_REPLY + 1}) m where m.key <= bound.key) as marks,
       (select json_agg(json_build_array(r.key, r.until > sweepfence.now()))::text from sweepfence.retained r
        where r.key > $4 and r.key <= bound.key and sweepfence.reaches(r.binding, $3)) as retained
     from bound`,
    [scan, pass, place, after, through ?? ABOVE_ALL_KEYS],
  );
  if (!row) throw superseded();

  const list = <Item>(text: string | null): Item[] => JSON.parse(text ?? '[]') as Item[];
  const retained = list<[key: string, covering: boolean | null]>(row.retained);
  const voided = new Set(retained.map(([key]) => key));
  const marks = list<[string, string, number | null, number, boolean | null]>(row.marks);
  return {
    through: row.through ?? through,
    references: referencesOf(list(row.exact)),
    // The prefix just before the range is never reported as dangling here, so its source does not matter.
    prefixes: [...(row.before === null ? [] : [{ key: row.before, source: 0 }]), ...referencesOf(list(row.prefixes))],
    marks: marks
      .filter(([key]) => !voided.has(key))
      .map(([key, version, writtenAt, markedAt, tombstone]) => ({
        key,
        version,
        writtenAt: writtenAt ?? Number.NaN,
        markedAt,
        tombstone: tombstone === true,
      })),
    retained: retained.filter(([, covering]) => covering !== false).map(([key]) => key),
  };
}

/** Longer than any key that is stored, and made of the last character there is. */
const ABOVE_ALL_KEYS = '\u{10ffff}'.repeat(513);

function referencesOf(chunks: readonly Chunk[]): Reference[] {
  const references: Reference[] = [];
  for (const [keys, sources] of chunks) {
    for (let at = 0; at < keys.length; at++)
      references.push({ key: keys[at] as string, source: sources[at] as number });
  }
  return references;
}

/** Removes scans, with all that they hold. */
export async function dropScans(sql: Sql, condition: string, values: unknown[] = []): Promise<void> {
  const ids = await json<string[]>(
    sql,
    `select json_agg(id) from (select id from sweepfence.scan where ${condition} for update) doomed`,
    values,
  );
  if (!ids) return;
  await sql.rows(
    `with chunks as (delete from sweepfence.scan_references where scan = any ($1)),
          parts as (delete from sweepfence.scan_part where scan = any ($1))
     delete from sweepfence.scan where id = any ($1)`,
    [ids],
  );
}
