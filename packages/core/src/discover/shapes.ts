/** Globs for the names that come in a series. */
const SERIES: [test: RegExp, glob: string][] = [
  [/^\d+$/, '+([0-9])'],
  [/^[\da-z]{1,2}$/i, '{?,??}'],
  [/^(?=.*\d)[\da-f-]{6,}$|^(?=.*\d)[\w-]{16,}$|^c[a-z\d]{23,24}$/i, '*[0-9]*'],
];

const RENDITION =
  /\d+x\d+|(?<![a-z])(?:thumb(?:nail)?s?|small|medium|large|preview|poster|variants?|resized?|cache|crop(?:ped)?|[wh]\d{2,4}|\d{2,4}[wp]|[23]x|sm|md|lg|xl|webp|avif|info)(?![a-z])/i;

/** The files at the top of a store. A bare `*` would match the name of every file in every folder. */
export const TOP_FILES = '{*,*/}';

export function literalGlob(text: string): string {
  return text.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');
}

/** Whether a folder's name is one of a series: a number, a shard or an id. */
export function isSerial(segment: string): boolean {
  return SERIES.some(([test]) => test.test(segment));
}

/** A glob for this name and the others of its series. */
export function segmentGlob(segment: string): string {
  return SERIES.find(([test]) => test.test(segment))?.[1] ?? literalGlob(segment);
}

/** The same for the start of a key. What follows the last slash stays as it is. */
export function startGlob(start: string): string {
  const segments = start.split('/');
  return segments.map((segment, at) => (at < segments.length - 1 ? segmentGlob : literalGlob)(segment)).join('/');
}

/** Too random to turn up in a key by chance. */
export function isDistinctive(text: string): boolean {
  return (
    /^[\w/.-]{16,}$/.test(text) && (/[a-z]\d+[a-z]+\d|\d{12}|[\da-f]{8}-/i.test(text) || /[a-z\d]{24}/i.test(text))
  );
}

/** Whether this part of a key speaks of a thumbnail, a size or a sidecar. */
export function isRendition(text: string): boolean {
  return RENDITION.test(text);
}

/** Copies are meant to outlive their rows, so no source may be made to reach into such a folder. */
export function isCopyFolder(start: string): boolean {
  return /(?<![a-z])(?:backups?|archives?|tombstone|trash|snapshots?|copy|mirror|staging)(?![a-z])/i.test(start);
}

export function extensionOf(path: string): string {
  return /\.[a-z][a-z\d]{0,4}$|\.[37][a-z]{1,2}$/i.exec(path.slice(-6))?.[0].toLowerCase() ?? '';
}

export function stemOf(path: string): string {
  return path.replace(/\.[^./]*$/, '');
}

export function baseOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** At most `most` items, at even steps. */
export function thinned<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, at) => items[Math.floor((at * items.length) / most)] as Item);
}

/** The largest groups come first. */
export function groupsOf<Item>(items: Iterable<Item>, nameOf: (item: Item) => string): [string, [Item, ...Item[]]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const name = nameOf(item);
    if (!groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
