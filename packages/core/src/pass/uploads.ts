import pMap from 'p-map';
import { hasCode } from '../errors.js';
import { keepMatcher } from '../keep.js';
import { isUsableKey } from '../keys.js';
import type { Upload } from '../provider.js';
import type { Pass } from './pass.js';
import { checkFence } from './send.js';
import { type Facts, verdictOf } from './verdict.js';

const MOST_PAGES = 10_000;

/**
 * Counts the multipart uploads that were never completed, and aborts those that are due. They need no marks:
 * an upload that is open now, and began before an earlier pass looked, was found by that pass and by every one since.
 * Returns the times of the looks that still matter.
 */
export async function sweepUploads(pass: Pass, facts: Facts): Promise<readonly number[]> {
  const { store, place, ledger, notes } = pass;
  const { provider } = store;
  if (!provider.listUploads) return [];
  const looks = pass.memory.uploadsSeenAt;
  const isKept = keepMatcher(place.keep, place.prefix);
  const counts = { open: 0, due: 0, aborted: 0 };

  const dueAmong = async (uploads: readonly Upload[]): Promise<Upload[]> => {
    const usable = uploads.filter(({ key }) => key.startsWith(place.prefix) && isUsableKey(key) && !isKept(key));
    const retained = usable.length > 0 ? await ledger.marks.retainedAmong(usable.map(({ key }) => key)) : new Set();
    return usable.filter(({ key, id, startedAt }) => {
      const markedAt = looks.find((time) => time >= startedAt) ?? null;
      const orphan = {
        key,
        version: id,
        size: 0,
        writtenAt: startedAt,
        markedAt,
        retained: retained.has(key),
        seenAt: 0,
      };
      return verdictOf(orphan, facts) === 'due';
    });
  };

  try {
    let cursor: string | undefined;
    for (let pages = 0; pages < MOST_PAGES && (pages === 0 || cursor); pages++) {
      const page = await store.call(async (options) =>
        provider.listUploads?.({ prefix: place.prefix, cursor }, options),
      );
      const due = await dueAmong(page?.uploads ?? []);
      counts.open += page?.uploads.length ?? 0;
      counts.due += due.length;
      if (counts.open > 0) notes.uploads = counts;
      if (pass.check && !notes.hold) await abort(pass, due, () => counts.aborted++);
      cursor = page?.cursor;
    }
  } catch (error) {
    if (hasCode(error, 'store_unsupported')) return [];
    if (!hasCode(error, 'store_denied', 'store_failed', 'store_unsafe', 'store_unavailable', 'store_throttled'))
      throw error;
    notes.warnings.push(`Unfinished multipart uploads were left alone: ${error.message}`);
    return looks;
  }
  if (counts.open === 0) return [];
  const recent = looks.slice(
    Math.max(
      0,
      looks.findLastIndex((time) => time <= facts.markedThrough),
    ),
  );
  // Leaving a look out keeps the list short, and only makes an upload wait a little longer.
  return ledger.now - (recent.at(-1) ?? 0) >= place.grace / 100 ? [...recent, ledger.now] : recent;
}

async function abort(pass: Pass, due: Upload[], onAborted: () => void): Promise<void> {
  const { store, place, allowance } = pass;
  while (due.length > 0 && allowance.left > 0) {
    store.signal?.throwIfAborted();
    const round = due.splice(0, Math.min(place.recheckEvery, place.concurrency, allowance.left));
    allowance.left -= round.length;
    const permit = await checkFence(pass);
    const abortOne = async (upload: Upload): Promise<void> => {
      permit();
      await store.attempt(async (options) => store.provider.abortUpload?.(upload, options), {});
      onAborted();
    };
    await pMap(round, abortOne);
  }
}
