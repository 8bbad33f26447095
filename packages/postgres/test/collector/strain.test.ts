import { SweepfenceError } from '@sweepfence/core';
import { barrier, lacks, NO_WAITS, numbered, testClient, world } from '@sweepfence/testing';
import { describe, expect, test, vi } from 'vitest';
import { fastRuntime, intercept, interceptDeletes, isOurs } from './intercept.js';

const ALL = numbered('k/', 10_000);
const LIVE = ALL.filter((_, at) => at % 5 > 0);

/** 10,000 objects in 40 pages. Every fifth is an orphan. */
async function bigWorld(binding = {}, { marked = true, prepare = () => {} } = {}) {
  const made = await world({ ...NO_WAITS, ...binding });
  made.store.pageSize = 250;
  prepare(made.store);
  made.upload(...ALL);
  await made.site.reference(...LIVE);
  if (marked) await made.site.collect();
  return made;
}

const interceptListing = (store, hook) =>
  intercept(store, 'list', (real, request, ...rest) =>
    isOurs(request.prefix) ? real() : hook(real, request, ...rest),
  );

test.skipIf(lacks('postgres'))(
  'the query for each page costs too little to be compiled, among any number of marks',
  async () => {
    const { site, live, upload } = await world();
    await live('live');
    upload('orphan');
    const query = vi.spyOn(site.pool, 'query');
    await site.collect();
    const [text, values] = query.mock.calls.find(([statement]) => String(statement).includes('with bound as'));
    const client = await testClient(site.pool.options.connectionString.replace('//app@', '//postgres@'));
    // The planner scales the rows by the table's real pages, so this stands for hundreds of millions.
    await client.query(`update pg_class set reltuples = 5e8, relpages = 1 where oid = 'sweepfence.mark'::regclass`);
    const { rows } = await client.query(`explain (format json) ${text}`, values);
    const { jit_above_cost } = (await client.query('show jit_above_cost')).rows[0];
    expect(rows[0]['QUERY PLAN'][0].Plan['Total Cost']).toBeLessThan(Number(jit_above_cost));
  },
);

