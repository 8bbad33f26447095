import { setTimeout } from 'node:timers/promises';
import { SweepfenceError } from '@sweepfence/core';
import { type Connection, type Database, openDatabase, sqlOn } from '../database.js';
import { requireSchema } from '../migrate.js';
import type { AnyTables } from './change.js';
import { Lease } from './lease.js';
import { publishAll } from './publish.js';
import { type FeedOptions, type FeedSettings, parseFeedOptions } from './settings.js';
import { type Feed, Subscription } from './subscription.js';
import { DURABLE_TRANSACTION } from './transaction.js';

/** Resolves once the consumer's position is saved in the database, and this process alone holds its name. */
export async function openFeed<Tables = AnyTables>(
  connection: Connection,
  options: FeedOptions<NoInfer<Tables>>,
): Promise<Feed<Tables>> {
  const settings = parseFeedOptions(options);
  const { consumer, ifBusy, listener, signal } = settings;
  const database = openDatabase(connection);
  signal?.throwIfAborted();
  await requireSchema(database);
  await checkFilter(database, settings);
  if (listener) await sqlOn(listener).rows('listen sweepfence_feed');
  await register(database, settings);
  const lease = new Lease(database, settings);
  while (!(await lease.take())) {
    if (ifBusy === 'throw') {
      throw new SweepfenceError(
        'feed_busy',
        `Another process is reading as "${consumer}". Stop it, or use another name.`,
      );
    }
    await setTimeout(Math.min(settings.lease / 10, 1000), undefined, { signal });
  }
  return new Subscription(database, settings, lease) as unknown as Feed<Tables>;
}

/** A misspelled table would match nothing, and the consumer would checkpoint past all that it was meant to read. */
async function checkFilter(database: Database, settings: FeedSettings): Promise<void> {
  if (!settings.filter.tables) return;
  const rows = await database.rows<{ name: string }>('select name from sweepfence.feed_table order by name');
  const names = rows.map(({ name }) => name);
  for (const table of settings.filter.tables) {
    if (names.includes(table) || (await hasUnread(database, settings, table))) continue;
    throw new SweepfenceError(
      'bad_config',
      `feed.filter.tables: the feed does not capture "${table}". Install it there, or choose from: ${names.join(', ') || '(none)'}.`,
    );
  }
}

/** A table that was uninstalled or dropped may have left changes, which taking it out of the filter would skip. */
async function hasUnread(database: Database, { consumer, signal }: FeedSettings, table: string): Promise<boolean> {
  await publishAll(database, signal);
  const unread = await database.rows(
    `select from sweepfence.feed_visible
     where position > (select position from sweepfence.feed_consumer where name = $1) and table_name = $2 limit 1`,
    [consumer, table],
  );
  return unread.length > 0;
}

/** Saves a new consumer's start. An existing one is left as it is. */
async function register(database: Database, { consumer, start, signal }: FeedSettings): Promise<void> {
  if ((await database.rows('select from sweepfence.feed_consumer where name = $1', [consumer])).length > 0) return;
  if (start === 'now') await publishAll(database, signal);
  await database.transaction(async (sql) => {
    await sql.rows('select sweepfence.feed_pin_tail()');
    await sql.rows(
      `insert into sweepfence.feed_consumer (name, position, updated_at)
       select $1, ${start === 'now' ? 'head' : 'tail'}, sweepfence.now() from sweepfence.feed_extent
       on conflict do nothing`,
      [consumer],
    );
  }, DURABLE_TRANSACTION);
}
