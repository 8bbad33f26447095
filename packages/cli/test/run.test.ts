import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { DAY } from '@sweepfence/core/internal';
import { migrate } from '@sweepfence/postgres';
import {
  barrier,
  lacks,
  moveClock,
  NO_WAITS,
  numbered,
  s3Env,
  sweepfence,
  testCluster,
  testDatabase,
  testFolder,
} from '@sweepfence/testing';
import { listKeys, testBucket, uploadObjects } from '@sweepfence/testing/s3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { EVENTS, oldRows, SCHEMA } from '../../postgres/test/retention/changelog.js';
import { project } from './project.js';

const PATIENTLY = { timeout: 40_000, interval: 100 };

/** A real `sweepfence run`, once it serves metrics. */
async function start(cwd, { env = {}, words = [] } = {}) {
  const exited = sweepfence(['run', '--metrics-port', '0', ...words], { cwd, env });
  onTestFinished(() => void exited.child.kill('SIGKILL'));
  let written = '';
  exited.child.stderr.on('data', (data) => (written += data));
  const lines = () => written.split('\n').slice(0, -1);
  const logged = (wanted) =>
    lines()
      .map((line) => JSON.parse(line))
      .filter(({ event }) => event === wanted);
  await expect.poll(() => written, PATIENTLY).toMatch(/"ready".*\n/);
  const url = logged('ready')[0].metrics;
  const text = async () => (await fetch(url)).text();
  return {
    url,
    logged,
    text,
    status: async (path) => (await fetch(new URL(path, url))).status,
    /** Our own series, without the prefix or the label of the one binding or changelog. */
    metrics: async () => {
      const series = [...(await text()).matchAll(/^sweepfence_(\S+) (\S+)$/gm)];
      const short = (name) => name.replace(/(binding|changelog)="\w+",?|\w+=|"/g, '').replace('{}', '');
      return Object.fromEntries(series.map(([, name, value]) => [short(name), Number(value)]));
    },
    stop: (signal: NodeJS.Signals = 'SIGTERM') => {
      exited.child.kill(signal);
      return exited;
    },
  };
}

/** A way to a server that can be cut, or made to swallow requests. */
async function line(endpoint) {
  const sockets = new Set<Socket>();
  const swallowed = barrier();
  let state = 'up';
  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => {}));
    if (state === 'down') socket.destroy();
    else if (state === 'silent') void swallowed.wait();
    else pipeline(socket, connect(Number(new URL(endpoint).port), '127.0.0.1'), socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const set = (next) => {
    state = next;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => set('down'));
  onTestFinished(() => void server.close());
  return { endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, set, swallowed: swallowed.reached };
}

