import { installFeed, openFeed, trim } from '@sweepfence/postgres';
import { onTestFinished } from 'vitest';

export const TRIM = { id: 'feed', feed: true, retention: '0s', interval: '0s', allowShortWaits: true };

export const brief = (change) =>
  `${change.operation} ${(change.new ?? change.old)?.id ?? change.partition ?? change.table}`;

/** A consumer whose changes are taken a few at a time. */
export async function reader(connection, options = {}) {
  const feed = await openFeed(connection, { consumer: 'reader', pollInterval: '5ms', ...options });
  onTestFinished(() => feed.close());
  const iterator = feed[Symbol.asyncIterator]();
  const take = async (count) => {
    const changes = [];
    while (changes.length < count) changes.push((await iterator.next()).value);
    return changes;
  };
  return { feed, iterator, take, briefly: async (count) => (await take(count)).map(brief) };
}

export async function withFeed(database, options = {}) {
  const { pool } = database;
  await pool.query('create table item (id int primary key, n int default 0); create table other (id int)');
  await installFeed(pool, { tables: ['item', 'other'], ...options });
  const run = async (on = pool) => (await trim(on, { changelogs: [TRIM] })).changelogs[0];
  return {
    ...database,
    run,
    insert: (first, last = first) => pool.query(`insert into item select generate_series(${first}, ${last})`),
    saved: async (name = 'reader') =>
      (await pool.query('select position::int from sweepfence.feed_consumer where name = $1', [name])).rows[0]
        ?.position,
    /** Seeds a horizon, and then uses it. */
    async trimmed() {
      await run();
      return run();
    },
  };
}
