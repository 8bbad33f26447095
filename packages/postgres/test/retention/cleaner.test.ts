import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startCleaner } from '@sweepfence/postgres';
import { lacks, sweepfence, testClient, testFolder, testPool } from '@sweepfence/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { changelog, EVENTS, oldRows, quietCluster, READ_ALL, range, untilBlocked } from './changelog.js';

const database = quietCluster();
const given = async (statements, settings) => changelog(await database(), statements, settings);
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

describe.skipIf(lacks('postgres'))('the cleaner', () => {
  test('runs again and again, outlives a faulty listener, and keeps metrics', async () => {
    const log = await given([oldRows(1, 9), `insert into consumer values ('asleep', '2020-01-01 00:00:08Z', 8, null)`]);
    const onRun = () => Promise.reject(new Error('mine'));
    const cleaner = startCleaner(log.pool, { changelogs: [EVENTS], onWarning: vi.fn(), onRun });
    onTestFinished(() => cleaner.stop());
    await eventually(() => cleaner.metrics()).toMatchObject({
      disabled: null,
      changelogs: [
        {
          id: 'events',
          rowsDeleted: 7,
          runs: { skipped_guard: 1, deleted: 1, error: 0 },
          lastSuccessAt: expect.any(String),
          oldestPositionAgeSeconds: expect.any(Number),
          staleConsumers: ['asleep'],
        },
      ],
    });
  });

  test.each([{ retention: 'yesterday' }, { table: 'nowhere' }, { consumers: 'select 1' }, { consumers: 'selct 1' }])(
    'warns once about %o, and turns only itself off',
    async (fault) => {
      const log = await given([oldRows(1, 9), READ_ALL]);
      const onWarning = vi.fn();
      const cleaner = startCleaner(log.pool, { changelogs: [{ ...EVENTS, ...fault }], onWarning });
      await eventually(() => cleaner.metrics().disabled?.code).toBe('bad_config');
      await cleaner.stop();
      expect(onWarning.mock.calls).toEqual([
        [{ code: 'bad_config', message: expect.stringContaining(Object.keys(fault)[0]) }],
      ]);
      expect(await log.ids()).toHaveLength(9);
    },
  );

  test('is off unless configured', async () => {
    const query = vi.fn();
    await startCleaner({ query }, { changelogs: undefined, onWarning: query }).stop();
    expect(query).not.toHaveBeenCalled();
  });

  test('counts a database that is not ready as an error, and tries again', async () => {
    const log = await given(['alter table sweepfence.migration rename to hidden']);
    const cleaner = startCleaner(log.pool, { changelogs: [EVENTS], onWarning: vi.fn() });
    onTestFinished(() => cleaner.stop());
    await eventually(() => cleaner.metrics().changelogs[0].runs.error).toBeGreaterThan(0);
    await log.pool.query('alter table sweepfence.hidden rename to migration');
    await eventually(() => cleaner.metrics().changelogs[0].runs.skipped_no_consumers).toBeGreaterThan(0);
  });

  test('stop() cancels the running batch, and waits for it', async () => {
    const log = await given([oldRows(1, 30), READ_ALL]);
    await log.run();
    await log.pool.query(`create function hang() returns trigger language plpgsql as 'begin perform pg_sleep(1e6); end';
      create trigger hang before delete on changelog for each row when (old.id = 15) execute function hang()`);
    const hanging = async () =>
      (await log.pool.query(`select from pg_stat_activity where wait_event = 'PgSleep'`)).rowCount;
    const pool = testPool(log.url);
    const cleaner = startCleaner(pool, { changelogs: [{ ...EVENTS, batchSize: 10 }], onWarning: vi.fn() });
    await eventually(hanging).toBe(1);
    await cleaner.stop();
    expect(await hanging()).toBe(0);
    await pool.end();
    expect(cleaner.metrics().changelogs).toMatchObject([{ rowsDeleted: 10, runs: { error: 0 } }]);
    expect(await log.ids()).toEqual(range(11, 30));
    await log.pool.query('drop trigger hang on changelog');
    expect(await log.run()).toMatchObject({ deleted: 20 });
  });
});

describe.skipIf(lacks('postgres'))('sweepfence trim', () => {
  async function command(log, settings) {
    const cwd = testFolder();
    await writeFile(
      join(cwd, 'sweepfence.config.json'),
      JSON.stringify({ database: log.url, changelogs: [{ ...EVENTS, ...settings }] }),
    );
    return (...words) => sweepfence(['trim', ...words], { cwd });
  }

  test('prints the index to create, a dry run, and JSON', async () => {
    const log = await given([oldRows(1, 9), READ_ALL, 'drop index by_position']);
    const trim = await command(log);
    const [statement] = /CREATE INDEX CONCURRENTLY .*/.exec((await trim()).stdout);
    await log.pool.query(statement);
    expect((await trim('--dry-run')).stdout).toContain('events: would delete 9 rows');
    const { code, stdout } = await trim('--json');
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      changelogs: [{ id: 'events', result: 'deleted', deleted: 9, heldBy: 'reader', staleConsumers: [] }],
    });
  });

  test('exits 2 for a bad setting, and 1 for a fault', async () => {
    const log = await given([]);
    const short = await (await command(log, { retention: '1h' }))();
    expect(short).toMatchObject({ code: 2, stderr: expect.stringContaining('changelogs[0].retention') });
    expect(await (await command(log, { consumers: 'select * from nowhere' }))()).toMatchObject({ code: 1 });
  });

  test('a killed run does not lock the next one out', async () => {
    const log = await given([oldRows(1, 30), READ_ALL]);
    await log.run();
    const writer = await testClient(log.url);
    await writer.query('begin; select from changelog where id = 15 for update');
    const running = (await command(log, { batchSize: 10 }))();
    await untilBlocked(log.pool);
    running.child.kill('SIGKILL');
    await running;
    await writer.query('rollback');
    await eventually(() => log.run()).toMatchObject({ deleted: 20 });
  });
});
