import { randomUUID } from 'node:crypto';
import type { CallOptions, ListPage, ListRequest } from '@sweepfence/core';
import type { Root } from './root.js';
import { type Folders, Walk } from './walk.js';

const LARGEST_PAGE = 2000;
const MOST_PAUSED = 8;

/** A cursor holds the last key, so it works in any process. In this one it also spares reading large folders again. */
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
    const folder = root.reaches(prefix) ? root.look(prefix) : undefined;
    const [id, after] = cursor ? (JSON.parse(cursor) as [string, string]) : [randomUUID(), startAfter];
    const walk = new Walk(root, { after, limit, remembered: this.#paused.get(id), signal });
    const isFull = folder && (await walk.enter(prefix, folder));
    // Folders that vanish are skipped. If the root went with them, this is no listing.
    root.require();
    this.#paused.delete(id);
    if (!isFull) return { objects: walk.objects };
    if (walk.open.size > 0) this.#paused.set(id, walk.open);
    for (const oldest of [...this.#paused.keys()].slice(0, -MOST_PAUSED)) this.#paused.delete(oldest);
    return { objects: walk.objects, cursor: JSON.stringify([id, walk.last]) };
  }
}
