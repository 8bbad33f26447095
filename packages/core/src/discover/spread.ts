import { compareKeys } from '../keys.js';
import { foldersOf } from '../layout.js';
import { inventBound } from '../listing/bounds.js';
import type { Store } from '../store.js';
import { thinned } from './shapes.js';

/** A store with no more than this is listed in full. */
const WHOLE = 10_000;
const JUMPS = { most: 200, atOnce: 12, keys: 40, milliseconds: 10_000, slowest: 150 };
/** For a store in which there is no jumping ahead. */
const WALK = { keys: 2_000_000, milliseconds: 30_000 };

interface Jump {
  /** The keys that it looks for begin with this. */
  readonly stem: string;
  readonly start: string;
  /** Grows with each fork on the way down and each sibling before, so that no one folder takes all the requests. */
  readonly cost: number;
  readonly step: number;
}

export interface Spread {
  keys: string[];
  complete: boolean;
  /** A listing can start at any key, and does so quickly. */
  jumps: boolean;
}

/** A bounded number of keys from all over the prefix. */
export async function spreadKeys(store: Store, prefix: string): Promise<Spread> {
  let jumps = store.provider.capabilities.orderedListing;
  const began = store.runtime.elapsed();
  let keys: string[] = [];
  let [seen, stride] = [0, 1];
  for await (const { objects, cursor } of store.pages({ prefix })) {
    for (const { key } of objects) if (seen++ % stride === 0) keys.push(key);
    if (!cursor) return { keys, complete: stride === 1, jumps };
    if (seen > WALK.keys || store.runtime.elapsed() - began > WALK.milliseconds) break;
    if (keys.length < WHOLE) continue;
    const further = jumps && (await jumpAhead(store, prefix, keys));
    if (further) return { keys: [...new Set([...thinned(keys, WHOLE / 5), ...further])], complete: false, jumps };
    [keys, stride, jumps] = [keys.filter((_, at) => at % 2 === 0), stride * 2, false];
  }
  return { keys, complete: false, jumps: false };
}

/** Walks the tree of keys breadth first, with a short listing at each branch. Gives up where walking is quicker. */
async function jumpAhead(store: Store, prefix: string, head: readonly string[]): Promise<string[] | undefined> {
  const endAt = store.runtime.elapsed() + JUMPS.milliseconds;
  const found: string[] = [];
  const listed: { after: string; through: string | null }[] = [];
  let waiting: Jump[] = [];

  const isListed = (start: string): boolean =>
    listed.some(
      ({ after, through }) => compareKeys(after, start) <= 0 && (through === null || compareKeys(start, through) < 0),
    );
  const learn = (jump: Jump, keys: readonly string[], isLast: boolean): void => {
    const last = keys.at(-1);
    listed.push({ after: jump.start, through: isLast ? null : (last ?? jump.start) });
    const isOpen = ({ start }: Jump): boolean =>
      compareKeys(start, jump.start) < 0 ||
      (!isLast && compareKeys(start, last ?? jump.start) >= 0 && start !== jump.start);
    waiting = waiting.filter(isOpen);
    if (last === undefined || isLast) return;
    const inside = last.startsWith(jump.stem);
    const [limit] = listed
      .map(({ after }) => after)
      .filter((after) => compareKeys(after, last) > 0)
      .sort(compareKeys);
    for (const [at, { stem, start }] of branchesOf(prefix, keys, jump, limit).entries()) {
      if (isListed(start)) continue;
      const isSibling = inside && stem.length <= jump.stem.length;
      const step = isSibling ? jump.step : jump.cost * (1 + at / 4);
      waiting.push({ stem, start, step, cost: isSibling ? jump.cost + step / 8 : step * 2 });
    }
  };

  learn({ stem: prefix, start: '', cost: 1, step: 1 }, head, false);
  // The folder that the head ends in forks deeper than the head as a whole does.
  waiting.push({ stem: prefix, start: head.at(-1) as string, cost: 1, step: 1 });
  const atOnce = Math.min(JUMPS.atOnce, store.provider.capabilities.listConcurrency ?? JUMPS.atOnce);
  for (let left = JUMPS.most; left > 0 && store.runtime.elapsed() < endAt; ) {
    const cheapestLast = waiting.sort((a, b) => b.cost - a.cost);
    waiting = [...new Map(cheapestLast.map((jump) => [jump.start, jump])).values()].sort((a, b) => a.cost - b.cost);
    const round = waiting.splice(0, Math.min(atOnce, left));
    if (round.length === 0) break;
    left -= round.length;
    const began = store.runtime.elapsed();
    const pages = await Promise.all(
      round.map(({ start }) => store.list({ prefix, startAfter: start, limit: JUMPS.keys })),
    );
    // A disk reads and sorts a whole folder to start in the middle of it.
    if (atOnce === 1 && store.runtime.elapsed() - began > JUMPS.slowest) return undefined;
    pages.forEach(({ objects, cursor }, at) => {
      const keys = objects.map(({ key }) => key);
      found.push(...thinned(keys, JUMPS.keys));
      learn(round[at] as Jump, keys, !cursor);
    });
  }
  return found;
}

/**
 * Start keys past the last key's folders, past the first letters of its names, and past where the page forked.
 * At each, one just past and one half way to `limit`, which is where the next listing began.
 */
function branchesOf(prefix: string, keys: readonly string[], from: Jump, limit = ''): Pick<Jump, 'stem' | 'start'>[] {
  const last = keys.at(-1) as string;
  const forks = [0, 0.5].map((share) => sharedLength(keys[Math.floor(share * keys.length)] as string, last));
  const fork = forks[1] as number;
  const names = ['', ...foldersOf(last)].flatMap(({ length }) => [length, length - 1]);
  const depths = [...names, from.stem.length, forks[0] as number, ...[0, 1, 2, 3].map((back) => fork - back)];
  return [...new Set(depths)]
    .filter((depth) => depth >= prefix.length && depth < last.length && depth <= Math.max(...forks))
    .sort((a, b) => a - b)
    .flatMap((depth) => {
      const at = /[\udc00-\udfff]/.test(last.charAt(depth)) ? depth - 1 : depth;
      const text = Array.from(last.slice(prefix.length, at), (character) => character.codePointAt(0) as number);
      const own = last.codePointAt(at) as number;
      // The next folder may differ from this one anywhere in its name.
      if (last[at] === '/')
        return [{ stem: last.slice(0, last.lastIndexOf('/', at - 1) + 1), text: [...text, own + 1] }];
      const end = (sharedLength(last, limit) >= at && limit.codePointAt(at)) || (own < 0x7f ? 0x7f : own * 2);
      const leaps = end - own > 16 && !/\d/.test(last.charAt(at)) ? [own + 1, (own + end) >> 1] : [own + 1];
      return leaps.map((leap) => ({ stem: last.slice(0, at), text: [...text, leap] }));
    })
    .flatMap(({ stem, text }) => {
      const start = inventBound(prefix, text);
      return start !== undefined && compareKeys(start, last) > 0 ? [{ stem, start }] : [];
    });
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
