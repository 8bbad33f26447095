import { join } from 'node:path';
import { dropConsumer, feedStatus, migrate, openFeed, uninstallFeed } from '@sweepfence/postgres';
import {
  barrier,
  Cluster,
  lacks,
  moveClock,
  queryOnce,
  startPooler,
  testClient,
  testCluster,
  testDatabase,
  testPool,
} from '@sweepfence/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { quietCluster, untilBlocked, watched } from '../retention/changelog.js';
import { reader, withFeed } from './reading.js';

const database = quietCluster();
const given = async () => withFeed(await database());
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

describe.skipIf(lacks('postgres'))('delivery', () => {
  test.each([
    ['a long transaction', 'begin; insert into item values (1)', 'commit'],
    ['a subtransaction', 'begin; savepoint s; insert into item values (1); release s', 'commit'],
    [
      'a prepared transaction',
      `begin; insert into item values (1); prepare transaction 'late'`,
      `commit prepared 'late'`,
    ],
  ])('%s stalls nothing, and its late commit is neither skipped nor trimmed', async (_, begin, commit) => {
    const { pool, url, insert, trimmed } = await given();
    const { feed, take, briefly } = await reader(pool);
    const writer = await testClient(url);
    await writer.query(begin);
    await insert(2, 3);
    await feed.ack(await take(2));
    await writer.query(commit);
    await (await reader(pool, { consumer: 'publisher' })).feed.close();
    expect(await trimmed()).toMatchObject({ deleted: 1, heldBy: 'reader' });
    expect(await briefly(1)).toEqual(['insert 1']);
  });

  test(`one row's changes follow its locks, and not transaction ids`, async () => {
    const { pool, url, insert } = await given();
    await insert(1);
    const { take } = await reader(pool);
    const older = await testClient(url);
    await older.query('begin; insert into other values (1)');
    await pool.query('update item set n = 1');
    await older.query('update item set n = 2; commit');
    expect((await take(3)).flatMap((change) => change.new.n ?? [])).toEqual([1, 2]);
  });

  test('a start is saved before it is returned, and what is not acknowledged comes again', async () => {
    const { pool, insert, saved } = await given();
    await insert(1, 2);
    await (await reader(pool)).feed.close();
    expect(await saved()).toBe(2);
    await insert(3, 6);
    const first = await reader(pool);
    const [third, fourth] = await first.take(3);
    await first.feed.ack(fourth);
    await first.feed.ack(third);
    await first.feed.close();
    expect(await (await reader(pool, { start: 'oldest' })).briefly(2)).toEqual(['insert 5', 'insert 6']);
    expect(await (await reader(pool, { consumer: 'new', start: 'oldest' })).briefly(1)).toEqual(['insert 1']);
  });

  test('a filtered consumer checkpoints while idle, but never past an unacknowledged delivery', async () => {
    const { pool, insert, saved, trimmed } = await given();
    const { feed, take } = await reader(pool, { filter: { tables: ['item'], operations: ['delete'] }, batchSize: 2 });
    const waiting = take(1);
    await insert(1, 5);
    await eventually(saved).toBe(5);
    expect(await trimmed()).toMatchObject({ deleted: 4 });
    await pool.query(
      'delete from item where id = 1; insert into other select generate_series(1, 9); delete from item where id = 2',
    );
    await waiting;
    const second = await take(1);
    expect(await saved()).toBe(5);
    await feed.ack(second);
    expect(await saved()).toBe(16);
  });

  test('idle pages do not carry the position past a delivery that is not acknowledged', async () => {
    const { pool, insert, saved } = await given();
    const { take, briefly } = await reader(pool, { filter: { tables: ['item'] }, batchSize: 2 });
    await insert(1);
    await take(1);
    await pool.query('insert into other select generate_series(1, 9); insert into item values (2)');
    expect(await briefly(1)).toEqual(['insert 2']);
    expect(await saved()).toBe(0);
  });

  test('a misspelled filter is refused before anything is saved', async () => {
    const { pool, saved } = await given();
    await expect(reader(pool, { filter: { tables: ['items'] } })).rejects.toThrow('choose from: item, other');
    await expect(reader(pool, { filter: { table: ['item'] } })).rejects.toThrow('feed.filter.table: unknown field');
    expect(await saved()).toBeUndefined();
  });

  test('a filter may name a table that was uninstalled, until all its changes are acknowledged', async () => {
    const { pool, insert } = await given();
    const options = { filter: { tables: ['item'] } };
    await (await reader(pool, options)).feed.close();
    await insert(1, 2);
    await uninstallFeed(pool, { tables: ['item'] });
    await expect(reader(pool, { ...options, consumer: 'new' })).rejects.toThrow('does not capture "item"');
    const { feed, take } = await reader(pool, options);
    await feed.ack(await take(2));
    await feed.close();
    await expect(reader(pool, options)).rejects.toThrow('does not capture "item"');
  });

  test('an acknowledgement that cannot be verified writes nothing, and throws', async () => {
    const { pool, insert, saved } = await given();
    const [mine, theirs] = [await reader(pool), await reader(pool, { consumer: 'theirs' })];
    await insert(1, 3);
    const [change] = await mine.take(1);
    for (const unknown of [{ ...change }, await theirs.take(3), [], undefined]) {
      await expect(mine.feed.ack(unknown)).rejects.toMatchObject({ code: 'bad_usage' });
    }
    await pool.query('update sweepfence.feed_consumer set position = 99');
    await expect(mine.feed.ack(change)).rejects.toMatchObject({ code: 'feed_position_lost' });
    expect(await saved()).toBe(99);
  });

  test('an acknowledgement whose reply was lost can be followed by another', async () => {
    const { url, insert, saved } = await given();
    const client = await testClient(url);
    let drop = false;
    const { feed, take } = await reader({
      async query(text, values) {
        const result = await client.query(text, values);
        if (drop && text === 'commit') throw new Error('Connection terminated');
        return result;
      },
    });
    await insert(1, 2);
    const [first, second] = await take(2);
    drop = true;
    await expect(feed.ack(first)).rejects.toMatchObject({ code: 'database_unavailable' });
    drop = false;
    await feed.ack(second);
    expect(await saved()).toBe(2);
  });

  test.each([99, -1])(
    'the damaged position %i is an error, is never overwritten, and stops trimming',
    async (position) => {
      const { pool, insert, saved, trimmed } = await given();
      await insert(1, 5);
      await (await reader(pool)).feed.close();
      await pool.query('update sweepfence.feed_consumer set position = $1', [position]);
      await expect(reader(pool)).rejects.toMatchObject({ code: 'feed_position_damaged' });
      expect(await trimmed()).toMatchObject({ result: 'skipped_no_consumers', heldBy: 'reader' });
      expect(await saved()).toBe(position);
    },
  );

  test('two processes under one name do not both advance it', async () => {
    const { pool, insert, saved } = await given();
    const first = await reader(pool, { lease: '1h' });
    await insert(1, 3);
    const held = await first.take(3);
    await expect(reader(pool, { ifBusy: 'throw' })).rejects.toMatchObject({ code: 'feed_busy' });
    const standby = reader(pool, { lease: '1s' });
    await moveClock(pool, 3_600_000);
    const second = await standby;
    await expect(first.feed.ack(held)).rejects.toMatchObject({ code: 'feed_position_lost' });
    await expect(first.take(1)).rejects.toMatchObject({ code: 'feed_position_lost' });
    expect(await saved()).toBe(0);
    await second.feed.ack(await second.take(1));
    expect(await saved()).toBe(1);
  });

  test('a consumer that has read everything is not stale, however quiet the feed', async () => {
    const { pool, run } = await given();
    await reader(pool, { lease: '1s' });
    await moveClock(pool, 2 * 86_400_000);
    await eventually(async () => Date.parse((await feedStatus(pool)).consumers[0].updatedAt)).toBeGreaterThan(
      Date.now() + 1e6,
    );
    expect(await run()).toMatchObject({ heldBy: 'reader', staleConsumers: [] });
  });

  test('a signal ends the loop, lets the change in hand be acknowledged, and frees the name', async () => {
    const { pool, insert } = await given();
    const stop = new AbortController();
    const feed = await openFeed(pool, { consumer: 'reader', signal: stop.signal });
    await insert(1, 3);
    for await (const change of feed) {
      stop.abort();
      await feed.ack(change);
    }
    expect((await feedStatus(pool)).consumers).toMatchObject([{ position: '1', state: 'idle', behind: 2 }]);
  });

  test('reading from behind what was trimmed is an error, even if the trim died as it committed', async () => {
    const { pool, url, insert, run } = await given();
    await insert(1, 5);
    await (await reader(pool)).feed.close();
    await run();
    let state = 'alive';
    const dying = await watched(url, (text) => {
      if (state === 'dead') throw new Error('killed');
      if (text.includes('rows_changed_by')) state = 'deleting';
      else if (state === 'deleting') state = 'dead';
    });
    await run(dying);
    await pool.query('update sweepfence.feed_consumer set position = 2');
    await expect(reader(pool)).rejects.toMatchObject({ code: 'feed_trimmed' });
    await dropConsumer(pool, 'reader');
    expect(await (await reader(pool, { start: 'oldest' })).briefly(1)).toEqual(['insert 5']);
  });

  test('a change that is missing is an error, never a gap', async () => {
    const { pool, insert } = await given();
    const { take, briefly } = await reader(pool);
    await insert(1, 5);
    await pool.query('select sweepfence.feed_publish(5)');
    await pool.query(
      'alter table sweepfence.feed_change disable trigger record_trim; delete from sweepfence.feed_change where position = 3',
    );
    expect(await briefly(2)).toEqual(['insert 1', 'insert 2']);
    await expect(take(1)).rejects.toMatchObject({ code: 'feed_trimmed' });
  });

  test('a consumer that starts at the oldest change rolls back a batch that did not see it', async () => {
    const { pool, url, insert, run } = await given();
    await insert(1, 5);
    await reader(pool, { consumer: 'ahead' });
    await run();
    const pause = barrier();
    const trimming = run(await watched(url, (text) => text.includes('rows_changed_by') && pause.wait()));
    await pause.reached;
    const { briefly } = await reader(pool, { start: 'oldest' });
    pause.open();
    expect(await trimming).toMatchObject({ deleted: 0, error: { code: 'database_conflict' } });
    expect(await briefly(1)).toEqual(['insert 1']);
  });

  test('two consumers that publish at once take turns', async () => {
    const { pool, url, insert } = await given();
    const { take } = await reader(pool);
    await insert(1, 2);
    const rival = await testClient(url);
    await rival.query('begin; select sweepfence.feed_publish(1)');
    const taking = take(2);
    await untilBlocked(pool);
    await rival.query('commit');
    expect((await taking).map((change) => [change.position, change.new.id])).toEqual([
      ['1', 1],
      ['2', 2],
    ]);
  });

  test.skipIf(lacks('pgbouncer'))('it works behind a pooler, where the default is serializable', async () => {
    const { pool, url, name, insert, saved } = await given();
    await pool.query(`alter database ${name} set default_transaction_isolation = serializable`);
    const pooler = await startPooler(url);
    onTestFinished(pooler.stop);
    const { feed, take } = await reader(testPool(pooler.url));
    await insert(1, 3);
    await feed.ack(await take(3));
    expect(await saved()).toBe(3);
  });

  test('a position names the same change after a crash, even where commits do not wait for the disk', async () => {
    const cluster = await testCluster(Cluster.create({ restart_after_crash: 'off', autovacuum: 'off' }));
    const empty = await testDatabase({ cluster });
    await migrate(empty.pool);
    const { pool, url, insert } = await withFeed(empty);
    const { feed, take } = await reader(testPool(`${url}?options=-c synchronous_commit=off`));
    await queryOnce(url, `begin; insert into item values (1); prepare transaction 'late'`);
    await insert(2);
    const [{ pid }] = await queryOnce(
      cluster.url(),
      `select pid from pg_stat_activity where backend_type = 'walwriter'`,
    );
    process.kill(pid, 'SIGSTOP');
    const delivered = await take(1).finally(() => process.kill(pid, 'SIGKILL'));
    await cluster.restart('crash');
    await feed.close();
    await pool.query(`commit prepared 'late'`);
    await moveClock(pool, 60_000);
    expect(await (await reader(pool)).take(1)).toEqual(delivered);
  });

  test('nothing is skipped across a crash, a failover that loses changes, or a restore into a new cluster', async () => {
    const [cluster, fresh] = await Promise.all([testCluster(), testCluster()]);
    const empty = await testDatabase({ cluster });
    await migrate(empty.pool);
    const { pool, name, insert, run } = await withFeed(empty);
    let target = pool;
    const moving = { totalCount: 0, connect: () => target.connect(), query: (...words) => target.query(...words) };
    const { feed, take, briefly } = await reader(moving);
    await pool.query('do $$ begin for n in 1..500 loop perform pg_current_xact_id(); commit; end loop; end $$');
    await queryOnce(empty.url, `begin; insert into item values (1); prepare transaction 'late'`);
    const first = take(1);
    await cluster.restart('crash');
    await pool.query(`commit prepared 'late'`);
    await feed.ack(await first);
    const lagging = await reader(moving, { consumer: 'lagging' });

    const standby = await testCluster(cluster.copy());
    await insert(2, 3);
    await lagging.take(2);
    const lost = await take(2);
    await insert(4);
    await run();
    const dump = join(cluster.folder, 'dump.sql');
    await cluster.run('pg_dump', '-d', empty.url, '-f', dump);

    target = testPool(standby.url(name, 'app'));
    await target.query('insert into item values (12), (13), (14); select sweepfence.feed_publish(9)');
    await expect(feed.ack(lost)).rejects.toMatchObject({ code: 'feed_position_lost' });
    await expect(lagging.take(1)).rejects.toMatchObject({ code: 'feed_position_lost' });
    await expect(briefly(1)).rejects.toMatchObject({ code: 'feed_position_lost' });
    expect(await (await reader(target)).briefly(3)).toEqual(['insert 12', 'insert 13', 'insert 14']);

    const restored = await testDatabase({ cluster: fresh });
    await cluster.run('psql', '-d', restored.url, '-v', 'ON_ERROR_STOP=1', '-f', dump);
    await restored.pool.query('insert into item values (5)');
    await moveClock(restored.pool, 60_000);
    expect(await run(restored.pool)).toMatchObject({ detail: expect.stringContaining('another cluster') });
    expect(await (await reader(restored.pool)).briefly(4)).toEqual(['insert 2', 'insert 3', 'insert 4', 'insert 5']);
  });
});
