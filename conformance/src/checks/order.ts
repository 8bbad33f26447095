import { compareKeys } from '@sweepfence/core';
import { hasCode } from '@sweepfence/core/internal';
import { type Check, Deviates, ensureKeys, keyMismatch, NotOffered, show } from '../check.js';
import type { Deviation } from '../options.js';
import type { Trial } from '../trial.js';

/** In byte order. `-` and `.` sort before `/`, and `0` after it. */
const NAMES = ['B', 'Z/1', '_', 'a b', 'a-b', 'a.b/c', 'a/b', 'a/c/d', 'a/e', 'a0', 'ab/c', 'c', '~', 'ж/1', '日本'];

/** In byte order. UTF-16 puts the last two before the full-width letter. */
const WIDE_NAMES = ['z', '日', 'ｆ', '😀', '𠀀'];

const LAST = '\u{10FFFF}';

/** Besides the keys themselves: text between them, and folders. */
const BETWEEN = ['', '!', 'a', 'a/', 'a/c', 'a/c/', 'a+', 'a%2F', 'a&b=c', 'b', `a/${LAST}`, `a${LAST}`, LAST];

/** Text that a store may not take as a key. */
const ODD = ['a/.', 'a/..', 'a/../c', 'a//', 'a\\', 'a\x01', 'a\n', 'a\uffff', `a/c/${'d'.repeat(300)}`];

async function fill(trial: Trial, names: readonly string[]): Promise<void> {
  if (!trial.provider.capabilities.orderedListing) throw new NotOffered('orderedListing is not declared');
  await trial.writeAll(names.toReversed());
}

async function order(trial: Trial, names: readonly string[], deviation: Deviation): Promise<void> {
  await fill(trial, names);
  for (const request of [{}, { limit: 3 }, { versions: true }]) {
    const listed = await trial.names(request);
    ensureKeys(listed, names, 'the listing');
    const wrong = listed.findIndex((name, index) => index > 0 && compareKeys(listed[index - 1] as string, name) > 0);
    if (wrong > 0) throw new Deviates(deviation, `${show(listed[wrong - 1])} is listed before ${show(listed[wrong])}`);
  }
}

async function startMismatch(
  trial: Trial,
  start: string,
  request?: { limit?: number; versions?: boolean },
): Promise<string | undefined> {
  const listed = await trial.names({ ...request, startAfter: trial.key(start) });
  const mismatch = keyMismatch(
    listed,
    NAMES.filter((name) => compareKeys(name, start) > 0),
  );
  return mismatch && `the listing after ${show(start)} ${mismatch}`;
}

export const orderChecks: Check[] = [
  { id: 'order', title: 'Listings come in byte order', run: (trial) => order(trial, NAMES, 'order') },
  {
    id: 'order-unicode',
    title: 'Byte order holds above U+FFFF',
    run: (trial) => order(trial, WIDE_NAMES, 'order-unicode'),
  },
  {
    id: 'start-key',
    title: 'A listing starts right after a key, or text between keys',
    async run(trial) {
      await fill(trial, NAMES);
      for (const start of [...NAMES, ...BETWEEN]) {
        for (const request of ['a', 'a/b'].includes(start) ? [{}, { limit: 2 }, { versions: true }] : [{}]) {
          const mismatch = await startMismatch(trial, start, request);
          if (mismatch) throw new Deviates('start-key', mismatch);
        }
      }
    },
  },
  {
    id: 'start-text',
    title: 'A listing starts right after text that no key could be',
    async run(trial) {
      await fill(trial, NAMES);
      for (const start of ODD) {
        const mismatch = await startMismatch(trial, start).catch((error: unknown) => {
          if (!hasCode(error, 'bad_key', 'store_failed')) throw error;
          return `a listing after ${show(start)} was refused: ${error.message}`;
        });
        if (mismatch) throw new Deviates('start-text', mismatch);
      }
    },
  },
];
