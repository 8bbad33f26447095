import type { Database, Sql } from '../database.js';
import { json } from '../ledger/query.js';
import { quoteName } from '../quote.js';
import type { CompiledSource } from './compile.js';

// The bounds of one sample. The totals are shared evenly between the columns.
const PAGES_PER_TABLE = 256;
const BYTES_PER_VALUE = 32_768;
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

export interface ColumnSample {
  column: string;
  values: string[];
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
         coalesce((select sum(pg_relation_size(relid)) from pg_partition_tree(c.oid)), pg_relation_size(c.oid)) / 8192 as pages,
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
  signal?: AbortSignal,
): Promise<ColumnSample[]> {
  const columnCount = tables.reduce((sum, { columns }) => sum + columns.length, 0);
  const rows = Math.max(PER_COLUMN.least, Math.min(PER_COLUMN.most, Math.floor(TOTAL.values / columnCount)));
  const samples: ColumnSample[] = [];
  for (const { schema, name, spelled, pages, columns } of tables) {
    if (pages === 0 || columns.length === 0) continue;
    signal?.throwIfAborted();
    // As bytes, since a value that is cut, or lies in a SQL_ASCII database, need not be valid text.
    const valuesOf = (column: TextColumn): string => {
      const text = column.isArray ? `to_json(${quoteName(column.name)})::text` : `${quoteName(column.name)}::text`;
      return `(select string_agg(encode(value, 'hex'), ' ') from (
        select value, sum(length(value)) over (rows unbounded preceding) - length(value) as bytes_before from (
          select substring(convert_to(${text}, 'SQL_ASCII') for ${BYTES_PER_VALUE}) as value from sampled
          where ${quoteName(column.name)} is not null limit ${rows}) cut
        ) counted where bytes_before < ${Math.ceil(TOTAL.bytes / columnCount)})`;
    };
    const found = await json<(string | null)[]>(
      database,
      `with sampled as materialized (
         select ${columns.map((column) => quoteName(column.name)).join()} from ${quoteName(schema)}.${quoteName(name)}
         tablesample system (${Math.min(100, (100 * PAGES_PER_TABLE) / pages)}) order by random())
       select to_json(array[${columns.map(valuesOf).join()}])`,
    );
    columns.forEach((column, at) => {
      const values = [...new Set(found?.[at]?.split(' '))].map((hex) => Buffer.from(hex, 'hex').toString());
      samples.push({ column: `${spelled}.${column.name}`, values });
    });
  }
  return samples;
}

export async function sampleOtherColumns(
  database: Database,
  options: { sources: readonly CompiledSource[]; ignored: readonly string[]; signal: AbortSignal | undefined },
): Promise<ColumnSample[]> {
  const { sources, ignored, signal } = options;
  const isOther = (table: TextTable, { name }: TextColumn): boolean =>
    !sources.some((source) => reads(source, table, name)) &&
    ![table.spelled, `${table.schema}.${table.name}`].some(
      (spelled) => ignored.includes(`${spelled}.${name}`) || ignored.includes(`${spelled}.*`),
    );
  const tables = (await textTables(database)).map((table) => ({
    ...table,
    columns: table.columns.filter((column) => isOther(table, column)),
  }));
  return sampleColumns(database, tables, signal);
}

/** Whoever wrote a query over a column, perhaps to leave some rows out, knows that it holds keys. */
function reads({ source, table: own }: CompiledSource, table: TextTable, column: string): boolean {
  if (source.column) return own?.oid === table.oid && source.column === column;
  const code = (source.sql ?? source.expression ?? '').replace(/'[^']*'/g, '');
  const names = [...code.matchAll(/"([^"]+)"|[\p{L}\d_$]+/gu)].map(([word, quoted]) => quoted ?? word.toLowerCase());
  return (own ? own.oid === table.oid : names.includes(table.name)) && names.includes(column);
}
