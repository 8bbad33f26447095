import { SweepfenceError } from '../errors.js';
import { CHECK_LIFETIME } from '../fence/fence.js';
import { Disorder } from '../listing/order.js';
import type { KeyRange } from '../listing/range.js';
import type { EarlyRules } from '../pass/early.js';
import { resumeScan } from '../pass/list.js';
import type { Crew, CrewStatus, Pass, WaveLine } from '../pass/pass.js';
import { noTally } from '../pass/tally.js';
import { Waves } from '../pass/waves.js';
import { divide } from './ranges.js';
import { addReceipts } from './receipts.js';
import { SharedWaves } from './shared-waves.js';
import type { Gains, Halt, Hosting, Outlook, SweepTask, Task } from './shares.js';
import { packTerms } from './terms.js';

export const LISTED_ALONE = 'This store cannot be listed by key range, so the pass ran without the workers.';

const LOOK_EVERY = 100;
/** A first job has at least this many references for each request that a worker makes at once. */
const SMALLEST_PIECE = 2000;
/** How long a stopped pass waits for deletes that are under way. A killed worker never answers. */
const FAREWELL = CHECK_LIFETIME + 1000;

/** Hands out the work of one pass, and waits for it. All that must be exact is read back from scratch space. */
export class Coordinator implements Crew {
  status: CrewStatus | undefined;
  readonly #pass: Pass;
  readonly #hosting: Hosting;
  readonly #timeout: number;
  #state: 'closed' | 'idle' | 'working' | 'alone' = 'closed';
  #gains: Gains = { listed: 0, orphaned: 0, deleted: 0 };

  constructor(pass: Pass, hosting: Hosting, timeout: number) {
    this.#pass = pass;
    this.#hosting = hosting;
    this.#timeout = timeout;
  }

  async list(ranges: readonly KeyRange[], early: EarlyRules | null): Promise<void> {
    const { place, allowance } = this.#pass;
    const { keys, spacing } = await this.#hosting.landmarks(place.prefix);
    const smallest = (SMALLEST_PIECE * place.concurrency) / spacing;
    // Workers cannot count towards one limit, so with one, each delete is handed out after the judgement.
    await this.#open(Number.isFinite(allowance.left) ? null : early);
    try {
      // An empty queue proves nothing. The listing is complete when the saved pages leave no gap.
      for (let gaps = ranges; gaps.length > 0; gaps = await this.#gather()) {
        const pieces = divide(gaps, { prefix: place.prefix, keys, smallest });
        await this.#handOut(pieces.map((piece) => ({ step: 'list', ranges: piece, timeout: this.#timeout })));
      }
    } catch (error) {
      if (error instanceof Disorder) {
        await this.dismiss({ finished: false });
        this.#state = 'alone';
        this.#pass.notes.warnings.push(LISTED_ALONE);
      }
      throw error;
    }
  }

  waves(options: { alwaysLook: boolean; due: number }): WaveLine {
    if (this.#state === 'alone') return new Waves(this.#pass, options);
    return new SharedWaves(this.#pass, options, {
      handOut: (task: Omit<SweepTask, 'timeout'>) => this.#handOut([{ ...task, timeout: this.#timeout }]),
      gather: () => this.#gather(),
    });
  }

  async dismiss({ finished }: { finished: boolean }): Promise<void> {
    const [hosting, { runtime }] = [this.#hosting, this.#pass.store];
    const working = this.#state === 'working';
    const quieten = async (): Promise<void> => {
      await hosting.halt();
      const end = runtime.elapsed() + FAREWELL;
      while ((await this.#look()).held > 0 && runtime.elapsed() < end) await runtime.sleep(LOOK_EVERY);
    };
    // The pass has ended already, perhaps by a fault of the database, and each step only improves its report.
    if (working) await quieten().catch(() => {});
    await hosting.close().catch(() => {});
    if (working) await this.#recount().catch(() => {});
    // Receipts are for whole waves. Of one that was cut short, only the log knows.
    if (!finished) Object.assign(this.#pass.tally, await hosting.loggedDeletes().catch(() => ({})));
    this.status = undefined;
  }

  async #open(early: EarlyRules | null): Promise<void> {
    await this.#hosting.open(packTerms(this.#pass, early, this.#hosting.unreported));
    this.#state = 'idle';
  }

  async #handOut(tasks: readonly Task[]): Promise<void> {
    if (this.#state === 'closed') await this.#open(null);
    this.#state = 'working';
    await this.#hosting.handOut(tasks);
  }

  /** Waits until every share is done, and returns the ranges that have no saved page. */
  async #gather(): Promise<KeyRange[]> {
    const { store, check } = this.#pass;
    for (let checkedAt = store.runtime.elapsed(); ; await store.runtime.sleep(LOOK_EVERY, store.signal)) {
      const { shares, halt } = await this.#look();
      if (halt) throw await this.#faultOf(halt);
      if (shares === 0) break;
      if (store.runtime.elapsed() - checkedAt < CHECK_LIFETIME) continue;
      checkedAt = store.runtime.elapsed();
      await check?.();
      const cause = await this.#hosting.abandoned();
      if (cause) throw new SweepfenceError('job_failed', `A job failed at every attempt. The last one said: ${cause}`);
    }
    const gaps = await this.#recount();
    this.#state = 'idle';
    this.status = undefined;
    return gaps;
  }

  async #look(): Promise<Outlook> {
    const { tally, notes, onProgress } = this.#pass;
    const outlook = await this.#hosting.look();
    const { gains, refusal } = outlook;
    for (const name of ['listed', 'orphaned', 'deleted'] as const) tally[name] += gains[name] - this.#gains[name];
    this.#gains = gains;
    if (refusal && !notes.warnings.includes(refusal)) notes.warnings.push(refusal);
    this.status = { workers: outlook.held, jobs: outlook.shares, refusal };
    onProgress();
    return outlook;
  }

  async #recount(): Promise<KeyRange[]> {
    const afresh = { ...this.#pass, tally: noTally() };
    const gaps = await resumeScan(afresh);
    await addReceipts(afresh, this.#hosting.unreported);
    this.#pass.tally = afresh.tally;
    return gaps;
  }

  async #faultOf({ disorder, fence, error }: Halt): Promise<Error> {
    if (disorder) return new Disorder('gave a worker keys out of order');
    if (error) return new SweepfenceError(error.code, `On a worker: ${error.message}`);
    // What has fenced a worker has fenced us, unless the worker's endpoint leads to another store.
    await this.#pass.check?.();
    const message = `A worker found the fence ${fence?.cause}, and this host does not. Check that both reach the same store.`;
    return new SweepfenceError('bad_config', message);
  }
}
