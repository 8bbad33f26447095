import { foldersOf } from '../layout.js';
import { type Occurrence, spansOf } from './anchors.js';
import { type Draft, someOf } from './draft.js';
import { looksDerived } from './embedded.js';
import {
  baseOf,
  groupsOf,
  isCopyFolder,
  literalGlob,
  segmentGlob,
  startGlob,
  stemOf,
  TOP_FILES,
  thinned,
} from './shapes.js';

const DEEPEST_FOLDER = 4;
/** More differently named folders than this in one place are named by users, and come and go with their rows. */
const MOST_FOLDERS = 30;
const MOST_PATTERNS = 20;
const SITE_FOLDER = /^(?:static|assets|public|fonts|logs|exports|cache|\.well-known)$/i;
const SITE_FILE =
  /^(?:robots\.txt|favicon\.ico|(?:index|404|error)\.html|sitemap\.xml(?:\.gz)?)$|(?:^|\/)\.(?:keep|gitkeep|gitignore|htaccess)$/;

/** Keeps each kind of folder in which no row names anything: it is more likely someone else's than all waste. */
export function keepForeignFolders(draft: Draft): void {
  const { prefix } = draft.sample;
  const orphans = new Set(draft.orphans().filter((key) => !draft.owned.some((folder) => key.startsWith(folder))));
  const isUsed = (keys: readonly string[]): boolean => keys.some((key) => draft.referenced.has(key));
  const remark = (keys: readonly string[]): string =>
    `No row names anything here, such as ${someOf(keys, 1)}. Remove this line if it is all waste.`;

  const visit = (keys: readonly string[], glob: string, depth: number): void => {
    const segmentOf = (key: string): string => key.slice(prefix.length).split('/').slice(0, -1)[depth] ?? '';
    const folders = groupsOf(keys, (key) => segmentGlob(segmentOf(key)));
    const usedCount = folders.filter(([, inside]) => isUsed(inside)).length;
    const unused = folders.filter(([, inside]) => !isUsed(inside) && inside.some((key) => orphans.has(key)));
    // Too many to list, and there may be more outside the sample.
    if (unused.length > Math.max(MOST_FOLDERS, usedCount))
      return draft.protect(
        `${glob}*/**`,
        `No row names anything in most folders here, such as ${someOf(unused[0]?.[1] ?? [], 1)}. Add the missing source, and remove this line.`,
      );
    for (const [segment, inside] of folders) {
      const strays = inside.filter((key) => orphans.has(key));
      if (strays.length === 0 || (usedCount > MOST_FOLDERS && !isCopyFolder(segment) && !SITE_FOLDER.test(segment)))
        continue;
      if (isUsed(inside)) {
        if (segment && depth < DEEPEST_FOLDER) visit(inside, `${glob}${segment}/`, depth + 1);
      } else if (segment) draft.protect(`${glob}${segment}/**`, remark(strays));
      else if (glob) draft.protect(`${glob}*`, remark(strays));
      else if (strays.length > MOST_PATTERNS || !draft.sample.complete) draft.protect(TOP_FILES, remark(strays));
      else for (const key of strays) draft.protect(literalGlob(key), remark([key]));
    }
  };
  visit([...draft.sample.keys], literalGlob(prefix), 0);
  for (const key of draft.orphans().filter((orphan) => SITE_FILE.test(orphan.slice(prefix.length))))
    draft.protect(literalGlob(baseOf(key)), 'A file that a site or a tool expects to find.');
}

/** Orphans that carry the name of a referenced file are kept by pattern where that looks like a habit, and else named. */
export function keepDerived(draft: Draft, yielded: readonly string[]): void {
  const files = new Set([...draft.referenced, ...yielded]);
  const stems = new Set(Array.from(files, stemOf));
  const names = new Set(Array.from(stems, baseOf).filter((name) => name.length > 2));
  const occurrences = thinned(draft.orphans(), 3000).flatMap((key): Occurrence[] => {
    const folder = foldersOf(key).at(-1) ?? '';
    const name = key.slice(folder.length);
    const [[from, to] = []] = [...spansOf(name)]
      .filter(([start, end]) => names.has(name.slice(start, end)))
      .sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
    if (from === undefined) return [];
    const occurrence = { key, start: folder + name.slice(0, from), text: name.slice(from, to), rest: name.slice(to) };
    // A short name in another folder says nothing, unless the rest of the key does.
    return stems.has(folder + occurrence.text) || looksDerived([occurrence]) ? [occurrence] : [];
  });

  // Where users name the folders, only the file's own name can make a pattern.
  const isScattered = groupsOf(occurrences, ({ start }) => startGlob(start)).length > MOST_PATTERNS / 4;
  const globOf = ({ start, rest }: Occurrence): string =>
    `${startGlob(isScattered && (baseOf(start) || stemOf(rest)) ? baseOf(start) : start)}*${rest
      .split(/[\da-f]{8,}|\d+/)
      .map(literalGlob)
      .join('+([0-9a-f])')}`;
  const doubtful: string[] = [];
  for (const [at, [glob, group]] of groupsOf(occurrences, globOf).entries()) {
    const keys = group.map(({ key }) => key);
    if (!looksDerived(group) || at >= MOST_PATTERNS) doubtful.push(...keys);
    else
      draft.protect(
        glob,
        `These look derived from referenced files, such as ${someOf(keys, 1)}. A source for them would let those of deleted files go.`,
      );
  }
  if (doubtful.length === 0) return;
  const message = `No source names ${someOf(doubtful)}, whose names are close to those of referenced files. They count as orphans: if the application derives them, add a prefix source or a keep pattern.`;
  draft.notes.push({ kind: 'derived', message });
}

/** A folder that is mostly orphans more often lacks a source than holds that much waste. */
export function noteThinFolders(draft: Draft): void {
  const { prefix, keys } = draft.sample;
  const orphans = new Set(draft.orphans());
  const topOf = (key: string): string => startGlob(foldersOf(key.slice(prefix.length))[0] ?? '');
  for (const [, inside] of groupsOf(keys, topOf).slice(0, MOST_PATTERNS)) {
    const strays = inside.filter((key) => orphans.has(key));
    if (strays.length < 10 || strays.length <= inside.length / 2) continue;
    const message = `${strays.length} of ${inside.length} sampled objects like ${someOf(strays, 1)} are orphans. Check that no source is missing.`;
    draft.notes.push({ kind: 'mostly_unreferenced', message });
  }
}
