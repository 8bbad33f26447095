import { SweepfenceError, status, takeover } from '@sweepfence/core';
import { postgresLedger } from '@sweepfence/postgres';
import { barrier, lacks, NO_WAITS, numbered, startPooler, testDatabase, testPool, world } from '@sweepfence/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  claimAsStranger,
  claimKey,
  fastRuntime,
  fenceNames,
  intercept,
  interceptDeletes,
  isClaim,
  ledgerRows,
  viewOf,
} from './intercept.js';

const fenced = (cause, more) => ({ status: 'fenced', deleted: 0, fence: { cause, ...more } });

/** One live object among many, and one orphan that is due. */
async function ripeWorld(binding = NO_WAITS) {
  const made = await world(binding);
  await made.live('live');
  made.upload('orphan');
  await made.site.collect();
  return made;
}

/** Another host of the same database, or of another, with its own view of the store. */
function host({ site, store, database }, pool = testPool(database.url)) {
  const other = site.on(pool);
  other.binding = { ...site.binding, store: viewOf(store) };
  return other;
}

async function stranger(made) {
  const { pool } = await testDatabase();
  await pool.query('create table files (key text)');
  return host(made, pool);
}

describe.skipIf(lacks('postgres'))('the fence', () => {
  test('each pass claims the next epoch, and prunes all but the one before', async () => {
    const { site, store } = await world({ ...NO_WAITS, prefix: 'up', namespace: 'prod' });
    for (let pass = 0; pass < 4; pass++) await site.collect();
    expect([...store.objects.keys()]).toEqual([claimKey(3, 'up/prod/'), claimKey(4, 'up/prod/')]);
    const [third, fourth] = [...store.objects.values()].map(({ body }) => JSON.parse(body.toString()));
    expect(fourth).toEqual({
      v: 1,
      namespace_key: 'prod',
      epoch: 4,
      token: expect.any(String),
      previous_token: third.token,
      claimed_at: expect.any(String),
    });
  });

  const DAMAGE = {
    fence_missing: ({ store }) => store.objects.delete(claimKey(1)),
    token_mismatch: ({ store }) => claimAsStranger(store, 1),
    fence_advanced: ({ store }) => claimAsStranger(store, 7),
    fence_regressed: ({ site }) => site.pool.query('update sweepfence.place set epoch = 3'),
    claimed_elsewhere: ({ site }) =>
      site.pool.query('truncate sweepfence.place, sweepfence.mark, sweepfence.scan cascade'),
    copied_database: ({ site }) => site.pool.query(`update sweepfence.place set database = '1'`),
    contested: ({ store }) => store.write('_collector-fence/objections/0.json'),
    'fence_unreadable, malformed': ({ store }) => store.write(claimKey(2)),
    'fence_unreadable, oversized': ({ store }) => store.write(claimKey(1), Date.now(), Buffer.alloc(1_000_000)),
    'fence_unreadable, a stray file': ({ store }) => store.write('_collector-fence/9999999999999999.json'),
  };

  test.for(Object.entries(DAMAGE))('%s deletes nothing, in a dry run too, until a takeover', async ([name, damage]) => {
    const made = await ripeWorld();
    const { site, store, keys } = made;
    const [cause] = name.split(',');
    await damage(made);
    const before = [fenceNames(store), await ledgerRows(site.pool)];
    expect(await site.plan()).toMatchObject(fenced(cause));
    expect([fenceNames(store), await ledgerRows(site.pool)]).toEqual(before);
    const { fence } = await site.collect();
    expect(fence.cause).toBe(cause);
    expect(await site.collect()).toMatchObject(fenced(cause));
    expect(keys()).toEqual(['live', 'orphan']);

    expect(await site.takeover()).toMatchObject({ status: 'complete', epoch: fence.fenceEpoch + 1 });
    expect(fenceNames(store)).toEqual([`${fence.fenceEpoch + 1}.json`]);
    // Only a database that held the highest claim keeps its marks.
    const keptMarks = cause === 'contested' || name.endsWith('stray file') || cause === 'fence_regressed';
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: keptMarks ? 1 : 0 });
    await site.collect();
    expect(keys()).toEqual(['live']);
  });

  test('a takeover needs the acknowledgement and the epoch, and waits out the old owner’s checks', async () => {
    const made = await ripeWorld();
    const other = await stranger(made);
    const runtime = fastRuntime();
    const options = { ledger: postgresLedger(other.pool), bindings: [other.binding], runtime };
    await expect(takeover({ ...options, epoch: 1 })).rejects.toMatchObject({ code: 'bad_usage' });
    for (const epoch of [undefined, 0, 2]) {
      const { bindings } = await takeover({ ...options, acknowledgePreviousOwnerGone: true, epoch });
      expect(bindings).toMatchObject([{ status: 'failed', error: { code: 'bad_usage' } }]);
    }
    expect(fenceNames(made.store)).toEqual(['1.json']);
    await takeover({ ...options, acknowledgePreviousOwnerGone: true, epoch: 1 });
    expect(runtime.skipped).toBeGreaterThanOrEqual(5000);
    expect(await made.site.collect()).toMatchObject(fenced('fence_advanced', { fenceEpoch: 2, recordedEpoch: 1 }));
    expect(await other.collect()).toMatchObject({ status: 'held' });
  });

  test('a takeover objects before it forgets where it forked, in case it fails', async () => {
    const { site, store } = await ripeWorld();
    claimAsStranger(store, 2);
    intercept(store, 'putIfAbsent', (real, key) => (isClaim(key) ? Promise.reject(new Error('crash')) : real()));
    expect(await site.takeover()).toMatchObject({ status: 'failed' });
    expect(fenceNames(store)).toContain('objections/1.json');
  });

  test('a takeover of an unclaimed folder is just the first claim', async () => {
    const made = await world();
    expect(await made.site.takeover()).toMatchObject({ epoch: 1, marksCleared: false });
    await (await stranger(made)).collect();
    expect(await made.site.collect()).toMatchObject(fenced('contested'));
  });

  test('a fresh, empty database on a full bucket is held, or fenced once that is claimed', async () => {
    const made = await world();
    made.upload('a', 'b');
    await made.site.collect();
    expect(await made.site.collect()).toMatchObject({ status: 'held', hold: { cause: 'nothing_referenced' } });
    expect(await (await stranger(made)).collect()).toMatchObject(
      fenced('claimed_elsewhere', { fenceEpoch: 2, recordedEpoch: 0 }),
    );
    expect(made.keys()).toEqual(['a', 'b']);
  });

  test('a missing migration deletes nothing', async () => {
    const { site, keys } = await ripeWorld();
    await site.pool.query('drop schema sweepfence cascade');
    expect(await site.plan()).toMatchObject(fenced('migration_required'));
    expect(await site.collect()).toMatchObject(fenced('migration_required'));
    expect(keys()).toEqual(['live', 'orphan']);
  });

  test('a first claim under a fenced folder is refused, and the outer pass leaves an inner fence’s folder alone', async () => {
    const made = await ripeWorld();
    const inner = await stranger(made);
    inner.binding.prefix = 'tenants/a';
    made.upload('tenants/a/!', 'tenants/a/z', 'tenants/b');
    await made.site.collect();
    expect(await inner.collect()).toMatchObject(fenced('claimed_elsewhere'));
    await inner.takeover();
    expect(await made.site.collect()).toMatchObject({ status: 'complete', deleted: 1, kept: { protected: 3 } });
    expect(made.keys()).toEqual(['live', 'tenants/a/!', 'tenants/a/z']);
  });

  test('a store that does not enforce create-only is refused before any claim', async () => {
    const { site, store } = await world();
    store.putIfAbsent = async (key, body) => (store.write(key, Date.now(), body), 'created');
    expect(await site.collect()).toMatchObject({ status: 'failed', error: { code: 'store_unsafe' } });
    expect(await site.takeover()).toMatchObject({ status: 'failed', error: { code: 'store_unsafe' } });
    expect(store.objects.size).toBe(0);
    expect((await site.pool.query('select from sweepfence.place')).rowCount).toBe(0);
  });

  test.for(['list', 'get', 'putIfAbsent', 'delete'])(
    'a provider error in %s is failed, never fenced',
    async (method) => {
      const { site, store, keys } = await ripeWorld();
      const restore = intercept(store, method, () => Promise.reject(new SweepfenceError('store_unavailable', 'down')));
      expect(await site.collect({ runtime: fastRuntime() })).toMatchObject({
        status: 'failed',
        deleted: 0,
        error: { message: 'down' },
      });
      restore();
      expect(await site.collect()).toMatchObject({ status: 'complete' });
      expect(keys()).toEqual(['live']);
    },
  );

  test('a claim from elsewhere stops a pass within recheckEvery deletes, and the count is kept', async () => {
    const { site, store, live, upload, keys } = await world({ ...NO_WAITS, recheckEvery: 25 });
    await live(...numbered('live/', 600));
    upload(...numbered('orphan/', 200));
    await site.collect();
    let requests = 0;
    interceptDeletes(store, (real) => (++requests === 2 && claimAsStranger(store, 9), real()));
    expect(await site.collect()).toMatchObject({ status: 'fenced', deleted: 50, fence: { cause: 'fence_advanced' } });
    expect(keys()).toHaveLength(750);
    expect(fenceNames(store)).toContain('objections/2.json');
  });

  test('no delete starts more than 5 s after its check began', async () => {
    const { site, store, keys } = await ripeWorld();
    const runtime = fastRuntime();
    let looked = false;
    intercept(store, 'stat', (real) => ((looked = true), real()));
    // The check's answer is right when it is given, and 6 s old when it arrives.
    const restore = intercept(store, 'list', async (real) => {
      const page = await real();
      if (!looked) return page;
      restore();
      runtime.skipped += 6000;
      claimAsStranger(store, 9);
      return page;
    });
    expect(await site.collect({ runtime })).toMatchObject(fenced('fence_advanced'));
    expect(keys()).toEqual(['live', 'orphan']);
  });

  test('a create whose reply is lost meets its own first attempt', async () => {
    const { site, store } = await ripeWorld();
    const restore = intercept(store, 'putIfAbsent', async (real) => {
      await real();
      restore();
      throw new SweepfenceError('store_unavailable', 'reset');
    });
    expect(await site.collect({ runtime: fastRuntime() })).toMatchObject({ status: 'complete', deleted: 1 });
  });

  test('a create that lands late is known by its token', async () => {
    const { site, store } = await ripeWorld();
    let late;
    const restore = intercept(store, 'putIfAbsent', async (real) => {
      if (!late) throw ((late = real), new Error('timed out'));
      restore();
      await late();
      return real();
    });
    expect(await site.collect()).toMatchObject({ status: 'failed' });
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 1 });
    expect(fenceNames(store)).toEqual(['2.json', '3.json']);
  });

  test('a claimant that stalls past pruning deletes nothing', async () => {
    const made = await ripeWorld();
    const stalled = host(made);
    const gate = barrier();
    intercept(stalled.binding.store, 'putIfAbsent', async (real, key) => (isClaim(key) && (await gate.wait()), real()));
    const running = stalled.collect();
    await gate.reached;
    const owner = await stranger(made);
    await owner.reference('live', 'orphan');
    await owner.takeover();
    for (let pass = 0; pass < 3; pass++) await owner.collect();
    expect(fenceNames(made.store)).toEqual(['4.json', '5.json']);
    gate.open();
    expect(await running).toMatchObject(fenced('claim_lost'));
    expect(made.keys()).toEqual(['live', 'orphan']);
    expect(await owner.collect()).toMatchObject({ status: 'complete' });
  });

  test('a host that lost its lock while the store answered does not object to its sibling', async () => {
    const made = await ripeWorld();
    const cut = host(made);
    const gate = barrier();
    intercept(cut.binding.store, 'list', async (real) => (await gate.wait(), real()));
    const running = cut.collect();
    await gate.reached;
    await made.site.pool.query(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and state = 'idle in transaction'`,
    );
    await made.site.collect();
    gate.open();
    expect(await running).toMatchObject({ status: 'failed' });
    expect(fenceNames(made.store)).toEqual(['1.json', '2.json']);
  });

  test('a pass that a sibling host overtakes is busy', async () => {
    const made = await ripeWorld();
    const slow = host(made);
    const gate = barrier();
    intercept(slow.binding.store, 'stat', async (real) => (await gate.wait(), real()));
    const running = slow.collect();
    await gate.reached;
    expect(await made.site.collect({ limit: 0 })).toMatchObject({ status: 'partial' });
    gate.open();
    expect(await running).toMatchObject({ status: 'busy', deleted: 0 });
    expect(await made.site.collect()).toMatchObject({ status: 'complete', deleted: 1 });
  });

  test.for(['directly', 'through PgBouncer'])(
    'hosts of one database never fence each other, %s',
    async (way, { skip }) => {
      skip(way !== 'directly' && lacks('pgbouncer'));
      const made = await world({ ...NO_WAITS, recheckEvery: 5 });
      const pooler = way === 'directly' ? undefined : await startPooler(made.database.url);
      onTestFinished(() => pooler?.stop());
      await made.live(...numbered('live/', 200));
      made.upload(...numbered('orphan/', 50));
      const hosts = Array.from({ length: 4 }, () => host(made, testPool(pooler?.url ?? made.database.url, 2)));
      const outcomes = new Set();
      const race = async (each) => {
        for (let pass = 0; pass < 12; pass++) {
          const report = await (pass % 4 === 3 ? each.plan() : each.collect());
          outcomes.add(report.error?.message ?? report.status);
        }
      };
      await Promise.all(hosts.map(race));
      expect([...outcomes].sort()).toEqual(['busy', 'complete']);
      await hosts[0].collect();
      expect(await hosts[1].collect()).toMatchObject({ status: 'complete' });
      expect(made.keys()).toEqual(numbered('live/', 200));
      expect(fenceNames(made.store)).toHaveLength(2);
    },
  );

  test('status tells who holds the fence, and writes nothing', async () => {
    const made = await world();
    const statusOf = async ({ pool, binding }) =>
      (await status({ ledger: postgresLedger(pool), bindings: [binding] })).bindings[0];
    expect(await statusOf(made.site)).toMatchObject({ status: 'unclaimed', lastPass: null });
    await made.live('live');
    made.upload('orphan');
    await made.site.collect();
    expect(await statusOf(made.site)).toMatchObject({
      status: 'owned',
      epoch: 1,
      marks: 1,
      lastPass: { report: { listed: 2 } },
    });
    expect(await statusOf(await stranger(made))).toMatchObject({
      status: 'fenced',
      fence: { cause: 'claimed_elsewhere' },
    });
    expect(fenceNames(made.store)).toEqual(['1.json']);
  });
});
