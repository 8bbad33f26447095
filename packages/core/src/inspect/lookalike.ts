import { fold } from '../pass/spelling.js';

/**
 * A cheap test that a database can put to every reference, so that the rules for near misses need see only a few.
 * It decides nothing: it passes every reference that resembles the key, and some others.
 *
 * A reference passes if, in lower case, it holds `word`, or it has a character that `fold` can turn into a letter or
 * drop from a word. A plain path of several segments must also end in `ending`. For a prefix, its last two segments
 * must instead stand in `path`, or its last one at the start.
 */
export interface Lookalike {
  /** Only a-z and 0-9, and perhaps empty. It does not apply to prefixes. */
  readonly word: string;
  readonly ending: string;
  readonly path: string;
}

export function lookalikeOf(key: string): Lookalike {
  const path = fold(key);
  const segments = path.split('/');
  const words = segments.at(-1)?.match(/[a-z0-9]+/g) ?? [];
  return {
    word: words.reduce((longest, word) => (word.length > longest.length ? word : longest), ''),
    ending: segments.slice(-2).join('/'),
    path,
  };
}
