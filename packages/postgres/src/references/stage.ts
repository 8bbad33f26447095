import { MAX_KEY_BYTES } from '@sweepfence/core/internal';
import { quoteText } from '../quote.js';
import { type CompiledSource, keysQuery } from './compile.js';

/** Small enough that a page of a listing fetches few that it does not need. */
export const KEYS_PER_CHUNK = 250;

/**
 * Copies every reference into scan `$1`, sorted and in chunks, and yields their `count`.
 * It is one statement, so that all sources are read in one snapshot, and each just once, with or without an index.
 */
export function stagingStatement(sources: readonly CompiledSource[]): string {
  const sorted = (match: string): string | undefined => {
    const queries = sources.flatMap((compiled, index) =>
      compiled.source.match === match ? [boundedKeys(compiled, index)] : [],
    );
    if (queries.length === 0) return undefined;
    return `select distinct on (key) key, source from (${queries.join(' union all ')}) every_source order by key`;
  };
  const [exact, prefixes] = [sorted('exact'), sorted('prefix')];
  // With no prefix inside another, only the nearest one before a key can cover it.
  const outermost =
    prefixes &&
    `select key, source from (
       select *, max(key || ${quoteText('\u{10ffff}')}) over (order by key rows between unbounded preceding and 1 preceding) as covered
       from (${prefixes}) sorted) nested
     where covered is null or key > covered`;
  const chunks = [exact && chunked(exact, false), outermost && chunked(outermost, true)].filter(Boolean);
  return `with chunks as (
            insert into sweepfence.scan_references (scan, is_prefix, first_key, last_key, position, body)
            ${chunks.join(' union all ')} returning position)
          select (count(*) * ${KEYS_PER_CHUNK})::text as count from chunks`;
}

/** A value that is too long for a key may still be a list of keys, or a URL with a long signature. */
export function boundedKeys(compiled: CompiledSource, index: number): string {
  return `select key, ${index} as source from (
            select unnest(case when octet_length(key) <= ${MAX_KEY_BYTES} then array[key] else array(
              select word from regexp_split_to_table(key, ${quoteText('[ \\t\\n\\r,;|"\'<>()?]+')}) word where word ~ '[./]') end) as key
            from (${keysQuery(compiled, { nearMisses: true })}) whole) bounded
          where octet_length(key) <= ${MAX_KEY_BYTES}`;
}

function chunked(sorted: string, isPrefix: boolean): string {
  return `select $1::text, ${isPrefix}, min(key), max(key), position, '[' || array_to_json(array_agg(key)) || ',' || array_to_json(array_agg(source)) || ']'
          from (select *, (row_number() over (order by key) - 1) / ${KEYS_PER_CHUNK} as position from (${sorted}) keys) numbered
          group by position`;
}

const unchunked = (scan: string): string =>
  `select key collate "C", source from sweepfence.scan_references,
   rows from (json_array_elements_text(body::json -> 0), json_array_elements_text(body::json -> 1)) as entry (key, source)
   where scan = ${scan}`;

/** Where scan `$1` has pages already, saves as dangling what it has gained over the staging `$2`, which is dropped. */
export const SAVE_NEW_REFERENCES = `
  with dropped as (delete from sweepfence.scan_references where scan = $2)
  insert into sweepfence.scan_part (scan, kind, key, body)
  select $1, 'dangling', $3 || ' ' || position, json_agg(json_build_object('key', key, 'source', source::integer))
  from (select *, row_number() over () / 1000 as position from (${unchunked('$1')} except ${unchunked('$2')}) gained) numbered
  where exists (select from sweepfence.scan_part where scan = $1 and kind = 'page')
  group by position`;
