import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { Store } from '../store.js';
import type { Lane } from './lane.js';
import { Disorder } from './order.js';
import { Planner } from './planner.js';
import type { KeyRange, RangeListing, RangePage } from './range.js';

export { Disorder } from './order.js';

/** Enough to keep the database busy. More would only hold memory, and the connections that deletes need. */
const PAGES_AT_ONCE = 4;

export interface SharedListing extends RangeListing {
  /**
   * Offers ranges that no page has touched, while every request slot is taken and there is much left to list.
   * Return true to have them listed elsewhere: no page of this listing then covers them.
   */
  readonly onSurplus?: ((ranges: readonly KeyRange[]) => boolean) | undefined;
}

/**
 * Lists the ranges with many requests at once, cutting them up as the keys reveal themselves.
 * It settles only after every call of `onPage` has, and throws `Disorder` for a store that does not keep byte order.
 */
export async function listRanges(store: Store, listing: SharedListing): Promise<void> {
  const { provider, runtime } = store;
  store.signal?.throwIfAborted();
  if (!provider.capabilities.orderedListing) throw new Disorder('does not list in byte order');
  if (listing.ranges.length === 0) return;

  // A signal of our own, so that the first failure ends the other requests too.
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const requests = new Store(provider, { runtime, signal, requestTimeout: store.requestTimeout });
  const onAbort = (): void => controller.abort(store.signal?.reason);

  const width = Math.min(listing.concurrency, provider.capabilities.listConcurrency ?? Infinity);
  const planner = new Planner(listing, width > 1 || listing.onSurplus !== undefined);
  const calls = pLimit(Math.min(listing.concurrency, PAGES_AT_ONCE));
  const tasks = new Set<Promise<unknown>>();
  let lanes = 0;

  function track(task: Promise<void>): void {
    const settled: Promise<unknown> = task.catch((error) => controller.abort(error)).then(() => tasks.delete(settled));
    tasks.add(settled);
  }

  /** Resolves when the call begins, so that the lane's next request runs beside it. */
  function deliver(page: RangePage): Promise<void> {
    return new Promise((begun) => {
      track(
        calls(async () => {
          begun();
          try {
            if (!signal.aborted) await listing.onPage(page);
          } catch (error) {
            controller.abort(error);
          }
        }),
      );
    });
  }

  function fill(): void {
    while (lanes < width && !signal.aborted) {
      const lane = planner.split();
      if (!lane) return;
      track(run(lane));
    }
  }

  async function run(lane: Lane): Promise<void> {
    lanes++;
    while (!lane.done) await listFromPosition(lane);
    lanes--;
    fill();
  }

  async function listFromPosition(lane: Lane): Promise<void> {
    const { prefix, versions } = listing;
    const request = { prefix, versions, startAfter: lane.position || undefined, limit: planner.prepare(lane) };
    let seenAt = runtime.elapsed();
    for await (const reply of requests.pages(request)) {
      const pages = planner.accept(lane, reply, seenAt);
      fill();
      if (listing.onSurplus && lanes === width) planner.offer(2 * width, listing.onSurplus);
      for (const page of pages) await deliver(page);
      if (lane.done || lane.skipAhead()) return;
      // `pages` reads the request afresh for each page.
      request.limit = planner.prepare(lane);
      seenAt = runtime.elapsed();
    }
  }

  store.signal?.addEventListener('abort', onAbort);
  track(run(planner.first));
  fill();
  while (tasks.size > 0) await Promise.all(tasks);
  store.signal?.removeEventListener('abort', onAbort);
  signal.throwIfAborted();
}
