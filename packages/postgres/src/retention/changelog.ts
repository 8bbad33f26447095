import { SweepfenceError } from '@sweepfence/core';
import { hasCode } from '@sweepfence/core/internal';
import { type Column, findColumn, findTable, type Table } from '../catalog.js';
import { one, type Sql } from '../database.js';
import { quoteText } from '../quote.js';
import type { Settings } from './settings.js';

export interface KeyColumn extends Column {
  /** With no domain, length or precision, so that a cast to it rounds nothing. */
  type: string;
  /** A `collate` clause, or nothing. */
  collate: string;
  nullable: boolean;
}

/** Settings that have been checked against the catalog. */
export interface Changelog {
  settings: Settings;
  table: Table;
  time: KeyColumn;
  position: KeyColumn[];
  stream: KeyColumn | undefined;
}

export const ZONED = 'timestamp with time zone';
export const UNZONED = 'timestamp without time zone';

/** Values travel as text, which keeps microseconds and 64 bits whatever parsers the application has set. */
export function literal(column: KeyColumn, value: string): string {
  return `${quoteText(value)}::${column.type}`;
}

export function tuple(columns: KeyColumn[], values: string[]): string {
  return `(${columns.map((column, index) => literal(column, values[index] as string)).join(', ')})`;
}

export function namesOf(columns: KeyColumn[]): string {
  return columns.map(({ sql }) => sql).join(', ');
}

export async function resolveChangelogs(sql: Sql, all: Settings[]): Promise<Changelog[]> {
  const owners = new Map<string, string>();
  const changelogs: Changelog[] = [];
  for (const [index, settings] of all.entries()) {
    const field: Field = (name, work) =>
      work.catch((error: unknown) => {
        if (!hasCode(error, 'bad_config')) throw error;
        throw new SweepfenceError('bad_config', `changelogs[${index}].${name}: ${error.message}`);
      });
    const table = await field('table', findTable(sql, settings.table));
    await field('table', checkTable(sql, table, settings, owners));
    changelogs.push({ settings, table, ...(await findColumns(sql, table, settings, field)) });
  }
  return changelogs;
}

type Field = <Result>(name: string, work: Promise<Result>) => Promise<Result>;

function refuse(message: string): never {
  throw new SweepfenceError('bad_config', message);
}

async function checkTable(sql: Sql, table: Table, { id, feed }: Settings, owners: Map<string, string>): Promise<void> {
  if (table.schema === 'sweepfence' && !feed) refuse('This is our own table. To trim the feed, set `feed: true`.');
  const parts = await sql.rows<{ oid: string; kind: string; inherited: boolean; cascades: boolean }>(
    `with part as (select $1::oid as oid union select relid from pg_partition_tree($1::oid))
     select oid::text, relkind::text as kind,
            relkind = 'r' and exists (select from pg_inherits where inhparent = c.oid) as inherited,
            exists (select from pg_constraint where conrelid = c.oid and confdeltype = 'c'
                    and confrelid in (select oid from part)) as cascades
     from part join pg_class c using (oid)`,
    [table.oid],
  );
  for (const { oid, kind, inherited, cascades } of parts) {
    if (!['r', 'p'].includes(kind)) refuse('Only a table whose rows are all stored here can be trimmed. Name one.');
    if (inherited) refuse('Other tables inherit from this one. Give each of them its own entry.');
    if (cascades) refuse('A foreign key cascades from old rows to newer ones, read or not. Remove the cascade.');
    const other = owners.get(oid);
    if (other) refuse(`"${other}" trims these rows too, and would ignore these consumers. Join the two entries.`);
    owners.set(oid, id);
  }
}

async function findColumns(
  sql: Sql,
  table: Table,
  settings: Settings,
  field: Field,
): Promise<Pick<Changelog, 'time' | 'position' | 'stream'>> {
  const find = async (name: string, types?: string[]): Promise<KeyColumn> => {
    const column = await describe(sql, table, await findColumn(sql, table, name));
    if (types && !types.includes(column.type)) refuse(`"${name}" is ${column.type}. Name a timestamp column.`);
    return column;
  };
  const time = await field('time', find(settings.time, [ZONED, UNZONED]));
  const position: KeyColumn[] = [];
  for (const name of settings.position) position.push(await field('position', find(name)));
  const stream = settings.stream === undefined ? undefined : await field('stream', find(settings.stream));
  return { time, position, stream };
}

async function describe(sql: Sql, table: Table, column: Column): Promise<KeyColumn> {
  const facts = await one<Pick<KeyColumn, 'type' | 'collate' | 'nullable'>>(
    sql,
    `with recursive attribute as (select * from pg_attribute where attrelid = $1::oid and attname = $2),
     type as (select atttypid as oid from attribute
              union all select typbasetype from pg_type join type using (oid) where typtype = 'd')
     select format_type(oid, -1) as type, not attnotnull as nullable,
            coalesce('collate ' || nullif(attcollation, 0)::regcollation, '') as collate
     from attribute, type join pg_type using (oid) where typtype <> 'd'`,
    [table.oid, column.name],
  );
  return { ...column, ...facts };
}
