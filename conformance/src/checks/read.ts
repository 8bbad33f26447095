import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Check, ensure, ensureEqual, NotOffered } from '../check.js';

/** Signed requests stop working at about this skew. */
const CLOCK_SKEW = 15 * 60_000;

export const readChecks: Check[] = [
  {
    id: 'read',
    title: 'Stat, get and both listings agree',
    async run(trial) {
      ensureEqual(await trial.reader.stat(trial.key('absent')), null, 'stat of an absent key');
      for (const [folder, body] of Object.entries({ empty: Buffer.alloc(0), binary: randomBytes(70_000) })) {
        const own = trial.within(folder);
        await own.writer.putIfAbsent(own.key('a'), body);
        const stat = await own.stat('a');
        const [[listed], [versioned]] = [await own.list(), await own.list({ versions: true })];
        ensure(listed && versioned, `a listing missed the ${folder} object`);
        ensureEqual(stat.version, listed.version, "stat's version, beside the listing's");
        for (const object of body.length ? [stat, listed, versioned] : [stat, listed]) {
          ensureEqual(object.size, body.length, 'the size');
          ensure(!object.noncurrent && !object.deleteMarker, 'the current object is marked as an old version');
          const read = await own.reader.get(object);
          ensure(read && body.equals(read), `get did not give the ${folder} body back`);
        }
      }
    },
  },
  {
    id: 'get-version',
    title: 'Get reads the named version, or nothing',
    async run(trial) {
      const first = await trial.create('a', 'one');
      const names = [first, ...(await trial.list({ versions: true }))];
      const ensureFirstOrGone = async (): Promise<void> => {
        for (const old of names) {
          ensure(['one', null].includes(await trial.read(old)), 'get of an old version gave a newer body');
        }
      };
      await trial.remove(first);
      await ensureFirstOrGone();
      const second = await trial.create('a', 'two');
      ensure(second.version !== first.version, 'a key that was created again with other content kept its version');
      await ensureFirstOrGone();
      const third = await trial.replace(second, 'six');
      ensure(![first.version, second.version].includes(third.version), 'new content came with an old version');
      await ensureFirstOrGone();
      ensureEqual(await trial.read(third), 'six', 'the new body');
    },
  },
  {
    id: 'write-time',
    title: 'Write times are true and steady',
    async run(trial) {
      const first = await trial.create('a', 'one');
      const listedTime = async (): Promise<number> => {
        const [object] = await trial.list();
        ensure(object, 'the listing missed the object');
        return object.writtenAt;
      };
      const time = await listedTime();
      if (Number.isNaN(time)) throw new NotOffered('no write time is given, so every object is kept as too young');
      const skew = Math.round((time - Date.now()) / 1000);
      ensure(Math.abs(skew) * 1000 < CLOCK_SKEW, `a new object's write time is ${skew} s from this machine's clock`);
      const agrees = first.writtenAt <= time && first.writtenAt >= Math.floor(time / 1000) * 1000;
      ensure(agrees, `stat gives the write time ${first.writtenAt}, and the listing ${time}`);
      // Some stores count whole seconds.
      await sleep(1100);
      ensureEqual(await listedTime(), time, 'the write time of an untouched object');
      await trial.replace(first, 'two');
      ensure((await listedTime()) > time, 'a key that was written again kept its old write time');
    },
  },
];
