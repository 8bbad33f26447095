import { lacks, numbered, s3Env, startPooler } from '@sweepfence/testing';
import { listKeys, testBucket, uploadObjects } from '@sweepfence/testing/s3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { project } from '../../cli/test/project.js';

const all = numbered('k/', 1500);
const live = all.filter((_, at) => at % 5 !== 2);
const PATIENTLY = { timeout: 90_000, interval: 20 };

function start(run, line) {
  const running = run(line);
  onTestFinished(() => void running.child.kill('SIGKILL'));
  return running;
}

describe.skipIf(lacks('postgres', 'minio', 'pgbouncer'))('the commands', () => {
  test('with one of three workers killed and the coordinator restarted, the same objects go', async () => {
    // The rate limit makes the pass long enough to step into.
    const bucket = await testBucket();
    const binding = { store: bucket.url, concurrency: 2, recheckEvery: 5, rateLimit: 50 };
    const { database, configure, run, json, reference } = await project(binding, s3Env(bucket.endpoint));
    await Promise.all([uploadObjects(bucket, all), reference(live)]);
    const pooler = await startPooler(database.url);
    onTestFinished(() => pooler.stop());
    configure({}, { database: pooler.url });
    await json('collect');
    const local = await json('plan');
    expect(local).toMatchObject({ due: 300 });

    const deleting = (passes) => {
      const query = `select from sweepfence.batch having count(distinct pass) = ${passes}`;
      return expect.poll(async () => (await database.pool.query(query)).rowCount, PATIENTLY).toBe(1);
    };
    // It is the only worker so far, so it is certain to be in the middle of a job when it is killed.
    const doomed = start(run, 'worker');
    const first = start(run, 'collect --distributed --job-timeout 4s');
    await deleting(1);
    first.child.kill('SIGKILL');
    const second = start(run, 'collect --distributed --job-timeout 4s --json');
    await deleting(2);
    const survivors = [0, 1].map(() => start(run, 'worker --json'));
    doomed.child.kill('SIGKILL');

    const { code, stdout, stderr } = await second;
    const { listed, referenced, orphaned, due, dueBytes, kept } = local;
    const counts = { listed, referenced, orphaned, due, kept, deleted: due, deletedBytes: dueBytes };
    expect({ code, ...JSON.parse(stdout).bindings[0] }).toMatchObject({ code: 0, status: 'complete', ...counts });
    expect(stderr).toMatch(/uploads: judging, 1,500 listed/);
    expect((await listKeys(bucket)).filter((key) => !key.includes('_collector-'))).toEqual(live);
    for (const worker of survivors) {
      worker.child.kill('SIGTERM');
      expect(await worker).toMatchObject({ code: 0, stdout: expect.stringContaining('"jobs"') });
    }
  });

  test('the coordinator says that it waits, and a worker with another config exits with 2', async () => {
    const { run, configure, write, reference } = await project();
    write(['a']);
    await reference(['a']);
    const coordinator = start(run, 'collect --distributed');
    const said = [];
    coordinator.child.stderr.on('data', (chunk) => said.push(String(chunk)));
    await expect.poll(() => said.join(), PATIENTLY).toContain('Run `sweepfence worker`');
    configure({ grace: '1h' });
    expect(await run('worker')).toMatchObject({ code: 2, stderr: expect.stringContaining('in grace.') });
    configure();
    void start(run, 'worker');
    expect(await coordinator).toMatchObject({ code: 0, stderr: expect.stringContaining('in grace.') });
  });
});
