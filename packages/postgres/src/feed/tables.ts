import { SweepfenceError } from '@sweepfence/core';
import { findTable, isStored, type Table } from '../catalog.js';
import { type Connection, one, openDatabase, type Sql } from '../database.js';
import { requireSchema } from '../migrate.js';
import { quoteName, quoteText } from '../quote.js';

// Triggers fire in the order of their names. Ours come before any that might change the row again.
const ROW_TRIGGER = '"!sweepfence_feed"';
const TRUNCATE_TRIGGER = '"!sweepfence_feed_truncate"';

export interface FeedTablesOptions {
  tables: readonly string[];
  signal?: AbortSignal | undefined;
}

/** Captures the changes of these tables from now on, all or none. It is safe to run again. */
export function installFeed(
  connection: Connection,
  options: FeedTablesOptions & {
    /** Also send NOTIFY on each commit. PostgreSQL cannot prepare a transaction that does. */
    notify?: boolean | undefined;
  },
): Promise<{ installed: string[] }> {
  return forEachTable(connection, options, async (sql, table) => {
    const name =
      (await feedName(sql, table)) ?? (table.schema === 'public' ? table.name : `${table.schema}.${table.name}`);
    await checkTable(sql, table, name);
    const create = async (trigger: string, on: string, events: string, level: string): Promise<void> => {
      const words = [name, options.notify ? 'notify' : 'quiet', on === table.sql ? 'table' : 'partition'];
      await sql.rows(`create or replace trigger ${trigger} after ${events} on ${on} for each ${level}
                      execute function sweepfence.feed_capture(${words.map(quoteText).join(', ')})`);
      // Also for a session in replica mode, such as a bulk load or logical replication.
      await sql.rows(`alter table ${on} enable always trigger ${trigger}`);
    };
    await create(ROW_TRIGGER, table.sql, 'insert or update or delete', 'row');
    for (const part of await partsOf(sql, table)) await create(TRUNCATE_TRIGGER, part, 'truncate', 'statement');
    if (table.kind === 'p') await letOwnerAddPartitions(sql, table);
    return name;
  }).then((installed) => ({ installed }));
}

/** Stops capturing. What was captured is still delivered, and trimmed as usual. */
export function uninstallFeed(connection: Connection, options: FeedTablesOptions): Promise<{ uninstalled: string[] }> {
  return forEachTable(connection, options, async (sql, table) => {
    const name = await feedName(sql, table);
    if (name === undefined) return undefined;
    await sql.rows(`drop trigger ${ROW_TRIGGER} on ${table.sql}`);
    for (const part of await partsOf(sql, table))
      await sql.rows(`drop trigger if exists ${TRUNCATE_TRIGGER} on ${part}`);
    return name;
  }).then((uninstalled) => ({ uninstalled }));
}

function forEachTable(
  connection: Connection,
  { tables, signal }: FeedTablesOptions,
  work: (sql: Sql, table: Table) => Promise<string | undefined>,
): Promise<string[]> {
  return openDatabase(connection).transaction(
    async (sql) => {
      await requireSchema(sql);
      await sql.rows(`select pg_advisory_xact_lock(hashtextextended('sweepfence feed', 0))`);
      const names = new Set<string | undefined>();
      for (const table of tables) names.add(await work(sql, await findTable(sql, table)));
      return [...names].filter((name) => name !== undefined);
    },
    // The application's statements queue behind a lock that we wait for.
    { settings: { lock_timeout: '5s' }, signal },
  );
}

/** The name it was installed under. That outlives a rename, so that consumers' filters go on matching. */
async function feedName(sql: Sql, table: Table): Promise<string | undefined> {
  const text = 'select name from sweepfence.feed_table where source = $1::oid';
  return (await sql.rows<{ name: string }>(text, [table.oid]))[0]?.name;
}

async function partsOf(sql: Sql, table: Table): Promise<string[]> {
  const partitions = await sql.rows<{ name: string }>(
    'select relid::text as name from pg_partition_tree($1::oid) where level > 0',
    [table.oid],
  );
  return [table.sql, ...partitions.map(({ name }) => name)];
}

async function checkTable(sql: Sql, table: Table, name: string): Promise<void> {
  const facts = await one<Record<'partition' | 'inherited' | 'taken' | 'readable', boolean> & { keeper: string }>(
    sql,
    `select relispartition as partition,
            relkind = 'r' and exists (select from pg_inherits where inhparent = c.oid) as inherited,
            exists (select from sweepfence.feed_table where name = $2 and source <> c.oid) as taken,
            sweepfence.feed_may_read(keeper, c.oid) as readable, keeper::text
     from pg_class c,
          (select pg_get_userbyid(relowner) as keeper from pg_class where oid = 'sweepfence.feed_change'::regclass) feed
     where c.oid = $1::oid`,
    [table.oid, name],
  );
  const refuse = (problem: string): never => {
    throw new SweepfenceError('bad_usage', `The feed cannot capture "${name}". ${problem}`);
  };
  if (!isStored(table) || table.schema === 'sweepfence') refuse('Name a table of your own.');
  if (facts.partition) refuse('It is a partition. Name the table that it belongs to.');
  if (facts.inherited) refuse('Other tables inherit from it, and their changes would be missed. Name each of them.');
  if (facts.taken) refuse('A renamed table is captured under that name. Uninstall that one first.');
  if (!facts.readable) {
    refuse(
      `The role "${facts.keeper}" owns the feed, and would see rows that it may not read. Grant it SELECT, and BYPASSRLS if row security applies to it.`,
    );
  }
}

/** A new partition inherits the trigger only if its creator may execute the function. */
async function letOwnerAddPartitions(sql: Sql, table: Table): Promise<void> {
  const [needy] = await sql.rows<{ owner: string }>(
    `select pg_get_userbyid(relowner)::text as owner from pg_class
     where oid = $1::oid and not has_function_privilege(relowner, 'sweepfence.feed_capture()', 'execute')`,
    [table.oid],
  );
  if (needy) await sql.rows(`grant execute on function sweepfence.feed_capture to ${quoteName(needy.owner)}`);
}
