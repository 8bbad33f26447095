import { symlinkSync, unlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { lacks, numbered, queryOnce, s3Env, sweepfence, testDatabase } from '@sweepfence/testing';
import { testBucket } from '@sweepfence/testing/s3';
import { freePort } from '@sweepfence/testing/server';
import { describe, expect, test } from 'vitest';
import { project } from './project.js';

test('the demo collects two orphans, and refuses a copy', async () => {
  const { code, stdout } = await sweepfence(['demo', '--json']);
  const outcomes = JSON.parse(stdout).steps.map(
    ({
      report: {
        bindings: [{ status, deleted }],
      },
      files,
    }) => [status, deleted, files.length],
  );
  expect(outcomes).toEqual([
    ['complete', 0, 5],
    ['complete', 0, 5],
    ['complete', 2, 4],
    ['fenced', 0, 4],
  ]);
  expect(code).toBe(0);
});

describe.skipIf(lacks('postgres'))('the command', () => {
  test('plans, collects, is held, is fenced and takes over, each with its exit code', async () => {
    const { run, json, write, reference, files, configure, database } = await project();
    write(['live', ...numbered('orphan/', 30)]);
    await reference(['live']);
    expect(await run('plan')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/orphaned +30 +30 B\n.*\n +in_grace +30 /),
    });
    expect(await json('collect')).toMatchObject({
      code: 0,
      id: 'uploads',
      status: 'complete',
      listed: 31,
      referenced: 1,
      orphaned: 30,
      deleted: 0,
    });
    expect(await run('collect')).toMatchObject({ code: 4, stdout: expect.stringContaining('collect --approve') });
    expect(await json('status')).toMatchObject({ code: 4, status: 'held', epoch: 2, marks: 30 });
    expect(await json('collect --approve --limit 10')).toMatchObject({ code: 0, status: 'partial', deleted: 10 });
    expect(await json('collect --binding uploads')).toMatchObject({ code: 0, deleted: 20, deletedBytes: 20 });
    expect(files()).toEqual(['live']);
    expect(await run('guard install')).toMatchObject({ code: 0, stdout: 'uploads: files.key is guarded.\n' });
    await expect(reference(['orphan/00'])).rejects.toMatchObject({ code: 'SF002' });
    expect(await run('guard uninstall')).toMatchObject({ code: 0 });
    await reference(['orphan/00']);

    const other = await testDatabase();
    await other.pool.query('create table files (key text)');
    configure({}, { database: other.url });
    const refused = await run('collect --json');
    expect([refused.code, JSON.parse(refused.stdout).fenced]).toEqual([3, ['uploads']]);
    expect(await run('takeover --epoch 4')).toMatchObject({ code: 2 });
    expect(await run('takeover --acknowledge-previous-owner-gone')).toMatchObject({ code: 2 });
    const [, advice] = /`sweepfence (takeover.*?)`/.exec(refused.stdout);
    expect(await json(advice)).toMatchObject({ code: 0, epoch: 5 });
    configure({}, { database: database.url });
    expect(await json('plan')).toMatchObject({
      code: 3,
      fence: { cause: 'fence_advanced', fenceEpoch: 5, recordedEpoch: 4 },
    });
  });

  test('a file that a row may name through a symbolic link is kept', async () => {
    const { json, write, reference, files, cwd } = await project();
    write(['live', 'a/1', 'v2/1', 'orphan']);
    for (const [link, target] of Object.entries({ z: 'a/1', current: 'v2', self: '.', out: '..', broken: 'none' }))
      symlinkSync(target, `${cwd}/store/${link}`);
    await reference(['live', 'z', 'current/1']);
    await json('collect');
    expect(await json('collect')).toMatchObject({ listed: 4, deleted: 1, kept: { protected: 2 } });
    for (const link of ['self', 'out', 'current']) unlinkSync(`${cwd}/store/${link}`);
    expect(files()).toEqual(['a/1', 'live', 'v2/1']);
  });

  test('a key cannot write to the terminal', async () => {
    const { run, write, reference } = await project();
    write(['a\u001b[2J\u009b\u202e']);
    await reference(['/a\u001b[2J\u009b\u202e']);
    for (const line of ['plan', 'plan --json']) {
      const { stdout } = await run(line);
      expect(stdout).toContain('a\\u001b[2J\\u009b\\u202e');
      expect(stdout.replaceAll('\n', '')).toMatch(/^[ -~]+$/);
    }
  });

  test.skipIf(lacks('minio'))(
    'bad input gives one message with its cause, no trace and no secret, and marks nothing',
    async () => {
      const bucket = await testBucket();
      const { run, configure, database, write, files } = await project({}, s3Env(bucket.endpoint));
      write(['orphan']);
      await queryOnce(
        database.adminUrl,
        'create table hidden (key text); grant select on hidden to app; alter table hidden enable row level security',
      );
      const closed = await freePort();
      const cases = [
        [{ references: [{ table: 'file', column: 'key' }] }, {}, {}, 2, 'no table "file"'],
        [{ references: [{ table: 'files', column: 'path' }] }, {}, {}, 2, 'no column "path"'],
        [{ references: [{ table: 'hidden', column: 'key' }] }, {}, {}, 1, 'BYPASSRLS'],
        [{ grace: 'yesterday' }, {}, {}, 2, 'bindings[0].grace'],
        [{ acknowledgeExclusiveNamespace: undefined }, {}, {}, 2, 'acknowledgeExclusiveNamespace'],
        [{}, { binding: [] }, {}, 2, 'binding: unknown field'],
        [{ store: 's3://key:hunter2@bucket' }, {}, {}, 2, 'bindings[0].store'],
        [{ store: 'file:///no/such/folder' }, {}, {}, 1, '/no/such/folder'],
        [{ store: 's3://no-such-bucket' }, {}, {}, 1, 'no-such-bucket'],
        [{ store: bucket.url }, {}, { AWS_SECRET_ACCESS_KEY: 'hunter2' }, 1, /secret/i],
        [{ store: bucket.url }, {}, { AWS_ENDPOINT_URL: `http://127.0.0.1:${closed}` }, 1, /endpoint/i],
        [{}, { database: `postgres://app:hunter2@127.0.0.1:${closed}/x` }, {}, 1, 'ECONNREFUSED'],
        [{}, { database: 'postgres://app:hunter2/x@127.0.0.1/x' }, {}, 2, 'Percent-encode'],
        [{}, { database: database.url.replace('app@', 'nobody:hunter2@') }, {}, 1, 'role "nobody" does not exist'],
      ];
      for (const [binding, top, env, exit, message] of cases) {
        configure(binding, top);
        const { code, stdout, stderr } = await run('collect', env);
        expect(stdout + stderr).toMatch(message);
        expect(stdout + stderr).not.toMatch(/hunter2|\n\s+at /);
        expect((stdout + stderr).trimEnd().split('\n').length).toBeLessThanOrEqual(2);
        expect([message, code]).toEqual([message, exit]);
      }
      configure();
      for (const line of ['collect --limit x', 'collect --max-time 5', 'collect --binding nope', 'colect']) {
        const { code, stdout } = await run(`${line} --json`);
        expect([code, JSON.parse(stdout).error.code]).toEqual([2, expect.stringMatching(/^bad_/)]);
      }
      expect((await database.pool.query('select from sweepfence.mark')).rowCount).toBe(0);
      expect(files()).toEqual(['orphan']);
    },
  );

  test('a wrong table is a failure, and no bad config, where another binding ran', async () => {
    const { run, configure, cwd } = await project();
    const binding = (id, table) => ({
      id,
      store: `file://${cwd}/store`,
      prefix: id,
      references: [{ table, column: 'key' }],
    });
    configure({}, { bindings: [binding('wrong', 'file'), binding('right', 'files')] });
    const { code, stdout } = await run('plan --json');
    expect([code, ...JSON.parse(stdout).bindings.map(({ status }) => status)]).toEqual([1, 'failed', 'complete']);
    expect((await run('plan --binding wrong')).code).toBe(2);
  });

  test('Ctrl-C cancels a slow source, and still reports', async () => {
    const { run, database, write } = await project({ references: [{ sql: 'select pg_sleep(600)::text' }] });
    write(['a']);
    const sleepers = async () =>
      (
        await database.pool.query(
          `select from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()`,
        )
      ).rowCount;
    const running = run('collect --json');
    await expect.poll(sleepers, { timeout: 60_000 }).toBe(1);
    running.child.kill('SIGINT');
    const { stdout, stderr } = await running;
    expect([JSON.parse(stdout).bindings[0].status, stderr, await sleepers()]).toEqual(['partial', '', 0]);
  });

  test('after kill -9 at 50 random points, the next pass finishes with the right result', {
    timeout: 400_000,
  }, async () => {
    const { run, json, database, write, reference, files } = await project({ recheckEvery: 10 });
    const live = numbered('live/', 1500);
    write(live);
    await reference(live);
    const connected = async () =>
      (
        await database.pool.query(
          `select from pg_stat_activity where application_name = 'sweepfence' and datname = current_database()`,
        )
      ).rowCount;
    /** Kills a pass that long after it reaches the database, and says how long it ran from then. */
    const pass = async (killAfter) => {
      while (await connected()) await sleep(2);
      const running = run('collect');
      while (running.child.exitCode === null && !(await connected())) await sleep(2);
      const began = performance.now();
      const timer = killAfter === undefined ? undefined : setTimeout(() => running.child.kill('SIGKILL'), killAfter);
      const { code } = await running;
      clearTimeout(timer);
      return { code, time: performance.now() - began };
    };

    write(numbered('0/', 100));
    await pass();
    let { time: length } = await pass();
    let [seed, kills, midDelete] = [1, 0, 0];
    for (let round = 1; kills < 50; round++) {
      // Two kills for each set of orphans, in whichever of its two passes they fall.
      write(numbered(`${round}/`, 100));
      for (let attempt = 0; attempt < 2; attempt++) {
        seed = (seed * 48_271) % 2_147_483_647;
        const { code } = await pass((length * (seed % 1000)) / 1000);
        expect([null, 0]).toContain(code);
        if (code === null) kills++;
        if (files().length % 100 > 0) midDelete++;
        const next = await pass();
        expect(next.code).toBe(0);
        length = (length + next.time) / 2;
      }
      if (files().length > live.length) expect(await json('collect')).toMatchObject({ status: 'complete' });
      expect(files()).toEqual(live);
    }
    expect(midDelete).toBeGreaterThan(0);
  });
});

test.skipIf(lacks('postgres'))('a folder store is shown as the URL that names it', async () => {
  const { json } = await project();
  expect((await json('status')).store).toMatch(/^file:\/\/\/.*\/store\/$/);
});

test.skipIf(lacks('postgres'))('a store whose root lies in a fenced folder is claimed elsewhere', async () => {
  const outer = await project();
  outer.write(['in/live']);
  await outer.reference(['in/live']);
  await outer.run('collect');
  symlinkSync(`${outer.cwd}/store/in`, `${outer.cwd}/link`);
  for (const root of ['store/in', 'link']) {
    const inner = await project({ store: `file://${outer.cwd}/${root}` });
    expect(await inner.json('collect')).toMatchObject({ code: 3, fence: { cause: 'claimed_elsewhere' } });
  }
});
