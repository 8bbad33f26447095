import querystring from 'node:querystring';
import type { Draft } from './draft.js';
import type { Column, Cut } from './inspector.js';
import { baseOf, extensionOf, isCopyFolder, isDistinctive, isSerial, stemOf, thinned } from './shapes.js';

const MOST_KEYS = 3000;
const MOST_WORDS = 32;

/** A part of a column's values that may stand inside keys. */
export interface Anchor {
  readonly column: Column;
  readonly cut: Cut;
  /** The column is a source already, so what is named after its values is derived from a live file. */
  readonly isFile: boolean;
  readonly baseUrls?: string[];
}

/** `key` is `start + text + rest`, and the anchor yields `text`. */
export interface Occurrence {
  readonly key: string;
  readonly start: string;
  readonly text: string;
  readonly rest: string;
}

/** Every run of whole words in a key. */
export function* spansOf(key: string): Generator<[from: number, to: number]> {
  const words = [...key.matchAll(/[\p{L}\p{N}\p{M}]+/gu)].slice(-MOST_WORDS);
  for (const [at, first] of words.entries()) {
    for (const last of words.slice(at)) yield [first.index, last.index + last[0].length];
  }
}

/** Where the values of each column turn up in keys that no source names yet. */
export function occurrencesIn(draft: Draft, values: ReadonlyMap<Column, string[]>): Map<Anchor, Occurrence[]> {
  const index = new Map<string, Anchor[]>();
  for (const [column, sampled] of values) {
    if (column.kind === 'document') continue;
    for (const [anchor, texts] of anchorsOf(draft, column, sampled)) {
      for (const text of new Set(texts)) if (!index.get(text)?.push(anchor)) index.set(text, [anchor]);
    }
  }
  // Any table has a row 17, so a number is tied to a table only by the table's name.
  const numbered = draft.columns
    .filter(({ kind, isPrimaryKey, hidden }) => kind === 'integer' && isPrimaryKey && !hidden)
    .map((column) => ({ nouns: nounsOf(column.table), anchor: { column, cut: 'whole', isFile: false } as const }));
  const tablesIn = (start: string): Anchor[] => {
    const nouns = (/(?:^|\/)((?:[^/\d]*\/)*[^/\d]*)$/.exec(start)?.[1] ?? '').split('/').map(singular);
    return numbered.filter((table) => table.nouns.some((noun) => nouns.includes(noun))).map(({ anchor }) => anchor);
  };

  const found = new Map<Anchor, Occurrence[]>();
  for (const key of thinned(draft.orphans(), MOST_KEYS)) {
    for (const [from, to] of spansOf(key)) {
      const text = key.slice(from, to);
      const isNumber = /^[1-9]\d{0,17}$/.test(text) && /^(?:[/._]|$)/.test(key.slice(to, to + 1));
      const anchors = isNumber ? [...(index.get(text) ?? []), ...tablesIn(key.slice(0, from))] : index.get(text);
      if (!anchors || isCopyFolder(key.slice(draft.sample.prefix.length, from))) continue;
      const occurrence = { key, text, start: key.slice(0, from), rest: key.slice(to) };
      for (const anchor of anchors) if (!found.get(anchor)?.push(occurrence)) found.set(anchor, [occurrence]);
    }
  }
  return found;
}

function anchorsOf({ sources, sample, referenced }: Draft, column: Column, all: string[]): [Anchor, string[]][] {
  const values = all.filter((value) => value.length <= 1024);
  const own = sources.find(({ source }) => source.table === column.table && source.column === column.name)?.source;
  if (own?.extract) return [];
  if (own?.baseUrls) {
    const { baseUrls } = own;
    const paths = values.map((value) => {
      const base = baseUrls.findLast((url) => value.startsWith(url)) ?? '';
      return stemOf(querystring.unescape(value.slice(base.length).replace(/[?#].*/s, '')));
    });
    return [[{ column, cut: 'url_stem', isFile: true, baseUrls }, paths]];
  }
  if (own) {
    const folders = values
      .filter((value) => value.includes('/'))
      .map((value) => value.slice(0, value.lastIndexOf('/')));
    const stems = values.map(stemOf);
    return [
      [{ column, cut: 'whole', isFile: true }, values],
      [{ column, cut: 'stem', isFile: true }, stems],
      [{ column, cut: 'name', isFile: true }, stems.map(baseOf)],
      [{ column, cut: 'folder', isFile: false }, folders.filter((folder) => isSerial(baseOf(folder)))],
    ];
  }
  // The name that a file was uploaded under often ends a key that another column holds whole.
  const owners = values.flatMap((value) => sample.endingIn(value));
  const isEcho = owners.filter((key) => referenced.has(key)).length > owners.length / 2;
  const isTelling = (value: string): boolean =>
    isDistinctive(value) || /^[^/]+\/./.test(value) || (!isEcho && extensionOf(value) !== '');
  const folders = values.filter((value) => value.endsWith('/')).map((value) => value.replace(/\/+$/, ''));
  return [
    [{ column, cut: 'whole', isFile: false }, values.filter(isTelling)],
    [{ column, cut: 'trimmed', isFile: false }, folders],
  ];
}

/** `shop_product_images` is also found as `images`, and as `product_images`. */
function nounsOf(table: string): string[] {
  const words = table.slice(table.lastIndexOf('.') + 1).split('_');
  return words.map((_, at) => singular(words.slice(at).join(''))).filter((noun) => noun.length > 2);
}

function singular(word: string): string {
  return word
    .toLowerCase()
    .replace(/[^\p{L}]/gu, '')
    .replace(/ies$/, 'y')
    .replace(/e?s?$/, '');
}
