import pMap from 'p-map';
import { hasCode, messageOf } from '../errors.js';
import { CHECK_LIFETIME } from '../fence/fence.js';
import type { Batch } from '../ledger.js';
import { type Doomed, doom, isOpen, targetsOf } from './doomed.js';
import { isUnchanged, type Orphan, unpackOrphans } from './orphan.js';
import { Outcomes } from './outcomes.js';
import type { Pass } from './pass.js';
import { checkFence, sendDeletes } from './send.js';
import type { Tally } from './tally.js';
import { copyToTrash, trashClock } from './trash.js';

/** No object is deleted unless it was seen, and its references were read, within this time. */
const FRESH = 60_000;
/** When to look again. Without a conditional delete, the look is all that protects a rewritten object. */
const LOOK_AFTER = { pinned: 45_000, unpinned: 10_000 };
/** How long after its deadline a request that we gave up on might still take effect. */
const LATE_ARRIVAL = 60_000;

export interface SweepOptions {
  readonly alwaysLook?: boolean;
  /** Keys whose delete, by another process, may still land. */
  readonly unsure?: ReadonlySet<string>;
}

/** Deletes waves of due orphans, in rounds: copy to trash, look again, condemn, check the fence, delete, settle. */
export class Sweeper {
  readonly #pass: Pass;
  readonly #lookAfter: number;
  readonly #unsure: SweepOptions['unsure'];
  /** The last round's outcome, on its way to the database. */
  #settling: Promise<void> = Promise.resolve();

  constructor(pass: Pass, { alwaysLook = false, unsure }: SweepOptions) {
    this.#pass = pass;
    this.#unsure = unsure;
    this.#lookAfter = alwaysLook ? -1 : LOOK_AFTER[pass.traits.conditionalDelete ? 'pinned' : 'unpinned'];
  }

  /** Returns how long the recheck took. Deletes are counted on the pass at once, so that no stop loses them. */
  sweep(packed: readonly string[], tally: Tally): Promise<number> {
    return this.#sweep(packed, tally).finally(() => this.#settling);
  }

