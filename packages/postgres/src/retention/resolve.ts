import { SweepfenceError } from '@sweepfence/core';
import { hasCode } from '@sweepfence/core/internal';
import { type Column, findColumn, findTable, type Table } from '../catalog.js';
import { one, type Sql } from '../database.js';
import { type Changelog, type KeyColumn, PARTS, UNZONED, ZONED } from './changelog.js';
import type { Settings } from './settings.js';

/** Checks the settings against the catalog, and against each other. */
export async function resolveChangelogs(sql: Sql, all: Settings[]): Promise<Changelog[]> {
  const owners: Owners = new Map();
  const found: { settings: Settings; table: Table; field: Field }[] = [];
  for (const [index, settings] of all.entries()) {
    const field = fieldOf(index);
    const table = await field('table', findTable(sql, settings.table));
    await field('table', checkTable(sql, table, settings, owners));
    found.push({ settings, table, field });
  }
  const changelogs: Changelog[] = [];
  for (const { settings, table, field } of found) {
    await field('table', checkCascades(sql, table, owners));
    changelogs.push({ settings, table, ...(await findColumns(sql, table, settings, field)) });
  }
  return changelogs;
}

/** The id of the entry that trims each table or partition, by its oid. */
type Owners = Map<string, string>;

/** Puts the name of a setting in front of its fault. */
type Field = <Result>(name: string, work: Promise<Result>) => Promise<Result>;

function fieldOf(index: number): Field {
  return (name, work) =>
    work.catch((error: unknown) => {
      if (!hasCode(error, 'bad_config')) throw error;
      refuse(`changelogs[${index}].${name}: ${error.message}`);
    });
}

function refuse(message: string): never {
  throw new SweepfenceError('bad_config', message);
}

async function checkTable(sql: Sql, table: Table, { id, feed }: Settings, owners: Owners): Promise<void> {
  if (table.schema === 'sweepfence' && !feed) refuse('This is our own table. To trim the feed, set `feed: true`.');
  const parts = await sql.rows<{ oid: string; kind: string; inherited: boolean }>(
    `select oid::text, relkind::text as kind,
            relkind = 'r' and exists (select from pg_inherits where inhparent = c.oid) as inherited
     from pg_class c where oid in (${PARTS})`,
    [table.oid],
  );
  for (const { oid, kind, inherited } of parts) {
    if (!['r', 'p'].includes(kind)) refuse('Only a table whose rows are all stored here can be trimmed. Name one.');
    if (inherited) refuse('Other tables inherit from this one. Give each of them its own entry.');
    const other = owners.get(oid);
    if (other) refuse(`"${other}" trims these rows too, and would ignore these consumers. Join the two entries.`);
    owners.set(oid, id);
  }
}

/** A cascade obeys none of the rules, so it must not reach a changelog, be it this one or by way of other tables. */
async function checkCascades(sql: Sql, table: Table, owners: Owners): Promise<void> {
  const reached = await sql.rows<{ oid: string }>(
    `with recursive reached (oid) as (
       select conrelid from pg_constraint where confdeltype = 'c' and confrelid in (${PARTS})
       union select conrelid from pg_constraint join reached on confrelid = reached.oid where confdeltype = 'c')
     select oid::text from reached`,
    [table.oid],
  );
  for (const { oid } of reached) {
    const id = owners.get(oid);
    if (id) refuse(`A foreign key cascades from these rows to those of "${id}", read or not. Remove the cascade.`);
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
