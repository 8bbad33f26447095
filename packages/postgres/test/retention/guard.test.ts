import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { migrate } from '@sweepfence/postgres';
import {
  barrier,
  Cluster,
  lacks,
  moveClock,
  queryOnce,
  testClient,
  testCluster,
  testDatabase,
  testPool,
} from '@sweepfence/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decideGuard } from '../../src/retention/guard.js';
import { changelog, oldRows, quietCluster, READ_ALL, range, untilBlocked, watched } from './changelog.js';

const HOUR = 3_600_000;
const database = quietCluster();
const given = async (statements, settings) => changelog(await database(), statements, settings);

test('a horizon is used only if it is from here, an interval old and within reach', () => {
  const distance = fc.oneof(fc.constantFrom(-1n, 0n, 2n ** 31n - 1n, 2n ** 31n), fc.bigInt(-(2n ** 33n), 2n ** 33n));
  const property = fc.property(distance, fc.integer({ min: -3, max: 12 }), fc.boolean(), (ids, age, here) => {
    const now = { xid: 2n ** 40n, at: 1000, cluster: 'here' };
    const { action } = decideGuard({ xid: now.xid - ids, at: now.at - age, cluster: here ? 'here' : 'there' }, now, 5);
    const sound = here && age >= 0 && BigInt.asIntN(32, ids) === ids && ids >= 0n;
    expect(action).toBe(sound ? (age >= 5 ? 'use' : 'wait') : 'seed');
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe.skipIf(lacks('postgres'))('the guard', () => {
  test('the first run only seeds, and an early one leaves the horizon alone', async () => {
    const log = await given([oldRows(1, 5), READ_ALL], { interval: '1h' });
    expect(await log.run()).toMatchObject({ result: 'skipped_guard', deleted: 0, lastSuccessAt: null });
    await log.pool.query(oldRows(6, 9));
    await moveClock(log.pool, 0.75 * HOUR);
    const early = await log.run();
    expect(early).toMatchObject({ result: 'skipped_guard', deleted: 0 });
    expect(early.nextRunInSeconds).toBeLessThanOrEqual(900);
    await moveClock(log.pool, HOUR);
    const { lastSuccessAt } = await log.run({}, { on: testPool(log.url) });
    expect(await log.ids()).toEqual(range(6, 9));
    expect(Date.parse(lastSuccessAt)).toBeGreaterThan(Date.now());
    expect(await log.run()).toMatchObject({ result: 'skipped_guard', lastSuccessAt });
  });

  test.each([
    ['missing', 'horizon = null'],
    ['future-dated', `horizon_at = now() + interval '1 year'`],
    ['not yet assigned', 'horizon = horizon + 1000000'],
    ['from another cluster', `cluster = '1'`],
  ])('a horizon that is %s seeds again', async (_, damage) => {
    const log = await given([oldRows(1, 5), READ_ALL]);
    await log.run();
    await log.pool.query(`update sweepfence.retention set ${damage}`);
    expect(await log.run()).toMatchObject({ result: 'skipped_guard', deleted: 0 });
    expect(await log.run()).toMatchObject({ deleted: 5 });
  });

  test.each([
    ['a long transaction', `begin; ${oldRows(1, 1)}`, 'commit'],
    ['a subtransaction', `begin; savepoint s; ${oldRows(1, 1)}; release s`, 'commit'],
    [
      'overflowed subtransactions',
      `begin; ${'savepoint s; update consumer set id = 0;'.repeat(70)} ${oldRows(1, 1)}`,
      'commit',
    ],
    ['a prepared transaction', `begin; ${oldRows(1, 1)}; prepare transaction 'late'`, `commit prepared 'late'`],
  ])('the late commit of %s stays for a whole interval', async (_, begin, commit) => {
    const log = await given([oldRows(2, 3), READ_ALL]);
    const writer = await testClient(log.url);
    await writer.query(begin);
    expect(await log.twice()).toMatchObject({ deleted: 2 });
    await writer.query(commit);
    expect(await log.run()).toMatchObject({ result: 'nothing_to_delete' });
    expect(await log.run()).toMatchObject({ deleted: 1 });
  });

  test('VACUUM FREEZE neither frees a new row nor pins an old one', async () => {
    const log = await given([oldRows(6, 9), READ_ALL], { batchSize: 2 });
    await log.run();
    await log.pool.query(oldRows(1, 5));
    await log.pool.query('vacuum freeze changelog');
    await log.run();
    expect(await log.ids()).toEqual(range(1, 5));
  });

  test('a concurrent update rolls its batch back, ends the run, and only committed deletes count', async () => {
    const log = await given([oldRows(1, 30), READ_ALL], { batchSize: 10 });
    await log.run();
    const writer = await testClient(log.url);
    await writer.query(`begin; update changelog set note = 'again' where id = 15`);
    const running = log.run();
    await untilBlocked(log.pool);
    await writer.query('commit');
    expect(await running).toMatchObject({ result: 'error', deleted: 10, error: { code: 'database_conflict' } });
    expect(await log.ids()).toEqual(range(11, 30));
    await log.run();
    expect(await log.ids()).toEqual([15]);
  });

  test.each([
    ['inside a batch', 'rows_changed_by'],
    ['between two batches', 'repeatable read'],
  ])('a second host is locked out %s', async (_, statement) => {
    const log = await given([oldRows(1, 30), READ_ALL], { batchSize: 10 });
    await log.run();
    const pause = barrier();
    let seen = 0;
    const on = await watched(log.url, (text) => text.includes(statement) && ++seen === 2 && pause.wait());
    const first = log.run({}, { on });
    await pause.reached;
    expect(await log.run()).toMatchObject({ result: 'skipped_locked', deleted: 0, heldBy: 'reader' });
    pause.open();
    expect(await first).toMatchObject({ result: 'deleted', deleted: 30 });
  });

  test('a host that stalls is taken over, and then deletes nothing more', async () => {
    const log = await given([oldRows(1, 30), READ_ALL], { batchSize: 10 });
    await log.run();
    const pause = barrier();
    const on = await watched(log.url, (text) => text.includes('repeatable read') && pause.wait());
    const stalled = log.run({}, { on });
    await pause.reached;
    await moveClock(log.pool, HOUR);
    expect(await log.run({ maxBatches: 1 })).toMatchObject({ deleted: 10 });
    pause.open();
    expect(await stalled).toMatchObject({ result: 'skipped_locked', deleted: 0 });
  });

  test('it holds across a real wrap of the transaction counter', async () => {
    const cluster = await testCluster(Cluster.create({ autovacuum: 'off' }));
    const empty = await testDatabase({ cluster });
    await migrate(empty.pool);
    const log = await changelog(empty, [
      oldRows(1, 10),
      `insert into consumer values ('reader', '2020-01-01 00:00:06Z', 6)`,
    ]);
    await log.run();
    await queryOnce(log.adminUrl, 'vacuum freeze');
    await queryOnce(cluster.url(), 'vacuum freeze');
    await cluster.stop();
    const next = String(2 ** 32 - 100);
    await cluster.run('pg_resetwal', '-x', next, '-u', next, cluster.data);
    await writeFile(join(cluster.data, 'pg_xact/0FFF'), Buffer.alloc(2 ** 18));
    await chmod(join(cluster.data, 'pg_xact/0FFF'), 0o666);
    await cluster.start();
    const value = async (text) => Object.values((await log.pool.query(text)).rows[0])[0];

    expect(await log.run()).toMatchObject({ result: 'skipped_guard', detail: expect.stringContaining('too old') });
    expect(await value('select max(age(xmin)) from changelog')).toBeLessThan(0);
    await log.pool.query(oldRows(11, 15));
    expect(await log.run()).toMatchObject({ deleted: 5 });

    await log.pool.query(oldRows(16, 17));
    await log.pool.query('do $$ begin for n in 1..120 loop perform pg_current_xact_id(); commit; end loop; end $$');
    await log.pool.query(`${oldRows(18, 19)}; update consumer set changed_at = now()`);
    expect(BigInt(await value('select pg_current_xact_id()::text'))).toBeGreaterThan(2n ** 32n);
    expect(await log.run()).toMatchObject({ deleted: 10 });
    expect(await log.ids()).toEqual(range(16, 19));
    expect(await log.run()).toMatchObject({ deleted: 4 });
  });

  test('a batch whose id is out of reach of the horizon deletes nothing', async () => {
    const log = await given([oldRows(1, 5), READ_ALL]);
    await log.run();
    const client = await testClient(log.url);
    const later = (text) =>
      text.replace('as materialized (select pg_current_xact_id()::text', '$&::bigint + 2147483648');
    const on = { query: (text, values) => client.query(later(text), values) };
    expect(await log.run({}, { on })).toMatchObject({ result: 'skipped_guard', deleted: 0 });
  });
});