  async #sweep(packed: readonly string[], tally: Tally): Promise<number> {
    const { id, store, ledger, references, allowance, pace } = this.#pass;
    const outcomes = new Outcomes(this.#pass, tally);
    const unopened = [...packed];
    let pending: Doomed[] = [];
    let referenced = new Set<string>();
    let [recheckedAt, recheckTime] = [Number.NEGATIVE_INFINITY, 0];
    const recheck = async (open: readonly Doomed[]): Promise<void> => {
      const now = store.runtime.elapsed();
      if (now - recheckedAt > FRESH + recheckTime) {
        const keysOf = (orphans: readonly Orphan[]): string[] => orphans.map(({ key }) => key);
        const keys = keysOf(open).concat(...unopened.map((body) => keysOf(unpackOrphans(body, id))));
        referenced = await references.recheck(keys);
        [recheckedAt, recheckTime] = [now, store.runtime.elapsed() - now];
        if (referenced.size > 0) await ledger.marks.clear([...referenced]);
      }
      if (referenced.size === 0) return;
      for (const doomed of open) if (referenced.has(doomed.key)) outcomes.spare(doomed, 'referenced');
    };

    while (pending.length + unopened.length > 0) {
      while (pending.length < pace.size && unopened.length > 0) {
        for (const orphan of unpackOrphans(unopened.shift() as string, id)) {
          pending.push(doom(orphan, this.#unsure?.has(orphan.key) ?? false));
          tally.due++;
          tally.dueBytes += orphan.size;
        }
      }
      if (allowance.left <= 0 && !pending[0]?.admitted) {
        tally.kept.over_limit += pending.splice(0).length;
        continue;
      }
      await pace.wait();
      await recheck(pending);
      pending = pending.filter(isOpen);
      const round = pending.splice(0, this.#admit(pending));
      await this.#prepare(round, outcomes);
      // A copy to the trash can take long.
      await recheck([...round, ...pending].filter(isOpen));
      await this.#delete(round.filter(isOpen), outcomes);
      pending = [...round, ...pending].filter(isOpen);
    }
    return recheckTime;
  }

  /** How many from the front of the line go in the next round. */
  #admit(pending: readonly Doomed[]): number {
    const { allowance } = this.#pass;
    let [count, deletes] = [0, 0];
    for (const doomed of pending) {
      if (deletes >= this.#pass.pace.size || (!doomed.admitted && allowance.left <= 0)) break;
      if (!doomed.admitted) allowance.left--;
      doomed.admitted = true;
      deletes += doomed.older?.size || 1;
      count++;
    }
    return count;
  }

  async #prepare(round: readonly Doomed[], outcomes: Outcomes): Promise<void> {
    const { store, place } = this.#pass;
    const isStale = ({ seenAt }: Doomed): boolean => store.runtime.elapsed() - seenAt > this.#lookAfter;
    const clock = place.trash > 0 && (await trashClock(this.#pass));
    const prepareOne = async (doomed: Doomed): Promise<void> => {
      if (clock && !doomed.trashKey && doomed.history?.currentSize !== null) {
        try {
          doomed.trashKey = await copyToTrash(this.#pass, doomed, clock());
        } catch (error) {
          store.signal?.throwIfAborted();
          return outcomes.fail(doomed, `It could not be copied to the trash, so it stays: ${messageOf(error)}`);
        }
        if (!doomed.trashKey) return outcomes.spare(doomed, 'changed');
      }
      if (!isStale(doomed)) return;
      doomed.seenAt = store.runtime.elapsed();
      const current = await store.stat(doomed.key).catch((error: unknown) => {
        if (!hasCode(error, 'bad_key')) throw error;
        outcomes.fail(doomed, error.message);
      });
      if (current === undefined) return;
      if (isUnchanged(doomed, current)) return;
      if (!current && doomed.unsure) outcomes.count(doomed);
      else outcomes.spare(doomed, 'changed');
    };
    await pMap(clock ? round : round.filter(isStale), prepareOne, { concurrency: place.concurrency });
  }

  async #delete(round: readonly Doomed[], outcomes: Outcomes): Promise<void> {
    if (round.length === 0) return;
    const pass = this.#pass;
    const oldestLook = round.reduce((time, { seenAt }) => Math.min(time, seenAt), Number.POSITIVE_INFINITY);
    const checking = checkFence(pass, oldestLook + FRESH);
    const condemning = pass.ledger.marks.condemn(round, CHECK_LIFETIME + pass.store.requestTimeout + LATE_ARRIVAL);
    await Promise.allSettled([checking, condemning]);
    const batch: Batch = await condemning.catch((error: unknown) => checking.then(() => Promise.reject(error)));
    const permit = await checking.catch(async (error: unknown) => {
      await batch.settle({ spared: [...batch.keys], unsure: [] }).catch(() => {});
      throw error;
    });

    for (const doomed of round) if (!batch.keys.has(doomed.key)) outcomes.spare(doomed, 'retained');
    const targets = round.filter(isOpen).flatMap(targetsOf).slice(0, this.#pass.pace.size);
    const sentAt = pass.store.runtime.elapsed();
    const results = await sendDeletes(pass, targets, { purge: pass.place.purgeVersions, permit });
    const { spared, unsure, strained, fatal } = outcomes.record(batch, results);
    this.#pass.pace.record({ sent: targets.length, sentAt, strained });
    pass.onProgress();
    const settling = Promise.all([this.#settling, batch.settle({ spared, unsure })]).then(() => {});
    this.#settling = settling;
    // The next round need not wait for this, unless it condemns some of these again. A failure shows at the end.
    if (round.some(isOpen)) await settling;
    else settling.catch(() => {});
    if (fatal) throw fatal;
  }
}
