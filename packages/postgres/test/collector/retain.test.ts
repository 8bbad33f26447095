import { SweepfenceError } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { installGuards, retain, uninstallGuards } from '@sweepfence/postgres';
import { barrier, lacks, NO_WAITS, numbered, queryOnce, testClient, testPool, world } from '@sweepfence/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fastRuntime, interceptDeletes } from './intercept.js';

const LEVELS = ['read committed', 'repeatable read', 'serializable'];
const INSERT = 'insert into files (key) values ($1)';

/** A guarded table, and the orphans `a` and `b`. */
async function guardedWorld({ marked = true } = {}) {
  const made = await world();
  await made.live('live');
  made.upload('a', 'b');
  await installGuards(made.site.pool, [made.site.binding]);
  if (marked) await made.site.collect();
  return { ...made, client: await testClient(made.database.url) };
}

describe.skipIf(lacks('postgres'))('retain and the guard', () => {
  describe.for(LEVELS)('at %s', (level) => {
    test('the collector skips a locked mark, and the object survives the commit', async () => {
      const { site, client, keys } = await guardedWorld();
      await client.query(`begin isolation level ${level}`);
      await client.query(INSERT, ['a']);
      expect(await site.collect()).toMatchObject({ deleted: 1, kept: { retained: 1 } });
      await client.query('commit');
      await site.collect();
      expect(keys()).toEqual(['a', 'live']);
    });

    test('a transaction older than a mark holds it back', async () => {
      const { site, client, keys } = await guardedWorld({ marked: false });
      await client.query(`begin isolation level ${level}`);
      await client.query(level === 'read committed' ? `insert into files values ('a')` : 'select 1');
      await site.collect();
      expect(await site.collect()).toMatchObject({ deleted: 0, kept: { in_grace: 2 } });
      await client.query(INSERT, ['a']);
      await client.query('commit');
      await site.collect();
      expect(keys()).toEqual(['a', 'live']);
    });

    test('an attach fails while the object is being deleted, and afterwards', async () => {
      const { site, store, client } = await guardedWorld();
      const attach = async () => {
        await client.query(`begin isolation level ${level}`);
        return client.query(INSERT, ['a']).finally(() => client.query('rollback'));
      };
      const gate = barrier();
      interceptDeletes(store, async (real) => (await gate.wait(), real()));
      const running = site.collect();
      await gate.reached;
      await expect(attach()).rejects.toMatchObject({ code: 'SF001' });
      await expect(retain(client, 'uploads', 'a', { for: '1h' })).rejects.toMatchObject({ code: 'object_deleting' });
      gate.open();
      await running;
      await expect(attach()).rejects.toMatchObject({
        code: 'SF002',
        hint: expect.stringContaining(`sweepfence.retain('uploads'`),
      });
    });
  });

  test('a snapshot from before the delete cannot attach', async () => {
    const { site, client } = await guardedWorld();
    await client.query('begin isolation level repeatable read; select 1');
    expect(await site.collect()).toMatchObject({ deleted: 2 });
    await expect(client.query(INSERT, ['a'])).rejects.toMatchObject({ code: '40001' });
  });

  test('an attach that commits between the recheck and the delete wins', async () => {
    const { site, store, client, keys } = await guardedWorld();
    const stat = store.stat.bind(store);
    store.stat = async (key) => (key === 'a' && (await client.query(INSERT, ['a'])), stat(key));
    expect(await site.collect()).toMatchObject({ deleted: 1, kept: { retained: 1 } });
    expect(keys()).toEqual(['a', 'live']);
  });

  test('two transactions attach the same keys in opposite orders without waiting', async () => {
    const { client, database } = await guardedWorld();
    const other = await testClient(database.url);
    for (const [each, key] of [
      [client, 'a'],
      [other, 'b'],
      [client, 'b'],
      [other, 'a'],
    ]) {
      await each.query('begin; set local lock_timeout = 1000');
      expect((await each.query(INSERT, [key])).rowCount).toBe(1);
    }
  });

  test('retain clears the mark when it commits, and not when it rolls back', async () => {
    const { site, client, keys } = await guardedWorld();
    await client.query('begin');
    await retain(client, 'uploads', ['a', 'b']);
    await client.query('rollback');
    // As an ORM's raw query would, and under a name that no pass has used.
    await retain((text, values) => client.query(text, values), 'misspelt', 'a');
    expect(await site.collect()).toMatchObject({ deleted: 1, marked: 1 });
    expect(keys()).toEqual(['a', 'live']);
    expect((await site.pool.query('select from sweepfence.retained')).rowCount).toBe(0);
  });

  test('a write intent clears a tombstone, and covers the upload however slow', async () => {
    const { site, client, upload, keys } = await guardedWorld();
    await site.collect();
    const wrapped = (text, values) =>
      client.query(text, values).catch((cause) => Promise.reject(new Error('Failed query', { cause })));
    await expect(retain(wrapped, 'uploads', 'a')).rejects.toMatchObject({ code: 'object_deleted' });
    await retain(client, 'uploads', ['a', 'b'], { for: '10d' });
    await client.query(INSERT, ['b']);
    upload('a', 'b');
    for (const days of [0, 9]) {
      await site.pass(days * DAY);
      expect(await site.collect()).toMatchObject({ deleted: 0, kept: { retained: 1 } });
    }
    await site.pass(2 * DAY);
    await site.collect();
    await site.collect();
    expect(keys()).toEqual(['b', 'live']);
  });

  test('a tombstone goes when a pass sees a later write, and after a day', async () => {
    const { site, client, upload } = await guardedWorld();
    await site.collect();
    upload('a');
    await site.collect();
    await client.query(INSERT, ['a']);
    await expect(client.query(INSERT, ['b'])).rejects.toMatchObject({ code: 'SF002' });
    await site.pass(DAY);
    await client.query(INSERT, ['b']);
    await site.collect();
    expect((await site.pool.query('select from sweepfence.mark')).rowCount).toBe(0);
  });

  test('a delete whose reply was lost stays "deleting" until it can no longer land', async () => {
    const { site, store, client } = await guardedWorld();
    const restore = interceptDeletes(
      store,
      () => (restore(), Promise.reject(new SweepfenceError('store_unavailable', 'timeout'))),
    );
    expect(await site.collect({ runtime: fastRuntime() })).toMatchObject({ deleted: 2 });
    await expect(retain(client, 'uploads', 'a', { for: '1h' })).rejects.toMatchObject({ code: 'object_deleting' });
    await site.pass(100_000);
    await retain(client, 'uploads', 'a', { for: '1h' });
  });

  test('a key that the store refused to delete can be attached', async () => {
    const { site, store, client } = await guardedWorld();
    interceptDeletes(store, async (_, objects) =>
      objects.map(() => ({ status: 'failed', error: new SweepfenceError('store_denied', 'no') })),
    );
    expect(await site.collect()).toMatchObject({ failed: 2 });
    expect((await client.query(INSERT, ['a'])).rowCount).toBe(1);
  });

  test('an update is guarded for the keys that it adds, and for no others', async () => {
    const { site, upload } = await world({
      ...NO_WAITS,
      references: [
        { table: 'files', column: 'key' },
        { table: 'posts', column: 'images' },
      ],
    });
    await site.pool.query(`create table posts (images text[], title text); insert into files values ('live')`);
    upload('live', 'a', 'b');
    await site.collect();
    await site.collect();
    await site.pool.query(`insert into posts values ('{a}'); insert into files values ('a')`);
    await installGuards(site.pool, [site.binding]);
    await site.pool.query(`update posts set images = '{a,live}', title = 'x'; update files set key = key`);
    await expect(site.pool.query(`update posts set images = '{a,b}'`)).rejects.toMatchObject({ code: 'SF002' });
    await expect(site.pool.query(`update files set key = 'b' where key = 'a'`)).rejects.toMatchObject({
      code: 'SF002',
    });
  });

  test('a role needs no grant for the guard, and two for retain, which open nothing else', async () => {
    const { site, database } = await guardedWorld();
    await site.collect();
    const role = `${database.name}_web`;
    await queryOnce(database.adminUrl, `create role ${role} login; grant insert on files to ${role}`);
    onTestFinished(() => queryOnce(database.adminUrl, `drop owned by ${role}; drop role ${role}`));
    const web = testPool(database.url.replace('app@', `${role}@`));
    await expect(web.query(INSERT, ['a'])).rejects.toMatchObject({ code: 'SF002' });
    await site.pool.query(`grant usage on schema sweepfence to ${role}`);
    await expect(retain(web, 'uploads', 'x')).rejects.toMatchObject({ code: '42501' });
    await site.pool.query(`grant execute on function sweepfence.retain to ${role}`);
    await retain(web, 'uploads', 'a', { for: '1h' });
    await expect(web.query('select from sweepfence.mark')).rejects.toMatchObject({ code: '42501' });
    const { rows } = await site.pool.query(
      `select proname from pg_proc where pronamespace = 'sweepfence'::regnamespace and prosecdef
       and not coalesce(array_to_string(proconfig, ' ') like '%search_path=%', false)`,
    );
    expect(rows).toEqual([]);
  });

  test('install follows the config, says what it cannot guard, and uninstall leaves nothing', async () => {
    const { site } = await guardedWorld();
    const triggers = async () =>
      (await site.pool.query(`select from pg_trigger where tgrelid = 'files'::regclass`)).rowCount;
    const install = (...references) => installGuards(site.pool, [{ id: 'uploads', references }]);
    await site.pool.query(`create function tidy(text) returns text return $1`);
    await expect(install({ table: 'files', expression: 'tidy(key)' })).rejects.toThrow('Put the schema before');
    expect(await install({ table: 'files', expression: 'public.tidy(key)' }, { sql: 'select 1' })).toMatchObject({
      guarded: [{ binding: 'uploads' }],
      unguarded: [{ source: 'select 1' }],
      removed: 1,
    });
    expect(await triggers()).toBe(1);
    expect(await uninstallGuards(site.pool, ['other'])).toEqual({ removed: 0 });
    expect(await uninstallGuards(site.pool)).toEqual({ removed: 1 });
    expect(await triggers()).toBe(0);
  });

  test('12,000 attaches of old orphans race with passes: no row dangles, and nothing deadlocks', async () => {
    const { site, store, database, live, upload } = await world({ ...NO_WAITS, recheckEvery: 25 });
    await installGuards(site.pool, [site.binding]);
    await live(...numbered('live/', 2000));
    const outcomes = {};
    let [attempts, generation, deleted] = [0, 0, 0];
    const fresh = () => upload(...numbered(`${generation}/`, 100));
    fresh();

    const write = async (level, seed) => {
      const client = await testClient(database.url);
      const pick = () => {
        seed = (seed * 48_271) % 2_147_483_647;
        return `${Math.max(0, generation - (seed % 4))}/${String((seed >> 8) % 100).padStart(3, '0')}`;
      };
      while (attempts++ < 12_000) {
        const pair = [pick(), pick()];
        // Most roll back, which leaves orphans for the collector to race for.
        const end = seed % 16 === 0 ? 'commit' : 'rollback';
        const inserts = pair.map((key) => `insert into files values ('${key}');`).join('');
        const outcome = await client.query(`begin isolation level ${level}; select 1; ${inserts} ${end}`).then(
          () => end,
          (error) => client.query('rollback').then(() => error.code),
        );
        outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      }
    };
    const collectOn = async () => {
      while (attempts < 12_000) {
        const report = await site.collect();
        expect(report.error).toBeUndefined();
        deleted += report.deleted;
        generation++;
        fresh();
      }
    };
    await Promise.all([collectOn(), ...LEVELS.map((level, at) => write(level, at + 1))]);

    const { rows } = await site.pool.query('select distinct key from files');
    expect(rows.filter(({ key }) => !store.objects.has(key))).toEqual([]);
    expect(
      Object.keys(outcomes).filter((outcome) => !['commit', 'rollback', 'SF001', 'SF002', '40001'].includes(outcome)),
    ).toEqual([]);
    expect(Math.min(outcomes.commit, outcomes.SF001 + outcomes.SF002, deleted)).toBeGreaterThan(20);
  });
});
