import type { Place } from '../place.js';
import type { Store } from '../store.js';

const LONGEST_GAP = 2000;

/** Books this much of a clock that several processes share, and says how long it is until that turn begins. */
export type TakeTurn = (length: number) => Promise<number>;

/** How many deletes may follow the next fence check, and when. It gives way quickly, and recovers slowly. */
export class Pace {
  readonly #store: Store;
  readonly #rateLimit: number;
  readonly #largest: number;
  readonly #takeTurn: TakeTurn | undefined;
  #size: number;
  #gap = 0;
  #nextAt = Number.NEGATIVE_INFINITY;

  constructor(
    store: Store,
    { recheckEvery, rateLimit }: Pick<Place, 'recheckEvery' | 'rateLimit'>,
    takeTurn?: TakeTurn,
  ) {
    this.#store = store;
    this.#rateLimit = rateLimit;
    this.#takeTurn = Number.isFinite(rateLimit) ? takeTurn : undefined;
    // The rounds of several processes can come together, so theirs are smaller.
    this.#size = this.#largest = Math.min(recheckEvery, Math.ceil(rateLimit / (takeTurn ? 8 : 2)));
  }

  get size(): number {
    return this.#size;
  }

  async wait(): Promise<void> {
    const { runtime, signal } = this.#store;
    signal?.throwIfAborted();
    const left = this.#nextAt - runtime.elapsed();
    if (left > 0) await runtime.sleep(left, signal);
    if (this.#takeTurn) await runtime.sleep(await this.#takeTurn((this.#size * 1000) / this.#rateLimit), signal);
  }

  /** `strained`: the store throttled or faltered, or the round outlasted its check. */
  record({ sent, sentAt, strained }: { sent: number; sentAt: number; strained: boolean }): void {
    this.#size = Math.min(this.#largest, Math.ceil(this.#size * (strained ? 0.6 : 1.25)));
    this.#gap = strained ? Math.min(LONGEST_GAP, Math.max(50, this.#gap * 1.7)) : Math.floor(this.#gap * 0.75);
    this.#nextAt = Math.max(sentAt + (sent * 1000) / this.#rateLimit, this.#store.runtime.elapsed() + this.#gap);
  }
}
