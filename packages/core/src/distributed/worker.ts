import { endingOf } from '../ending.js';
import { type Fault, faultOf, hasCode, SweepfenceError } from '../errors.js';
import type { FenceRefusal } from '../fence/refusal.js';
import { isSameRun } from '../fence/row.js';
import { Disorder } from '../listing/order.js';
import type { Place } from '../place.js';
import { systemRuntime } from '../runtime.js';
import { type CollectorOptions, requireAcknowledgement, select } from '../selection.js';
import type { Job, Share, ShareLedger } from './shares.js';
import { type Joined, Shift } from './shift.js';
import { differences, unpackTerms } from './terms.js';

export interface JobReport {
  binding: string;
  pass: string;
  /**
   * `stale`: the job was done already, or its pass is over. `copied`: the pass was claimed by another database or
   * another run of the server. `stopped`: the pass ended, or another worker got the job, while this one was at it.
   */
  status: 'done' | 'stale' | 'copied' | 'stopped' | 'fenced' | 'failed';
  listed: number;
  deleted: number;
  fence?: FenceRefusal;
  error?: Fault;
}

type Outcome = Pick<JobReport, 'status' | 'fence' | 'error'>;

/** Does the jobs of the bindings in its own config, one at a time. */
export class Worker {
  readonly #shares: ShareLedger;
  readonly #options: CollectorOptions;
  readonly #places = new Map<string, Place>();
  /** The latest pass of each binding. Its terms may run to megabytes. */
  readonly #joined = new Map<string, Joined>();

  constructor(shares: ShareLedger, options: CollectorOptions) {
    this.#shares = shares;
    this.#options = options;
    const selections = select(options);
    requireAcknowledgement(selections);
    for (const { place, active } of selections) for (const { id } of active) this.#places.set(id, place);
    if (this.#places.size > 0) return;
    throw new SweepfenceError('bad_usage', 'There is no binding to work on. Those that are readOnly must be included.');
  }

  get bindings(): string[] {
    return [...this.#places.keys()];
  }

  /** Throws for a database or a source that no job could be done with. */
  async prepare(): Promise<void> {
    for (const place of new Set(this.#places.values())) await (await this.#options.ledger.open(place)).references();
  }

  /** Throws `bad_config`, and hands the job back untouched, if the coordinator has other settings. */
  async do(job: Job): Promise<JobReport> {
    const blank = { binding: job.binding, pass: job.pass, listed: 0, deleted: 0 };
    const drop = (status: 'stale' | 'copied'): Promise<JobReport> =>
      this.#shares.drop(job).then(() => ({ ...blank, status }));
    const place = this.#places.get(job.binding);
    const joined = place && (await this.#join(job));
    if (!place || !joined) return drop('stale');
    // Before the store is touched: a fence check from a copy could object, and so stop the live database.
    const { server } = await (await this.#options.ledger.open(place)).fence.read();
    if (!isSameRun(joined.terms.claim, server)) return drop('copied');

    const holder = (this.#options.runtime ?? systemRuntime).token();
    const share = await this.#shares.take(job, holder, place);
    if (!share) return drop('stale');
    const differing = differences(place, joined.terms);
    if (differing.length > 0) {
      const refusal = `A worker refused a job of "${job.binding}": its config differs from the coordinator's in ${differing.join(', ')}. Start it with the same config.`;
      await share.finish([share.task], { refusal });
      throw new SweepfenceError('bad_config', refusal);
    }

    const shift = new Shift({ ...this.#options, place, joined, share, holder });
    const outcome = await shift.run().then(
      (): Outcome => ({ status: 'done' }),
      (error: unknown) => giveUp(share, error),
    );
    return { ...blank, ...outcome, listed: shift.tally.listed, deleted: shift.tally.deleted };
  }

  async #join({ binding, pass }: Job): Promise<Joined | undefined> {
    if (this.#joined.get(binding)?.pass !== pass) {
      const text = await this.#shares.terms(pass);
      if (text === null) return undefined;
      this.#joined.set(binding, { pass, terms: unpackTerms(text), checkedAt: Number.NEGATIVE_INFINITY });
    }
    return this.#joined.get(binding);
  }
}

/** A fault that may pass is left to the queue. Any other ends the pass, as it would end a local one. */
async function giveUp(share: Share, error: unknown): Promise<Outcome> {
  if (hasCode(error, 'superseded')) return share.release({}).then(() => ({ status: 'stopped' }));
  const ending = endingOf(error);
  const passing = hasCode(error, 'store_unavailable', 'store_throttled', 'database_unavailable', 'database_conflict');
  await share.release(
    passing ? { retry: faultOf(error) } : { halt: { ...ending, disorder: error instanceof Disorder } },
  );
  return { ...ending, status: ending.status === 'fenced' ? 'fenced' : 'failed' };
}
