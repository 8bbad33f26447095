import { isDeepStrictEqual } from 'node:util';
import { hasCode, SweepfenceError } from '../errors.js';
import type { StoredObject } from '../provider.js';
import type { Store } from '../store.js';
import { PROBE_FOLDER } from './chain.js';
import type { Traits } from './row.js';

/** In byte order. A server that walks folders puts `a/b` before `a-b`, and loses its place at these start keys. */
const NAMES = ['a-b', 'a/b', 'a/c/d', 'a0', 'b'];
const START_KEYS = ['a/b', 'a/c'];

/** Servers ignore conditions without a word, so only an experiment tells. Throws unless create-only is enforced. */
export async function probeStore(store: Store, fenceFolder: string): Promise<Omit<Traits, 'probedAt'>> {
  const prefix = `${fenceFolder}${PROBE_FOLDER}${store.runtime.token()}/`;
  const list = (startAfter?: string): Promise<StoredObject[]> => store.listAll({ prefix, startAfter }, 100);
  try {
    await settleAll(NAMES.map((name) => store.putIfAbsent(prefix + name, Buffer.from(name))));
    const listed = await list();
    const [first, last] = ['a-b', 'b'].map((name) => listed.find(({ key }) => key === prefix + name));
    if (!first || !last) throw unsafe(store, 'does not list what was just written');

    const second = await store.putIfAbsent(last.key, Buffer.from('another body'));
    if (second !== 'exists' || (await store.stat(last.key))?.version !== last.version) {
      throw unsafe(store, 'does not enforce create-only writes');
    }

    const startsRight = async (start: string): Promise<boolean> =>
      isDeepStrictEqual(
        (start ? await list(prefix + start) : listed).map(({ key }) => key.slice(prefix.length)),
        NAMES.filter((name) => name > start),
      );
    const { capabilities } = store.provider;
    const orderedListing =
      capabilities.orderedListing && (await settleAll(['', ...START_KEYS].map(startsRight))).every(Boolean);
    return { orderedListing, conditionalDelete: capabilities.conditionalDelete && (await spares(store, last, first)) };
  } catch (error) {
    if (!hasCode(error, 'store_unsupported')) throw error;
    throw unsafe(store, `refuses what the fence needs (${error.message})`);
  } finally {
    // What a failure leaves here is no part of the chain, and a later claim prunes it.
    await store
      .listAll({ prefix, versions: true }, 100)
      .then((entries) => store.purge(entries))
      .catch(() => {});
  }
}

/** Alone and in a batch, which are often different requests. */
async function spares(store: Store, object: StoredObject, other: StoredObject): Promise<boolean> {
  const stale = { key: object.key, version: other.version };
  for (const request of [[stale], ...store.requestsOf([stale, { key: other.key, version: object.version }], 2)]) {
    await store.call(() => store.delete(request, { purge: false, permit() {} }));
  }
  return (await store.stat(object.key)) !== null;
}

/** Leaves no request running behind a failure, where it could land after the clean-up. */
async function settleAll<Result>(requests: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(requests);
  return Promise.all(requests);
}

function unsafe(store: Store, what: string): SweepfenceError {
  const message = `${store.provider.location} ${what}, so it cannot be fenced. Upgrade the server, or use another store.`;
  return new SweepfenceError('store_unsafe', message);
}
