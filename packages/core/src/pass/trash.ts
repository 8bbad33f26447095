import { SweepfenceError } from '../errors.js';
import { TRASH_FOLDER } from '../layout.js';
import type { StoredObject } from '../provider.js';
import { shouldRetry } from '../store.js';
import type { Listed } from './orphan.js';
import { Pace } from './pace.js';
import type { Pass } from './pass.js';
import { checkFence, sendDeletes } from './send.js';

const LONGEST_KEY = 1024;
const TRASH_NAME = /^(\d{13})-[0-9a-f]{32}(?:\/|$)/;
/** A copy gets the usual deadline, and on top of it time for its bytes at this slow rate a millisecond. */
const SLOWEST_COPY = 2000;

/**
 * Returns the copy's key, `{time}-{random}/{key under the owned prefix}`, or undefined if the object has changed.
 * The random part keeps a public bucket from serving the copy at a URL that anyone could guess.
 */
export async function copyToTrash({ store, place, ledger }: Pass, orphan: Listed): Promise<string | undefined> {
  const { provider } = store;
  const folder = `${place.prefix}${TRASH_FOLDER}${await ledger.clock()}-${store.runtime.token()}`;
  const named = `${folder}/${orphan.key.slice(place.prefix.length)}`;
  const to = Buffer.byteLength(named) <= LONGEST_KEY ? named : folder;
  const from = { key: orphan.key, version: orphan.version, size: orphan.history?.currentSize ?? orphan.size };
  const result = await store.call(
    (options) => {
      if (!provider.copy)
        throw new SweepfenceError('store_unsupported', `${place.name} cannot copy, which \`trash\` needs.`);
      return provider.copy(from, to, options);
    },
    store.requestTimeout + from.size / SLOWEST_COPY,
  );
  // Nobody else knows this key, so `exists` is our own earlier attempt.
  return result === 'changed' ? undefined : to;
}

/** Removes the copies that are older than `trash`, under the same fence checks as any delete. */
export async function purgeTrash(pass: Pass): Promise<void> {
  const { store, place, ledger } = pass;
  const prefix = place.prefix + TRASH_FOLDER;
  const pace = new Pace(store, place);
  const isExpired = ({ key }: StoredObject): boolean =>
    Number(TRASH_NAME.exec(key.slice(prefix.length))?.[1]) < ledger.now - place.trash;

  for await (const { objects } of store.pages({ prefix, versions: true })) {
    const pending = objects.filter(isExpired);
    for (let fruitless = 0; pending.length > 0; ) {
      await pace.wait();
      const permit = await checkFence(pass);
      const [round, sentAt] = [pending.splice(0, pace.size), store.runtime.elapsed()];
      const results = await sendDeletes(pass, round, { purge: true, permit });
      const failures = results.flatMap(([object, sent]) => (sent.status === 'failed' ? [{ object, ...sent }] : []));
      pace.record({ sent: round.length, sentAt, strained: failures.length > 0 });
      fruitless = failures.length === round.length ? fruitless + 1 : 0;
      const lasting = failures.find(({ error }) => !shouldRetry(error, fruitless));
      if (lasting) return void pass.notes.warnings.push(`The trash could not be emptied: ${lasting.error.message}`);
      pending.push(...failures.map(({ object }) => object));
    }
  }
}
