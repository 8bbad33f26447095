import { lstatSync, realpathSync, rmdirSync, type Stats, statSync } from 'node:fs';
import { dirname, isAbsolute, posix, relative, sep } from 'node:path';
import { type StoredObject, SweepfenceError } from '@sweepfence/core';
import { isUsableKey } from '@sweepfence/core/internal';
import { failedWith } from './errors.js';
import { isTemporary, Leftovers } from './temporary.js';

/** Segments that a path would resolve to another file. Windows also reads `\` and `:`, and drops a final dot or space. */
const NOT_A_NAME = sep === '/' ? /(^|\/)\.{0,2}(\/|$)/ : /(^|[/. ])(\/|$)|[\\:]/;

const COLLECTORS_OWN = /(^|\/)_collector-(fence|trash)\//;
const MAY_BE_MISSING = { throwIfNoEntry: false };

/** The root folder, which may itself be a symbolic link. No link below it is followed. */
export class Root {
  readonly path: string;
  readonly leftovers = new Leftovers();
  readonly #base: string;

  constructor(path: string) {
    this.path = path;
    this.#base = path.endsWith(sep) ? path : path + sep;
  }

  require(): void {
    try {
      if (statSync(this.path).isDirectory()) return;
    } catch (error) {
      if (!failedWith(error, 'ENOENT', 'ENOTDIR')) throw error;
    }
    throw new SweepfenceError(
      'store_missing',
      `${this.path} is not a folder. Check the path, and that its volume is mounted.`,
    );
  }

  /** Nearest first, and where the root really lies: no store reaches it through a link. */
  foldersAbove(): string[] {
    const folders: string[] = [];
    for (let path = realpathSync.native(this.path); path !== dirname(path); path = dirname(path)) {
      folders.push(dirname(path));
    }
    return folders;
  }

  pathOf(key: string): string {
    return this.#base + key;
  }

  requireExact(key: string): void {
    if (isUsableKey(key) && !NOT_A_NAME.test(key) && !isTemporary(key.slice(key.lastIndexOf('/') + 1))) return;
    throw new SweepfenceError(
      'bad_key',
      `${JSON.stringify(key)} cannot be a file in ${this.path}. Use no empty, "." or ".." segment.`,
    );
  }

  /** Whether all the folders before the key's last slash exist. `known` saves looking twice within one short burst. */
  reaches(key: string, known?: Set<string>): boolean {
    for (let end = key.indexOf('/'); end >= 0; end = key.indexOf('/', end + 1)) {
      const folder = key.slice(0, end);
      if (known?.has(folder)) continue;
      const stats = this.look(folder);
      if (stats?.isSymbolicLink()) throw this.linkInTheWay(folder);
      if (!stats?.isDirectory()) return false;
      known?.add(folder);
    }
    return true;
  }

  /** The regular file with exactly this key. */
  file(key: string, known?: Set<string>): Stats | undefined {
    this.requireExact(key);
    const stats = this.reaches(key, known) ? this.look(key) : undefined;
    return stats?.isFile() ? stats : undefined;
  }

  /** Where a link leads, if that is inside the root. A link to a folder above itself only spells keys another way. */
  targetOf(key: string): string | undefined {
    try {
      const path = realpathSync.native(this.pathOf(key));
      const name = relative(realpathSync.native(this.path), path).replaceAll(sep, '/');
      if (NOT_A_NAME.test(name) || isAbsolute(name) || key.startsWith(`${name}/`)) return undefined;
      return statSync(path).isDirectory() ? `${name}/` : name;
    } catch (error) {
      if (failedWith(error, 'ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES')) return undefined;
      throw error;
    }
  }

  look(key: string): Stats | undefined {
    return lstatSync(this.pathOf(key), MAY_BE_MISSING);
  }

  /**
   * Removes emptied folders above the key, inside the collector's own, where each trashed file has one. All others
   * stay: an application that has just made sure of a folder would fail to write into it.
   */
  prune(key: string): void {
    for (let folder = posix.dirname(key); COLLECTORS_OWN.test(folder); folder = posix.dirname(folder)) {
      try {
        rmdirSync(this.pathOf(folder));
      } catch {
        return;
      }
    }
  }

  linkInTheWay(key: string): SweepfenceError {
    const message = `${this.pathOf(key)} is a symbolic link, and links are never followed. Make its target the root of a store.`;
    return new SweepfenceError('bad_key', message);
  }
}

// Printing the numbers would take five times as long.
const PACKED = new Float64Array(4);
const PACKED_BYTES = Buffer.from(PACKED.buffer);

/** Without ctime, which a backup's hard link or a chmod moves. The birth time tells a reused inode apart. */
export function versionOf({ ino, size, mtimeMs, birthtimeMs }: Stats): string {
  PACKED.set([ino, size, mtimeMs, birthtimeMs]);
  return PACKED_BYTES.toString('base64url');
}

export function objectOf(key: string, stats: Stats): StoredObject {
  return { key, version: versionOf(stats), size: stats.size, writtenAt: Math.floor(stats.mtimeMs) };
}
