import querystring from 'node:querystring';
import { foldersOf } from '../layout.js';
import { keysMentioned } from '../pass/mentions.js';
import type { Draft } from './draft.js';
import type { Column } from './inspector.js';
import type { KeySample } from './key-sample.js';
import type { Phrase } from './phrases.js';
import { baseOf, extensionOf, groupsOf, isCopyFolder, isDistinctive, isSerial, thinned } from './shapes.js';

const MOST_LOOKUPS = 1500;

export const FILE_COLUMN =
  /key$|path|file|url|uri|image|img|avatar|photo|picture|logo|icon|cover|thumb|attach|upload|document|media|asset|video|audio|blob/i;

/** `base + path` in a row names the object `start + path`. */
export interface Hit {
  readonly key: string;
  readonly base: string;
  readonly start: string;
  readonly place: Phrase['place'];
}

export function hitsOf({ text, place }: Phrase, sample: KeySample): Hit[] {
  const url = text.replace(/[?#].*/s, '');
  for (const base of ['', ...foldersOf(url)]) {
    const rest = base ? url.slice(base.length) : text;
    const path = base && rest.includes('%') ? querystring.unescape(rest) : rest;
    const hits = sample.endingIn(path).flatMap((key) => {
      const start = key.slice(0, -path.length);
      if (start === '') return [{ key, base, start, place }];
      // A plain word, or the end of some other site's URL, is too easily the end of a key as well.
      const isTelling =
        isDistinctive(path) ||
        path.includes('/') ||
        (extensionOf(path) !== '' &&
          (base ? /^(?:[a-z\d]*:?\/\/[^/]*)?\/(?:[^/]*\/)?$/i.test(base) : place !== 'words'));
      return (isTelling || start === sample.prefix) && !isCopyFolder(start.slice(sample.prefix.length))
        ? [{ key, base, start, place }]
        : [];
    });
    if (hits.length > 0) return hits;
  }
  return [];
}

/** A small column need not meet the sample of a large store, so the store is asked about a few values of each. */
export async function lookUpStrays({ sample }: Draft, phrases: ReadonlyMap<Column, Phrase[]>): Promise<void> {
  if (sample.complete) return;
  const extensions = new Set(Array.from(sample.keys, extensionOf));
  const roots = sample.likelyRoots(12).filter((root) => !root.slice(sample.prefix.length).split('/').some(isSerial));
  const strays = [...phrases].flatMap(([column, all]) => {
    const isNamed = FILE_COLUMN.test(column.name);
    const files = all.filter(({ text }) => {
      const extension = extensionOf(text.replace(/[?#].*/s, ''));
      if (extension) return extensions.has(extension) || isNamed || (text.includes('/') && !/\/\/[^/]*$/.test(text));
      return isNamed && isDistinctive(baseOf(text));
    });
    // Rows of one column may lie under several hosts or folders.
    return groupsOf(files, ({ text }) => /^(?:[^/]*\/\/[^/]*)?\/?(?:[^/\d]*\/)?/.exec(text)?.[0] ?? '')
      .filter(([, group]) => !group.some((phrase) => hitsOf(phrase, sample).length > 0))
      .flatMap(([, group], rank) =>
        group.slice(0, 4).map(({ text }, at) => ({ text, turn: rank + at + Number(!isNamed) })),
      );
  });
  const keys = strays
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_LOOKUPS)
    .flatMap(({ text }) => [...keysMentioned(text, sample.prefix, roots)]);
  await sample.lookUp([...new Set(keys.filter((key) => !key.includes('//')))].slice(0, MOST_LOOKUPS));

  const likelyKeys = [...phrases.values()].flatMap((all) => {
    const first = all.find((phrase) => hitsOf(phrase, sample).length > 0);
    if (!first) return [];
    const [{ base, start }] = hitsOf(first, sample) as [Hit];
    const alike = all.filter(({ text, place }) => place === first.place && text.startsWith(base));
    return thinned(alike, 24).map(
      ({ text }) => start + (base ? querystring.unescape(text.slice(base.length).replace(/[?#].*/s, '')) : text),
    );
  });
  await sample.lookAround(likelyKeys);
}
