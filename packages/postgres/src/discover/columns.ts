import type { Column } from '@sweepfence/core/internal';
import { pagesOf } from '../catalog.js';
import type { Database, Sql } from '../database.js';
import { json } from '../ledger/query.js';
import { sampleColumns, type TextTable, textTables } from '../references/sample.js';

export interface CatalogColumn extends Column {
  oid: string;
  schema: string;
  relation: string;
  pages: number;
}

/** Every column that could name a file. An id that only cites another table is left out. */
export async function listColumns(sql: Sql): Promise<Column[]> {
  const columns = await json<CatalogColumn[]>(
    sql,
    `with recursive kinds (oid, kind) as (
       select oid, case when typname in ('json', 'jsonb', 'hstore') then 'document' when typname = 'uuid' then 'uuid'
                        when typcategory = 'S' then 'text' when typcategory = 'N' then 'integer' else 'other' end
       from pg_type where typtype = 'c' or typtype = 'b' and (
         typcategory = 'S' or typname in ('json', 'jsonb', 'hstore', 'uuid', 'int4', 'int8', 'bytea', 'xml'))
       union
       select t.oid, case when t.typtype = 'd' then kind when kind in ('text', 'document') then 'document' else 'other' end
       from kinds join pg_type t
         on kinds.oid = case when t.typtype = 'd' then t.typbasetype
                             when t.typcategory = 'A' and kind <> 'integer' then t.typelem end)
     select json_agg(t order by "table", attnum) from (
       select c.oid::text, n.nspname as schema, c.relname as relation, a.attname as name, a.attnum, kind,
         case when pg_table_is_visible(c.oid) then c.relname::text else n.nspname || '.' || c.relname end as "table",
         ${pagesOf('c.oid')} as pages,
         'p' = any (roles) as "isPrimaryKey",
         case when not (has_schema_privilege(n.oid, 'usage') and has_column_privilege(c.oid, a.attnum, 'select')) then 'privilege'
              when row_security_active(c.oid) then 'row_security' end as hidden
       from pg_class c join pg_namespace n on n.oid = c.relnamespace
       join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
       join kinds on kinds.oid = a.atttypid
       cross join lateral (
         select array(select contype from pg_constraint where conrelid = c.oid and conkey = array[a.attnum]) as roles) constraints
       where c.relkind in ('r', 'p') and not c.relispartition and c.relpersistence <> 't'
         and n.nspname not in ('sweepfence', 'sweepfence_jobs', 'information_schema') and n.nspname !~ '^pg_'
         and (kind in ('text', 'document', 'other') or 'p' = any (roles) or kind = 'uuid' and 'f' <> all (roles))) t`,
  );
  return columns ?? [];
}

/** Text is sampled just as the `undeclared_reference` hold samples it. The columns come from `listColumns`. */
export async function sampleOf(
  database: Database,
  given: readonly Column[],
  signal?: AbortSignal,
): Promise<Map<Column, string[]>> {
  const columns = given as readonly CatalogColumn[];
  const byName = new Map(columns.map((column) => [`${column.table}.${column.name}`, column]));
  const texts = (await textTables(database)).map((table) => ({
    ...table,
    columns: table.columns.filter(({ name }) => byName.has(`${table.spelled}.${name}`)),
  }));
  const rest = columns
    .filter(({ kind }) => kind === 'uuid' || kind === 'other')
    .map(
      ({ oid, schema, relation, table, pages, name }): TextTable => ({
        oid,
        schema,
        name: relation,
        spelled: table,
        pages,
        columns: [{ name, isArray: false }],
      }),
    );
  const values = new Map(given.map((column): [Column, string[]] => [column, []]));
  for (const sample of await sampleColumns(database, [...texts, ...rest], { signal })) {
    const column = byName.get(sample.column) as Column;
    values.set(column, column.kind === 'other' ? sample.values.flatMap(readingsOf) : sample.values);
  }
  return values;
}

/** Bytes come as hex. They may be a digest, or text. */
function readingsOf(value: string): string[] {
  return value.startsWith('\\x') ? [value, Buffer.from(value.slice(2), 'hex').toString()] : [value];
}
