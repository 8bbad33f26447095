import { setTimeout } from 'node:timers/promises';
import { SweepfenceError } from '@sweepfence/core';
import { type Connection, openDatabase, type Sql, sqlOn } from '../database.js';
import { requireSchema } from '../migrate.js';
import type { AnyTables } from './change.js';
import { Holding, register } from './holding.js';
import { type FeedOptions, type FeedSettings, parseFeedOptions } from './settings.js';
import { type Feed, Subscription } from './subscription.js';

/** Resolves once the consumer's position is saved in the database, and this process alone holds its name. */
export async function openFeed<Tables = AnyTables>(
  connection: Connection,
  options: FeedOptions<NoInfer<Tables>>,
): Promise<Feed<Tables>> {
  const settings = parseFeedOptions(options);
  const { consumer, ifBusy, lease, listener, signal } = settings;
  const database = openDatabase(connection);
  signal?.throwIfAborted();
  await requireSchema(database);
  await checkFilter(database, settings);
  if (listener) await sqlOn(listener).rows('listen sweepfence_feed');
  await register(database, settings);
  const holding = new Holding(database, settings);
  while (!(await holding.take())) {
    if (ifBusy === 'throw') {
      throw new SweepfenceError(
        'feed_busy',
        `Another process is reading as "${consumer}". Stop it, or use another name.`,
      );
    }
    await setTimeout(Math.min(lease / 10, 1000), undefined, { signal });
  }
  return new Subscription(database, settings, holding) as unknown as Feed<Tables>;
}

/** A misspelled table would match nothing, and the consumer would checkpoint past all that it was meant to read. */
async function checkFilter(sql: Sql, { filter }: FeedSettings): Promise<void> {
  if (!filter.tables) return;
  const rows = await sql.rows<{ name: string }>('select name from sweepfence.feed_table order by name');
  const names = rows.map(({ name }) => name);
  const unknown = filter.tables.find((table) => !names.includes(table));
  if (unknown === undefined) return;
  throw new SweepfenceError(
    'bad_config',
    `feed.filter.tables: the feed does not capture "${unknown}". Install it there, or choose from: ${names.join(', ') || '(none)'}.`,
  );
}
