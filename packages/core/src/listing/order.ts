import { SweepfenceError } from '../errors.js';
import { compareKeys } from '../keys.js';
import type { StoredObject } from '../provider.js';

/** The store cannot be listed by range. Pages that were passed on before this may lack objects. */
export class Disorder extends SweepfenceError {
  constructor(what: string) {
    super(
      'store_unsafe',
      `The store ${what}, so it cannot be listed by key range. Run \`sweepfence conformance\` on it.`,
    );
  }
}

/** Every key must come after the one before it, the first after `previous`. Only versions share a key. */
export function checkOrder(objects: readonly StoredObject[], previous: string, versions: boolean): void {
  for (const { key } of objects) {
    if (key === previous ? !versions : compareKeys(previous, key) > 0) {
      throw new Disorder(`listed ${JSON.stringify(key)} after ${JSON.stringify(previous)}`);
    }
    previous = key;
  }
}

/** How many of these ordered objects lie at or below the bound. */
export function countThrough(objects: readonly StoredObject[], bound: string | null): number {
  if (bound === null) return objects.length;
  let [low, high] = [0, objects.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compareKeys(objects[middle]!.key, bound) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function isBelow(key: string, bound: string | null): boolean {
  return bound === null || compareKeys(key, bound) < 0;
}
