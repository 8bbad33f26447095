import { PGlite } from '@electric-sql/pglite';
import { SweepfenceError } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { migrate, startScheduler } from '@sweepfence/postgres';
import {
  barrier,
  lacks,
  MemoryProvider,
  NO_WAITS,
  startPooler,
  testDatabase,
  testPool,
  world,
} from '@sweepfence/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { claimAsStranger, intercept, isOurs, viewOf } from '../collector/intercept.js';
import { EVENTS, oldRows, quietCluster, SCHEMA } from '../retention/changelog.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const PATIENTLY = { timeout: 30_000, interval: 10 };

async function replica(connection, options) {
  const events = [];
  const scheduler = await startScheduler(connection, { onEvent: (event) => events.push(event), ...options });
  onTestFinished(() => scheduler.stop());
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const state = async (at = 0): Promise<Record<string, never>> => (await scheduler.state())[at] as never;
  return {
    stop: () => scheduler.stop(),
    ofType,
    state,
    /** Reading the state also starts what is due, which spares the wait for the next look. */
    ended: async (count) => {
      await state();
      await expect.poll(() => ofType('ended').length, PATIENTLY).toBe(count);
      return ofType('ended').at(-1).report;
    },
  };
}

const on = (site, more = {}, connection = site.pool) => replica(connection, { bindings: [site.binding], ...more });
const wait = ({ nextAt, last }: Record<string, never>) => Date.parse(nextAt) - Date.parse(last['endedAt']);

/** A binding whose listings of the application's objects wait at a barrier, until they are told to stop. */
function stalled(binding) {
  const [store, gate] = [viewOf(binding.store), barrier()];
  intercept(store, 'list', async (real, { prefix }) => (isOurs(prefix) ? real() : gate.wait().then(real)));
  return { gate, binding: { ...binding, store } };
}

