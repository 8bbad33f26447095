import pMap from 'p-map';
import { hasCode, SweepfenceError } from '../errors.js';
import { CHECK_LIFETIME } from '../fence/fence.js';
import type { ObjectVersion } from '../provider.js';
import type { Pass } from './pass.js';

/** A store works through one request key by key, so several short ones end sooner than one long one. */
const REQUEST_SIZE = 100;

/** The permit ends this much early, for the time between asking it and the request leaving. */
const SENDING_TIME = 250;

export type Sent =
  | { readonly status: 'deleted' | 'changed' }
  /** `whole`: the request failed, and not just this key. `unsure`: it may have been deleted, or yet be. */
  | { readonly status: 'failed'; readonly error: SweepfenceError; readonly whole: boolean; readonly unsure: boolean };

/** Checks the fence. The permit that it returns throws once the check is too old, or `notAfter` has passed. */
export async function checkFence({ check, store }: Pass, notAfter = Number.POSITIVE_INFINITY): Promise<() => void> {
  if (!check) throw new SweepfenceError('unexpected', 'A dry run tried to delete.');
  const end = Math.min(store.runtime.elapsed() + CHECK_LIFETIME, notAfter) - SENDING_TIME;
  await check();
  return () => {
    if (store.runtime.elapsed() <= end) return;
    const message = `The store and the database took over ${CHECK_LIFETIME / 1000} s between a fence check and its deletes. Run again when they are less busy.`;
    throw new SweepfenceError('store_unavailable', message);
  };
}

/** The only way to a delete of anything but fence objects. One attempt each; it never throws. */
export async function sendDeletes<Target extends ObjectVersion>(
  { store, place }: Pass,
  targets: readonly Target[],
  options: { purge: boolean; permit: () => void },
): Promise<[Target, Sent][]> {
  const send = async (request: Target[]): Promise<[Target, Sent][]> => {
    let unsure = false;
    try {
      options.permit();
      unsure = true;
      const results = await store.delete(
        request.map(({ key, version }) => ({ key, version })),
        options,
      );
      return results.map((result, at) => [
        request[at] as Target,
        result.status === 'failed'
          ? { ...result, whole: false, unsure: hasCode(result.error, 'store_unavailable') }
          : result,
      ]);
    } catch (error) {
      return request.map((target) => [
        target,
        { status: 'failed', error: error as SweepfenceError, whole: true, unsure },
      ]);
    }
  };
  return (await pMap(store.requestsOf(targets, REQUEST_SIZE), send, { concurrency: place.concurrency })).flat();
}
