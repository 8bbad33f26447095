import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startCleaner } from '@sweepfence/postgres';
import { lacks, testClient, testFolder } from '@sweepfence/testing';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { quietCluster, range } from '../retention/changelog.js';
import { reader, TRIM, withFeed } from './reading.js';

const database = quietCluster();
const KILLS = 3;

test.skipIf(lacks('postgres'))('every committed change reaches every consumer, in order for each row', async () => {
  const { pool, url, insert } = await withFeed(await database());
  const dice = fc.sample(fc.noBias(fc.nat()), { seed: 11, numRuns: 9973 });
  let rolled = 0;
  const roll = (sides) => dice[rolled++ % dice.length] % sides;
  await insert(0, 19);
  const folder = testFolder();
  const names = ['a', 'b', 'c'];
  for (const consumer of names) {
    await (await reader(pool, { consumer })).feed.close();
    writeFileSync(join(folder, consumer), '');
  }
  const cleaner = startCleaner(pool, { changelogs: [{ ...TRIM, batchSize: 50 }], onWarning: vi.fn() });
  onTestFinished(() => cleaner.stop());

  let writing = true;
  const write = async () => {
    const client = await testClient(url);
    while (writing) {
      await client.query(`begin; update item set n = n + 1 where id = ${roll(10)}`);
      await setTimeout(roll(20) === 0 ? 300 : roll(20));
      await client.query(`savepoint s; update item set n = n + 1 where id = ${10 + roll(10)}`);
      if (roll(4) === 0) await client.query('rollback to s');
      await client.query(roll(5) === 0 ? 'rollback' : 'commit');
    }
  };
  const writers = range(1, 8).map(write);

  const start = (name) => {
    const child = fork(join(import.meta.dirname, 'consumer-process.mjs'), [url, name, join(folder, name)], {
      execArgv: [],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  };
  await Promise.all(
    names.map(async (name) => {
      for (let kills = 0; kills < KILLS; kills++) {
        const child = start(name);
        let left = 1 + roll(150);
        child.on('message', () => --left === 0 && child.kill('SIGKILL'));
        await once(child, 'exit');
      }
      start(name);
    }),
  );
  await expect.poll(() => cleaner.metrics().changelogs[0].rowsDeleted, { timeout: 60_000 }).toBeGreaterThan(20);
  writing = false;
  await Promise.all(writers);

  const { rows } = await pool.query('select id, n from item order by id');
  const committed = rows.flatMap(({ id, n }) => range(1, n).map((version) => `${id} ${version}`));
  expect(committed.length).toBeGreaterThan(100);
  for (const name of names) {
    // First deliveries, grouped by row with a stable sort.
    const delivered = () =>
      [...new Set(readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean))].sort(
        (one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10),
      );
    await expect.poll(delivered, { timeout: 60_000 }).toEqual(committed);
  }
  expect(cleaner.metrics().changelogs[0].runs.error).toBe(0);
});
