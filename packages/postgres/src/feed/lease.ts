import { randomUUID } from 'node:crypto';
import { SweepfenceError } from '@sweepfence/core';
import pLimit from 'p-limit';
import { type Database, one, type Sql } from '../database.js';
import { checkPosition, rewound, type Stamped } from './position.js';
import type { FeedSettings } from './settings.js';
import { FEED_TRANSACTION } from './transaction.js';

const UNTIL = 'sweepfence.now() + make_interval(secs => $3::float8 / 1000)';

/** One process's right to a consumer's name. Its time only says when another may take over: the token guards each write. */
export class Lease {
  /** The position that the database is known to hold. */
  saved = 0n;
  readonly #database: Database;
  readonly #name: string;
  readonly #length: number;
  readonly #token = randomUUID();
  readonly #inTurn = pLimit(1);
  /** The furthest position that was sent, which may have been saved although its reply was lost. */
  #sent = 0n;

  constructor(database: Database, { consumer, lease }: FeedSettings) {
    this.#database = database;
    this.#name = consumer;
    this.#length = lease;
  }

  /** False while another process has the name. */
  take(): Promise<boolean> {
    return this.#write(async (sql) => {
      const [row] = await sql.rows<{ position: string }>(
        `update sweepfence.feed_consumer set holder = $2, held_until = ${UNTIL}
         where name = $1 and (held_until > sweepfence.now()) is not true returning position::text`,
        [this.#name, this.#token, this.#length],
      );
      if (!row) {
        await this.#stored(sql);
        return false;
      }
      this.saved = this.#sent = BigInt(row.position);
      checkPosition(
        this.#name,
        this.saved,
        await one(sql, 'select head::text, tail::text from sweepfence.feed_extent'),
      );
      return true;
    });
  }

  /** A consumer that has read everything is not stale, however quiet the feed. */
  renew(): Promise<void> {
    return this.#write((sql) =>
      this.#update(
        sql,
        `updated_at = case when position = (select head from sweepfence.feed_extent where not pending)
                           then sweepfence.now() else updated_at end`,
      ),
    );
  }

  /** Writes only if the name is still ours, its position is the one we left, and the stamp is that of the change that we read. */
  save(newest: () => Stamped): Promise<void> {
    return this.#inTurn(async () => {
      const { position, stamp } = newest();
      if (position <= this.saved) return;
      await this.#database.transaction(async (sql) => {
        await this.#update(
          sql,
          'position = $6, updated_at = sweepfence.now()',
          'exists (select from sweepfence.feed_visible where position = $6 and stamp = $7)',
          [String(position), stamp],
        );
        this.#sent = position;
      }, FEED_TRANSACTION);
      this.saved = position;
    });
  }

  async release(): Promise<void> {
    await this.#write((sql) =>
      sql.rows('update sweepfence.feed_consumer set holder = null, held_until = null where name = $1 and holder = $2', [
        this.#name,
        this.#token,
      ]),
    );
  }

  #write<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.#inTurn(() => this.#database.transaction(work, FEED_TRANSACTION));
  }

  async #update(sql: Sql, changes: string, condition = 'true', values: unknown[] = []): Promise<void> {
    const updated = await sql.rows(
      `update sweepfence.feed_consumer set held_until = ${UNTIL}, ${changes}
       where name = $1 and holder = $2 and position between $4 and $5 and ${condition} returning 1`,
      [this.#name, this.#token, this.#length, String(this.saved), String(this.#sent), ...values],
    );
    if (updated.length > 0) return;
    const { holder, position } = await this.#stored(sql);
    if (holder !== this.#token) {
      throw new SweepfenceError('feed_position_lost', `Another process has taken "${this.#name}" over. Stop this one.`);
    }
    if (BigInt(position) >= this.saved && BigInt(position) <= this.#sent) throw rewound(this.#name);
    const message = `The position of "${this.#name}" was changed from ${this.saved} to ${position}. Open the feed again.`;
    throw new SweepfenceError('feed_position_lost', message);
  }

  async #stored(sql: Sql): Promise<{ holder: string | null; position: string }> {
    const [row] = await sql.rows<{ holder: string | null; position: string }>(
      'select holder::text, position::text from sweepfence.feed_consumer where name = $1',
      [this.#name],
    );
    if (row) return row;
    throw new SweepfenceError('feed_position_lost', `"${this.#name}" was dropped. Opening it again starts it afresh.`);
  }
}
