import { findTable } from '../catalog.js';
import { type Connection, type Database, openDatabase, type Sql } from '../database.js';
import { requireSchema } from '../migrate.js';
import { type FolderOptions, withTableLock } from './locking.js';
import { ensureNameIndex, hasNameIndex } from './name-index.js';
import { compare, type FolderCounts, recount } from './recount.js';
import { type FolderIndex, findIndex, requireAllRows, requireSupported, titleOf, whyUnsupported } from './source.js';
import { lastFoldSql } from './storage.js';
import { TRIGGERS, triggerSql } from './writing.js';

export interface FolderReport extends FolderCounts {
  table: string;
  /** No difference and no problem. */
  ok: boolean;
  /** What would make the index wrong or slow from here on. */
  problems: string[];
}

/** Compares the index with the table's names. It changes nothing and stops no writer. */
export async function verifyFolders(connection: Connection, options: FolderOptions): Promise<FolderReport> {
  const database = openDatabase(connection);
  return inspect(database, await openIndex(database, options), options);
}

/** Mends all that `verifyFolders` reports, while writes go on. The report is of what it found. */
export async function repairFolders(
  connection: Connection,
  options: FolderOptions,
): Promise<Omit<FolderReport, 'ok'> & { repaired: boolean }> {
  const database = openDatabase(connection);
  const index = await openIndex(database, options);
  await requireSupported(database, index.table);
  const { ok, ...found } = await inspect(database, index, options);
  if (!ok) {
    await ensureNameIndex(database, index, options);
    if ((await idleTriggers(database, index)).length > 0) {
      await withTableLock(database, index.table, 'share row exclusive', options, async (sql) => {
        for (const statement of triggerSql(index)) await sql.rows(statement);
      });
    }
    await recount(database, index, options);
  }
  return { ...found, repaired: !ok };
}

async function openIndex(sql: Sql, options: FolderOptions): Promise<FolderIndex> {
  await requireSchema(sql);
  const table = await findTable(sql, options.table);
  await requireAllRows(sql, table);
  return findIndex(sql, table);
}

async function inspect(database: Database, index: FolderIndex, options: FolderOptions): Promise<FolderReport> {
  const unsupported = await whyUnsupported(database, index.table);
  const [last] = await database.rows<{ ready: boolean }>(lastFoldSql(index));
  const problems = [
    ...(unsupported ? [`The table can no longer be indexed: ${unsupported}.`] : []),
    ...(await idleTriggers(database, index)).map((name) => `The trigger ${name} is disabled or gone.`),
    ...((await hasNameIndex(database, index)) ? [] : ['The table has no index on its names in byte order.']),
    ...(last?.ready ? [] : ['The backfill has not finished.']),
  ];
  const counts = await compare(database, index, options);
  return { table: titleOf(index.table), ok: problems.length + counts.differences.length === 0, ...counts, problems };
}

async function idleTriggers(sql: Sql, { table }: FolderIndex): Promise<string[]> {
  const firing = await sql.rows<{ name: string }>(
    `select tgname::text as name from pg_trigger where tgrelid = $1::oid and tgenabled in ('O', 'A')`,
    [table.oid],
  );
  return TRIGGERS.filter((trigger) => !firing.some(({ name }) => name === trigger));
}