describe.skipIf(lacks('postgres'))('under strain', () => {
  test('deletes begin while the listing still runs', async () => {
    const { site, store, keys } = await bigWorld({ concurrency: 1 });
    const gate = barrier();
    interceptDeletes(store, (real) => (gate.open(), real()));
    interceptListing(store, async (real, { cursor }) => (cursor > 'k/09000' && (await gate.wait()), real()));
    expect(await site.collect()).toMatchObject({
      status: 'complete',
      listed: 10_000,
      orphaned: 2000,
      due: 2000,
      deleted: 2000,
    });
    expect(keys()).toEqual(LIVE);
  });

  test.for(['whole requests', 'single keys'])(
    'a store that throttles %s slows the pass, and nothing is skipped',
    async (what) => {
      const { site, store, keys } = await bigWorld();
      const runtime = fastRuntime();
      const error = new SweepfenceError('store_throttled', 'slow down');
      const spent = new Map();
      let refused = 0;
      interceptDeletes(store, async (_, objects) => {
        const second = Math.floor(runtime.elapsed() / 1000);
        const room = 150 - (spent.get(second) ?? 0);
        if (objects.length > room) refused++;
        if (objects.length > room && what === 'whole requests') throw error;
        spent.set(second, 150 - room + Math.min(room, objects.length));
        return objects.map(({ key }, at) =>
          at < room ? (store.objects.delete(key), { status: 'deleted' }) : { status: 'failed', error },
        );
      });
      expect(await site.collect({ runtime })).toMatchObject({ status: 'complete', deleted: 2000, failed: 0 });
      expect(refused).toBeGreaterThan(0);
      expect(keys()).toEqual(LIVE);
    },
  );

  test('the rate limit and the concurrency are kept', async () => {
    const { site, store } = await bigWorld({ rateLimit: 600, concurrency: 2 });
    const runtime = fastRuntime();
    const times = [];
    let [running, most] = [0, 0];
    interceptDeletes(store, async (real, objects) => {
      times.push(...objects.map(() => runtime.elapsed()));
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
      return real();
    });
    await site.collect({ runtime });
    expect(most).toBe(2);
    // The last round of 300 has nothing to wait for.
    expect(times.at(-1) - times[0]).toBeGreaterThan(((2000 - 310) / 600) * 1000);
  });

  test('a hung request meets its deadline, and is tried again', async () => {
    const { site, store, keys } = await bigWorld({ requestTimeout: '1s' });
    const hangOnce = (wrap) => {
      const restore = wrap(store, () => (restore(), new Promise(() => {})));
    };
    hangOnce(interceptListing);
    hangOnce(interceptDeletes);
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 2000 });
    expect(keys()).toEqual(LIVE);
  });

  test.for([true, false])(
    'an interrupted pass resumes where it was, under a fresh claim (ordered: %s)',
    async (orderedListing) => {
      const { site, store, keys } = await bigWorld(
        { concurrency: 2 },
        { prepare: ({ capabilities }) => (capabilities.orderedListing = orderedListing) },
      );
      const stop = new AbortController();
      let listed = 0;
      interceptListing(store, async (real) => {
        const page = await real();
        listed += page.objects.length;
        if (listed > 7000) stop.abort();
        return page;
      });
      const first = await site.collect({ signal: stop.signal });
      expect(first.status).toBe('partial');
      listed = 0;
      const second = await site.collect();
      expect(second).toMatchObject({
        status: 'complete',
        listed: 10_000,
        referenced: 8000,
        deleted: 2000 - first.deleted,
      });
      expect(listed).toBeLessThan(6000);
      expect(keys()).toEqual(LIVE);
      const { rows } = await site.pool.query(
        'select epoch::int, (select count(*)::int from sweepfence.scan_part) as parts from sweepfence.place',
      );
      expect(rows).toEqual([{ epoch: 3, parts: 0 }]);
    },
  );

  test('a pass that runs out of time is partial, and a changed config lists afresh', async () => {
    const { site, store } = await bigWorld({ concurrency: 1 }, { marked: false });
    const restore = interceptListing(store, (real, { cursor }) =>
      cursor > 'k/03000' ? new Promise(() => {}) : real(),
    );
    expect(await site.collect({ maxTime: '2s' })).toMatchObject({ status: 'partial', deleted: 0 });
    restore();
    site.binding.keep = ['k/00000'];
    const report = await site.collect();
    expect(report).toMatchObject({ status: 'complete', marked: 1999 });
    expect(report.resumed).toBeUndefined();
  });

  test.for([
    ['declares no order', (store) => (store.capabilities.orderedListing = false)],
    [
      'ignores start keys',
      (store) =>
        intercept(store, 'list', (_, request) =>
          Object.getPrototypeOf(store).list.call(store, { ...request, startAfter: undefined }),
        ),
    ],
    [
      'loses its order only in the application’s keys',
      (store) =>
        interceptListing(store, async (real) => {
          const page = await real();
          return page.cursor > 'k/08000' ? { ...page, objects: page.objects.toReversed() } : page;
        }),
    ],
  ])('a store that %s is collected the slow way', async ([, prepare]) => {
    const { site, keys } = await bigWorld({}, { marked: false, prepare });
    const counts = { status: 'complete', listed: 10_000, referenced: 8000, missing: 0 };
    expect(await site.plan()).toMatchObject(counts);
    await site.collect();
    expect(await site.collect()).toMatchObject({ ...counts, deleted: 2000 });
    expect(keys()).toEqual(LIVE);
  });

  test('a listing that repeats a cursor fails', async () => {
    const { site, store } = await world();
    interceptListing(store, async (_, { cursor }) => ({ objects: [], cursor: cursor === 'a' ? 'b' : 'a' }));
    expect(await site.collect()).toMatchObject({ status: 'failed', error: { code: 'store_unsafe' } });
  });
});
