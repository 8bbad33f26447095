/** A key without its prefix, as code points, whose order is that of their UTF-8 bytes. */
export type Text = readonly number[];

/** Han, Hangul and emoji have too many characters to meet them all, so one of them stands for its whole block. */
const LARGE_BLOCKS = [
  [0x4e00, 0x9fff],
  [0xac00, 0xd7a3],
  [0x1f300, 0x1faff],
] as const;

/** The characters at which keys have been seen to differ. It starts empty. */
export class Alphabet {
  #sorted: number[] = [];
  readonly #lastOfKind = new Map<string, number>();

  add(character: number): void {
    const rank = this.rank(character);
    if (this.#sorted[rank] === character) return;
    const [from, to] = LARGE_BLOCKS.find(([low, high]) => low <= character && character <= high) ?? [
      character,
      character,
    ];
    const added = Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
    this.#sorted = this.#sorted.slice(0, rank).concat(added, this.#sorted.slice(rank));
    this.#lastOfKind.set(kindOf(character), Math.max(to, this.lastLike(character)));
  }

  /** How many known characters lie below this one. */
  rank(character: number): number {
    let [low, high] = [0, this.#sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#sorted[middle]! < character) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  at(rank: number): number {
    return this.#sorted[Math.min(Math.floor(rank), this.#sorted.length - 1)]!;
  }

  /** The highest known character of this one's kind: where a digit was seen, other digits are likelier than letters. */
  lastLike(character: number): number {
    return Math.max(character, this.#lastOfKind.get(kindOf(character)) ?? 0);
  }
}

const CATEGORIES = [/\p{N}/u, /\p{Lu}/u, /\p{Ll}/u, /\p{L}/u, /\p{So}/u];

function kindOf(character: number): string {
  const text = String.fromCodePoint(character);
  return `${Buffer.byteLength(text)} ${CATEGORIES.findIndex((category) => category.test(text))}`;
}

export function textOf(key: string, prefix: string): Text {
  const text: number[] = [];
  for (let at = prefix.length; at < key.length; at++) {
    const character = key.codePointAt(at)!;
    text.push(character);
    if (character > 0xffff) at++;
  }
  return text;
}

export function sharedLength(a: Text, b: Text): number {
  let depth = 0;
  while (depth < a.length && a[depth] === b[depth]) depth++;
  return depth;
}
