import { randomUUID } from 'node:crypto';
import { type CallOptions, compareKeys, type ListPage, type ListRequest, type StoredObject } from '@sweepfence/core';
import { Burst } from './burst.js';
import { readFolder } from './folder.js';
import { objectOf, type Root } from './root.js';

const LARGEST_PAGE = 2000;
/** A page also ends after this long, so that a slow disk or a run of empty folders meets no deadline. */
const PAGE_MILLISECONDS = 2000;
/** Smaller folders are read again for each page, which shows what was written since the last. */
const REMEMBER_ABOVE = 500;
const MOST_LISTINGS = 8;

type Folders = Map<string, string[]>;

/** A cursor holds the last key, so it works anywhere. Here it also finds the large folders that it stands in. */
export class Listings {
  readonly #root: Root;
  readonly #paused = new Map<string, Folders>();

  constructor(root: Root) {
    this.#root = root;
  }

  async page(
    { prefix, startAfter = '', cursor, limit = LARGEST_PAGE }: ListRequest,
    { signal }: CallOptions,
  ): Promise<ListPage> {
    const root = this.#root;
    if (prefix) root.requireExact(prefix.slice(0, -1));
    if (!root.reaches(prefix)) return { objects: [] };
    const [id, after] = cursor ? (JSON.parse(cursor) as [string, string]) : [randomUUID(), startAfter];
    const remembered = this.#paused.get(id);
    const open: Folders = new Map();
    const objects: StoredObject[] = [];
    const burst = new Burst();
    const deadline = performance.now() + PAGE_MILLISECONDS;
    let isLate = false;
    let last = after;

    /** True if the page is full. */
    const walk = async (folder: string, from: string): Promise<boolean> => {
      const names =
        (root.reaches(remembered?.has(folder) ? folder : '') && remembered?.get(folder)) ||
        (await readFolder(root, folder));
      if (names.length > REMEMBER_ABOVE) open.set(folder, names);
      for (let at = firstAfter(names, from); at < names.length; at++) {
        if (burst.isOver) {
          await burst.rest(signal);
          isLate = performance.now() > deadline;
        }
        if (objects.length >= limit || (isLate && last !== after)) return true;
        const name = names[at] as string;
        const key = folder + name;
        if (name.endsWith('/')) {
          const resumes = from.startsWith(name);
          if (!resumes) last = key;
          if (await walk(key, resumes ? from.slice(name.length) : '')) return true;
        } else {
          const stats = root.look(key);
          if (stats?.isFile()) objects.push(objectOf(key, stats));
          last = key;
        }
      }
      open.delete(folder);
      return false;
    };

    const inside = after.startsWith(prefix);
    const more =
      (inside || compareKeys(after, prefix) < 0) && (await walk(prefix, inside ? after.slice(prefix.length) : ''));
    // Folders that vanish are skipped. If the root went with them, this is no listing.
    root.require();
    this.#paused.delete(id);
    if (!more) return { objects };
    if (open.size > 0) this.#paused.set(id, open);
    for (const oldest of [...this.#paused.keys()].slice(0, -MOST_LISTINGS)) this.#paused.delete(oldest);
    return { objects, cursor: JSON.stringify([id, last]) };
  }
}

/** The first name that is above `after`, or is a subfolder that `after` lies in. */
function firstAfter(names: string[], after: string): number {
  if (after === '') return 0;
  let [low, high] = [0, names.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareKeys(names[middle] as string, after) <= 0) low = middle + 1;
    else high = middle;
  }
  const before = names[low - 1];
  return before?.endsWith('/') && after.startsWith(before) ? low - 1 : low;
}
