import { migrate } from '@sweepfence/postgres';
import { barrier, lacks, testCluster, testDatabase, testPool } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import { fenceNames, intercept, interceptDeletes } from '../../postgres/test/collector/intercept.js';
import { mortal, stocked } from './crew.js';

/** Starts a coordinator, and waits until its jobs are in the queue. */
async function handOut(coordinate, options = {}) {
  const queued = barrier();
  const passing = coordinate({ ...options, onProgress: ({ crew }) => crew && queued.open() });
  await queued.wait();
  return { passing };
}

function countRequests(view, requests) {
  for (const method of ['putIfAbsent', 'get', 'stat', 'list', 'delete']) {
    intercept(view, method, (real) => requests.push(method) && real());
  }
}

describe.skipIf(lacks('postgres'))('the fence on workers', () => {
  test('a takeover from elsewhere stops all workers', async () => {
    const { hire, coordinate, mark, site, keys, database } = await stocked(1500, { recheckEvery: 10 });
    await mark();
    const inRound = [barrier(), barrier(), barrier()];
    const crew = inRound.map((gate) =>
      hire({ rig: (view) => interceptDeletes(view, (real) => real().finally(() => gate.wait())) }),
    );
    // It cannot stop them, so each must find out for itself.
    const pool = testPool(database.url);
    const frozen = barrier();
    const { passing } = await handOut(coordinate, { database: pool });
    await Promise.all(inRound.map(({ reached }) => reached));
    const thaw = intercept(pool, 'query', (real) => frozen.wait().then(real));

    const other = await testDatabase();
    await other.pool.query('create table files (key text)');
    expect(await site.on(other.pool).takeover()).toMatchObject({ status: 'complete' });
    for (const gate of inRound) gate.open();
    await Promise.all(crew.map((worker) => worker.ends('fenced', 'stopped')));
    expect(crew.flatMap(({ jobs }) => jobs.map(({ status }) => status))).toContain('fenced');
    thaw();
    frozen.open();
    expect(await passing).toMatchObject({ status: 'fenced', fence: { cause: 'fence_advanced' }, deleted: 30 });
    await Promise.all(crew.map((worker) => worker.stop()));
    expect(keys()).toHaveLength(1500 - 30);
  });

  test('a base backup taken in mid-pass, with workers attached to it, deletes nothing', async () => {
    const cluster = await testCluster();
    const database = await testDatabase({ cluster });
    await migrate(database.pool);
    const { hire, coordinate, mark, store, keys, live } = await stocked(6000, {}, database);
    await mark();
    const { passing } = await handOut(coordinate);
    const copy = await testCluster(cluster.copy());
    const url = copy.url(database.name, 'app');
    await testPool(url).query('truncate files');

    const [fence, requests] = [fenceNames(store), []];
    const crew = [0, 1].map(() => hire({ url, rig: (view) => countRequests(view, requests) }));
    await Promise.race(crew.map((worker) => worker.ends('stale')));
    await expect.poll(async () => (await testPool(url).query('select from sweepfence_jobs.job')).rowCount).toBe(0);
    await Promise.all(crew.map((worker) => worker.stop()));
    expect([requests, keys().length, fenceNames(store)]).toEqual([[], 6000, fence]);

    hire();
    expect(await passing).toMatchObject({ status: 'complete', deleted: 1200 });
    expect(keys()).toEqual(live);
  });

  // Unlike a base backup, these copies keep the scratch space, so only the identity tells them from the original.
  test.for(['template', 'server run'])('a worker does nothing under the claim of another %s', async (kind) => {
    const cluster = kind === 'template' ? undefined : await testCluster();
    const database = await testDatabase({ cluster });
    await migrate(database.pool);
    const { hire, coordinate, mark, keys } = await stocked(100, {}, database);
    await mark();
    const pool = testPool(database.url);
    const kill = mortal(pool);
    const { passing } = await handOut(coordinate, { database: pool });
    kill();
    await passing;
    await Promise.all([pool.end(), database.pool.end()]);
    await cluster?.restart();
    const { url } = cluster ? database : await testDatabase({ template: database.name });

    const requests = [];
    const worker = hire({ url, rig: (view) => countRequests(view, requests) });
    await worker.ends('copied', 'stale', 'done', 'fenced', 'failed');
    await worker.stop();
    expect([worker.jobs[0].status, requests, keys().length]).toEqual(['copied', [], 100]);
  });

  test('a restart of the database fails the pass, and its workers stay for the next', async () => {
    const cluster = await testCluster();
    const database = await testDatabase({ cluster });
    await migrate(database.pool);
    const { hire, coordinate } = await stocked(1000, {}, database);
    const listing = barrier();
    hire({
      rig: (view) => intercept(view, 'list', (real, { cursor }) => (cursor ? listing.wait().then(real) : real())),
    });
    const passing = coordinate();
    await listing.reached;
    await cluster.restart('crash');
    listing.open();
    expect(await passing).toMatchObject({ status: 'failed', error: { code: 'database_unavailable' } });
    expect(await coordinate()).toMatchObject({ status: 'complete', listed: 1000, marked: 200 });
  });

  test.for([
    { keep: ['k/**'] },
    { references: [{ sql: 'select key from files where false' }] },
    { prefix: 'k' },
    { trash: '1d' },
  ])('a worker with %j refuses, and leaves the job to others', async (differences) => {
    const [name] = Object.keys(differences);
    const { hire, coordinate } = await stocked(100);
    const requests = [];
    const { done } = hire({ ...differences, rig: (view) => countRequests(view, requests) });
    const passing = coordinate({ jobTimeout: '1h' });
    await expect(done).rejects.toMatchObject({ code: 'bad_config', message: expect.stringContaining(`in ${name}.`) });
    expect(requests).toEqual([]);
    hire();
    expect(await passing).toMatchObject({ status: 'complete', listed: 100, warnings: [expect.stringContaining(name)] });
  });

  test('a worker whose endpoint leads to another store lists nothing', async () => {
    const { hire, coordinate, mark, site } = await stocked(100);
    await mark();
    hire({ rig: (view) => intercept(view, 'list', async () => ({ objects: [] })) });
    const error = { code: 'bad_config', message: expect.stringContaining('same store') };
    expect(await coordinate()).toMatchObject({ status: 'failed', error });
    expect((await site.pool.query('select from sweepfence.mark')).rowCount).toBe(20);
  });

  test('jobs hold no settings, and are not taken for undeclared references', async () => {
    const { hire, coordinate, mark, site } = await stocked(100, { id: 'k/002' });
    await mark();
    const { passing } = await handOut(coordinate);
    const { rows } = await site.pool.query('select data from sweepfence_jobs.job');
    expect(rows[0].data).toEqual({ binding: 'k/002', pass: expect.any(String) });
    // The binding's id is also an orphan's key, and a job that was given up on stays for a while.
    await site.pool.query('insert into sweepfence_jobs.archive select * from sweepfence_jobs.job');
    hire();
    expect(await passing).toMatchObject({ status: 'complete', deleted: 20 });
  });
});
