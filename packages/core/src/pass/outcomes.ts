import type { Batch } from '../ledger.js';
import { SAMPLES } from '../report.js';
import { shouldRetry } from '../store.js';
import type { Doomed, Target } from './doomed.js';
import type { Pass } from './pass.js';
import type { Sent } from './send.js';
import { recount, type Tally } from './tally.js';

/** Books what became of each orphan of a wave: deletes and failures on the pass, the rest on the wave's tally. */
export class Outcomes {
  readonly #pass: Pass;
  readonly #tally: Tally;

  constructor(pass: Pass, tally: Tally) {
    this.#pass = pass;
    this.#tally = tally;
  }

  record(
    batch: Batch,
    results: readonly [Target, Sent][],
  ): { spared: string[]; unsure: string[]; strained: boolean; fatal: Error | undefined } {
    const spared = new Set(batch.keys);
    const unsure: string[] = [];
    const progressed = results.some(([, { status }]) => status !== 'failed');
    let [strained, fatal]: [boolean, Error | undefined] = [false, undefined];
    for (const [{ doomed, version }, result] of results) {
      const isLast = version === doomed.version;
      if (doomed.done) continue;
      if (result.status === 'failed') {
        if (result.unsure && isLast) {
          doomed.unsure = true;
          spared.delete(doomed.key);
          unsure.push(doomed.key);
        }
        // While others get through, the store is only busy, and this key has lost no chance.
        if (shouldRetry(result.error, progressed ? 0 : ++doomed.attempts)) strained = true;
        else {
          this.fail(doomed, result.error.message);
          if (result.whole) fatal = result.error;
        }
      } else if (result.status === 'changed') this.spare(doomed, 'changed');
      else if (!isLast) doomed.older?.delete(version);
      else {
        spared.delete(doomed.key);
        this.count(doomed);
      }
    }
    return { spared: [...spared], unsure, strained, fatal };
  }

  count(doomed: Doomed): void {
    doomed.done = true;
    this.#pass.tally.deleted++;
    this.#pass.tally.deletedBytes += doomed.size;
  }

  spare(doomed: Doomed, reason: 'referenced' | 'retained' | 'changed'): void {
    doomed.done = true;
    const tally = this.#tally;
    if (doomed.admitted && !doomed.unsure) this.#pass.allowance.left++;
    tally.due--;
    tally.dueBytes -= doomed.size;
    if (reason === 'referenced') recount(tally, doomed, reason);
    else tally.kept[reason]++;
  }

  /** Its mark stays, so the next pass tries again. */
  fail(doomed: Doomed, message: string): void {
    const { tally, notes } = this.#pass;
    doomed.done = true;
    tally.failed++;
    if (notes.failures.length < SAMPLES) notes.failures.push({ key: doomed.key, message });
  }
}
