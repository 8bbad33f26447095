import type { StoredObject } from '../provider.js';
import { Alphabet, sharedLength, type Text, textOf } from './alphabet.js';
import { Forecast, type Fork, type Sighting } from './forecast.js';

/** Keys read from each reply. The first gets a closer look, since it must also supply the alphabet. */
const SAMPLES = { first: 256, later: 16 };

/**
 * What one lane has seen of the layout of its keys: the depths at which they fork, and how densely they lie.
 * Lanes that were cut from one another share their forks, for as long as their keys are laid out alike.
 */
export class Survey {
  readonly #prefix: string;
  readonly #alphabet: Alphabet;
  #forks = new Map<number, Fork>();
  #last: Text | undefined;
  /** The depth at which the last key parted from the one sampled before it. */
  #lastParting = 0;
  #sighting: Sighting | undefined;

  constructor(prefix: string, alphabet = new Alphabet()) {
    this.#prefix = prefix;
    this.#alphabet = alphabet;
  }

  /** The survey of a lane that starts further on. */
  branch(): Survey {
    const other = new Survey(this.#prefix, this.#alphabet);
    other.#forks = new Map(this.#forks);
    other.#last = this.#last;
    return other;
  }

  learn(objects: readonly StoredObject[]): void {
    if (objects.length === 0) return;
    const count = objects.length - 1;
    const steps = Math.min(count, this.#last ? SAMPLES.later : SAMPLES.first);
    const sample = Array.from({ length: steps + 1 }, (_, step) =>
      textOf(objects[Math.round((step * count) / (steps || 1))]!.key, this.#prefix),
    );
    for (const [step, key] of sample.entries()) {
      if (this.#last) this.#compare(this.#last, key, step > 0 || this.#sighting !== undefined);
      this.#last = key;
    }
    this.#sighting = { first: sample[0]!, last: sample.at(-1)!, count };
  }

  forecast(stop: string | null): Forecast | undefined {
    if (!this.#sighting?.count) return undefined;
    const end = stop === null ? undefined : textOf(stop, this.#prefix);
    return new Forecast(this.#alphabet, this.#forks, this.#sighting, end);
  }

  /** `walked`: the lane listed everything between the two keys. */
  #compare(previous: Text, key: Text, walked: boolean): void {
    const depth = sharedLength(previous, key);
    const alike = sameLayoutUntil(previous, key, depth);
    const distance = (from: number, to: number): number => this.#alphabet.rank(to) - this.#alphabet.rank(from);
    for (const at of this.#forks.keys()) if (at > alike) this.#forks.delete(at);
    for (const at of new Set([depth, ...(walked ? this.#forks.keys() : [])])) {
      if (at < depth) continue;
      const [from, to] = [previous[at], key[at]];
      this.#widen(at, from);
      this.#widen(at, to);
      if (!walked || from === undefined || to === undefined) continue;
      const fork = this.#forks.get(at)!;
      // Like the digits of a counter at a carry, the deeper forks have run to their end and begun again.
      if (at > depth) fork.wrapped = true;
      // The sample steps over branches that are smaller than its stride, which would make them look empty.
      if (at >= this.#lastParting) continue;
      fork.found++;
      fork.passed += distance(from, to) + (at > depth ? distance(fork.low, fork.high) + 1 : 0);
    }
    this.#lastParting = walked ? depth : 0;
  }

  #widen(depth: number, character: number | undefined): void {
    if (character === undefined) return;
    this.#alphabet.add(character);
    const fork = this.#forks.get(depth) ?? { low: character, high: character, wrapped: false, found: 1, passed: 1 };
    fork.low = Math.min(fork.low, character);
    fork.high = Math.max(fork.high, character);
    this.#forks.set(depth, fork);
  }
}

const SEPARATORS = new Set(textOf(' !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~', ''));

/** The first depth, past the one at which they part, where the keys differ in a separator or one of them ends. */
function sameLayoutUntil(a: Text, b: Text, parting: number): number {
  let depth = parting + 1;
  for (; depth < a.length && depth < b.length; depth++) {
    if (a[depth] !== b[depth] && (SEPARATORS.has(a[depth]!) || SEPARATORS.has(b[depth]!))) break;
  }
  return depth;
}
