import { readdirSync, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { compareKeys } from '@sweepfence/core';
import { failedWith } from './errors.js';
import type { Root } from './root.js';

/** A folder whose own size is above this is read on the thread pool. */
const LARGE_FOLDER_BYTES = 65_536;
const SLASH = 0x2f;

/**
 * The names in `folder`, in the order of their keys. Types would triple the memory for a large folder, so only a
 * subfolder whose place depends on it ends in `/`: `a-b` comes after the file `a`, and before `a/b`.
 */
export async function readFolder(root: Root, folder: string, { size }: Stats): Promise<string[]> {
  let names: string[];
  try {
    names = size > LARGE_FOLDER_BYTES ? await readdir(root.pathOf(folder)) : readdirSync(root.pathOf(folder));
  } catch (error) {
    if (failedWith(error, 'ENOENT', 'ENOTDIR')) return [];
    throw error;
  }
  // Node spells bytes that are not UTF-8 as U+FFFD. Such a name finds no file, or repeats the name of another.
  names = names.sort(compareKeys).filter((name, at) => name !== names[at - 1]);
  let moved = false;
  for (let at = 0; at < names.length - 1; at++) {
    if (!placeDependsOnType(names, at) || !root.look(folder + names[at])?.isDirectory()) continue;
    names[at] += '/';
    moved = true;
  }
  return moved ? names.sort(compareKeys) : names;
}

export function placeDependsOnType(names: string[], at: number): boolean {
  const [name = '', next = ''] = [names[at], names[at + 1]];
  return next.charCodeAt(name.length) < SLASH && next.startsWith(name);
}

/** The first name that is above `after`, or that may be a subfolder with keys above it. */
export function firstToVisit(names: string[], after: string): number {
  if (after === '') return 0;
  let [low, high] = [0, names.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareKeys(names[middle] as string, after) <= 0) low = middle + 1;
    else high = middle;
  }
  return Math.max(low - 1, 0);
}