describe.skipIf(lacks('postgres'))('the scheduler', () => {
  test.skipIf(lacks('pgbouncer'))('gives six replicas behind a pooler one pass a day', async () => {
    const { site, database, live, upload, keys } = await world();
    await live('a');
    upload('orphan');
    await database.pool.query(`alter database ${database.name} set default_transaction_isolation = serializable`);
    const pooler = await startPooler(database.url);
    onTestFinished(pooler.stop);
    const replicas = await Promise.all(Array.from({ length: 6 }, () => on(site, {}, testPool(pooler.url))));
    for (const day of [1, 2, 3]) {
      await Promise.all(replicas.map(({ state }) => state()));
      await expect.poll(() => replicas.flatMap(({ ofType }) => ofType('ended')).length, PATIENTLY).toBe(day);
      if (day < 3) await site.pass(DAY);
    }
    await Promise.all(replicas.map(({ stop }) => stop()));
    expect(replicas.flatMap(({ ofType }) => [...ofType('started'), ...ofType('unreachable')])).toHaveLength(3);
    expect(await (await on(site)).state()).toMatchObject({ turns: { complete: 3 }, totals: { deleted: 1 } });
    expect(keys()).toEqual(['a']);
  });

  test('keeps its schedule across a restart, and follows a changed interval', async () => {
    const { site } = await world();
    const first = await on(site);
    await first.ended(1);
    const before = await first.state();
    expect(Date.parse(before.nextAt) - Date.parse(before.last['startedAt'])).toBe(DAY);
    await first.stop();
    await site.pass(2 * HOUR);
    expect(await (await on(site)).state()).toEqual(before);
    expect(await (await on(site, { interval: '1h' })).ended(1)).toMatchObject({ status: 'complete' });
  });

  test('leaves a living replica its turn, however long that takes', async () => {
    const { site } = await world();
    const { gate, binding } = stalled(site.binding);
    const first = await on(site, { bindings: [binding] });
    await gate.reached;
    await site.pass(2 * DAY);
    // Only a heartbeat can make it count as running again.
    await expect.poll(first.state, { ...PATIENTLY, interval: 200 }).toMatchObject({ running: true });
    const second = await on(site);
    expect(await second.state()).toMatchObject({ running: true, nextAt: null });
    await second.stop();
    gate.open();
    await expect.poll(() => first.ofType('ended')[0]?.report.status, PATIENTLY).toBe('complete');
    expect(second.ofType('started')).toEqual([]);
  });

  test('takes up the turn of a silent replica, whose late outcome changes nothing', async () => {
    const { site } = await world();
    const { gate, binding } = stalled(site.binding);
    const [pool, thaw] = [testPool(site.pool.options.connectionString), barrier()];
    let frozen = false;
    const connect = () => (frozen ? thaw.wait() : Promise.resolve()).then(() => pool.connect());
    const scheduleConnection = { totalCount: 0, connect, query: (text, values) => pool.query(text, values) };
    const first = await on(site, { bindings: [binding], scheduleConnection });
    await gate.reached;
    frozen = true;
    await site.pass(31_000);
    const second = await on(site);
    expect(await second.ended(1)).toMatchObject({ status: 'complete' });
    const state = await second.state();
    expect(state.turns).toEqual({ abandoned: 1, complete: 1 });
    gate.open();
    thaw.open();
    expect((await first.ended(1)).status).not.toBe('complete');
    expect(await first.state()).toEqual(state);
  });

  test('hands a running pass on when it is stopped', async () => {
    const { site } = await world();
    const { gate, binding } = stalled(site.binding);
    const first = await on(site, { bindings: [binding] });
    await gate.reached;
    await first.stop();
    expect(first.ofType('ended')).toMatchObject([{ report: { status: 'partial' } }]);
    expect(site.pool.idleCount).toBe(site.pool.totalCount);
    expect(await (await on(site)).ended(1)).toMatchObject({ status: 'complete' });
  });

  test('backs off from a failing store, and keeps the last success and figures', async () => {
    const { site, store, live } = await world();
    await live('a');
    const { ended, state } = await on(site);
    await ended(1);
    const { lastSuccessAt } = await state();
    const mend = intercept(store, 'list', () => Promise.reject(new SweepfenceError('store_denied', 'No.')));
    await site.pass(DAY);
    for (const [at, pause] of [15_000, 30_000, MINUTE].entries()) {
      expect(await ended(at + 2)).toMatchObject({ status: 'failed', error: { code: 'store_denied' } });
      expect(await state()).toMatchObject({ lastSuccessAt, measured: { listed: 1 } });
      expect(wait(await state())).toBe(pause);
      if (at === 2) mend();
      await site.pass(pause);
    }
    expect(await ended(5)).toMatchObject({ status: 'complete' });
    expect(wait(await state())).toBeGreaterThan(23 * HOUR);
  });

  test('tries a fenced binding again within the hour', async () => {
    const { site, store } = await world();
    claimAsStranger(store, 4);
    const { ended } = await on(site);
    expect(await ended(1)).toMatchObject({ status: 'fenced' });
    await site.takeover();
    await site.pass(HOUR);
    expect(await ended(2)).toMatchObject({ status: 'complete' });
  });

  test('tries a held binding again within the hour, and sees an approval by hand at once', async () => {
    const { site, upload } = await world();
    upload('a');
    await site.collect();
    const { ended, state } = await on(site);
    expect(await ended(1)).toMatchObject({ status: 'held' });
    await site.pass(HOUR);
    expect(await ended(2)).toMatchObject({ status: 'held' });
    expect(await state()).toMatchObject({ lastSuccessAt: null });
    expect(await site.collect({ approve: true })).toMatchObject({ status: 'complete' });
    expect(await state()).toMatchObject({
      last: { report: { status: 'complete' } },
      lastSuccessAt: expect.any(String),
    });
  });

  test('waits for a pass that was started by hand', async () => {
    const { site } = await world();
    const { ended, state, ofType } = await on(site);
    await ended(1);
    await site.pass(DAY - MINUTE);
    const { gate, binding } = stalled(site.binding);
    const byHand = site.collect({ bindings: [binding] });
    await gate.reached;
    await site.pass(2 * MINUTE);
    expect(Date.parse((await state()).nextAt)).toBeGreaterThan(Date.now() + site.ahead);
    expect(ofType('started')).toHaveLength(1);
    gate.open();
    expect(await byHand).toMatchObject({ status: 'complete' });
    await ended(2);
  });

  test('does not let a copy of the database show the successes that it inherited', async () => {
    const { site, database } = await world();
    const first = await on(site);
    await first.ended(1);
    await first.stop();
    await database.pool.end();
    const copy = await on(site.on((await testDatabase({ template: database.name })).pool));
    expect(await copy.ended(1)).toMatchObject({ status: 'fenced', fence: { cause: 'copied_database' } });
    const { lastSuccessAt, measured, turns } = await copy.state();
    expect([lastSuccessAt, measured, turns['complete']]).toEqual([null, null, undefined]);
  });

  test('tightens an interval that is too slow for the grace, and says so', async () => {
    const { site } = await world({ grace: '3d' });
    const { state, ofType } = await on(site, { interval: '2d' });
    expect(await state()).toMatchObject({ intervalSeconds: 86_400 });
    expect(ofType('warning')[0].message).toContain('every 1 day, and not every 2 days');
  });

  test('gives a place one pass, skips readOnly bindings, and outlives a listener that throws', async () => {
    const { site } = await world();
    const bindings = [
      ...['a', 'b'].map((id) => ({ ...site.binding, id, prefix: 'shared' })),
      ...['c', 'd', 'e', 'f'].map((id) => ({ ...site.binding, id, prefix: id, readOnly: id === 'f' })),
    ];
    const scheduler = await startScheduler(site.pool, { bindings, onEvent: () => Promise.reject(new Error('Mine.')) });
    onTestFinished(() => scheduler.stop());
    await expect
      .poll(() => scheduler.state(), PATIENTLY)
      .toMatchObject([['a', 'b'], ['c'], ['d'], ['e']].map((ids) => ({ bindings: ids, turns: { complete: 1 } })));
  });

  test('refuses what waiting will not mend', async () => {
    const { site } = await world();
    const unacknowledged = [{ ...site.binding, acknowledgeExclusiveNamespace: false }];
    await expect(on(site, { interval: '0s' })).rejects.toThrow('interval: give a second or more');
    await expect(on(site, { interval: '7' })).rejects.toThrow('interval: "7" is not a duration');
    await expect(on(site, { bindings: [] })).rejects.toThrow('nothing to schedule');
    await expect(on(site, { bindings: unacknowledged })).rejects.toThrow('acknowledgeExclusiveNamespace');
    await expect(on(site, { changelogs: [EVENTS] })).rejects.toThrow('changelogs[0].table');
    const { pool } = await testDatabase({ template: 'template0' });
    await expect(on(site, {}, pool)).rejects.toMatchObject({ code: 'migration_required' });
  });
});

