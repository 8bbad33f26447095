import type { ListPage, ListRequest, StoredObject } from '../../src/index.js';
import type { Host } from './host.js';
import type { World } from './world.js';

export const PREFIX = 'up/';
export const FENCE = `${PREFIX}_collector-fence/`;

export function claimEpoch(key: string): number {
  return key.startsWith(`${FENCE}0`) ? Number.parseInt(key.slice(FENCE.length), 10) : 0;
}

export function objectionKey(epoch: number): string {
  return `${FENCE}objections/${epoch}.json`;
}

interface Entry {
  object: StoredObject;
  body?: Uint8Array;
  author?: Host;
}

/** What the store holds. All keys are ASCII, so JavaScript's order is byte order. */
export class Bucket {
  readonly entries = new Map<string, Entry>();
  readonly #keys: string[] = [];

  constructor(readonly world: World) {}

  write(key: string, { version = `v${this.world.serial()}`, writtenAt = this.world.clock.now, ...rest }): void {
    if (!this.entries.has(key)) this.#keys.splice(this.#above(key), 0, key);
    this.entries.set(key, { object: { key, version, writtenAt, size: rest.body?.length ?? 1 }, ...rest });
  }

  remove(key: string): void {
    if (this.entries.delete(key)) this.#keys.splice(this.#above(key) - 1, 1);
  }

  stat(key: string): StoredObject | null {
    return this.entries.get(key)?.object ?? null;
  }

  list({ prefix, startAfter = '', cursor = startAfter }: ListRequest, size: number): ListPage {
    const objects: StoredObject[] = [];
    for (let at = this.#above(cursor > prefix ? cursor : prefix); this.#keys[at]?.startsWith(prefix); at++) {
      if (objects.length === size) return { objects, cursor: objects.at(-1)!.key };
      objects.push(this.stat(this.#keys[at])!);
    }
    return { objects };
  }

  /** The application's objects. */
  files(): string[] {
    return this.#keys.filter((key) => !key.startsWith(FENCE));
  }

  highestClaim(): { epoch: number; author?: Host } {
    const key = this.#keys[this.#above(`${FENCE}1`) - 1] ?? '';
    const epoch = claimEpoch(key);
    return { epoch, author: epoch ? this.entries.get(key)!.author : undefined };
  }

  #above(key: string): number {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#keys[middle] <= key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
