import type { StoredObject } from '@sweepfence/core';
import pMap from 'p-map';
import { type Check, Deviates, ensureEqual, ensureKeys, keyMismatch, NotOffered } from '../check.js';
import { AWKWARD, refused } from './keys.js';
import { NESTED } from './list.js';

/** The fence reads one page of plain names, which other checks cover. What goes wrong here only keeps more. */
function ensureExact(mismatch: string | undefined, what: string): void {
  if (mismatch) throw new Deviates('version-listing', `${what} ${mismatch}, so purgeVersions may leave objects behind`);
}

export const versionChecks: Check[] = [
  {
    id: 'version-listing',
    title: 'A listing of versions loses and alters nothing',
    async run(trial) {
      const [paged, awkward, empty] = [trial.within('paged'), trial.within('awkward'), trial.within('empty')];
      await paged.writeAll(NESTED);
      ensureKeys(await paged.names({ versions: true }), NESTED, 'a listing in the largest pages');
      for (const limit of [1, 2, 5]) {
        ensureExact(
          keyMismatch(await paged.names({ limit, versions: true }), NESTED),
          `a listing in pages of ${limit}`,
        );
      }
      await pMap(AWKWARD, ([name], index) => refused(awkward.within(String(index)), name, 'x'), { concurrency: 4 });
      ensureExact(keyMismatch(await awkward.names({ versions: true }), await awkward.names()), 'a listing');
      await empty.write('a', '');
      const bodies = await Promise.all((await empty.list({ versions: true })).map((object) => empty.read(object)));
      ensureExact(bodies[0] === '' ? undefined : 'gave an empty object no usable version', 'a listing');
    },
  },
  {
    id: 'versions',
    title: 'Old versions are listed together, marked, and purged one by one',
    async run(trial) {
      await trial.write('a');
      await trial.write('c');
      await trial.replace(await trial.replace(await trial.create('b', '1'), '22'), '333');
      const bodies = async (limit?: number): Promise<StoredObject[]> =>
        (await trial.list({ versions: true, limit })).filter((object) => !object.deleteMarker);
      const listed = await bodies();
      const ofB = listed.filter((object) => trial.nameOf(object) === 'b');
      const current = ofB.filter((object) => !object.noncurrent);
      ensureEqual(await Promise.all(current.map((object) => trial.read(object))), ['333'], 'the current versions');
      const old = ofB.filter((object) => object.noncurrent).toSorted((x, y) => x.size - y.size);
      const [oldest] = old;
      if (!oldest) throw new NotOffered('the store keeps no old versions');

      const first = listed.findIndex((object) => object.key === oldest.key);
      ensureEqual(listed.slice(first, first + ofB.length), ofB, "one key's versions, in a row");
      const label = (object: StoredObject): string => `${trial.nameOf(object)} ${object.version} ${!object.noncurrent}`;
      ensureKeys((await bodies(1)).map(label), listed.map(label), 'a listing of versions in pages of 1');
      for (const object of old)
        ensureEqual(await trial.read(object), String(object.size).repeat(object.size), 'a body');
      ensureKeys(await trial.names(), ['a', 'b', 'c'], 'the plain listing');
      await trial.remove(oldest, true);
      const rest = listed.filter((object) => object !== oldest);
      ensureKeys((await bodies()).map(label), rest.map(label), 'after the oldest version was purged, the listing');
      ensureEqual(await trial.content('b'), '333', 'the current body after an old version was purged');
    },
  },
];
