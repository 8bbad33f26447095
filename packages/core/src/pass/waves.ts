import type { PartName } from '../ledger.js';

import { consume } from './parts.js';
import type { Pass } from './pass.js';
import { Sweeper, type SweepOptions } from './sweeper.js';
import { addTally, noTally, type Tally } from './tally.js';

const [SMALLEST, LARGEST] = [1000, 100_000];
/** A recheck that is this old is as good as new. */
const SHORT_WAVE = 300;
/** Both keep what the listing saw of an object from going stale in the queue. */
const [LONGEST_WAIT, LONGEST_WAVE] = [3000, 15_000];

/** The due orphans of one part, with the tally of its others. */
export interface Offer {
  readonly name: PartName;
  /** Packed, which takes a third of the memory. */
  readonly due: string;
  readonly count: number;
  readonly tally: Tally;
}

/**
 * Gathers due orphans into waves, each with one recheck of the references, and sweeps one wave at a time.
 * Waves are as small as keeps the recheck to a fifth of the time: small with an index, and large without one.
 */
export class Waves {
  readonly #pass: Pass;
  readonly #sweeper: Sweeper;
  #queue: Offer[] = [];
  #queued = 0;
  #queuedAt = 0;
  /** A wave starts at this size, and takes up to `most` if that many wait. */
  #size = SMALLEST;
  #most = SMALLEST;

  #running: Promise<void> | undefined;
  #failure: { error: unknown } | undefined;

  constructor(pass: Pass, options: SweepOptions = {}) {
    this.#pass = pass;
    this.#sweeper = new Sweeper(pass, options);
  }

  /** Waits while the queue is full, and throws what ended an earlier wave. */
  async offer(offer: Offer): Promise<void> {
    if (this.#queue.length === 0) this.#queuedAt = this.#pass.store.runtime.elapsed();
    this.#queue.push(offer);
    this.#queued += offer.count;
    this.#startIfReady();
    // A listing that ran further ahead would only take the processor from the deletes.
    while (this.#running && this.#queued >= this.#most + SMALLEST) await this.#running;
    if (this.#failure) throw this.#failure.error;
  }

  async drain(): Promise<void> {
    while (!this.#failure && (this.#running || this.#queue.length > 0)) await (this.#running ??= this.#run());
    if (this.#failure) throw this.#failure.error;
  }

  /** Finishes the wave under way. What is queued stays in scratch space. */
  stop(): Promise<void> {
    [this.#queue, this.#queued] = [[], 0];
    return this.drain();
  }

  #startIfReady(): void {
    if (this.#running || this.#failure || this.#queue.length === 0) return;
    const waited = this.#pass.store.runtime.elapsed() - this.#queuedAt;
    if (this.#queued >= this.#size || waited > LONGEST_WAIT) this.#running = this.#run();
  }

  async #run(): Promise<void> {
    const { runtime } = this.#pass.store;
    const began = runtime.elapsed();
    // Just under a whole number of rounds, since a round of a few takes as long as a full one.
    const most = Math.ceil(this.#most / this.#pass.pace.size) * this.#pass.pace.size;
    let [count, taken] = [0, 0];
    for (const offer of this.#queue) {
      if (taken > 0 && count + offer.count > most) break;
      [count, taken] = [count + offer.count, taken + 1];
    }
    const offers = this.#queue.splice(0, taken);
    [this.#queued, this.#queuedAt] = [this.#queued - count, began];
    try {
      const tally = noTally();
      for (const offer of offers) addTally(tally, offer.tally);
      const recheckTime = await this.#sweeper.sweep(
        offers.map(({ due }) => due),
        tally,
      );
      await consume(
        this.#pass,
        offers.map(({ name }) => name),
        tally,
        this.#pass.receipt?.(),
      );
      const rate = count / Math.max(1, runtime.elapsed() - began);
      const worthOf = (time: number): number => Math.max(SMALLEST, Math.min(LARGEST, rate * time));
      this.#size = worthOf(Math.min(5 * recheckTime, LONGEST_WAVE));
      this.#most = Math.max(this.#size, worthOf(SHORT_WAVE));
    } catch (error) {
      this.#failure = { error };
    }
    this.#running = undefined;
    this.#startIfReady();
  }
}
