import { SweepfenceError } from '@sweepfence/core';
import type { ColumnSample, Mention } from '@sweepfence/core/internal';
import { pagesOf } from '../catalog.js';
import type { Database, Sql } from '../database.js';
import { sqlState } from '../errors.js';
import { json } from '../ledger/query.js';
import { quoteName } from '../quote.js';
import type { CompiledSource } from './compile.js';

// The bounds of one sample. The totals are shared evenly between the columns.
const PAGES_PER_TABLE = 256;
const CHARACTERS_PER_VALUE = 32_768;
const TOTAL = { values: 100_000, bytes: 16_000_000 };
const PER_COLUMN = { most: 10_000, least: 50 };

export interface TextColumn {
  name: string;
  isArray: boolean;
}

export interface TextTable {
  oid: string;
  schema: string;
  name: string;
  /** As a config would spell it. */
  spelled: string;
  pages: number;
  columns: TextColumn[];
}

/** The application's text, JSON and array columns that this role can read in full. */
export async function textTables(sql: Sql): Promise<TextTable[]> {
  const tables = await json<TextTable[]>(
    sql,
    `with recursive textual (oid, is_array) as (
       select oid, false from pg_type where typtype = 'b' and (typcategory = 'S' or typname in ('json', 'jsonb', 'hstore'))
       union
       select t.oid, is_array or t.typtype <> 'd' from textual join pg_type t
         on textual.oid = case when t.typtype = 'd' then t.typbasetype when t.typcategory = 'A' then t.typelem end)
     select json_agg(t order by spelled) from (
       select c.oid::text, n.nspname as schema, c.relname as name,
         case when pg_table_is_visible(c.oid) then c.relname::text else n.nspname || '.' || c.relname end as spelled,
         ${pagesOf('c.oid')} as pages,
         json_agg(json_build_object('name', a.attname, 'isArray', is_array) order by a.attnum) as columns
       from pg_class c join pg_namespace n on n.oid = c.relnamespace
       join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
       join textual on textual.oid = a.atttypid
       where c.relkind in ('r', 'p') and not c.relispartition and c.relpersistence <> 't'
         and n.nspname not in ('sweepfence', 'sweepfence_jobs', 'information_schema') and n.nspname !~ '^pg_'
         and has_schema_privilege(n.oid, 'usage') and has_column_privilege(c.oid, a.attnum, 'select')
         and not row_security_active(c.oid)
       group by c.oid, n.nspname) t`,
  );
  return tables ?? [];
}

