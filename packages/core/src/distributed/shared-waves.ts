import type { Pass, WaveLine } from '../pass/pass.js';
import { addTally, noTally } from '../pass/tally.js';
import { type Offer, Waves } from '../pass/waves.js';
import { looseTally } from './receipts.js';
import type { SweepTask } from './shares.js';

const JOBS_WANTED = 32;
/** Orphans in one job, for each request that a worker makes at once. Each is looked at again before it goes. */
const [FEWEST, MOST] = [10, 400];

interface Outlet {
  handOut(task: Omit<SweepTask, 'timeout'>): Promise<void>;
  /** Waits for all that was handed out, and counts it in the pass's tally. */
  gather(): Promise<unknown>;
}

/** Gives the orphans that the judgement finds due to the workers, as far as the limit goes. */
export class SharedWaves implements WaveLine {
  readonly #pass: Pass;
  readonly #alwaysLook: boolean;
  readonly #outlet: Outlet;
  readonly #jobSize: number;
  readonly #spentBefore: number;
  #offers: Offer[] = [];
  #gathered = 0;
  #admitted = 0;
  /** Takes over at the offer that would pass the limit, since only one process can count up to it exactly. */
  #own: Waves | undefined;

  constructor(pass: Pass, { alwaysLook, due }: { alwaysLook: boolean; due: number }, outlet: Outlet) {
    const { concurrency } = pass.place;
    this.#pass = pass;
    this.#alwaysLook = alwaysLook;
    this.#outlet = outlet;
    this.#jobSize = Math.min(MOST * concurrency, Math.max(FEWEST * concurrency, due / JOBS_WANTED));
    this.#spentBefore = pass.tally.deleted + pass.tally.failed;
  }

  async offer(offer: Offer): Promise<void> {
    if (!this.#own && this.#admitted + offer.count > this.#pass.allowance.left) {
      await this.drain();
      this.#own = new Waves(this.#pass, { alwaysLook: this.#alwaysLook });
    }
    if (this.#own) return this.#own.offer(offer);
    this.#offers.push(offer);
    this.#admitted += offer.count;
    this.#gathered += offer.count;
    if (this.#gathered >= this.#jobSize) await this.#handOut();
  }

  async drain(): Promise<void> {
    if (this.#own) return this.#own.drain();
    if (this.#admitted === 0) return;
    await this.#handOut();
    await this.#outlet.gather();
    const { tally, allowance } = this.#pass;
    allowance.left -= Math.min(this.#admitted, tally.deleted + tally.failed - this.#spentBefore);
    this.#admitted = 0;
  }

  async stop(): Promise<void> {
    // After a fault it is not known how many went, and the next place must not exceed the limit.
    this.#pass.allowance.left -= this.#admitted;
    await this.#own?.stop();
  }

  /** The parts keep their names, so a pass that resumes this scan judges them again. */
  async #handOut(): Promise<void> {
    const offers = this.#offers.splice(0);
    this.#gathered = 0;
    if (offers.length === 0) return;
    const kept = noTally();
    for (const { tally } of offers) addTally(kept, tally);
    const narrowed = offers.map(({ name, due }) => ({ ...name, body: due }));
    await this.#pass.ledger.scan.put([...narrowed, looseTally(this.#pass, kept)]);
    await this.#outlet.handOut({ step: 'sweep', parts: offers.map(({ name }) => name), alwaysLook: this.#alwaysLook });
  }
}
