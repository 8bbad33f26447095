import { setTimeout as sleep } from 'node:timers/promises';
import { barrier, lacks } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import { intercept, interceptDeletes, isOurs } from '../../postgres/test/collector/intercept.js';
import { mortal, stocked } from './crew.js';

/** As if their time had run out. pg-boss does the rest. */
const expireJobs = (pool) =>
  pool.query(`update sweepfence_jobs.job set started_on = now() - interval '1 day' where state = 'active'`);

const exactly = (objects) => ({
  status: 'complete',
  listed: objects,
  referenced: objects * 0.8,
  orphaned: objects / 5,
  due: objects / 5,
  deleted: objects / 5,
  deletedBytes: objects / 5,
  kept: { changed: 0 },
});

describe.skipIf(lacks('postgres'))('a job that is repeated', () => {
  test.for([
    { objects: 6000, step: 'the listing' },
    { objects: 1500, step: 'the late deletes' },
  ])('counts each delete once after a worker dies in a round of $step', async ({ objects }) => {
    const { hire, coordinate, mark, site, keys, live } = await stocked(objects, { recheckEvery: 25 });
    await mark();
    const dying = barrier();
    let rounds = 0;
    hire({
      rig(view, pool) {
        const kill = mortal(pool);
        // One round is settled in the log. The next is half done, and its outcome is never recorded.
        interceptDeletes(view, async (real, objects, options) => {
          if (++rounds !== 2) return real();
          await site.binding.store.delete(objects.slice(0, 7), options);
          kill();
          void dying.wait();
          throw new Error('killed');
        });
      },
    });
    const passing = coordinate({ jobTimeout: '10m' });
    await dying.reached;
    await expireJobs(site.pool);
    hire();
    expect(await passing).toMatchObject(exactly(objects));
    expect(keys()).toEqual(live);
  });

  test('counts the deletes of its last holder that land after it has begun', async () => {
    const { hire, coordinate, mark, site } = await stocked(50);
    await mark();
    const [sent, landed] = [barrier(), barrier()];
    const late = (real) =>
      sent
        .wait()
        .then(real)
        .finally(() => landed.open());
    hire({ rig: (view) => interceptDeletes(view, late) });
    const passing = coordinate({ jobTimeout: '10m' });
    await sent.reached;
    await expireJobs(site.pool);
    const looked = new Set();
    // The first look at each key is for what the last holder did, and the second comes just before its delete.
    const look = async (real, key) => {
      if (looked.has(key)) await (sent.open(), landed.wait());
      looked.add(key);
      return real();
    };
    hire({ rig: (view) => intercept(view, 'stat', look) });
    expect(await passing).toMatchObject(exactly(50));
  });

  test('a worker that wakes after losing its job saves nothing', async () => {
    const { hire, coordinate, site, store } = await stocked(1000, { concurrency: 1 });
    const [asleep, successor] = [barrier(), barrier()];
    let pages = 0;
    const zombie = hire({
      rig(view, pool) {
        intercept(view, 'list', async (real, { prefix }) => {
          if (!isOurs(prefix) && ++pages === 2) await asleep.wait();
          return real();
        });
        // It is not told that it has lost the job, so only the refusal of its writes can stop it.
        const waiting = { rows: [{ value: '{"waiting": 1, "newest": null, "shielded": []}' }] };
        intercept(pool, 'query', async (real, text) => (text.includes('shielded') ? waiting : real()));
      },
    });
    const passing = coordinate({ jobTimeout: '10m' });
    await asleep.reached;
    await expireJobs(site.pool);
    hire({
      rig: (view) =>
        intercept(view, 'list', async (real, request) => {
          if (isOurs(request.prefix)) return real();
          await successor.wait();
          // Its pages end elsewhere, so they would overlap the zombie's.
          return store.list({ ...request, limit: 70 });
        }),
    });
    await successor.reached;
    const saved = async () => (await site.pool.query(`select key from sweepfence.scan_part where kind = 'page'`)).rows;
    const before = await saved();
    asleep.open();
    await zombie.ends('stopped', 'done');
    await zombie.stop();
    expect(await saved()).toEqual(before);
    successor.open();
    expect(await passing).toMatchObject({ status: 'complete', listed: 1000, referenced: 800, marked: 200 });
  });

  test('a job that outlasts its time hands back the rest, and gets longer if it achieved nothing', async () => {
    const { hire, coordinate, mark, store } = await stocked(10, { concurrency: 2 });
    store.pageSize = 4;
    await mark();
    let pages = 0;
    hire({
      rig(view) {
        intercept(view, 'list', (real, { prefix }) => (!isOurs(prefix) && ++pages === 2 ? barrier().wait() : real()));
        // No job of the first length is long enough for this.
        intercept(view, 'stat', (real) => sleep(1100).then(real));
      },
    });
    expect(await coordinate({ jobTimeout: '1s' })).toMatchObject(exactly(10));
  });

  test('a worker that is stopped hands its job back at once', async () => {
    const { hire, coordinate } = await stocked(1000);
    const listing = barrier();
    const first = hire({
      rig: (view) => intercept(view, 'list', (real, { cursor }) => (cursor ? listing.wait() : real())),
    });
    const passing = coordinate({ jobTimeout: '1h' });
    await listing.reached;
    await first.stop();
    hire();
    expect(await passing).toMatchObject({ status: 'complete', listed: 1000, marked: 200 });
  });
});
