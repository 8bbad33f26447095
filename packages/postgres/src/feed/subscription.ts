import { SweepfenceError } from '@sweepfence/core';
import { hasCode } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import type { AnyTables, Change } from './change.js';
import type { Holding } from './holding.js';
import type { Mark, Page } from './page.js';
import { Pages } from './pages.js';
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
  readonly #signal: AbortSignal | undefined;
  readonly #pages: Pages;
  readonly #holding: Holding;
  readonly #heartbeat: NodeJS.Timeout;
  /** Only what was handed out is here, so nothing else can be acknowledged. */
  readonly #marks = new WeakMap<Change, Mark>();
  #delivered: bigint;
  #acknowledged: Mark;
  #iterated = false;
  #renewing = false;
  #lost: SweepfenceError | undefined;
  #closed: Promise<void> | undefined;

  constructor(database: Database, settings: FeedSettings, holding: Holding) {
    this.#signal = settings.signal;
    this.#pages = new Pages(database, settings, holding.saved);
    this.#holding = holding;
    this.#acknowledged = { position: holding.saved };
    this.#delivered = holding.saved;
    this.#heartbeat = setInterval(() => void this.#renew(), settings.lease / 3).unref();
    settings.signal?.addEventListener('abort', this.#stopReading);
  }

  get position(): string {
    return String(this.#holding.saved);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Change> {
    for await (const changes of this.#changes()) {
      for (const entry of changes) {
        if (!this.#running()) return;
        yield this.#deliver(entry);
      }
    }
  }

  async *batches(): AsyncGenerator<Change[]> {
    for await (const changes of this.#changes()) yield changes.map((entry) => this.#deliver(entry));
  }

  async ack(delivered: Change | readonly Change[]): Promise<void> {
    const marks = [delivered].flat().map((change) => this.#marks.get(change));
    if (marks.length === 0 || !marks.every((mark) => mark !== undefined)) {
      throw new SweepfenceError('bad_usage', 'Pass `ack` the very change or batch that this feed delivered.');
    }
    if (this.#closed)
      throw new SweepfenceError('bad_usage', 'The feed is closed. Acknowledge before leaving the loop.');
    await this.#save(marks.reduce((newest, mark) => (mark.position > newest.position ? mark : newest)));
  }

  close(): Promise<void> {
    return (this.#closed ??= (async () => {
      clearInterval(this.#heartbeat);
      this.#signal?.removeEventListener('abort', this.#stopReading);
      await this.#pages.stop();
      // If the database cannot be reached, the lease runs out by itself.
      await this.#holding.release().catch(() => {});
    })());
  }

  async *#changes(): AsyncGenerator<Page['changes']> {
    if (this.#iterated) throw new SweepfenceError('bad_usage', 'A feed is iterated once. Open it again.');
    this.#iterated = true;
    try {
      while (this.#running()) {
        const page = await this.#pages.next();
        if (!this.#running() || !page) return;
        if (page.changes.length > 0) yield page.changes;
        // Earlier pages are all handed out by now. If they are acknowledged too, the filter has dealt with the rest.
        else if (this.#holding.saved >= this.#delivered) await this.#checkpoint(page.end);
      }
    } finally {
      await this.close();
    }
  }

  /** During an outage it is left to the next page. */
  async #checkpoint(mark: Mark): Promise<void> {
    await this.#save(mark).catch((error: unknown) => {
      if (!hasCode(error, 'database_unavailable')) throw error;
    });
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
    this.#stopReading();
  }

  #running(): boolean {
    if (this.#closed || this.#signal?.aborted) return false;
    if (this.#lost) throw this.#lost;
    return true;
  }

  readonly #stopReading = (): void => void this.#pages.stop();
}
