import type { StoredObject } from '../provider.js';

export const T: Record<string, number> = {
  samples: 16,
  margin: 0.15,
  min: 1.5,
  probe: 50,
  lim: 0.7,
  miss: 1,
  streak: 2,
  lm: 1.25,
  blind: 0,
};

type Text = readonly number[];
const MAX_ALPHABET = 4096;

export class Alphabet {
  readonly #seen = new Set<number>();
  #sorted: number[] | undefined;

  add(character: number): void {
    if (this.#seen.has(character) || this.#seen.size >= MAX_ALPHABET) return;
    this.#seen.add(character);
    this.#sorted = undefined;
  }

  get sorted(): readonly number[] {
    return (this.#sorted ??= [...this.#seen].sort((a, b) => a - b));
  }

  rank(character: number): number {
    const { sorted } = this;
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle]! < character) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The rank past the run of characters of one kind. */
  endOfKind(character: number): number {
    const { sorted } = this;
    let rank = this.rank(character + 1);
    while (rank < sorted.length && kindOf(sorted[rank]!) === kindOf(character)) rank++;
    return rank;
  }
}

const KINDS = [/\p{N}/u, /\p{Lu}/u, /\p{Ll}/u, /\p{L}/u, /\p{So}/u];
function kindOf(character: number): number {
  const text = String.fromCodePoint(character);
  return KINDS.findIndex((kind) => kind.test(text));
}

interface Fork {
  low: number;
  high: number;
  closed: boolean;
}

export interface Outlook {
  keys: number;
  edge: Text | undefined;
  at(keys: number): Text;
}

export class Survey {
  readonly #alphabet: Alphabet;
  readonly #skip: number;
  #forks = new Map<number, Fork>();
  #first: Text = [];
  #last: Text | undefined;
  #count = 0;

  constructor(prefix: string | number, alphabet = new Alphabet()) {
    this.#skip = typeof prefix === 'string' ? prefix.length : prefix;
    this.#alphabet = alphabet;
  }

  branch(): Survey {
    const other = new Survey(this.#skip, this.#alphabet);
    other.#forks = new Map(this.#forks);
    other.#last = this.#last;
    return other;
  }

  learn(objects: readonly StoredObject[]): void {
    if (objects.length === 0) return;
    const steps = Math.min(objects.length - 1, this.#last ? T.samples! : 256);
    const sample = Array.from({ length: steps + 1 }, (_, step) =>
      this.#text(objects[Math.round((step * (objects.length - 1)) / (steps || 1))]!.key),
    );
    const [first, last] = [sample[0]!, sample.at(-1)!];
    let previous = this.#last;
    for (const key of sample) {
      if (previous) {
        const depth = shared(previous, key);
        const alike = sharedPattern(previous, key, depth);
        for (const [at, fork] of this.#forks) {
          if (at > alike) this.#forks.delete(at);
          else if (at > depth && key !== first && at < previous.length) {
            fork.closed = true;
            this.#widen(at, previous[at]);
            this.#widen(at, key[at]);
          }
        }
        this.#widen(depth, previous[depth]);
        this.#widen(depth, key[depth]);
      }
      previous = key;
    }
    [this.#first, this.#last, this.#count] = [first, last, objects.length - 1];
  }

  missed(bound: string): void {
    if (T.miss && this.#last) {
      const depth = shared(this.#last, this.#text(bound));
      if (depth < shared(this.#first, this.#last)) this.#forks.delete(depth);
    }
  }

  outlook(stopKey: string | null): Outlook | undefined {
    const last = this.#last;
    if (!last || this.#count === 0) return undefined;
    const stop = stopKey === null ? undefined : this.#text(stopKey);
    const parting = stop ? shared(last, stop) : -1;
    const alphabet = this.#alphabet;
    let weight = 1;
    const places = [...this.#forks]
      .sort(([a], [b]) => b - a)
      .map(([depth, fork]) => {
        const base = alphabet.rank(fork.low);
        const end = fork.closed ? alphabet.rank(fork.high + 1) : alphabet.endOfKind(fork.high);
        const place = { depth, base, radix: Math.max(1, end - base), weight };
        weight *= place.radix;
        return place;
      })
      .reverse();
    type Place = (typeof places)[number];
    const digit = (text: Text, { depth, base, radix }: Place): number =>
      Math.max(0, Math.min(radix, alphabet.rank(text[depth] ?? 0) - base));
    const span = places.reduce(
      (sum, place) => sum + (digit(last, place) - digit(this.#first, place)) * place.weight,
      0,
    );
    const density = this.#count / Math.max(span, 1);
    const open = places.filter(({ depth }) => depth >= parting);
    const top = open[0];
    if (!top) return undefined;
    const value = (text: Text): number => open.reduce((sum, place) => sum + digit(text, place) * place.weight, 0);
    const here = value(last);
    const end = Math.min(top.radix * top.weight, stop && top.depth === parting ? value(stop) : Infinity);
    const outer = open.find(
      (place) => place !== top || end > (digit(last, top) + 1) * top.weight || top.depth !== parting,
    );
    return {
      keys: Math.max(0, end - here) * density,
      edge: outer && [
        ...last.slice(0, outer.depth),
        Math.max(last[outer.depth] ?? 0, alphabet.sorted[outer.base + outer.radix - 1] ?? 0) + 1,
      ],
      at: (keys) => {
        let rest = here + keys / density;
        const text = [...last];
        for (const place of open) {
          const rank = Math.min(place.radix - 1, Math.floor(rest / place.weight));
          rest -= rank * place.weight;
          if (place.depth > text.length) break;
          text[place.depth] = alphabet.sorted[place.base + rank] ?? 0;
          if (rest * density < this.#count / 20 || place === open.at(-1)) return text.slice(0, place.depth + 1);
        }
        return text;
      },
    };
  }

  #widen(depth: number, character: number | undefined): void {
    if (character === undefined) return;
    this.#alphabet.add(character);
    const fork = this.#forks.get(depth);
    if (!fork) this.#forks.set(depth, { low: character, high: character, closed: false });
    else [fork.low, fork.high] = [Math.min(fork.low, character), Math.max(fork.high, character)];
  }

  #text(key: string): Text {
    const text: number[] = [];
    for (let at = this.#skip; at < key.length; at++) {
      const character = key.codePointAt(at)!;
      text.push(character);
      if (character > 0xffff) at++;
    }
    return text;
  }
}

function shared(a: Text, b: Text): number {
  let depth = 0;
  while (depth < a.length && a[depth] === b[depth]) depth++;
  return depth;
}

function isSeparator(c: number): boolean {
  return c < 48 || (c > 57 && c < 65) || (c > 90 && c < 97) || (c > 122 && c < 128);
}

function sharedPattern(a: Text, b: Text, from: number): number {
  let depth = from + 1;
  while (
    depth < a.length &&
    depth < b.length &&
    (a[depth] === b[depth] || !(isSeparator(a[depth]!) || isSeparator(b[depth]!)))
  )
    depth++;
  return depth;
}