describe.skipIf(lacks('postgres'))('scheduled retention', () => {
  const quietDatabase = quietCluster();

  test('keeps its interval while collections hang', async () => {
    const { site } = await world(NO_WAITS, await quietDatabase());
    const consumer = `insert into consumer values ('slow', '2020-01-01 00:00:08Z', 8, '2020-01-02')`;
    await site.pool.query([SCHEMA, oldRows(1, 10), consumer].join(';'));
    const { gate, binding } = stalled(site.binding);
    const bindings = ['a', 'b'].map((id) => ({ ...binding, id, prefix: id }));
    const { ended, state, ofType } = await on(site, { bindings, changelogs: [{ ...EVENTS, interval: '1h' }] });
    await gate.reached;
    expect(await ended(1)).toMatchObject({ result: 'skipped_guard' });
    expect(wait(await state())).toBe(HOUR);
    await site.pass(HOUR);
    expect(await ended(2)).toMatchObject({ result: 'deleted', deleted: 7 });
    expect(await state()).toMatchObject({
      totals: { deleted: 7 },
      lastSuccessAt: expect.any(String),
      measured: { staleConsumers: ['slow'] },
    });

    await site.pool.query('alter table consumer rename to gone');
    await site.pass(HOUR);
    expect(await ended(3)).toMatchObject({ result: 'error' });
    expect(wait(await state())).toBe(15_000);
    expect(await state()).toMatchObject({ totals: { deleted: 7 }, measured: { staleConsumers: ['slow'] } });
    expect(ofType('ended').every(({ job }) => job.kind === 'trim')).toBe(true);
  });
});

test('the scheduler runs on PGlite', async () => {
  const database = new PGlite();
  await migrate(database);
  await database.query('create table files (key text)');
  const references = [{ table: 'files', column: 'key' }];
  const binding = { id: 'a', store: new MemoryProvider(), acknowledgeExclusiveNamespace: true, references };
  const { ended, stop } = await replica(database, { bindings: [binding] });
  expect(await ended(1)).toMatchObject({ status: 'complete' });
  await stop();
  await database.close();
});
