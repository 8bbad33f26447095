import type { Stats } from 'node:fs';
import { compareKeys, type StoredObject } from '@sweepfence/core';
import { Burst } from './burst.js';
import { firstToVisit, placeDependsOnType, readFolder } from './folder.js';
import { objectOf, type Root } from './root.js';
import { isTemporary } from './temporary.js';

/** A page also ends after this long, so that a slow disk or a run of empty folders meets no deadline. */
const PAGE_MILLISECONDS = 2000;
/** Smaller folders are read again for each page, which shows what was written since the last. */
const REMEMBER_ABOVE = 500;

/** The names in large folders, by the folder's prefix. */
export type Folders = Map<string, string[]>;

export interface WalkOptions {
  after: string;
  limit: number;
  remembered: Folders | undefined;
  signal: AbortSignal;
}

/** One page of a walk in key order. */
export class Walk {
  readonly objects: StoredObject[] = [];
  /** The large folders that the walk stands in. */
  readonly open: Folders = new Map();
  /** Everything up to here is listed. */
  last: string;
  readonly #root: Root;
  readonly #options: WalkOptions;
  readonly #burst = new Burst();
  readonly #deadline = performance.now() + PAGE_MILLISECONDS;

  constructor(root: Root, options: WalkOptions) {
    this.#root = root;
    this.#options = options;
    this.last = options.after;
  }

  /** True if the page is full before the folder ends. */
  async enter(folder: string, stats: Stats): Promise<boolean> {
    const root = this.#root;
    const { after, limit, remembered, signal } = this.#options;
    const resumes = after.startsWith(folder);
    if (!resumes && compareKeys(folder, after) < 0) return false;
    if (!resumes) this.last = folder;
    const names = remembered?.get(folder) ?? (await readFolder(root, folder, stats));
    if (names.length > REMEMBER_ABOVE) this.open.set(folder, names);

    const first = resumes ? firstToVisit(names, after.slice(folder.length)) : 0;
    for (let at = first; at < names.length; at++) {
      if (this.objects.length >= limit) return true;
      if (this.#burst.isOver) {
        await this.#burst.rest(signal);
        if (performance.now() > this.#deadline && this.last !== after) return true;
      }
      const name = names[at] as string;
      const wasFolder = name.endsWith('/');
      const key = folder + (wasFolder ? name.slice(0, -1) : name);
      const found = root.look(key);
      // Where a name has changed its type since the folder was read, its keys would be out of order.
      if (found?.isDirectory()) {
        if ((wasFolder || !placeDependsOnType(names, at)) && (await this.enter(`${key}/`, found))) return true;
      } else if (!wasFolder && (at > first || compareKeys(key, after) > 0)) {
        this.last = key;
        const linksTo = found?.isSymbolicLink() ? root.targetOf(key) : undefined;
        if (found && linksTo) this.objects.push({ ...objectOf(key, found), linksTo });
        if (!found?.isFile()) continue;
        if (isTemporary(name)) root.leftovers.note(root.pathOf(key));
        else this.objects.push(objectOf(key, found));
      }
    }
    this.open.delete(folder);
    return false;
  }
}
