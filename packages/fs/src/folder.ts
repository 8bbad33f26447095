import { isUtf8 } from 'node:buffer';
import { type Dirent, readdirSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { compareKeys } from '@sweepfence/core';
import { failedWith } from './errors.js';
import type { Root } from './root.js';
import { isTemporary } from './temporary.js';

/** A folder whose own size is above this is read on the thread pool. */
const LARGE_FOLDER_BYTES = 65_536;

/** The files and subfolders of `folder`, in the order of their keys: the name of a subfolder ends in `/`. */
export async function readFolder(root: Root, folder: string): Promise<string[]> {
  const path = root.pathOf(folder);
  let entries: Dirent[];
  try {
    // It may have become a link since its parent was read. The root's final slash resolves the root's own link.
    const stats = root.look(folder.slice(0, -1));
    if (!stats?.isDirectory()) return [];
    const options = { withFileTypes: true } as const;
    entries = stats.size > LARGE_FOLDER_BYTES ? await readdir(path, options) : readdirSync(path, options);
    if (entries.some(({ name }) => name.includes('\ufffd'))) return order(root, folder, await validEntries(path));
  } catch (error) {
    if (failedWith(error, 'ENOENT', 'ENOTDIR')) return [];
    throw error;
  }
  return order(root, folder, entries);
}

/** Node spells bytes that are not UTF-8 as U+FFFD, which is the name of another file. No key can name these. */
async function validEntries(path: string): Promise<Dirent<Buffer>[]> {
  return (await readdir(path, { withFileTypes: true, encoding: 'buffer' })).filter(({ name }) => isUtf8(name));
}

function order(root: Root, folder: string, entries: Dirent<string | Buffer>[]): string[] {
  const names: string[] = [];
  for (const entry of entries) {
    const name = entry.name.toString();
    if (entry.isDirectory()) names.push(`${name}/`);
    else if (entry.isFile() && isTemporary(name)) root.leftovers.note(root.pathOf(folder + name));
    else if (entry.isFile()) names.push(name);
  }
  return names.sort(compareKeys);
}
