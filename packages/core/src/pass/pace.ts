import type { Place } from '../place.js';
import type { Store } from '../store.js';

const LONGEST_GAP = 2000;

/** How many deletes may follow the next fence check, and when. It gives way quickly, and recovers slowly. */
export class Pace {
  readonly #store: Store;
  readonly #rateLimit: number;
  readonly #largest: number;
  #size: number;
  #gap = 0;
  #nextAt = Number.NEGATIVE_INFINITY;

  constructor(store: Store, { recheckEvery, rateLimit }: Pick<Place, 'recheckEvery' | 'rateLimit'>) {
    this.#store = store;
    this.#rateLimit = rateLimit;
    this.#size = this.#largest = Math.min(recheckEvery, Math.ceil(rateLimit / 2));
  }

  get size(): number {
    return this.#size;
  }

  async wait(): Promise<void> {
    const { runtime, signal } = this.#store;
    signal?.throwIfAborted();
    const left = this.#nextAt - runtime.elapsed();
    if (left > 0) await runtime.sleep(left, signal);
  }

  /** `strained`: the store throttled or faltered, or the round outlasted its check. */
  record({ sent, sentAt, strained }: { sent: number; sentAt: number; strained: boolean }): void {
    this.#size = Math.min(this.#largest, Math.ceil(this.#size * (strained ? 0.6 : 1.25)));
    this.#gap = strained ? Math.min(LONGEST_GAP, Math.max(50, this.#gap * 1.7)) : Math.floor(this.#gap * 0.75);
    this.#nextAt = Math.max(sentAt + (sent * 1000) / this.#rateLimit, this.#store.runtime.elapsed() + this.#gap);
  }
}
