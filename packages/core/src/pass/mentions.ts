import querystring from 'node:querystring';
import { isUsableKey, MAX_KEY_BYTES } from '../keys.js';
import { foldersOf } from '../layout.js';
import type { Place } from '../place.js';
import { readings } from './spelling.js';

const MOST_MENTIONS = 200_000;

/** The keys under the owned prefix that a column's value may name: as a key, a relative name, a path or a URL in text. */
export function keysMentioned(value: string, prefix: string, prepends: readonly string[]): Set<string> {
  const words = value
    .replaceAll('\\/', '/')
    .split(/[\s"'<>(),;\\]+/)
    .filter((word) => word.includes('/'));
  const quoted = value.split('"').filter((_, at) => at % 2 === 1);
  const paths = new Set(
    [value, ...words, ...quoted].flatMap(readings).flatMap((path) => [path, querystring.unescape(path)]),
  );
  const keys = new Set<string>();
  for (const path of paths) {
    if (path.length > MAX_KEY_BYTES) continue;
    for (const start of [prefix, ...prepends]) keys.add(start + path.replace(/^\//, ''));
    for (const folder of ['', ...foldersOf(path)]) keys.add(path.slice(folder.length));
  }
  return new Set([...keys].filter((key) => key.startsWith(prefix) && isUsableKey(key)));
}

/** From each key that a sampled value may name, to that value's column. Every column gets an equal share. */
export function mentionsIn(
  samples: readonly { column: string; values: string[] }[],
  place: Place,
): Map<string, string> {
  const prepends = [...new Set(place.sources.map(({ prepend }) => prepend))];
  const mentions = new Map<string, string>();
  for (const { column, values } of samples) {
    const full = mentions.size + MOST_MENTIONS / samples.length;
    for (const value of values) {
      if (mentions.size >= full) break;
      for (const key of keysMentioned(value, place.prefix, prepends)) mentions.set(key, column);
    }
  }
  return mentions;
}
