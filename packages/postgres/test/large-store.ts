import { compareKeys, type ListPage, type ListRequest, type StoredObject } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { MemoryProvider } from '@sweepfence/testing';

/** A fixed set of old objects that is quick to list from any key, and counts what it is asked. */
export class LargeStore extends MemoryProvider {
  requests = 0;
  fetched = 0;
  readonly #keys: string[];

  constructor(keys: readonly string[]) {
    super();
    this.#keys = keys.toSorted(compareKeys);
  }

  override async list({ prefix, startAfter = '', cursor = startAfter, limit = 1000 }: ListRequest): Promise<ListPage> {
    const start = this.#first((key) => compareKeys(key, cursor) > 0 && compareKeys(key, prefix) >= 0);
    const keys = this.#keys.slice(start, start + limit + 1).filter((key) => key.startsWith(prefix));
    const objects = keys.slice(0, limit).map(objectOf);
    this.requests++;
    this.fetched += objects.length;
    return { objects, cursor: keys.length > limit ? keys[limit - 1] : undefined };
  }

  override async stat(key: string): Promise<StoredObject | null> {
    this.requests++;
    return this.#keys[this.#first((other) => compareKeys(other, key) >= 0)] === key ? objectOf(key) : null;
  }

  #first(test: (key: string) => boolean): number {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (test(this.#keys[middle]!)) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

const writtenAt = Date.now() - 30 * DAY;
const objectOf = (key: string): StoredObject => ({ key, version: 'v', size: 1, writtenAt });
