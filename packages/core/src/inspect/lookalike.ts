import { fold } from '../pass/spelling.js';

/**
 * A cheap test that a database can put to every reference, so that the rules for near misses need see only a few.
 * It decides nothing: it passes every reference that resembles the key, and some others.
 *
 * A reference passes if, in lower case, it holds `word`, or it has a character that `fold` can turn into a letter or
 * drop from a word. A reference that is a plain path of several segments must also end in one of the `endings`.
 */
export interface Lookalike {
  /** Only a-z and 0-9, and perhaps empty. It does not apply to prefixes. */
  readonly word: string;
  readonly endings: { readonly exact: readonly string[]; readonly prefix: readonly string[] };
}

export function lookalikeOf(key: string): Lookalike {
  const segments = fold(key).split('/');
  const words = segments.at(-1)?.match(/[a-z0-9]+/g) ?? [];
  const pairs = segments.map((_, at) => segments.slice(Math.max(0, at - 1), at + 1).join('/'));
  return {
    word: words.reduce((longest, word) => (word.length > longest.length ? word : longest), ''),
    endings: { exact: pairs.slice(-1), prefix: pairs },
  };
}
