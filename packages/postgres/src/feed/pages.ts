import { setTimeout } from 'node:timers/promises';
import { hasCode } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import { type Page, readPage } from './page.js';
import type { Stamped } from './position.js';
import { publish } from './publish.js';
import type { FeedSettings } from './settings.js';

/** Consecutive pages, empty ones included. It reads one ahead during a backlog, and pauses once that is drained. */
export class Pages {
  readonly #database: Database;
  readonly #settings: FeedSettings;
  readonly #stopping = new AbortController();
  #wake = new AbortController();
  #cursor: Stamped;
  /** Whether all that had committed has been given a position since the last pause. */
  #drained = false;
  #more = true;
  #reading: Promise<Page> | undefined;

  constructor(database: Database, settings: FeedSettings, position: bigint) {
    this.#database = database;
    this.#settings = settings;
    this.#cursor = { position };
    settings.listener?.on('notification', this.#rouse);
  }

  /** Undefined once stopped. */
  async next(): Promise<Page | undefined> {
    const stopped = this.#stopping.signal;
    try {
      if (!this.#more && !this.#reading) await this.#pause();
      stopped.throwIfAborted();
      const page = await (this.#reading ??= this.#readPatiently());
      this.#reading = this.#more && !stopped.aborted ? this.#readPatiently() : undefined;
      this.#reading?.catch(() => {});
      return page;
    } catch (error) {
      if (stopped.aborted) return undefined;
      throw error;
    }
  }

  /** Resolves once no read is under way. */
  async stop(): Promise<void> {
    this.#settings.listener?.off('notification', this.#rouse);
    this.#stopping.abort();
    this.#rouse();
    await this.#reading?.catch(() => {});
  }

  /** A notification that came at any time since the last pause skips this one. */
  async #pause(): Promise<void> {
    await setTimeout(this.#settings.pollInterval, undefined, { signal: this.#wake.signal }).catch(() => {});
    this.#wake = new AbortController();
    this.#drained = false;
  }

  /** A restart or a failover is waited out, for as long as the lease would have lasted. */
  async #readPatiently(): Promise<Page> {
    const { lease, pollInterval } = this.#settings;
    const deadline = performance.now() + lease;
    for (;;) {
      try {
        return await this.#read();
      } catch (error) {
        if (!hasCode(error, 'database_unavailable') || performance.now() > deadline) throw error;
        await setTimeout(Math.min(pollInterval, 1000), undefined, { signal: this.#stopping.signal });
      }
    }
  }

  async #read(): Promise<Page> {
    let page = await readPage(this.#database, this.#settings, this.#cursor);
    if (page.end === this.#cursor) {
      this.#drained = !(page.pending && (await publish(this.#database)));
      if (page.pending) page = await readPage(this.#database, this.#settings, this.#cursor);
    }
    this.#cursor = page.end;
    this.#more = page.end.position < page.head || !this.#drained;
    return page;
  }

  readonly #rouse = (): void => this.#wake.abort();
}
