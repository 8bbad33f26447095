import { SweepfenceError } from '@sweepfence/core';
import { collectDistributed } from '@sweepfence/distributed';
import { barrier, lacks, numbered, testDatabase } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import { intercept, interceptDeletes, isOurs } from '../../postgres/test/collector/intercept.js';
import { comparable, stocked } from './crew.js';

describe.skipIf(lacks('postgres'))('a pass on workers', () => {
  test.for([
    { objects: 6000, when: 'while they list', binding: {} },
    { objects: 600, when: 'after the judgement', binding: { trash: '7d' } },
  ])('reports what a local pass does, with deletes $when', async ({ objects, binding }) => {
    const [local, shared] = await Promise.all([0, 1].map(() => stocked(objects, { keep: ['kept/**'], ...binding })));
    for (const { upload, site } of [local, shared]) {
      upload('kept/a', 'near/MISS', 'inner/a', 'inner/_collector-fence/0000000000000001.json');
      await site.reference('near/miss', 'nowhere');
    }
    const crew = [shared.hire(), shared.hire()];
    for (const deleted of [0, objects / 5]) {
      const expected = await local.site.collect();
      expect(expected).toMatchObject({ status: 'complete', deleted, kept: { near_miss: 1, protected: 3 } });
      expect(comparable(await shared.coordinate())).toEqual(comparable(expected));
    }
    expect(shared.keys()).toEqual(local.keys());
    const work = await Promise.all(crew.map((worker) => worker.stop()));
    expect(work[0].deleted + work[1].deleted).toBe(objects / 5);
    const { rows } = await shared.site.pool.query(
      'select from sweepfence.shared_pass union all select from sweepfence_jobs.job',
    );
    expect(rows).toEqual([]);
  });

  test('workers delete before the listing is complete, and a listing is complete only when every range is', async () => {
    const { hire, coordinate, mark, site, orphans, store } = await stocked(8000);
    await mark();
    const [lastPage, deleting, stop] = [barrier(), barrier(), new AbortController()];
    const rig = (view) => {
      intercept(view, 'list', async (real, _request, { signal }) => {
        const page = await real();
        if (page.objects.at(-1)?.key !== 'k/7999') return page;
        void lastPage.wait();
        return new Promise((_, reject) => signal.addEventListener('abort', reject));
      });
      interceptDeletes(view, (real) => real().finally(() => deleting.open()));
    };
    const crew = [hire({ rig }), hire({ rig })];
    const passing = coordinate({ signal: stop.signal });
    await Promise.all([lastPage.reached, deleting.wait()]);
    stop.abort();
    const first = await passing;
    expect(first).toMatchObject({
      status: 'partial',
      deleted: orphans.filter((key) => !store.objects.has(key)).length,
    });
    expect(first.listed).toBeLessThan(8000);
    await Promise.all(crew.map((worker) => worker.stop()));

    const rest = await site.collect();
    expect(rest).toMatchObject({ status: 'complete', resumed: true, listed: 8000, deleted: 1600 - first.deleted });
  });

  test.for([1, 2])('a big range splits where no reference shows it (concurrency %i)', async (concurrency) => {
    const { hire, coordinate, upload, store } = await stocked(5, { concurrency });
    upload(...numbered('m/', 6000));
    store.pageSize = 100;
    const [listers, both] = [new Set(), barrier()];
    // Whoever lists alone is slow, so the range can only end in good time by being split.
    const rig = (view) =>
      intercept(view, 'list', async (real, { prefix }) => {
        const page = await real();
        if (isOurs(prefix)) return page;
        if (page.objects.length > 0 && listers.add(view).size === 2) both.open();
        await Promise.race([both.wait(), new Promise((resolve) => setTimeout(resolve, 300))]);
        return page;
      });
    const crew = [hire({ rig }), hire({ rig })];
    await Promise.all(crew.map(({ ready }) => ready));
    expect(await coordinate({ jobTimeout: '5m' })).toMatchObject({ status: 'complete', listed: 6005, marked: 6001 });
    for (const worker of crew) expect((await worker.stop()).listed).toBeGreaterThan(0);
  });

  test('the jobs of a resumed scan do not each repeat the inner fences that it had found', async () => {
    const { hire, coordinate, site, upload, store } = await stocked(1000, { concurrency: 1 });
    upload('inner/_collector-fence/0000000000000001.json');
    const stop = new AbortController();
    await site.collect({ signal: stop.signal, onProgress: ({ listed }) => listed > 300 && stop.abort() });
    const listing = barrier();
    intercept(store, 'list', (real, { prefix }) => (isOurs(prefix) ? real() : listing.wait().then(real)));
    hire();
    const passing = coordinate();
    await listing.reached;
    expect((await site.pool.query('select shielded from sweepfence.shared_pass')).rows).toEqual([{ shielded: [] }]);
    listing.open();
    expect(await passing).toMatchObject({ status: 'complete', resumed: true, listed: 1001 });
  });

  test('the limit is for the whole pass', async () => {
    const { hire, coordinate, mark, keys } = await stocked(6000);
    await mark();
    const crew = [hire(), hire()];
    const report = await coordinate({ limit: 777 });
    expect(report).toMatchObject({ status: 'partial', due: 1200, deleted: 777, kept: { over_limit: 423 } });
    expect(keys()).toHaveLength(6000 - 777);
    const work = await Promise.all(crew.map((worker) => worker.stop()));
    expect(work[0].deleted + work[1].deleted).toBeGreaterThan(700);
  });

  test('the rate limit is for the whole pass', async () => {
    const { hire, coordinate, mark } = await stocked(1500, { rateLimit: 100 });
    await mark();
    await Promise.all([hire(), hire(), hire()].map(({ ready }) => ready));
    const asked = performance.now();
    expect(await coordinate()).toMatchObject({ status: 'complete', deleted: 300 });
    // Only a lower bound, which a slow machine cannot break. The last round has 13 deletes at most.
    expect(performance.now() - asked).toBeGreaterThan(2870);
  });

  test('a hold stops the workers too, until it is approved', async () => {
    const { hire, coordinate, mark, upload, keys } = await stocked(1500);
    upload(...numbered('more/', 1000));
    await mark();
    hire();
    expect(await coordinate()).toMatchObject({ status: 'held', hold: { cause: 'too_many' }, deleted: 0 });
    expect(keys()).toHaveLength(2500);
    expect(await coordinate({ approve: true })).toMatchObject({ status: 'complete', deleted: 1300 });
  });

  test('a worker rechecks the references, and looks again at what another process saw', async () => {
    const { hire, coordinate, mark, site, store } = await stocked(3000);
    store.capabilities = { ...store.capabilities, conditionalDelete: false };
    await mark();
    const looked = new Set();
    hire({
      rig(view) {
        intercept(view, 'stat', (real, key) => looked.add(key) && real());
        intercept(view, 'list', async (real) => {
          const page = await real();
          if (page.objects.some(({ key }) => key === 'k/0002')) await site.reference('k/0002');
          return page;
        });
      },
    });
    expect(await coordinate()).toMatchObject({ deleted: 599, referenced: 2401 });
    expect(store.objects.has('k/0002')).toBe(true);
    expect(looked.size).toBe(599);
  });

  test.for(['declares no order', 'proves disordered'])('a store that %s is left to the coordinator', async (fault) => {
    const { hire, coordinate, mark, store, live, keys } = await stocked(600);
    if (fault === 'declares no order') store.capabilities = { ...store.capabilities, orderedListing: false };
    await mark();
    const reversed = async (real) => real().then((page) => ({ ...page, objects: page.objects.toReversed() }));
    hire({ rig: (view) => intercept(view, 'list', reversed) });
    const report = await coordinate();
    expect(report).toMatchObject({ status: 'complete', listed: 600, deleted: 120 });
    expect(report.warnings).toEqual([expect.stringContaining('without the workers')]);
    expect(keys()).toEqual(live);
  });

  test('a fault that passes is retried by the queue, and one that lasts ends the pass', async () => {
    const { hire, coordinate } = await stocked(100);
    let fault = new SweepfenceError('database_unavailable', 'A hiccup.');
    const worker = hire({
      rig: (view) => intercept(view, 'list', (real) => (fault ? Promise.reject(fault) : real())),
    });
    const passing = coordinate();
    await worker.ends('failed');
    fault = undefined;
    expect(await passing).toMatchObject({ status: 'complete', listed: 100 });
    fault = new SweepfenceError('store_denied', 'No right to list.');
    const error = { code: 'store_denied', message: 'On a worker: No right to list.' };
    expect(await coordinate()).toMatchObject({ status: 'failed', error });
  });

  test('a job that the queue has given up on fails the pass', async () => {
    const { coordinate, site } = await stocked(10);
    const handedOut = barrier();
    const passing = coordinate({ onProgress: ({ crew }) => crew && handedOut.open() });
    await handedOut.wait();
    await site.pool.query(`update sweepfence_jobs.job set state = 'failed', output = '{"message": "Down."}'`);
    expect(await passing).toMatchObject({
      status: 'failed',
      error: { code: 'job_failed', message: expect.stringContaining('Down.') },
    });
  });

  test('many workers may be the first to use the queue', async () => {
    const { hire } = await stocked(5);
    const crew = Array.from({ length: 8 }, () => hire());
    await Promise.all(crew.map(({ ready }) => ready));
    for (const worker of crew) expect(await worker.stop()).toEqual({ jobs: 0, listed: 0, deleted: 0 });
  });

  test('a pass that is refused installs no queue', async () => {
    const { site } = await stocked(5);
    const { pool } = await testDatabase({ template: 'template0' });
    const { bindings } = await collectDistributed({ database: pool, bindings: [site.binding] });
    expect(bindings[0]).toMatchObject({ status: 'fenced', fence: { cause: 'migration_required' } });
    expect((await pool.query(`select from pg_namespace where nspname ~ 'sweepfence'`)).rows).toEqual([]);
    await expect(collectDistributed({ database: pool, bindings: [site.binding], jobTimeout: '0s' })).rejects.toThrow(
      'jobTimeout',
    );
  });
});
