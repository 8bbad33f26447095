import { type Alphabet, sharedLength, type Text } from './alphabet.js';

/** A depth at which keys differ, and the characters seen there. */
export interface Fork {
  low: number;
  high: number;
  /** It has been seen to end, so `high` is probably its last character. */
  wrapped: boolean;
  /** Of the characters that the listing has passed here, how many led to keys. */
  found: number;
  passed: number;
}

/** The ends of a lane's latest reply, and how many keys apart they are. */
export interface Sighting {
  readonly first: Text;
  readonly last: Text;
  readonly count: number;
}

/** A fork as one digit of a number. */
interface Place {
  readonly depth: number;
  /** The rank in the alphabet of its zero. */
  readonly zero: number;
  readonly radix: number;
  readonly weight: number;
  /** The share of its branches that hold keys. */
  readonly fill: number;
}

/** The branches of one fork that the lane has yet to enter. */
interface Level extends Place {
  readonly next: number;
  readonly branches: number;
  readonly keysEach: number;
}

/**
 * A guess at where the rest of a lane's keys lie. It reads a key as a number with one digit for each fork, so that
 * text which all keys share counts for nothing, and supposes that the keys ahead lie as densely as the latest did.
 */
export class Forecast {
  readonly keys: number;
  /** Just past the keys that the known forks account for. Only a request can tell what lies beyond. */
  readonly edge: Text | undefined;
  readonly #alphabet: Alphabet;
  readonly #sighting: Sighting;
  /** Deepest first, which is the order in which the lane reaches them. */
  readonly #levels: Level[] = [];

  constructor(alphabet: Alphabet, forks: ReadonlyMap<number, Fork>, sighting: Sighting, stop: Text | undefined) {
    this.#alphabet = alphabet;
    this.#sighting = sighting;
    const { first, last, count } = sighting;
    const places = placesOf(alphabet, forks);
    const parting = stop ? sharedLength(last, stop) : -1;
    const spanned = sharedLength(first, last);

    // Digit by digit, or the high digits that both ends share would swamp the difference.
    const span = places.reduce((sum, at) => sum + (this.#digit(last, at) - this.#digit(first, at)) * at.weight, 0);
    let size = count / Math.max(span, 1);
    this.keys = size / 2;

    const open = places.filter(({ depth }) => depth >= parting);
    for (const place of open) {
      const { depth, radix, weight, zero } = place;
      const end =
        stop && depth === parting
          ? open.reduce((sum, at) => sum + (this.#digit(stop, at) * at.weight) / weight, 0)
          : radix;
      const next = this.#digit(last, place) + 1;
      const branches = Math.max(0, Math.min(end, radix) - next);
      // The density already allows for the empty branches of the forks that the reply ran across.
      const fill = depth < spanned ? place.fill : 1;
      this.#levels.push({ ...place, next, branches, keysEach: size * fill });
      this.keys += branches * size * fill;
      size *= 1 + (radix - 1) * fill;
      if (depth > parting || end > next) {
        this.edge = [...last.slice(0, depth), Math.max(last[depth] ?? 0, alphabet.at(zero + radix - 1)) + 1];
      }
    }
  }

  /** The place that lies about this many keys ahead. */
  after(keys: number): Text | undefined {
    const { last, count } = this.#sighting;
    for (const [index, level] of this.#levels.entries()) {
      if (keys >= level.branches * level.keysEach) {
        keys -= level.branches * level.keysEach;
        continue;
      }
      const text = last.slice(0, level.depth);
      let [digit, step] = [level.next + keys / level.keysEach, level.keysEach];
      for (let at = index; ; at--) {
        text.push(this.#alphabet.at(this.#levels[at]!.zero + digit));
        const deeper = this.#levels[at - 1];
        if (deeper?.depth !== text.length || step < count / 10) return text;
        [digit, step] = [(digit % 1) * deeper.radix, step / deeper.radix];
      }
    }
    return undefined;
  }

  #digit(text: Text, { depth, zero, radix }: Place): number {
    return Math.max(0, Math.min(radix, this.#alphabet.rank(text[depth] ?? 0) - zero));
  }
}

/** Keeps the weights finite. Forks below these are too fine to matter. */
const MAX_PLACES = 40;

function placesOf(alphabet: Alphabet, forks: ReadonlyMap<number, Fork>): Place[] {
  let weight = 1;
  return [...forks]
    .sort(([a], [b]) => b - a)
    .slice(-MAX_PLACES)
    .map(([depth, { low, high, wrapped, found, passed }]) => {
      const zero = alphabet.rank(low);
      const radix = alphabet.rank(wrapped ? high : alphabet.lastLike(high)) + 1 - zero;
      const place = { depth, zero, radix, weight, fill: found / passed };
      weight *= radix;
      return place;
    });
}
