import { setImmediate } from 'node:timers/promises';
import { compareKeys, type ListPage, type ListRequest, type StoredObject } from '@sweepfence/core';
import { MemoryProvider } from './memory-provider.js';

/** A runtime whose clock jumps to the next sleeper as soon as nothing else can run. */
export class VirtualTime {
  #now = 0;
  readonly #sleepers: { at: number; wake: () => void }[] = [];

  elapsed(): number {
    return this.#now;
  }

  sleep(milliseconds: number): Promise<void> {
    const at = this.#now + milliseconds;
    return new Promise((wake) => {
      this.#sleepers.splice(this.#sleepers.findLastIndex((other) => other.at <= at) + 1, 0, { at, wake });
    });
  }

  token(): string {
    return '0'.repeat(32);
  }

  async run<Result>(work: Promise<Result>): Promise<Result> {
    let settled = false;
    const settle = (): boolean => (settled = true);
    work.then(settle, settle);
    for (await setImmediate(); !settled; await setImmediate()) {
      const next = this.#sleepers.shift();
      if (!next) throw new Error('The work waits for something that will never happen.');
      this.#now = next.at;
      next.wake();
    }
    return work;
  }
}

/** Ordered keys. A key that is repeated has several versions. */
export interface KeySequence {
  readonly length: number;
  at(index: number): string | undefined;
}

/** Lists a fixed sequence of keys with the delays of a distant store: 25 ms a request and 0.1 ms a key. */
export class SimulatedListing extends MemoryProvider {
  readonly time = new VirtualTime();
  requests = 0;
  fetched = 0;
  mostAtOnce = 0;
  readonly startKeys = new Set<string>();
  pageLength = (limit = Infinity): number => Math.min(limit, this.pageSize);
  readonly #keys: KeySequence;
  #underWay = 0;

  constructor(keys: KeySequence) {
    super();
    this.#keys = keys;
  }

  override async list({ startAfter = '', cursor, limit }: ListRequest): Promise<ListPage> {
    const [, offset, origin = startAfter] = cursor ? (JSON.parse(cursor) as [number, number, string]) : [];
    if (origin !== startAfter) throw new Error('The cursor belongs to a listing with another start key.');
    this.startKeys.add(startAfter);
    const start = offset ?? this.#firstAfter(startAfter);
    const end = Math.min(this.#keys.length, start + this.pageLength(limit));
    const objects: StoredObject[] = [];
    for (let at = start; at < end; at++)
      objects.push({ key: this.#keys.at(at)!, version: 'v', size: at, writtenAt: 0 });
    const serial = ++this.requests;
    this.fetched += objects.length;
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.#underWay);
    await this.time.sleep(25 + objects.length / 10);
    this.#underWay--;
    return { objects, cursor: end < this.#keys.length ? JSON.stringify([serial, end, startAfter]) : undefined };
  }

  #firstAfter(key: string): number {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareKeys(this.#keys.at(middle)!, key) <= 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