/** Random rows from random pages. Arrays and JSON come as JSON text, and long values are cut. */
export async function sampleColumns(
  database: Database,
  tables: readonly TextTable[],
  { signal, witnesses = [] }: { signal?: AbortSignal | undefined; witnesses?: readonly Mention[] | undefined } = {},
): Promise<ColumnSample[]> {
  const columnCount = tables.reduce((sum, { columns }) => sum + columns.length, 0);
  const rows = Math.max(PER_COLUMN.least, Math.min(PER_COLUMN.most, Math.floor(TOTAL.values / columnCount)));
  const withinBudget = (size: string, from: string): string =>
    `select value from (select value, sum(${size}) over (rows unbounded preceding) - ${size} as before from ${from}) counted
     where before < ${Math.ceil(TOTAL.bytes / columnCount)}`;
  const samples: ColumnSample[] = [];
  for (const { schema, name, spelled, pages, columns } of tables) {
    if (pages === 0 || columns.length === 0) continue;
    const table = `${quoteName(schema)}.${quoteName(name)}`;
    const valuesOf = (column: TextColumn): string => {
      const values = (from: string): string => `(select ${quoteName(column.name)} as value from ${from}) every_value`;
      const cut = `left(${column.isArray ? 'to_json(value)' : 'value'}::text, ${CHARACTERS_PER_VALUE}) collate "C"`;
      const stored = withinBudget(
        'pg_column_size(value)',
        `(select * from ${values('sampled')} where value is not null limit ${rows}) first`,
      );
      const random = withinBudget(
        'octet_length(value)',
        `(select ${cut} as value from (${stored}) stored offset 0) cut`,
      );
      const ids = witnesses
        .filter((witness) => witness.column === `${spelled}.${column.name}`)
        .map(({ value }) => value);
      const known = `(select distinct ${cut} as value from ${values(table)} where hashtext(${cut}) in (${ids.map(Number).join()})) union all `;
      // As bytes, since a value in a SQL_ASCII database need not be valid text.
      return `(select string_agg(hashtext(value) || ':' || encode(convert_to(value, 'SQL_ASCII'), 'hex'), ' ')
               from (${ids.length > 0 ? known : ''}${random}) chosen)`;
    };
    const found = await patiently(database, signal, (sql) =>
      json<(string | null)[]>(
        sql,
        `with sampled as materialized (
           select ${columns.map((column) => quoteName(column.name)).join()} from ${table}
           tablesample system (${Math.min(100, (100 * PAGES_PER_TABLE) / pages)}) order by random())
         select to_json(array[${columns.map(valuesOf).join()}])`,
      ),
    );
    columns.forEach((column, at) => {
      const entries = [...new Set(found?.[at]?.split(' '))].map((entry) => entry.split(':') as [string, string]);
      const values = entries.map(([, hex]) => Buffer.from(hex, 'hex').toString());
      samples.push({ column: `${spelled}.${column.name}`, values, ids: entries.map(([id]) => Number(id)) });
    });
  }
  return samples;
}

/** Leaving a locked table out could lose a hold, so this waits a while, and then fails. */
function patiently<Result>(
  database: Database,
  signal: AbortSignal | undefined,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  return database
    .transaction(work, { signal, settings: { lock_timeout: '60s', jit: 'off' } })
    .catch((error: unknown) => {
      if (sqlState(error) !== '55P03') throw error;
      const message =
        'A table stayed locked for a minute, so it could not be sampled for undeclared references. Run again when its migration or VACUUM FULL has ended.';
      throw new SweepfenceError('database_unavailable', message, { cause: error });
    });
}

export async function sampleOtherColumns(
  database: Database,
  options: {
    sources: readonly CompiledSource[];
    ignored: readonly string[];
    signal: AbortSignal | undefined;
    witnesses?: readonly Mention[];
  },
): Promise<ColumnSample[]> {
  const { sources, ignored, signal } = options;
  const all = await patiently(database, signal, textTables);
  const read = new Set(sources.flatMap((source) => columnsRead(source, all)));
  const isIgnored = (table: TextTable, { name }: TextColumn): boolean =>
    [table.spelled, `${table.schema}.${table.name}`].some(
      (spelled) => ignored.includes(`${spelled}.${name}`) || ignored.includes(`${spelled}.*`),
    );
  const tables = all.map((table) => ({
    ...table,
    columns: table.columns.filter((column) => !read.has(column) && !isIgnored(table, column)),
  }));
  return sampleColumns(database, tables, options);
}

/** Whoever wrote a query over a column, perhaps to leave some rows out, knows that it holds keys. */
function columnsRead({ source, table: own }: CompiledSource, tables: readonly TextTable[]): TextColumn[] {
  const code = (source.sql ?? source.expression ?? '').replace(/'[^']*'/g, '');
  const words = [...code.matchAll(/"([^"]+)"|[\p{L}\d_$]+/gu)].map(([word, quoted]) => quoted ?? word.toLowerCase());
  const named = tables
    .filter(({ oid, name }) => (own ? own.oid === oid : words.includes(name)))
    .flatMap(({ columns }) => columns.filter(({ name }) => name === source.column || words.includes(name)));
  // Where two of its tables have a column of one name, the query may read just one of them.
  return named.filter((column) => !named.some((other) => other !== column && other.name === column.name));
}
