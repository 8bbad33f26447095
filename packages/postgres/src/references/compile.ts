import { SweepfenceError } from '@sweepfence/core';
import { type ReferenceSource, sourceName } from '@sweepfence/core/internal';
import { findColumn, findTable, type Table } from '../catalog.js';
import { one, type Sql } from '../database.js';
import { quoteText } from '../quote.js';

const USUAL_URL = /^[^?#]*(\?([^=\s,;|#]+=[^\s,|#]*|\w*))?(#[\w=&-]*)?$/.source;

/** `json` takes a NUL or half a surrogate pair, which `jsonb` refuses and no usable key holds. Group 1 is what stays. */
const UNREADABLE_ESCAPE = /(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\u(0000|d[89a-f]..)/.source;

/** A source, resolved against the catalog. */
export interface CompiledSource {
  readonly source: ReferenceSource;
  readonly table: Table | undefined;
  /** The column or expression, over the table. */
  readonly value: string;
  /** A query with the one column `value`. */
  readonly rows: string;
  readonly isArray: boolean;
  /** Of the value, or of its elements. */
  readonly holds: 'text' | 'json' | 'bytes';
  readonly isJsonb: boolean;
}

export async function compileSource(sql: Sql, source: ReferenceSource): Promise<CompiledSource> {
  const table = source.table === undefined ? undefined : await findTable(sql, source.table);
  // The line breaks end any comment that the user's SQL closes with.
  const value = table && source.column ? (await findColumn(sql, table, source.column)).sql : `(${source.expression}\n)`;
  const query = table ? `select ${value} from ${table.sql}` : `${source.sql?.replace(/[;\s]+$/, '')}\n`;
  // This reads no row, but it does meet every missing right and every row-level policy.
  const type = await one<{ is_array: string; typname: string; holds: CompiledSource['holds'] }>(
    sql,
    `with recursive type (oid, is_array, depth) as (
       select pg_typeof((select * from (${query}) source limit 0))::oid, false, 0
       union all
       select coalesce(nullif(t.typbasetype, 0), t.typelem), is_array or t.typbasetype = 0, depth + 1
       from type join pg_type t using (oid) where t.typbasetype <> 0 or t.typcategory = 'A')
     select is_array::text, typname::text, case when typname in ('json', 'jsonb', 'hstore') or typtype = 'c' or typname = 'record' then 'json'
                                 when typname = 'bytea' then 'bytes' else 'text' end as holds
     from type join pg_type using (oid) order by depth desc limit 1`,
  );
  await refuseStale(sql, source);
  const rows = `select value from (${query}) as source (value)`;
  return {
    source,
    table,
    value,
    rows,
    isArray: type.is_array === 'true',
    holds: type.holds,
    isJsonb: type.typname === 'jsonb',
  };
}

/** Planning the source has locked all that it reads, through any depth of views. */
async function refuseStale(sql: Sql, source: ReferenceSource): Promise<void> {
  const [view] = await sql.rows<{ name: string }>(
    `select relname::text as name from pg_locks join pg_class on pg_class.oid = relation
     where pid = pg_backend_pid() and relkind = 'm' limit 1`,
  );
  if (!view) return;
  throw new SweepfenceError(
    'bad_config',
    `The source ${sourceName(source)} reads the materialized view "${view.name}", which can be stale. Name its tables.`,
  );
}

/** Each value is one key, or one key once `prepend` is in front, so an index on the column can find it. */
export function isPlain({ source, isArray, holds }: CompiledSource): boolean {
  return !isArray && holds === 'text' && source.baseUrls.length === 0 && source.match === 'exact';
}

/**
 * A query with the one column `key`, in byte order's collation: all that these rows name.
 * `nearMisses` adds the URLs in a text that lie under no base URL.
 */
export function keysQuery(compiled: CompiledSource, { rows = compiled.rows, nearMisses = false } = {}): string {
  const { prepend, baseUrls, extract } = compiled.source;
  const bases = baseUrls.toSorted((a, b) => b.length - a.length).map(quoteText);
  let query = stringsQuery(compiled, rows);
  if (extract)
    query = `select sweepfence.urls_in(value, array[${bases.join()}], ${nearMisses}) as value from (${query}) texts`;
  if (bases.length > 0) {
    const rest = `case ${bases.map((base) => `when starts_with(value, ${base}) then substr(value, length(${base}) + 1)`).join(' ')} end`;
    const path = `split_part(split_part(rest, '#', 1), '?', 1)`;
    const decoded = `case when strpos(rest, '%') = 0 then ${path} else sweepfence.percent_decode(${path}) end`;
    // What does not look like a query or a fragment may be part of a name that nobody encoded, or of a list.
    query = `select unnest(case when rest is null then array[value]
                                when ${path} = rest or rest ~ ${quoteText(USUAL_URL)} then array[${decoded}]
                                else array[${decoded}, rest] end) as value
             from (select value, ${rest} as rest from (${query}) urls offset 0) rests offset 0`;
  }
  return `select ${prepend ? `${quoteText(prepend)} || ` : ''}value as key from (${query}) strings where value <> ''`;
}

function stringsQuery({ isArray, holds, isJsonb }: CompiledSource, rows: string): string {
  const values = isArray ? `select unnest(value) as value from (${rows}) arrays` : rows;
  if (holds !== 'json') {
    const text = holds === 'bytes' ? `convert_from(value, 'UTF8')` : 'value::text';
    return `select ${text} collate "C" as value from (${values}) scalars`;
  }
  const document = isJsonb
    ? 'value::jsonb'
    : `regexp_replace(to_json(value)::text, ${quoteText(UNREADABLE_ESCAPE)}, ${quoteText('\\1')}, 'gi')::jsonb`;
  // Some documents keep keys as the names of their fields. A name with no dot or slash is taken for a plain name.
  return `select (item #>> '{}') collate "C" as value from (
            select jsonb_path_query(document, path) as item
            from (select ${document} as document from (${values}) whole offset 0) documents, (values
              ('strict $.** ? (@.type() == "string")'::jsonpath),
              ('strict $.** ? (@.type() == "object").keyvalue().key ? (@ like_regex "[./]")')) as paths (path)) items`;
}
