import { isDeepStrictEqual } from 'node:util';
import { SweepfenceError } from '@sweepfence/core';
import { findTable, type Table } from '../catalog.js';
import { type Connection, type Database, one, openDatabase, type Sql } from '../database.js';
import { sqlState } from '../errors.js';
import { requireSchema } from '../migrate.js';
import { foldingSql } from './folding.js';
import { type FolderOptions, withTableLock } from './locking.js';
import { ensureNameIndex, ownIndexes } from './name-index.js';
import { dropAbandoned, grantRights } from './parts.js';
import { readingSql } from './reading.js';
import { recount } from './recount.js';
import {
  columnsOf,
  type FolderColumns,
  type FolderIndex,
  findIndex,
  findPrefix,
  findSource,
  requireAllRows,
  requireSupported,
  type Source,
  titleOf,
} from './source.js';
import { partsOf, readerSql, tableSql } from './storage.js';
import { repairFolders } from './verify.js';
import { recordSql, triggerSql } from './writing.js';

/** Indexes a table while it is in use. Run again, it finishes an install that was cut short, or repairs. */
export async function installFolders(
  connection: Connection,
  options: FolderOptions & FolderColumns,
): Promise<{ table: string; created: boolean; folders: number }> {
  const database = openDatabase(connection);
  const table = await findOwnTable(database, options);
  await requireSupported(database, table);
  await requireAllRows(database, table);
  const source = await findSource(database, table, options);
  const index = (await findPrefix(database, table)) ? undefined : await create(database, source, options);
  if (!index) {
    const found = await findIndex(database, table);
    const installed = columnsOf(found);
    if (!isDeepStrictEqual(installed, columnsOf(source))) {
      throw new SweepfenceError(
        'bad_config',
        `"${titleOf(table)}" already has a folder index on other columns, ${JSON.stringify(installed)}. Uninstall that one first.`,
      );
    }
    // A restore without privileges has lost them.
    await database.transaction(async (sql) => {
      await dropAbandoned(sql);
      await grantRights(sql, found);
    });
    return { table: titleOf(table), created: false, folders: (await repairFolders(connection, options)).folders };
  }
  try {
    await recount(database, index, options);
  } catch (error) {
    // The data is at fault, so another try would fail too.
    if (/^(22|54|0A)/.test(sqlState(error) ?? '')) await uninstallFolders(connection, options);
    throw error;
  }
  const { folders } = await one<{ folders: number }>(
    database,
    `select count(*)::float8 as folders from ${partsOf(index)}_folders where segment <> ''`,
  );
  return { table: titleOf(table), created: true, folders };
}

/** From this commit on every change is counted. Undefined if another host came first. */
async function create(database: Database, source: Source, options: FolderOptions): Promise<FolderIndex | undefined> {
  await ensureNameIndex(database, source, options);
  return withTableLock(database, source.table, 'share row exclusive', options, async (sql) => {
    if (await findPrefix(sql, source.table)) return undefined;
    await dropAbandoned(sql);
    const { prefix, secured } = await one<{ prefix: string; secured: boolean }>(
      sql,
      `select 'folders_' || coalesce(max(substring(proname from '^folders_([0-9]+)_')::integer), 0) + 1 as prefix,
              (select relrowsecurity from pg_class where oid = $1::oid) as secured
       from pg_proc where pronamespace = 'sweepfence'::regnamespace`,
      [source.table.oid],
    );
    const index = { ...source, prefix };
    const parts = [readerSql, tableSql, foldingSql, recordSql, readingSql, triggerSql];
    const statements = parts.flatMap((part) => part(index));
    // pg_read_all_data passes grants but not row security. Only here, since it also stops that role's pg_dump.
    for (const table of secured ? ['folders', 'changes'] : []) {
      statements.push(`alter table ${partsOf(index)}_${table} enable row level security`);
    }
    for (const statement of statements) await sql.rows(statement);
    await grantRights(sql, index);
    return index;
  });
}

/** Removes all that `installFolders` made, and what the indexes of dropped tables have left. */
export async function uninstallFolders(
  connection: Connection,
  options: FolderOptions,
): Promise<{ table: string; removed: boolean }> {
  const database = openDatabase(connection);
  await requireSchema(database);
  // First, so that it is done even when the table named is the one that is gone.
  await database.transaction(dropAbandoned);
  const table = await findOwnTable(database, options);
  const isIndexed = (await findPrefix(database, table)) || (await ownIndexes(database, table)).length > 0;
  if (!isIndexed) return { table: titleOf(table), removed: false };
  await withTableLock(database, table, 'access exclusive', options, async (sql) => {
    const prefix = await findPrefix(sql, table);
    if (prefix) await sql.rows(`drop function ${partsOf({ prefix })}_table cascade`);
    await dropAbandoned(sql);
    for (const { name } of await ownIndexes(sql, table)) await sql.rows(`drop index ${name}`);
  });
  return { table: titleOf(table), removed: true };
}

async function findOwnTable(sql: Sql, options: FolderOptions): Promise<Table> {
  await requireSchema(sql);
  const table = await findTable(sql, options.table);
  const { owns, creates } = await one<{ owns: boolean; creates: boolean }>(
    sql,
    `select pg_has_role(relowner, 'usage') as owns, has_schema_privilege('sweepfence', 'create') as creates
     from pg_class where oid = $1::oid`,
    [table.oid],
  );
  if (owns && creates) return table;
  throw new SweepfenceError(
    'database_denied',
    `Connect as a role that owns "${titleOf(table)}" and may create objects in the schema sweepfence.`,
  );
}
