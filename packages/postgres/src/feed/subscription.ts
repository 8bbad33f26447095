import { setTimeout } from 'node:timers/promises';
import { hasCode, SweepfenceError } from '@sweepfence/core';
import type { Database } from '../database.js';
import type { AnyTables, Change } from './change.js';
import type { Holding } from './holding.js';
import { type Mark, type Page, publish, readPage } from './page.js';
import type { FeedSettings } from './settings.js';

/** Iterate it once, by change or by batch. Leaving the loop closes it. */
export interface Feed<Tables = AnyTables> extends AsyncIterable<Change<Tables>> {
  /** The position that is saved in the database. */
  readonly position: string;
  /** Never yields an empty batch. */
  batches(): AsyncIterable<Change<Tables>[]>;
  /** Acknowledges this change, or batch, and everything before it. If it throws, they may be delivered again. */
  ack(delivered: Change<Tables> | readonly Change<Tables>[]): Promise<void>;
  /** Ends the iteration and frees the name. Afterwards the feed asks for no connection. */
  close(): Promise<void>;
}

export class Subscription implements Feed {
  readonly #database: Database;
  readonly #settings: FeedSettings;
  readonly #holding: Holding;
  readonly #heartbeat: NodeJS.Timeout;
  /** Only what was handed out is here, so nothing else can be acknowledged. */
  readonly #marks = new WeakMap<Change, Mark>();
  #cursor: Mark;
  #delivered: bigint;
  #acknowledged: Mark;
  #iterated = false;
  #renewing = false;
  #wake = new AbortController();
  #reading: Promise<unknown> | undefined;
  #lost: SweepfenceError | undefined;
  #closed: Promise<void> | undefined;

  constructor(database: Database, settings: FeedSettings, holding: Holding) {
    this.#database = database;
    this.#settings = settings;
    this.#holding = holding;
    this.#cursor = this.#acknowledged = { position: holding.saved };
    this.#delivered = holding.saved;
    this.#heartbeat = setInterval(() => void this.#renew(), settings.lease / 3).unref();
    settings.listener?.on('notification', this.#rouse);
    settings.signal?.addEventListener('abort', this.#rouse);
  }

  get position(): string {
    return String(this.#holding.saved);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Change> {
    for await (const changes of this.#pages()) {
      for (const entry of changes) {
        if (!this.#running()) return;
        yield this.#deliver(entry);
      }
    }
  }

  async *batches(): AsyncGenerator<Change[]> {
    for await (const changes of this.#pages()) yield changes.map((entry) => this.#deliver(entry));
  }

  async ack(delivered: Change | readonly Change[]): Promise<void> {
    const mark = this.#marks.get(Array.isArray(delivered) ? delivered.at(-1) : delivered);
    if (!mark) throw new SweepfenceError('bad_usage', 'Pass `ack` the very change or batch that this feed delivered.');
    if (this.#closed)
      throw new SweepfenceError('bad_usage', 'The feed is closed. Acknowledge before leaving the loop.');
    await this.#save(mark);
  }

  close(): Promise<void> {
    return (this.#closed ??= (async () => {
      clearInterval(this.#heartbeat);
      this.#settings.listener?.off('notification', this.#rouse);
      this.#settings.signal?.removeEventListener('abort', this.#rouse);
      this.#rouse();
      await this.#reading?.catch(() => {});
      // If the database cannot be reached, the lease runs out by itself.
      await this.#holding.release().catch(() => {});
    })());
  }

  async *#pages(): AsyncGenerator<Page['changes']> {
    if (this.#iterated) throw new SweepfenceError('bad_usage', 'A feed is iterated once. Open it again.');
    this.#iterated = true;
    let backlog = true;
    let failingSince: number | undefined;
    try {
      while (this.#running()) {
        this.#wake = new AbortController();
        let more = false;
        try {
          const reading = this.#read(backlog);
          this.#reading = reading;
          const { page, ...found } = await reading;
          backlog = found.backlog;
          failingSince = undefined;
          more = page.end.position < page.head || (backlog && page.pending);
          if (page.changes.length > 0 && this.#running()) yield page.changes;
          this.#cursor = page.end;
        } catch (error) {
          // A restart or a failover is waited out, for as long as the lease would have lasted.
          failingSince ??= performance.now();
          if (!hasCode(error, 'database_unavailable') || performance.now() - failingSince > this.#settings.lease)
            throw error;
        }
        if (more || !this.#running()) continue;
        await setTimeout(this.#settings.pollInterval, undefined, { signal: this.#wake.signal }).catch(() => {});
        backlog = true;
      }
    } finally {
      await this.close();
    }
  }

  async #read(backlog: boolean): Promise<{ page: Page; backlog: boolean }> {
    let page = await readPage(this.#database, this.#settings, this.#cursor);
    if (page.end === this.#cursor && page.pending) {
      backlog = await publish(this.#database);
      page = await readPage(this.#database, this.#settings, this.#cursor);
    }
    // With nothing to deliver and nothing unacknowledged, the filter has dealt with everything up to here.
    if (page.changes.length === 0 && this.#holding.saved >= this.#delivered) await this.#save(page.end);
    return { page, backlog };
  }

  #deliver([change, mark]: Page['changes'][number]): Change {
    this.#marks.set(change, mark);
    this.#delivered = mark.position;
    return change;
  }

  /** Acknowledgements that queue up are written as one. */
  async #save(mark: Mark): Promise<void> {
    if (this.#lost) throw this.#lost;
    if (mark.position > this.#acknowledged.position) this.#acknowledged = mark;
    await this.#holding
      .save(() => this.#acknowledged)
      .catch((error: unknown) => {
        this.#noteLoss(error);
        throw error;
      });
  }

  async #renew(): Promise<void> {
    if (this.#renewing) return;
    this.#renewing = true;
    await this.#holding.renew().catch((error: unknown) => this.#noteLoss(error));
    this.#renewing = false;
  }

  #noteLoss(error: unknown): void {
    if (!hasCode(error, 'feed_position_lost')) return;
    this.#lost = error;
    clearInterval(this.#heartbeat);
    this.#rouse();
  }

  #running(): boolean {
    if (this.#closed || this.#settings.signal?.aborted) return false;
    if (this.#lost) throw this.#lost;
    return true;
  }

  readonly #rouse = (): void => this.#wake.abort();
}
