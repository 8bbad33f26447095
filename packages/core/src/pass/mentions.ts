import querystring from 'node:querystring';
import { isUsableKey, MAX_KEY_BYTES } from '../keys.js';
import { foldersOf } from '../layout.js';
import type { ColumnSample, Mention } from '../ledger.js';
import type { Place } from '../place.js';
import { quotedIn, readings, unescaped } from './spelling.js';

const MOST_MENTIONS = 200_000;

/** The keys under the owned prefix that a column's value may name: as a key, a relative name, a path or a URL in text. */
export function keysMentioned(value: string, prefix: string, prepends: readonly string[]): Set<string> {
  const words = unescaped(value)
    .split(/[\s"'<>(),;\\]+/)
    .filter((word) => word.includes('/'));
  const paths = new Set(
    [value, ...words, ...quotedIn(value)].flatMap(readings).flatMap((path) => [path, querystring.unescape(path)]),
  );
  const keys = new Set<string>();
  for (const path of paths) {
    if (path.length > MAX_KEY_BYTES) continue;
    for (const start of [prefix, ...prepends]) keys.add(start + path.replace(/^\//, ''));
    for (const folder of ['', ...foldersOf(path)]) keys.add(path.slice(folder.length));
  }
  return new Set([...keys].filter((key) => key.startsWith(prefix) && isUsableKey(key)));
}

/** From each key that a sampled value may name, to that value. */
export type Mentions = ReadonlyMap<string, Mention>;

/** Every column gets an equal share. */
export function mentionsIn(samples: readonly ColumnSample[], place: Place): Mentions {
  const prepends = [...new Set(place.sources.map(({ prepend }) => prepend))];
  const mentions = new Map<string, Mention>();
  for (const { column, values, ids } of samples) {
    const full = mentions.size + MOST_MENTIONS / samples.length;
    for (const [at, value] of values.entries()) {
      if (mentions.size >= full) break;
      const mention = { column, value: ids[at] as number };
      for (const key of keysMentioned(value, place.prefix, prepends)) mentions.set(key, mention);
    }
  }
  return mentions;
}
