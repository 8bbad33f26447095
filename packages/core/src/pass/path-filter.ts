import { stemsOf } from './spelling.js';

const MOST_BITS = 2 ** 28;
const SLASH = 47;

/** Entries are salted apart: whole paths from the proper suffixes of paths. */
const [WHOLE, SUFFIX] = [0x243f6a88, 0x13198a2e];

/** Sets a stem apart from a whole path. No usable key holds it. */
const STEM_END = '\0';

interface Size {
  /** Of four segments each. */
  readonly paths: number;
  readonly bitsPerPath: number;
  readonly seed: number;
  /** Only this many segments at the end of a path count, which errs towards yes too. */
  readonly depth: number;
}

export interface PackedFilter extends Size {
  readonly words: string;
  readonly stemLengths: readonly number[];
}

/**
 * A Bloom filter that says whether a path equals one that was added, or either is a whole-segment suffix of the other.
 * Each operation is one walk over the path, however many share an ending, and the filter never exceeds 32 MB.
 * It errs only towards yes, which keeps an object, and a fresh seed makes it err elsewhere on the next pass.
 */
export class PathFilter {
  readonly #words: Int32Array;
  readonly #mask: number;
  readonly #probes: number;
  readonly #seed: number;
  readonly #size: Size;
  /** Of each stem's last segment, so that a path is cut only where some stem could end. */
  readonly #stemLengths = new Set<number>();

  constructor({ paths, bitsPerPath, seed, depth }: Size) {
    this.#size = { paths, bitsPerPath, seed, depth };
    const bits = Math.min(MOST_BITS, 2 ** Math.ceil(Math.log2(Math.max(paths, 4096) * bitsPerPath)));
    this.#words = new Int32Array(bits / 32);
    this.#mask = bits - 1;
    // Each segment is an entry.
    this.#probes = Math.max(1, Math.min(Math.round(bitsPerPath / 20), 10, Math.round((0.7 * bits) / (4 * paths))));
    this.#seed = seed;
  }

  /** For another machine, whose byte order may differ. */
  pack(): PackedFilter {
    const bytes = Buffer.alloc(this.#words.byteLength);
    this.#words.forEach((word, at) => bytes.writeInt32LE(word, 4 * at));
    return { ...this.#size, words: bytes.toString('base64'), stemLengths: [...this.#stemLengths] };
  }

  static unpack(packed: PackedFilter): PathFilter {
    const [filter, bytes] = [new PathFilter(packed), Buffer.from(packed.words, 'base64')];
    for (let at = 0; at < filter.#words.length; at++) filter.#words[at] = bytes.readInt32LE(4 * at);
    for (const length of packed.stemLengths) filter.#stemLengths.add(length);
    return filter;
  }

  add(path: string): void {
    this.#walk(path, true);
  }

  resembles(path: string): boolean {
    return this.#walk(path, false);
  }

  /** A stem is a prefix that may end within a name, like `thumbs/a_`. */
  addStem(stem: string): void {
    this.#stemLengths.add(stem.length - stem.lastIndexOf('/') - 1);
    this.add(stem + STEM_END);
  }

  resemblesStem(path: string): boolean {
    if (this.#stemLengths.size === 0) return false;
    return stemsOf(path, this.#stemLengths).some((stem) => this.resembles(stem + STEM_END));
  }

  #walk(path: string, adding: boolean): boolean {
    let [a, b] = [this.#seed | 0, ~this.#seed];
    let segmentsLeft = this.#size.depth;
    for (let at = path.length - 1; at >= 0; at--) {
      const unit = path.charCodeAt(at);
      if (unit === SLASH && --segmentsLeft === 0) break;
      if (unit === SLASH && this.#visit(a, b, adding ? SUFFIX : WHOLE, adding)) return true;
      a = Math.imul(a ^ unit, 0x9e3779b1);
      a ^= a >>> 15;
      b = Math.imul(b + unit, 0x85ebca77);
      b ^= b >>> 13;
    }
    return this.#visit(a, b, WHOLE, adding) || (!adding && this.#visit(a, b, SUFFIX, false));
  }

  #visit(a: number, b: number, salt: number, adding: boolean): boolean {
    let state = a ^ salt;
    for (let probe = 0; probe < this.#probes; probe++) {
      state = Math.imul(state + b, 0xc2b2ae3d);
      state ^= state >>> 16;
      const bit = state & this.#mask;
      const word = this.#words[bit >>> 5] as number;
      if (adding) this.#words[bit >>> 5] = word | (1 << bit);
      else if ((word & (1 << bit)) === 0) return false;
    }
    return !adding;
  }
}
