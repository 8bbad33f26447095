import { posix } from 'node:path';
import { SweepfenceError } from '../errors.js';
import { TRASH_FOLDER } from '../layout.js';
import { hashOf } from '../place.js';
import type { CopyResult, ObjectVersion, StoredObject } from '../provider.js';
import { type Store, shouldRetry } from '../store.js';
import type { Listed } from './orphan.js';
import { Pace } from './pace.js';
import type { Pass } from './pass.js';
import { checkFence, sendDeletes } from './send.js';

/** The most bytes in a key on the cloud stores, and in a file's name. */
const LONGEST = { key: 1024, name: 255 };
const STEM_LENGTH = '00/'.length + 32 + '-'.length;
const TRASH_NAME = /^[0-9a-f]{2}\/[0-9a-f]{32}-(\d{13})-/;
/** A copy gets the usual deadline, and on top of it time for its bytes at this slow rate a millisecond. */
const SLOWEST_COPY = 2000;
/** Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * A copy is called `{2 digits of a hash of its key}/{32 digits of it}-{time}-{random}-{the end of its key}`.
 * The hash finds it with one short listing and no database. The random part keeps a public bucket from serving it at a
 * URL that anyone could guess. It has no folder of its own, since a file system would keep that for ever.
 */
export function trashStem(prefix: string, key: string): string {
  const hash = hashOf(key.slice(prefix.length));
  return `${prefix}${TRASH_FOLDER}${hash.slice(0, 2)}/${hash.slice(0, 32)}-`;
}

export function trashStemOf(prefix: string, trashKey: string): string {
  return trashKey.slice(0, prefix.length + TRASH_FOLDER.length + STEM_LENGTH);
}

/** The database's clock, for a round of copies. It is asked just once. */
export async function trashClock({ store: { runtime }, ledger }: Pass): Promise<() => number> {
  const askedAt = runtime.elapsed();
  const then = await ledger.clock();
  return () => Math.floor(then + runtime.elapsed() - askedAt);
}

/** Returns the copy's key, or undefined if the object has changed. */
export async function copyToTrash({ store, place }: Pass, orphan: Listed, now: number): Promise<string | undefined> {
  const unique = `${trashStem(place.prefix, orphan.key)}${now}-${store.runtime.token()}`;
  // The end is only for a person who looks through the trash, so it is cut and kept plain.
  const room = Math.min(LONGEST.key - Buffer.byteLength(unique), LONGEST.name - posix.basename(unique).length) - 1;
  const plain = orphan.key.slice(place.prefix.length).replace(/[^\w.-]|\.$/g, '_');
  const to = room > 0 ? `${unique}-${plain.slice(-room)}` : unique;
  const from = { key: orphan.key, version: orphan.version, size: orphan.history?.currentSize ?? orphan.size };
  // Nobody else knows this key, so `exists` is our own earlier attempt.
  return (await copyObject(store, from, to)) === 'changed' ? undefined : to;
}

export function copyTimeout(store: Store, bytes: number): number {
  return store.requestTimeout + bytes / SLOWEST_COPY;
}

export function copyObject(store: Store, from: ObjectVersion & { size: number }, to: string): Promise<CopyResult> {
  const { provider } = store;
  const { key, version, size } = from;
  return store.call(
    (options) => {
      if (provider.copy) return provider.copy({ key, version, size }, to, options);
      throw new SweepfenceError('store_unsupported', `${provider.location} cannot copy objects.`);
    },
    Math.min(copyTimeout(store, size), LONGEST_TIMER),
  );
}

/** Removes the copies that are older than `trash`, under the same fence checks as any delete. */
export async function purgeTrash(pass: Pass): Promise<void> {
  const { store, place, ledger } = pass;
  const prefix = place.prefix + TRASH_FOLDER;
  const pace = new Pace(store, place);
  const isExpired = ({ key }: StoredObject): boolean =>
    Number(TRASH_NAME.exec(key.slice(prefix.length))?.[1]) < ledger.now - place.trash;

  const pending: StoredObject[] = [];
  for await (const { objects, cursor } of store.pages({ prefix, versions: true })) {
    pending.push(...objects.filter(isExpired));
    // Expired copies are spread over all pages, so they are gathered into whole rounds.
    for (let fruitless = 0; pending.length >= (cursor ? pace.size : 1); ) {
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
