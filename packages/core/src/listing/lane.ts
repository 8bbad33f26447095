import { compareKeys, isUsableKey } from '../keys.js';
import type { ListPage, StoredObject } from '../provider.js';
import { checkOrder, countThrough, Disorder, isBelow } from './order.js';
import type { KeyRange, RangePage } from './range.js';

/**
 * Ranges that one listing works through from left to right, and that it turns into pages.
 * Its far end may be given away while a request is under way, since a reply is clipped when it arrives.
 */
export class Lane {
  /** What is not yet in a page. */
  readonly ranges: KeyRange[];
  /** No key lies between here and the end of the last range. */
  stop: string | null;
  /** The last key listed, or where the listing starts. */
  position: string;
  readonly #versions: boolean;
  #listedPosition = false;
  /** Objects that wait for a key at which their page can end. */
  #held: StoredObject[] = [];
  #heldAt = 0;

  constructor(ranges: readonly KeyRange[], versions: boolean) {
    this.ranges = [...ranges];
    this.stop = ranges.at(-1)!.through;
    this.position = ranges[0]!.after;
    this.#versions = versions;
  }

  get done(): boolean {
    return this.ranges.length === 0;
  }

  /** Moves on to the next range if the listing has yet to reach it. The caller then starts a new listing there. */
  skipAhead(): boolean {
    const { after } = this.ranges[0]!;
    if (compareKeys(this.position, after) >= 0) return false;
    [this.position, this.#listedPosition] = [after, false];
    return true;
  }

  /** The pages that this reply completes. */
  accept({ objects, cursor }: ListPage, seenAt: number): RangePage[] {
    if (!this.#listedPosition && objects[0]?.key === this.position) {
      throw new Disorder(`listed ${JSON.stringify(this.position)} when asked to start after it`);
    }
    checkOrder(objects, this.position, this.#versions);
    if (objects.length > 0) [this.position, this.#listedPosition] = [objects.at(-1)!.key, true];

    const pages: RangePage[] = [];
    let finished = 0;
    for (const { after, through } of this.ranges) {
      const inside = objects.slice(countThrough(objects, after), countThrough(objects, through));
      if (this.#held.length === 0) [this.#held, this.#heldAt] = [inside, seenAt];
      else for (const object of inside) this.#held.push(object);

      if (cursor && !this.#hasPassed(finished === this.ranges.length - 1 ? this.stop : through)) {
        const count = this.#countComplete();
        if (count === 0) break;
        const bound = this.#held[count - 1]!.key;
        pages.push(this.#release({ after, through: bound }, count));
        this.ranges[finished] = { after: bound, through };
        if (this.#held.length <= inside.length) this.#heldAt = seenAt;
        break;
      }
      pages.push(this.#release({ after, through }, this.#held.length));
      finished++;
    }
    this.ranges.splice(0, finished);
    return pages;
  }

  canCut(bound: string): boolean {
    return isBelow(this.position, bound) && isBelow(this.ranges.at(-1)!.after, bound) && isBelow(bound, this.stop);
  }

  /** What lies above a bound that passed `canCut`. Without a bound, the upper half of several ranges. */
  above(bound: string | undefined): KeyRange[] {
    if (bound === undefined) return this.ranges.slice(Math.ceil(this.ranges.length / 2));
    return [{ after: bound, through: this.ranges.at(-1)!.through }];
  }

  /** Gives away what `above` names. */
  cut(bound: string | undefined): Lane {
    const upper = new Lane(this.above(bound), this.#versions);
    upper.stop = this.stop;
    if (bound === undefined) this.ranges.length -= upper.ranges.length;
    else this.ranges.push({ after: this.ranges.pop()!.after, through: bound });
    this.stop = this.ranges.at(-1)!.through;
    return upper;
  }

  /** Takes back a range that was cut off and proved empty, if it adjoins, so that it needs no page of its own. */
  absorb(empty: KeyRange): boolean {
    const last = this.ranges.at(-1);
    if (last?.through !== empty.after) return false;
    this.ranges[this.ranges.length - 1] = { after: last.after, through: empty.through };
    return true;
  }

  /** More versions of the last key may follow. */
  #hasPassed(bound: string | null): boolean {
    return !isBelow(this.position, bound) && !(this.#versions && this.position === bound);
  }

  #countComplete(): number {
    return this.#held.findLastIndex(({ key }) => !(this.#versions && key === this.position) && isUsableKey(key)) + 1;
  }

  #release(range: KeyRange, count: number): RangePage {
    const objects = this.#held;
    this.#held = objects.splice(count);
    return { ...range, objects, seenAt: this.#heldAt };
  }
}
