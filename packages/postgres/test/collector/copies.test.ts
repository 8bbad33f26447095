import { DAY } from '@sweepfence/core/internal';
import { migrate } from '@sweepfence/postgres';
import { lacks, NO_WAITS, queryOnce, testCluster, testDatabase, testPool, world } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import { claimKey, fenceNames, intercept, isClaim } from './intercept.js';

const HOUR = DAY / 24;

/** A live site on a server of its own. Without a binding it has the default waits. */
async function liveWorld(binding = {}) {
  const cluster = await testCluster();
  const database = await testDatabase({ cluster });
  await migrate(database.pool);
  const made = await world(binding, database);
  // A pool that keeps no connection open lets the database be a template, and the server restart.
  database.pool.options.maxUses = 1;
  await made.live('live/1', 'live/2', 'live/3');
  made.upload('orphan');
  const siteOn = (server, name = database.name) => made.site.on(testPool(server.url(name, 'app')));
  const copies = {
    pg_basebackup: async () => siteOn(await testCluster(cluster.copy())),
    async template() {
      await queryOnce(
        cluster.url(),
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = $1`,
        [database.name],
      );
      return siteOn(cluster, (await testDatabase({ cluster, template: database.name })).name);
    },
    async pg_dump() {
      const other = await testCluster();
      const { name, url } = await testDatabase({ cluster: other });
      await cluster.run('pg_dump', '-Fc', '-f', 'dump', database.url);
      await other.run('pg_restore', '--exit-on-error', '-d', url, `${cluster.folder}/dump`);
      return siteOn(other, name);
    },
  };
  return { ...made, cluster, copies, siteOn };
}

const ALL = ['live/1', 'live/2', 'live/3', 'orphan'];

describe.skipIf(lacks('postgres'))('copies of the database', () => {
  test('a clone is fenced, and once it has taken over does delete the live object', async () => {
    const { site, copies, live, keys } = await liveWorld(NO_WAITS);
    await site.collect();
    const clone = await copies.pg_basebackup();
    await live('new');
    await site.collect();
    for (let pass = 0; pass < 2; pass++) {
      expect(await clone.collect()).toMatchObject({
        status: 'fenced',
        fence: { cause: 'fence_advanced', fenceEpoch: 2, recordedEpoch: 1 },
      });
    }
    expect(keys()).toContain('new');
    expect(await site.collect()).toMatchObject({ status: 'complete' });
    await clone.takeover();
    await clone.collect();
    await clone.collect();
    expect(keys()).toEqual(['live/1', 'live/2', 'live/3']);
  });

  test.for(['pg_dump', 'template', 'pg_basebackup'])(
    'a scrubbed copy by %s that runs first loses nothing',
    async (kind) => {
      const { site, store, copies, keys } = await liveWorld();
      await site.collect();
      await site.pass(7 * DAY - HOUR);
      const copy = await copies[kind]();
      // One row stays, so that no hold steps in. The live database attaches the orphan whose mark the copy inherits.
      await copy.pool.query(`delete from files where key <> 'live/1'`);
      await site.reference('orphan');

      const causes = [];
      for (let day = 0; day < 24; day++) {
        await Promise.all([copy.pass(DAY), site.pass(DAY)]);
        causes.push((await copy.collect()).fence?.cause);
        if (day % 3 === 2) await site.collect();
      }
      expect(keys()).toEqual(ALL);
      if (kind === 'pg_basebackup') {
        expect([...new Set(causes)]).toEqual([undefined, 'contested']);
        expect(await site.collect()).toMatchObject({ fence: { cause: 'fence_advanced' } });
        await site.takeover();
      } else {
        expect([...new Set(causes)]).toEqual(['copied_database']);
        expect(fenceNames(store)).toEqual(['8.json', '9.json']);
      }
      expect(await site.collect()).toMatchObject({ status: 'complete' });
      expect(await copy.collect()).toMatchObject({ status: 'fenced' });
    },
  );

  test('a restore is fenced until a takeover, and then waits a whole grace', async () => {
    const { site, copies, keys } = await liveWorld();
    await site.collect();
    const restored = await copies.pg_dump();
    await restored.pass(8 * DAY);
    expect(await restored.collect()).toMatchObject({ status: 'fenced' });
    await restored.takeover();
    expect(await restored.collect()).toMatchObject({ status: 'complete', deleted: 0, kept: { in_grace: 1 } });
    await restored.pass(7 * DAY);
    await restored.collect();
    expect(keys()).toEqual(ALL.slice(0, 3));
  });

  test.for(['pausing', 'contested'])(
    'a copy that claimed first, and takes over while %s, waits a whole grace',
    async (state) => {
      const { site, copies, keys } = await liveWorld();
      await site.collect();
      await site.pass(7 * DAY);
      const copy = await copies.pg_basebackup();
      await site.reference('orphan');
      await copy.pass(7 * DAY);
      expect(await copy.collect()).toMatchObject({ kept: { settling: 1 } });
      if (state === 'contested') {
        await site.collect();
        await copy.pass(4 * DAY);
        expect(await copy.collect()).toMatchObject({ fence: { cause: 'contested' } });
      }
      await copy.takeover();
      await copy.collect();
      await copy.pass(6 * DAY);
      expect(await copy.collect()).toMatchObject({ deleted: 0, kept: { in_grace: 1 } });
      expect(keys()).toEqual(ALL);
    },
  );

  test('a stale copy that runs every hour never stops the live collector', async () => {
    const { site, cluster, copies, keys } = await liveWorld();
    await site.collect();
    const stale = await copies.pg_basebackup();
    await site.collect();
    await cluster.restart();
    for (let hour = 1; hour <= 8 * 24; hour++) {
      await stale.pass(HOUR);
      expect(await stale.collect()).toMatchObject({ status: 'fenced' });
      if (hour % 24 > 0) continue;
      await site.pass(DAY);
      expect(await site.collect()).toMatchObject({ status: 'complete' });
    }
    expect(keys()).toEqual(ALL.slice(0, 3));
  });

  test('a standby is refused, and once promoted it goes on with no operator, as a crashed server does', async () => {
    const { site, cluster, siteOn, upload, keys } = await liveWorld();
    await site.collect();
    await site.pass(8 * DAY);
    await cluster.restart('crash');
    expect(await site.collect()).toMatchObject({ status: 'complete', kept: { settling: 1 } });
    await site.pass(3.5 * DAY);
    upload('later');
    expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 1 });

    const standby = await testCluster(cluster.copy({ standby: true }));
    const promoted = siteOn(standby);
    for (const report of [await promoted.plan(), await promoted.collect()]) {
      expect(report).toMatchObject({ status: 'failed', error: { code: 'database_standby' } });
    }
    await cluster.stop();
    await queryOnce(standby.url(), 'select pg_promote()');
    await promoted.pass(7 * DAY);
    expect(await promoted.collect()).toMatchObject({ status: 'complete', kept: { settling: 1 } });
    await promoted.pass(3.5 * DAY);
    await promoted.collect();
    expect(keys()).toEqual(ALL.slice(0, 3));
  });

  test('a server that restarts before every pass still collects', async () => {
    const { site, cluster } = await liveWorld();
    const deleted = [];
    for (let pass = 0; pass < 6; pass++) {
      deleted.push((await site.collect()).deleted);
      await site.pass(3 * DAY);
      await cluster.restart();
    }
    expect(deleted).toEqual([0, 0, 0, 0, 0, 1]);
  });

  test('a claim that crashed before its object is finished under a fresh token, which a copy cannot adopt', async () => {
    const { site, store, copies, live, keys } = await liveWorld(NO_WAITS);
    await site.collect();
    const restore = intercept(store, 'putIfAbsent', (real, key) =>
      isClaim(key) ? Promise.reject(new Error('crash')) : real(),
    );
    await site.collect();
    restore();
    const {
      rows: [intent],
    } = await site.pool.query('select epoch::int, token, confirmed from sweepfence.place');
    expect(intent).toMatchObject({ epoch: 2, confirmed: false });
    const copy = await copies.pg_basebackup();
    await live('new');

    expect(await site.collect()).toMatchObject({ status: 'complete' });
    expect(store.objects.get(claimKey(2)).body.toString()).not.toContain(intent.token);
    expect(await copy.collect()).toMatchObject({ status: 'fenced', fence: { cause: 'token_mismatch' } });
    expect(await site.collect()).toMatchObject({ status: 'complete' });
    expect(keys()).toContain('new');
  });

  test('a crash in mid-listing empties scratch space, which is never read as having no references', async () => {
    const { site, store, cluster, keys } = await liveWorld(NO_WAITS);
    store.pageSize = 1;
    store.capabilities.listConcurrency = 1;
    await site.collect();
    const restore = intercept(store, 'list', async (real, { cursor }) => {
      if (cursor !== 'live/1') return real();
      restore();
      await expect
        .poll(async () => (await site.pool.query(`select from sweepfence.scan_part`)).rowCount)
        .toBeGreaterThan(2);
      await cluster.restart('crash');
      return real();
    });
    expect(await site.collect()).toMatchObject({ status: 'failed', deleted: 0 });
    expect((await site.pool.query('select key from sweepfence.mark')).rows).toEqual([{ key: 'orphan' }]);
    await site.collect();
    expect(keys()).toEqual(ALL.slice(0, 3));
  });
});
