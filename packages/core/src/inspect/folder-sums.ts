import { compareKeys } from '../keys.js';

export interface Sum {
  objects: number;
  bytes: number;
}

/** All the orphans under a folder, with the heaviest of the folders in it. */
export interface FolderSum extends Sum {
  /** From the root of the store, ending in `/`. */
  folder: string;
  dueObjects: number;
  dueBytes: number;
  folders: FolderSum[];
}

const DEEPEST = 10;
/** At each depth, this many folders stay whenever twice as many have gathered. */
const KEPT = 2000;
/** How many folders are shown in each, from the top down. */
const SHOWN = [20, 10, 5];

function heaviestFirst(a: Sum, b: Sum): number {
  return b.bytes - a.bytes || b.objects - a.objects;
}

/**
 * Sums orphans by folder in bounded memory. Keys come in order, so a folder that has been left is complete, and
 * forgetting the light ones costs the heavy ones nothing. A pass goes through the keys twice, though, for what is due
 * and what is not: a folder that was forgotten the first time is short by that light share, and `exact` turns false.
 */
export class FolderSums {
  exact = true;
  readonly #prefix: string;
  readonly #levels = Array.from({ length: DEEPEST }, () => new Map<string, FolderSum>());
  /** The folders that the last key lies in, outermost first. */
  readonly #open: FolderSum[] = [];
  /** The last in order of the folders that were forgotten, at each depth. */
  readonly #forgottenThrough: string[] = [];

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  add(key: string, size: number, due: boolean): void {
    let end = this.#prefix.length - 1;
    for (let depth = 0; depth < DEEPEST && (end = key.indexOf('/', end + 1)) >= 0; depth++) {
      let sum = this.#open[depth];
      if (sum?.folder.length !== end + 1 || !key.startsWith(sum.folder)) {
        sum = this.#open[depth] = this.#enter(key.slice(0, end + 1), depth);
      }
      sum.objects++;
      sum.bytes += size;
      if (!due) continue;
      sum.dueObjects++;
      sum.dueBytes += size;
    }
  }

  #enter(folder: string, depth: number): FolderSum {
    const level = this.#levels[depth] as Map<string, FolderSum>;
    const known = level.get(folder);
    if (known) return known;
    if (compareKeys(folder, this.#forgottenThrough[depth] ?? '') <= 0) this.exact = false;
    if (level.size >= 2 * KEPT) {
      for (const light of [...level.values()].sort(heaviestFirst).slice(KEPT)) {
        level.delete(light.folder);
        if (compareKeys(light.folder, this.#forgottenThrough[depth] ?? '') > 0)
          this.#forgottenThrough[depth] = light.folder;
      }
    }
    const sum = { folder, objects: 0, bytes: 0, dueObjects: 0, dueBytes: 0, folders: [] };
    level.set(folder, sum);
    return sum;
  }

  /** A folder whose orphans all lie in one inner folder is shown as that one. */
  tree(parent = this.#prefix, depth = 0, rank = 0): FolderSum[] {
    if (rank === SHOWN.length) return [];
    return this.#inside(parent, depth)
      .slice(0, SHOWN[rank])
      .map((outer) => {
        let [sum, below] = [outer, depth + 1];
        for (; ; below++) {
          const [inner] = this.#inside(sum.folder, below);
          if (inner?.objects !== sum.objects) break;
          sum = inner;
        }
        return { ...sum, folders: this.tree(sum.folder, below, rank + 1) };
      });
  }

  #inside(parent: string, depth: number): FolderSum[] {
    const sums = [...(this.#levels[depth]?.values() ?? [])];
    return sums.filter(({ folder }) => folder.startsWith(parent)).sort(heaviestFirst);
  }
}
