import { compareKeys } from '../keys.js';
import { textOf } from '../listing/alphabet.js';
import { inventBound } from '../listing/bounds.js';
import { isBelow } from '../listing/order.js';
import type { KeyRange } from '../listing/range.js';

/** Each piece is this share of what is left, so that workers start on long jobs and end together on short ones. */
const PIECE = 1 / 8;

/** Both lists are in order and disjoint, and so is the result. */
export function without(ranges: readonly KeyRange[], holes: readonly KeyRange[]): KeyRange[] {
  const rest: KeyRange[] = [];
  let next = 0;
  for (const { after, through } of ranges) {
    let from: string | null = after;
    for (; from !== null && isBelow(from, through); next++) {
      const hole = holes[next];
      if (!hole || !isBelow(hole.after, through)) {
        rest.push({ after: from, through });
        break;
      }
      if (isBelow(from, hole.after)) rest.push({ after: from, through: hole.after });
      if (isBelow(from, hole.through)) from = hole.through;
      // A hole that runs past this range may cover the next one too.
      if (from === null || !isBelow(from, through)) break;
    }
  }
  return rest;
}

/** A first cut of the ranges, by where the references lie. A wrong guess costs time, never a key. */
export function divide(
  ranges: readonly KeyRange[],
  { prefix, keys, smallest }: { prefix: string; keys: readonly string[]; smallest: number },
): KeyRange[][] {
  const bounds: string[] = [];
  for (let at = 0; ; ) {
    at += Math.max(1, Math.ceil(smallest), Math.floor((keys.length - at) * PIECE));
    const key = keys[at - 1];
    if (key === undefined || at + smallest > keys.length) break;
    // A reference may be any text, and stores refuse some as a place to start.
    const bound = inventBound(prefix, textOf(key, prefix));
    if (bound && compareKeys(bounds.at(-1) ?? '', bound) < 0) bounds.push(bound);
  }
  return ['', ...bounds]
    .map((after, at) => {
      const through = bounds[at];
      const below = after ? [{ after: '', through: after }] : [];
      return without(ranges, through ? [...below, { after: through, through: null }] : below);
    })
    .filter((piece) => piece.length > 0);
}
