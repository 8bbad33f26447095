import { SweepfenceError } from '@sweepfence/core';
import type { Sql } from './database.js';
import { quoteName } from './quote.js';

export interface Table {
  oid: string;
  schema: string;
  name: string;
  /** Quoted and qualified, ready for a statement. */
  sql: string;
  /** `pg_class.relkind`. */
  kind: string;
}

export interface Column {
  name: string;
  /** Quoted, ready for a statement. */
  sql: string;
  /** As `format_type` spells it. */
  type: string;
}

/** Finds `name` or `schema.name`, spelled as the catalog spells it. A bare name follows the search path. */
export async function findTable(sql: Sql, spelled: string): Promise<Table> {
  const similar = await sql.rows<Omit<Table, 'sql'> & { visible: boolean }>(
    `select c.oid::text, n.nspname::text as schema, c.relname::text as name, c.relkind::text as kind,
            pg_table_is_visible(c.oid) as visible
     from pg_class c join pg_namespace n on n.oid = c.relnamespace
     where c.relkind in ('r', 'p', 'v', 'm', 'f') and c.relpersistence <> 't'
       and lower(replace($1, '"', '')) in
           (lower(replace(c.relname, '"', '')), lower(replace(n.nspname || '.' || c.relname, '"', '')))`,
    [spelled],
  );
  const [table, other] = similar.filter(
    ({ schema, name, visible }) => `${schema}.${name}` === spelled || (visible && name === spelled),
  );
  if (other) throw new SweepfenceError('bad_config', `"${spelled}" names two tables. Put its schema in front.`);
  if (!table) {
    const names = similar.map(({ schema, name }) => `"${schema}.${name}"`);
    const advice = names.length
      ? `Did you mean ${names.join(' or ')}?`
      : 'Check its name, its schema and the database.';
    throw new SweepfenceError('bad_config', `There is no table "${spelled}". ${advice}`);
  }
  const { oid, schema, name, kind } = table;
  return { oid, schema, name, kind, sql: `${quoteName(schema)}.${quoteName(name)}` };
}

export async function findColumn(sql: Sql, table: Table, spelled: string): Promise<Column> {
  const columns = await sql.rows<Omit<Column, 'sql'>>(
    `select attname::text as name, format_type(atttypid, atttypmod) as type
     from pg_attribute where attrelid = $1::oid and attnum > 0 and not attisdropped order by attnum`,
    [table.oid],
  );
  const column = columns.find(({ name }) => name === spelled);
  if (column) return { ...column, sql: quoteName(column.name) };
  throw new SweepfenceError(
    'bad_config',
    `The table "${table.schema}.${table.name}" has no column "${spelled}". It has: ${columns.map(({ name }) => name).join(', ')}.`,
  );
}

/** A plain or partitioned table, which can take a row trigger and be sampled by page. */
export function isStored({ kind }: Table): boolean {
  return kind === 'r' || kind === 'p';
}

/** SQL for how many pages the table with this OID has, with all its partitions. */
export function pagesOf(oid: string): string {
  return `coalesce((select sum(pg_relation_size(relid)) from pg_partition_tree(${oid})), pg_relation_size(${oid})) / 8192`;
}

/** False before `migrate`, and for a role that may not use our schema. */
export async function canCall(sql: Sql, name: string): Promise<boolean> {
  const found = await sql.rows(
    `select 1 from pg_proc p join pg_namespace n on n.oid = pronamespace
     where nspname = 'sweepfence' and proname = $1 and has_schema_privilege(n.oid, 'usage')`,
    [name],
  );
  return found.length > 0;
}
