import { SweepfenceError } from '@sweepfence/core';
import { type Column, findColumn, type Table } from '../catalog.js';
import { one, type Sql } from '../database.js';

export interface FolderColumns {
  /** The column that holds paths such as `a/b/c.png`. */
  name: string;
  /** A column that divides the table into separate trees. */
  bucket?: string | undefined;
  /** A column of byte counts, to total by folder. */
  size?: string | undefined;
}

export interface SourceColumn extends Column {
  number: number;
  /** The built-in type that its values are compared as. */
  base: string;
  /** A collation under which equal means the same bytes, for the types that have one. */
  collation: 'C' | 'default' | undefined;
}

/** The application's table. */
export interface Source {
  table: Table;
  name: SourceColumn;
  bucket: SourceColumn | undefined;
  size: SourceColumn | undefined;
}

export interface FolderIndex extends Source {
  /** Its tables and functions are named `sweepfence.{prefix}_…`. */
  prefix: string;
}

const TEXT = ['text', 'varchar', 'citext'];
const WHOLE = ['int2', 'int4', 'int8'];
// Only types whose values keep their spelling: an enum's label can be renamed with no trigger firing.
const TYPES = {
  name: { allowed: TEXT, advice: 'text or varchar' },
  bucket: { allowed: [...TEXT, ...WHOLE, 'uuid'], advice: 'text, varchar, uuid or an integer type' },
  size: { allowed: [...WHOLE, 'numeric'], advice: 'an integer type or numeric' },
};

export function titleOf(table: Table): string {
  return `${table.schema}.${table.name}`;
}

export function columnsOf({ name, bucket, size }: Source): FolderColumns {
  return { name: name.name, bucket: bucket?.name, size: size?.name };
}

export async function findSource(sql: Sql, table: Table, columns: FolderColumns): Promise<Source> {
  const given = [columns.name, columns.bucket, columns.size].filter((column) => column !== undefined);
  if (new Set(given).size < given.length) {
    throw new SweepfenceError('bad_config', 'The name, the bucket and the size must be different columns.');
  }
  return {
    table,
    name: await findSourceColumn(sql, table, 'name', columns.name),
    bucket: columns.bucket === undefined ? undefined : await findSourceColumn(sql, table, 'bucket', columns.bucket),
    size: columns.size === undefined ? undefined : await findSourceColumn(sql, table, 'size', columns.size),
  };
}

async function findSourceColumn(
  sql: Sql,
  table: Table,
  role: keyof FolderColumns,
  spelled: string,
): Promise<SourceColumn> {
  const column = await findColumn(sql, table, spelled);
  const found = await one<{ number: number; base: string; byDefault: boolean; virtual: boolean }>(
    sql,
    `with recursive a as (select * from pg_attribute where attrelid = $1::oid and attname = $2),
       types(oid) as (select atttypid from a union all select typbasetype from pg_type join types using (oid))
     select attnum as number, typname::text as base, attgenerated = 'v' as virtual,
            attcollation = 'pg_catalog."default"'::regcollation as "byDefault"
     from a, types join pg_type using (oid) where typtype <> 'd'`,
    [table.oid, column.name],
  );
  const refuse = (reason: string): never => {
    throw new SweepfenceError('bad_config', `The ${role} column "${column.name}" ${reason}.`);
  };
  if (!TYPES[role].allowed.includes(found.base)) refuse(`is ${column.type}. It must be ${TYPES[role].advice}`);
  if (found.virtual) refuse('is virtual, so triggers cannot read it. Make it a stored column');
  const isText = TEXT.includes(found.base);
  const collation = isText ? (role === 'bucket' && found.byDefault ? 'default' : 'C') : undefined;
  return { ...column, number: found.number, base: isText ? 'text' : found.base, collation };
}

/** Why triggers on this table would miss some of its changes. */
export async function whyUnsupported(sql: Sql, table: Table): Promise<string | undefined> {
  const { reason } = await one<{ reason: string | null }>(
    sql,
    `select case
       when relkind in ('v', 'm') then 'it is a view, whose rows change with no trigger firing'
       when relkind = 'f' then 'it is a foreign table, whose rows change with no trigger firing'
       when relkind = 'p' then 'it is partitioned, and a write to a partition fires none of its statement triggers'
       when relispartition then 'it is a partition, and a write to its parent fires none of its statement triggers'
       when exists (select from pg_inherits where c.oid in (inhrelid, inhparent))
         then 'it uses inheritance, and a write to a parent or a child fires none of its statement triggers'
       when relpersistence = 'u' then 'it is unlogged, and a crash empties it with no trigger firing'
       when exists (select from pg_subscription_rel where srrelid = c.oid)
         then 'a subscription writes to it, which fires no statement trigger'
       end as reason
     from pg_class c where oid = $1::oid`,
    [table.oid],
  );
  return reason ?? undefined;
}

export async function requireSupported(sql: Sql, table: Table): Promise<void> {
  const reason = await whyUnsupported(sql, table);
  if (!reason) return;
  throw new SweepfenceError('bad_config', `"${titleOf(table)}" cannot have a folder index: ${reason}.`);
}

/** Counts taken through a policy would be short. */
export async function requireAllRows(sql: Sql, table: Table): Promise<void> {
  const { hidden } = await one<{ hidden: boolean }>(sql, 'select row_security_active($1::oid) as hidden', [table.oid]);
  if (!hidden) return;
  throw new SweepfenceError(
    'database_denied',
    `Row-level security may hide rows of "${titleOf(table)}" from this role. Connect as one with BYPASSRLS, or as the owner of a table that does not force it.`,
  );
}

export async function findPrefix(sql: Sql, table: Table): Promise<string | undefined> {
  const { prefix } = await one<{ prefix: string | null }>(sql, 'select sweepfence.folder_index($1::oid) as prefix', [
    table.oid,
  ]);
  return prefix ?? undefined;
}

/** The index as it was installed, under today's names: each column has a function that depends on it alone. */
export async function findIndex(sql: Sql, table: Table): Promise<FolderIndex> {
  const prefix = await findPrefix(sql, table);
  if (!prefix) {
    throw new SweepfenceError(
      'bad_config',
      `"${titleOf(table)}" has no folder index. Run \`sweepfence folders install\`.`,
    );
  }
  const found = await sql.rows<{ reader: string; name: string }>(
    `select p.proname::text as reader, a.attname::text as name
     from pg_depend d join pg_proc p on p.oid = d.objid
       join pg_attribute a on (a.attrelid, a.attnum) = (d.refobjid, d.refobjsubid)
     where d.refclassid = 'pg_class'::regclass and d.refobjid = $1::oid and d.classid = 'pg_proc'::regclass
       and p.pronamespace = 'sweepfence'::regnamespace`,
    [table.oid],
  );
  const [name, bucket, size, all] = ['name', 'bucket', 'size', 'objects'].map(
    (role) => found.find(({ reader }) => reader === `${prefix}_${role}`)?.name,
  );
  if (name === undefined || all === undefined) throw columnDropped(titleOf(table));
  return { ...(await findSource(sql, table, { name, bucket, size })), prefix };
}

export function columnDropped(title: string): SweepfenceError {
  return new SweepfenceError(
    'bad_config',
    `A column of the folder index of "${title}" was dropped. Run \`sweepfence folders uninstall\`.`,
  );
}