describe.skipIf(lacks('postgres'))('sweepfence run', () => {
  test.skipIf(lacks('minio'))(
    'two processes make one pass per interval and tell the truth, through a database restart, a store outage and a kill',
    async () => {
      const [cluster, bucket] = await Promise.all([testCluster(), testBucket()]);
      const { pool, url } = await testDatabase({ cluster });
      await migrate(pool);
      const live = numbered('live/', 20);
      await uploadObjects(bucket, ['orphan/1', 'orphan/2', 'orphan/3', ...live]);
      await pool.query(`create table files (key text); ${SCHEMA}; ${oldRows(1, 10)};
                        insert into consumer values ('reader', '2020-01-01 00:00:08Z', 8, '2020-01-02')`);
      await pool.query('insert into files select unnest($1::text[])', [live]);
      const cwd = testFolder();
      const references = [{ table: 'files', column: 'key' }];
      const bindings = [{ id: 'up', store: bucket.url, acknowledgeExclusiveNamespace: true, references, ...NO_WAITS }];
      const changelogs = [{ ...EVENTS, interval: '1h' }];
      writeFileSync(join(cwd, 'sweepfence.config.json'), JSON.stringify({ database: url, bindings, changelogs }));
      const store = await line(bucket.endpoint);
      const env = s3Env(store.endpoint);
      let replicas = await Promise.all([start(cwd, { env }), start(cwd, { env })]);

      let ahead = 0;
      const pass = (time) => moveClock(pool, (ahead += time));
      /** Waits for a state, which every replica must then show alike, after exactly so many passes. */
      async function allShow(passes, expected) {
        const all = () => Promise.all(replicas.map(({ metrics }) => metrics()));
        const settled = { database_up: 1, collect_running: 0, trim_running: 0, ...expected };
        await expect.poll(all, PATIENTLY).toMatchObject(replicas.map(() => settled));
        const [first, second] = await all();
        expect(second).toEqual(first);
        expect((await pool.query('select from sweepfence.pass')).rowCount).toBe(passes);
        return first;
      }

      const dayOne = await allShow(1, {
        'collect_passes_total{complete}': 1,
        collect_listed_objects: 23,
        collect_orphaned_objects: 3,
        'collect_kept_objects{in_grace}': 3,
        'trim_runs_total{skipped_guard}': 1,
        trim_last_success_timestamp_seconds: 0,
        trim_stale_consumers: 1,
      });

      await cluster.stop('crash');
      for (const replica of replicas) {
        expect(await replica.metrics()).toEqual({ ...dayOne, database_up: 0 });
        expect([await replica.status('/healthz'), await replica.status('/livez')]).toEqual([503, 200]);
      }
      await cluster.start();
      const { collect_next_timestamp_seconds: _, ...unchanged } = dayOne;
      await allShow(1, unchanged);
      expect(await replicas[0].status('/healthz')).toBe(200);

      await pass(DAY + 600_000);
      const dayTwo = await allShow(2, {
        'collect_passes_total{complete}': 2,
        collect_deleted_objects_total: 3,
        trim_deleted_rows_total: 7,
      });
      expect((await listKeys(bucket)).filter((key) => !key.includes('_collector-'))).toEqual(live);
      expect((await pool.query('select from changelog')).rowCount).toBe(3);

      store.set('down');
      await pass(DAY);
      await allShow(2, {
        'collect_passes_total{failed}': 1,
        'collect_status{failed}': 1,
        'collect_status{complete}': 0,
        'collect_cause{store_unavailable}': 1,
        collect_last_success_timestamp_seconds: dayTwo.collect_last_success_timestamp_seconds,
        'trim_runs_total{nothing_to_delete}': 1,
      });
      const failures = replicas.flatMap(({ logged }) => logged('ended')).filter(({ level }) => level === 'error');
      expect(failures).toMatchObject([{ bindings: ['up'], status: 'failed', error: { code: 'store_unavailable' } }]);

      const begun = () =>
        replicas.map(({ logged }) => logged('started').filter(({ kind }) => kind === 'collect').length);
      const before = begun();
      store.set('silent');
      await pass(15_000);
      await replicas[0].metrics();
      await store.swallowed;
      await expect.poll(begun, PATIENTLY).not.toEqual(before);
      const runner = begun().findIndex((count, at) => count > before[at]);
      await replicas[runner].stop('SIGKILL');
      store.set('up');
      await pass(60_000);
      replicas = [replicas[1 - runner], await start(cwd, { env })];
      const dayThree = await allShow(3, {
        'collect_passes_total{complete}': 3,
        'collect_passes_total{abandoned}': 1,
        'collect_passes_total{busy}': 0,
        'collect_status{complete}': 1,
        collect_deleted_objects_total: 3,
        collect_listed_objects: 20,
      });
      expect(dayThree).not.toHaveProperty(['collect_cause{store_unavailable}']);
      for (const { stop } of replicas) expect(await stop()).toMatchObject({ code: 0, stdout: '' });
    },
  );

  test('keeps the config’s interval by the real clock, on loopback, and warns of a hold', async () => {
    const { cwd, configure, write, database } = await project();
    configure({}, { schedule: { interval: '1s' } });
    write(['a\u202e']);
    const { url, logged, metrics, stop } = await start(cwd, { words: ['--json'] });
    expect(new URL(url).hostname).toBe('127.0.0.1');
    await expect.poll(() => logged('ended').length, PATIENTLY).toBeGreaterThan(2);
    expect(logged('ended')[2]).toMatchObject({ level: 'warn', status: 'held', hold: { samples: ['a\u202e'] } });
    expect(await metrics()).toMatchObject({ 'collect_cause{nothing_referenced}': 1, collect_interval_seconds: 1 });
    const { code, stdout, stderr } = await stop();
    expect([code, JSON.parse(stdout)]).toEqual([0, { stopped: true }]);
    expect(stderr).not.toContain('\u202e');
    expect((await database.pool.query('select runner from sweepfence.schedule')).rows).toEqual([{ runner: null }]);
  });

  test('serves every metric that the docs and the alert rules name, and no other', async () => {
    const { cwd, configure, database, write } = await project();
    await database.pool.query(`${SCHEMA}; insert into consumer values ('reader', now(), 0)`);
    configure({}, { changelogs: [EVENTS], schedule: { interval: '1s' } });
    write(['a']);
    const { text } = await start(cwd, { words: ['--interval', '2h'] });
    const served = [...(await text()).matchAll(/^# TYPE (sweepfence_\w+)/gm)].map(([, name]) => name);
    expect(await text()).toContain('sweepfence_collect_interval_seconds{binding="uploads"} 7200');
    const page = readFileSync(join(import.meta.dirname, '../../../docs/scheduling.md'), 'utf8');
    const named = [...page.matchAll(/sweepfence_(\{collect,trim\})?\w+/g)].flatMap(([name, both]) =>
      both ? ['collect', 'trim'].map((kind) => name.replace(both, kind)) : name,
    );
    expect(new Set(named)).toEqual(new Set(served));
  });

  test('refuses bad usage before any pass', async () => {
    const { run, database } = await project();
    const { endpoint } = await line('http://127.0.0.1');
    const refusals = await Promise.all([
      run(`run --metrics-port ${new URL(endpoint).port}`),
      run('run --metrics-host='),
      run('run --no-metrics --interval daily'),
    ]);
    expect(refusals).toMatchObject(
      ['EADDRINUSE', '--metrics-host is empty', '"daily" is not a duration'].map((words) => ({
        code: 2,
        stderr: expect.stringContaining(words),
      })),
    );
    expect((await database.pool.query('select from sweepfence.schedule')).rowCount).toBe(0);
  });
});
