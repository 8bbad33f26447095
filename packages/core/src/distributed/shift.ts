import { SweepfenceError } from '../errors.js';
import { CHECK_LIFETIME, Fence } from '../fence/fence.js';
import { Pace } from '../pass/pace.js';
import type { Pass } from '../pass/pass.js';
import { noTally } from '../pass/tally.js';
import type { Place } from '../place.js';
import { type CollectorOptions, storeOf } from '../selection.js';
import { receiptWriter } from './receipts.js';
import type { Gains, Share } from './shares.js';
import { listShare, sweepShare, type Workplace } from './tasks.js';
import type { Terms } from './terms.js';

const EXCHANGE_EVERY = 250;
/** As shares of the job's timeout. The queue cannot extend it, so a job stops in time and hands back the rest. */
const [LIST_UNTIL, WORK_UNTIL] = [0.4, 0.75];
const LONGEST_TIMEOUT = 12 * 3_600_000;

/** What a worker keeps from one job of a pass to the next. */
export interface Joined {
  readonly pass: string;
  readonly terms: Terms;
  checkedAt: number;
}

interface ShiftOptions extends Pick<CollectorOptions, 'ledger' | 'signal' | 'runtime'> {
  readonly place: Place;
  readonly joined: Joined;
  readonly share: Share;
  readonly holder: string;
}

/** One worker's time on one share, as a pass of its own under the coordinator's claim. */
export class Shift {
  readonly tally = noTally();
  readonly #options: ShiftOptions;
  readonly #stop = new AbortController();
  readonly #stopListing = new AbortController();
  readonly #timeUp = new Error('The time for this job is up.');
  #told: Gains = { listed: 0, orphaned: 0, deleted: 0 };
  /** Those that the other workers know of too. */
  readonly #knownShields: Set<string>;
  #heard = 0;
  #waiting = 0;

  constructor(options: ShiftOptions) {
    this.#options = options;
    this.#knownShields = new Set(options.joined.terms.shielded);
    this.tally.shielded = [...this.#knownShields];
  }

  /** Returns once the share is traded for what is left of it. */
  async run(): Promise<void> {
    const { share, signal } = this.#options;
    const { task } = share;
    const stop = (): void => this.#stop.abort(this.#timeUp);
    const timers = [
      setTimeout(() => this.#stopListing.abort(this.#timeUp), task.timeout * LIST_UNTIL),
      setTimeout(stop, task.timeout * WORK_UNTIL),
    ];
    signal?.addEventListener('abort', stop);
    if (signal?.aborted) stop();
    let watching: Promise<void> | undefined;
    let rest = [task];
    let progressed = false;
    try {
      const pass = await this.#join();
      await this.#keepInTouch(pass);
      watching = this.#watch(pass);
      const workplace = this.#workplace(pass);
      ({ rest, progressed } = await (task.step === 'list' ? listShare(workplace, task) : sweepShare(workplace, task)));
    } catch (error) {
      // What the watch found is the cause, and the rest only its effect.
      if (!this.#isTimeUp(error)) throw this.#isStop(error) ? this.#stop.signal.reason : error;
    } finally {
      for (const timer of timers) clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      stop();
      await watching;
    }
    if (this.#stop.signal.reason !== this.#timeUp) throw this.#stop.signal.reason;
    await this.#exchange();
    // One recheck without an index, or one copy to the trash, may need longer than any job has had so far.
    const timeout = progressed || signal?.aborted ? task.timeout : Math.min(2 * task.timeout, LONGEST_TIMEOUT);
    await share.finish(rest.map((next) => ({ ...next, timeout })));
  }

  #isTimeUp(error: unknown): boolean {
    return isFrom(error, this.#timeUp);
  }

  #isStop(error: unknown): boolean {
    return this.#stop.signal.aborted && isFrom(error, this.#stop.signal.reason);
  }

  async #join(): Promise<Pass> {
    const { ledger, place, joined, share, holder, runtime } = this.#options;
    const { claim, times, traits, cutoffs, settling, memory } = joined.terms;
    const store = storeOf(place, { signal: this.#stop.signal, runtime });
    const placeLedger = await ledger.open(place, store.signal);
    const fence = new Fence(placeLedger.fence, store, place);
    const { scan, marks } = share;
    const pass: Pass = {
      // Not the pass's id: when this process saw an object means nothing to another.
      id: holder,
      place,
      store,
      ledger: {
        ...times,
        memory,
        scan,
        marks,
        clock: () => share.clock(),
        remember: notForWorkers,
        end: notForWorkers,
      },
      references: await placeLedger.references(),
      claim,
      traits,
      cutoffs,
      settling,
      memory,
      async check() {
        const began = store.runtime.elapsed();
        await fence.check(claim);
        await share.confirm();
        joined.checkedAt = began;
      },
      allowance: { left: Number.POSITIVE_INFINITY },
      pace: new Pace(store, place, (length) => share.takeTurn(length)),
      receipt: receiptWriter(joined.pass, () => pass),
      mentions: notForWorkers,
      onOrphans: undefined,
      onProgress() {},
      phase: 'listing',
      tally: this.tally,
      notes: { failures: [], warnings: fence.warnings },
    };
    return pass;
  }

  #workplace(pass: Pass): Workplace {
    const { place, share, joined, runtime } = this.#options;
    const signal = AbortSignal.any([this.#stop.signal, this.#stopListing.signal]);
    return {
      pass,
      share,
      passId: joined.pass,
      terms: joined.terms,
      listingStore: storeOf(place, { signal, runtime }),
      wantsSurplus: () => this.#waiting === 0 && ++this.#waiting > 0,
      untilTimeUp: (work) =>
        work.catch((error: unknown) => (this.#isTimeUp(error) ? undefined : Promise.reject(error))),
      fail: (error) => this.#stop.abort(error),
    };
  }

  async #watch(pass: Pass): Promise<void> {
    const { runtime, signal } = pass.store;
    try {
      for (;;) {
        await runtime.sleep(EXCHANGE_EVERY, signal);
        signal?.throwIfAborted();
        await this.#keepInTouch(pass);
      }
    } catch (error) {
      this.#stop.abort(error);
    }
  }

  /** A worker that only lists checks the fence too: it must not list another store, nor go on after a takeover. */
  async #keepInTouch({ store, check }: Pass): Promise<void> {
    if (store.runtime.elapsed() - this.#options.joined.checkedAt > CHECK_LIFETIME) await check?.();
    await this.#exchange();
  }

  async #exchange(): Promise<void> {
    const { tally } = this;
    const [before, { listed, orphaned, deleted }] = [this.#told, tally];
    this.#told = { listed, orphaned, deleted };
    const { waiting, newest, shielded } = await this.#options.share.exchange({
      listed: listed - before.listed,
      orphaned: orphaned - before.orphaned,
      deleted: deleted - before.deleted,
      newest: tally.newest,
      heard: this.#heard,
      shielded: tally.shielded.filter((folder) => !this.#knownShields.has(folder)),
    });
    this.#waiting = waiting;
    this.#heard += shielded.length;
    if (newest !== null) tally.newest = Math.max(tally.newest ?? newest, newest);
    for (const folder of shielded) {
      if (!this.#knownShields.has(folder)) tally.shielded.push(folder);
      this.#knownShields.add(folder);
    }
  }
}

function isFrom(error: unknown, reason: unknown): boolean {
  return error === reason || (error instanceof Error && error.cause === reason);
}

function notForWorkers(): never {
  throw new SweepfenceError('unexpected', 'A worker tried to do what only the coordinator may.');
}
