import { SweepfenceError } from '@sweepfence/core';
import { hasCode } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import type { AnyTables, Change } from './change.js';
import type { Lease } from './lease.js';
import type { Page } from './page.js';
import { Pages } from './pages.js';
import type { Stamped } from './position.js';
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
  readonly #lease: Lease;
  readonly #heartbeat: NodeJS.Timeout;
  /** Only what was handed out is here, so nothing else can be acknowledged. */
  readonly #positions = new WeakMap<Change, Stamped>();
  #delivered: bigint;
  #acknowledged: Stamped;
  #iterated = false;
  #renewing = false;
  #lost: SweepfenceError | undefined;
  #closed: Promise<void> | undefined;

  constructor(database: Database, settings: FeedSettings, lease: Lease) {
    this.#signal = settings.signal;
    this.#pages = new Pages(database, settings, lease.saved);
    this.#lease = lease;
    this.#acknowledged = { position: lease.saved };
    this.#delivered = lease.saved;
    this.#heartbeat = setInterval(() => void this.#renew(), settings.lease / 3).unref();
    settings.signal?.addEventListener('abort', this.#stopReading);
  }

  get position(): string {
    return String(this.#lease.saved);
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
    const positions = [delivered].flat().map((change) => this.#positions.get(change));
    if (positions.length === 0 || !positions.every((stamped) => stamped !== undefined)) {
      throw new SweepfenceError('bad_usage', 'Pass `ack` the very change or batch that this feed delivered.');
    }
    if (this.#closed)
      throw new SweepfenceError('bad_usage', 'The feed is closed. Acknowledge before leaving the loop.');
    await this.#save(positions.reduce((newest, stamped) => (stamped.position > newest.position ? stamped : newest)));
  }

  close(): Promise<void> {
    return (this.#closed ??= (async () => {
      clearInterval(this.#heartbeat);
      this.#signal?.removeEventListener('abort', this.#stopReading);
      await this.#pages.stop();
      // If the database cannot be reached, the lease runs out by itself.
      await this.#lease.release().catch(() => {});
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
        else if (this.#lease.saved >= this.#delivered) await this.#checkpoint(page.end);
      }
    } finally {
      await this.close();
    }
  }

  /** During an outage it is left to the next page. */
  async #checkpoint(stamped: Stamped): Promise<void> {
    await this.#save(stamped).catch((error: unknown) => {
      if (!hasCode(error, 'database_unavailable')) throw error;
    });
  }

  #deliver([change, stamped]: Page['changes'][number]): Change {
    this.#positions.set(change, stamped);
    this.#delivered = stamped.position;
    return change;
  }

  /** Acknowledgements that queue up are written as one. */
  async #save(stamped: Stamped): Promise<void> {
    if (this.#lost) throw this.#lost;
    if (stamped.position > this.#acknowledged.position) this.#acknowledged = stamped;
    await this.#lease
      .save(() => this.#acknowledged)
      .catch((error: unknown) => {
        this.#noteLoss(error);
        throw error;
      });
  }

  async #renew(): Promise<void> {
    if (this.#renewing) return;
    this.#renewing = true;
    await this.#lease.renew().catch((error: unknown) => this.#noteLoss(error));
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
