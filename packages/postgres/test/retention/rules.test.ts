import { PGlite } from '@electric-sql/pglite';
import { migrate, trim } from '@sweepfence/postgres';
import { lacks, startPooler, testClient, testPool } from '@sweepfence/testing';
import fc from 'fast-check';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { changelog, EVENTS, oldRows, quietCluster, READ_ALL, range, SCHEMA, watched } from './changelog.js';

const database = quietCluster();
const given = async (statements, settings) => changelog(await database(), statements, settings);
const at = (name, id) => `insert into consumer select '${name}', changed_at, id from changelog where id = ${id}`;
const BY_ID = { position: ['id'], consumers: 'select name, id, updated_at from consumer' };

/** A connection that notes how many buffers of the position's index each transaction touches. */
async function countingIndexReads(url) {
  const client = await testClient(url);
  const touched = async () =>
    (await client.query(`select pg_stat_get_xact_blocks_fetched('by_position'::regclass)::int as n`)).rows[0].n;
  const buffers = [];
  let before;
  const query = async (text, values) => {
    if (text === 'commit') buffers.push((await touched()) - before);
    const result = await client.query(text, values);
    if (text.startsWith('begin')) before = await touched();
    return result;
  };
  return { on: { query }, buffers };
}

describe.skipIf(lacks('postgres'))('which rows go', () => {
  test('positions are compared as whole tuples, and strictly', async () => {
    const log = await given([
      `insert into changelog values (300, '2020-01-01 09:00Z'), (199, '2020-01-01 10:00Z'), (200, '2020-01-01 10:00Z'),
       (201, '2020-01-01 10:00Z'), (150, '2020-01-01 10:05Z'), (120, now())`,
      at('reader', 200),
    ]);
    expect(await log.twice()).toMatchObject({ result: 'deleted', deleted: 2, heldBy: 'reader', staleConsumers: [] });
    expect(await log.ids()).toEqual([120, 150, 200, 201]);
    expect(await log.run()).toMatchObject({ result: 'nothing_to_delete', deleted: 0 });
  });

  test('a young row stays although it has been read', async () => {
    const log = await given(
      [oldRows(1, 9), `update changelog set changed_at = now() - interval '6 days' where id = 3`, at('reader', 8)],
      BY_ID,
    );
    const report = await log.twice();
    expect(await log.ids()).toEqual([3, 8, 9]);
    expect(report.oldestPositionAgeSeconds).toBeCloseTo((Date.now() - Date.UTC(2020, 0, 1)) / 1000, -3);
  });

  test('positions keep their microseconds and 64 bits, whatever the parsers and the session', async () => {
    const log = await given([
      `insert into changelog values (1, '2020-02-03 00:00:00.000001Z'), (9007199254740992, '2020-02-03 00:00:00.000002Z'),
       (9007199254740993, '2020-02-03 00:00:00.000002Z'), (2, '2020-02-03 00:00:00.000003Z')`,
      at('reader', '9007199254740993'),
    ]);
    const lossy = (oid) => ([20, 1700].includes(oid) ? Number : oid === 114 ? String : pg.types.getTypeParser(oid));
    const options = '-c datestyle=SQL,DMY -c timezone=Asia/Kolkata -c default_transaction_isolation=serializable';
    const on = new pg.Pool({ connectionString: log.url, options, types: { getTypeParser: lossy } });
    onTestFinished(() => on.end());
    await log.run();
    expect(await log.run({ batchSize: 1 }, { on })).toMatchObject({ deleted: 2 });
    const { rows } = await log.pool.query('select id from changelog order by id');
    expect(rows).toEqual([{ id: '2' }, { id: '9007199254740993' }]);
  });

  test('a time with no zone must be old both in UTC and in local time', async () => {
    const log = await given([
      'alter table changelog alter changed_at type timestamp(3); alter table consumer alter changed_at type timestamp',
      `insert into changelog values (1, now() at time zone 'UTC' - interval '7 days 20 hours'),
       (2, now() at time zone 'UTC' - interval '6 days 23 hours')`,
      READ_ALL,
    ]);
    await log.run();
    await log.run({}, { on: testPool(`${log.url}?options=-c timezone=Pacific/Auckland`) });
    expect(await log.ids()).toEqual([2]);
  });

  test('a stale position is named, and still counts', async () => {
    const log = await given([
      oldRows(1, 9),
      READ_ALL,
      at('asleep', 4),
      `update consumer set updated_at = now() - interval '1 year' where name = 'asleep'`,
    ]);
    expect(await log.twice()).toMatchObject({ deleted: 3, heldBy: 'asleep', staleConsumers: ['asleep'] });
  });

  test.each([
    ['no consumers', 'select', null],
    ['a null position', `${READ_ALL}, ('new', null, null)`, 'new'],
    ['a position with a time and no id', `${READ_ALL}, ('half', now(), null)`, 'half'],
    ['an id whose row is gone', `${READ_ALL}, ('lost', null, 77)`, 'lost'],
  ])('%s means no delete', async (_, statement, heldBy) => {
    const log = await given([oldRows(1, 9), statement]);
    expect(await log.twice()).toMatchObject({ result: 'skipped_no_consumers', deleted: 0, heldBy });
    expect(await log.ids()).toHaveLength(9);
  });

  test('a row with a null in its position stays, whichever way the index runs', async () => {
    const log = await given([
      `alter table changelog drop constraint changelog_pkey, alter id drop not null;
       drop index by_position; create index on changelog (changed_at desc, id desc)`,
      oldRows(1, 9),
      'update changelog set id = null where id in (1, 4)',
      READ_ALL,
    ]);
    expect(await log.twice({ batchSize: 2 })).toMatchObject({ deleted: 7, more: false });
  });

  test('text positions are ordered by the collation of their column', async () => {
    const log = await given(
      [
        `alter table changelog alter topic type text collate "und-x-icu"; create index on changelog (topic);
         insert into changelog select n, '2020-01-01', topic from unnest('{a,B,c,D,e}'::text[]) with ordinality t (topic, n);
         insert into consumer (name) values ('c'), ('D')`,
      ],
      { position: ['topic'], consumers: 'select name, name, updated_at from consumer', batchSize: 1, maxBatches: 1 },
    );
    await log.run();
    await log.run();
    expect(await log.run({ maxBatches: 2 })).toMatchObject({ heldBy: 'c', more: false });
    expect(await log.ids()).toEqual([3, 4, 5]);
  });

  test('a position with only an id is looked up', async () => {
    const log = await given([oldRows(1, 9), READ_ALL, `insert into consumer values ('plain', null, 4)`]);
    expect(await log.twice()).toMatchObject({ deleted: 3, heldBy: 'plain' });
    await log.pool.query('update consumer set id = 6');
    expect(await log.run({ consumers: 'select name, id, updated_at from consumer;' })).toMatchObject({ deleted: 2 });
    await log.pool.query('alter table changelog drop constraint changelog_pkey');
    expect(await log.run()).toMatchObject({ result: 'skipped_no_index' });
    await log.pool.query(`create index on changelog (id); insert into changelog values (6, '2021-01-01')`);
    expect(await log.run()).toMatchObject({ result: 'skipped_no_consumers', heldBy: 'plain' });
  });

  test('a position that cannot be read exactly means no delete', async () => {
    const log = await given([oldRows(1, 9), READ_ALL]);
    await log.run();
    for (const [columns, code] of [
      [`changed_at, 'garbage'::text || id`, 'database_failed'],
      ['changed_at::timestamp, id', 'bad_config'],
      ['changed_at::date, id', 'bad_config'],
      ['changed_at, id::float8', 'bad_config'],
      ['changed_at, id, id', 'bad_config'],
    ]) {
      const report = await log.run({ consumers: `select name, ${columns}, updated_at from consumer` });
      expect(report).toMatchObject({
        result: 'error',
        error: { code, message: expect.stringContaining('`consumers`') },
      });
    }
    expect(await log.ids()).toHaveLength(9);
  });

  test('a time that comes as text counts only if no zone has to be guessed', async () => {
    const log = await given([oldRows(1, 9), READ_ALL, 'alter table consumer alter changed_at type text']);
    const on = testPool(`${log.url}?options=-c timezone=America/Denver`);
    const from = async (time) => {
      await log.pool.query('update consumer set changed_at = $1, id = 9', [time]);
      return log.run({}, { on });
    };
    await log.run();
    for (const time of ['2020-01-01 00:00:03', '01/02/2020 00:00:03Z', 'now']) {
      expect(await from(time)).toMatchObject({ result: 'skipped_no_consumers', heldBy: 'reader' });
    }
    expect(await from('2020-01-01T00:00:03.000Z')).toMatchObject({ deleted: 3 });
    expect(await from('2020-01-01 05:30:04+05:30')).toMatchObject({ deleted: 1 });
    await log.pool.query(`alter table changelog alter changed_at type timestamp using changed_at at time zone 'UTC'`);
    await log.run();
    expect(await from('2020-01-01 05:30:05+05:30')).toMatchObject({ result: 'skipped_no_consumers' });
    expect(await from('2020-01-01 00:00:05')).toMatchObject({ deleted: 1 });
  });

  test('no cascade may reach the rows of a changelog, however far round it goes', async () => {
    const log = await given([
      oldRows(1, 9),
      READ_ALL,
      `create table link (id bigint primary key references changelog on delete cascade);
       create table later (id bigint references link on delete cascade, changed_at timestamptz)`,
    ]);
    expect(await log.run()).toMatchObject({ result: 'skipped_guard' });
    const both = [EVENTS, { ...EVENTS, id: 'later', table: 'later' }];
    await expect(trim(log.pool, { changelogs: both })).rejects.toThrow(/changelogs.0..table: .* cascades .*"later"/);
    await log.pool.query('alter table changelog add cause bigint references link on delete cascade');
    await expect(log.run()).rejects.toThrow(/cascades .*"events"/);
    expect(await log.ids()).toHaveLength(9);
  });

  test('a policy that hides a consumer makes an error', async () => {
    const log = await given([
      oldRows(1, 9),
      READ_ALL,
      at('hidden', 1),
      `alter table consumer enable row level security, force row level security;
       create policy mine on consumer using (name = 'reader')`,
    ]);
    expect(await log.twice()).toMatchObject({ result: 'error', deleted: 0 });
  });

  test('a consumer that joins during a run counts from the next batch on', async () => {
    const log = await given([oldRows(1, 30), READ_ALL], { batchSize: 10 });
    await log.run();
    let batches = 0;
    const on = await watched(log.url, async (text) => {
      if (text.includes('repeatable read') && ++batches === 2) await log.pool.query(at('late', 15));
    });
    expect(await log.run({}, { on })).toMatchObject({ deleted: 14, heldBy: 'late' });
  });

  test('a dry run counts, and writes nothing', async () => {
    const log = await given([oldRows(1, 25), READ_ALL], { batchSize: 10 });
    const state = async () => (await log.pool.query('select xmin::text, * from sweepfence.retention')).rows;
    expect(await log.run({}, { dryRun: true })).toMatchObject({ result: 'skipped_guard', wouldDelete: 25 });
    expect(await state()).toEqual([]);
    await log.run();
    const before = await state();
    expect(await log.run({}, { dryRun: true })).toMatchObject({ result: 'deleted', deleted: 0, wouldDelete: 25 });
    expect(await state()).toEqual(before);
    expect(await log.run()).toMatchObject({ deleted: 25 });
  });

  test('any table, in any shape, comes to just the rows that the rules keep', async () => {
    const log = await given([]);
    const row = fc.record({ day: fc.integer({ min: 4, max: 12 }), topic: fc.constantFrom('a', 'b', `'\\`, null) });
    const shape = fc.record({
      position: fc.constantFrom(['changed_at', 'id'], ['id'], ['changed_at']),
      stream: fc.constantFrom(undefined, 'topic'),
      batchSize: fc.integer({ min: 1, max: 9 }),
      maxBatches: fc.integer({ min: 1, max: 5 }),
    });
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 5, maxLength: 25 }),
      fc.nat(),
      shape,
      async (rows, pick, settings) => {
        const { position, stream, batchSize, maxBatches } = settings;
        const reader = pick % rows.length;
        await log.pool.query(`drop table changelog; truncate consumer, sweepfence.retention;
        create table changelog (id bigint, changed_at timestamptz, topic text);
        create index on changelog (${[stream ?? [], position].flat().join()})`);
        await log.pool.query(
          `insert into changelog select id - 1, now() - day * interval '24h' - interval '1h', topic
         from unnest($1::int[], $2::text[]) with ordinality given (day, topic, id)`,
          [rows.map(({ day }) => day), rows.map(({ topic }) => topic)],
        );
        await log.pool.query(at('reader', reader));
        const more = { ...settings, consumers: `select name, ${position.join()}, updated_at from consumer` };
        await log.run(more);
        for (let runs = 0, report = { more: true }; report.more; runs++) {
          expect(runs).toBeLessThan(60);
          report = await log.run(more);
          expect(report.error).toBeUndefined();
          expect(report.deleted).toBeLessThanOrEqual(batchSize * maxBatches);
        }
        const isRead = (id) => {
          const order = position.map((column) => (column === 'id' ? id - reader : rows[reader].day - rows[id].day));
          return (order.find(Boolean) ?? 0) < 0;
        };
        expect(await log.ids()).toEqual([...rows.keys()].filter((id) => rows[id].day < 7 || !isRead(id)));
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 30 });
  });
});

describe.skipIf(lacks('postgres'))('how much work a run does', () => {
  test('it is bounded by batchSize and maxBatches', async () => {
    const log = await given([oldRows(1, 70), READ_ALL], { batchSize: 10, maxBatches: 3 });
    expect(await log.twice()).toMatchObject({ deleted: 30, more: true });
    expect(await log.run()).toMatchObject({ deleted: 30, more: true });
    expect(await log.run()).toMatchObject({ deleted: 10, more: false });
  });

  test('a protected prefix longer than a run does not hide what lies behind it', async () => {
    const log = await given(
      [oldRows(1, 60), `update changelog set changed_at = now() where id <= 50`, at('reader', 60)],
      {
        ...BY_ID,
        batchSize: 10,
        maxBatches: 2,
      },
    );
    for (let runs = 0; runs < 6; runs++) await log.run();
    expect(await log.ids()).toEqual([...range(1, 50), 60]);
  });

  test('many small streams share a batch, and the last is reached', async () => {
    const log = await given([oldRows(1, 2500), 'update changelog set topic = id; drop index by_position', READ_ALL], {
      stream: 'topic',
      maxBatches: 3,
    });
    const { createIndex } = await log.run();
    expect(createIndex).toEqual(['CREATE INDEX CONCURRENTLY ON public.changelog ("topic", "changed_at", "id");']);
    await log.pool.query(createIndex[0]);
    expect(await log.run()).toMatchObject({ deleted: 2500, more: false });
  });

  test('it reads only the index range that it deletes', async () => {
    const log = await given([oldRows(1, 20_000), at('reader', 101), 'analyze changelog']);
    const on = testPool(log.url, 1);
    await log.run();
    await log.pool.end();
    expect(await log.run({}, { on })).toMatchObject({ deleted: 100 });
    await on.end();
    const after = testPool(log.url);
    const counters = `select n_tup_del::int, seq_tup_read + (select sum(idx_tup_read) from pg_stat_user_indexes
      where relname = 'changelog') < 1000 as few from pg_stat_user_tables where relname = 'changelog'`;
    await expect
      .poll(async () => (await after.query(counters)).rows, { timeout: 20_000 })
      .toEqual([{ n_tup_del: 100, few: true }]);
  });

  test('a run that continues a backlog does not step over what it has just deleted', async () => {
    const log = await given([oldRows(1, 40_000), READ_ALL], { batchSize: 500, maxBatches: 30 });
    await log.twice();
    await log.pool.query('vacuum changelog');
    const { on, buffers } = await countingIndexReads(log.url);
    expect(await log.run({}, { on })).toMatchObject({ deleted: 15_000, more: true });
    expect(Math.max(...buffers)).toBeLessThan(20);
  });

  test('a batch does not read on through all the rows that share its time', async () => {
    const log = await given(
      [`insert into changelog select n, '2020-01-01' from generate_series(1, 40000) n`, READ_ALL],
      { batchSize: 500, maxBatches: 3 },
    );
    await log.run();
    const { on, buffers } = await countingIndexReads(log.url);
    expect(await log.run({}, { on })).toMatchObject({ deleted: 1500 });
    expect(Math.max(...buffers)).toBeLessThan(20);
  });

  test('rows that share one position across partitions keep to batchSize', async () => {
    const log = await given(
      [
        `drop table changelog; create table changelog (id int, changed_at timestamptz) partition by list (id);
         create table one partition of changelog for values in (1); create table two partition of changelog default;
         create index on changelog (changed_at);
         insert into changelog select n % 2, '2020-01-01' from generate_series(1, 20) n`,
        READ_ALL,
      ],
      { position: ['changed_at'], consumers: 'select name, changed_at, updated_at from consumer', batchSize: 4 },
    );
    expect(await log.twice({ maxBatches: 1 })).toMatchObject({ deleted: 4 });
    expect(await log.run()).toMatchObject({ deleted: 16 });
  });

  test('without a valid index it skips, and says what to run', async () => {
    const log = await given([
      oldRows(1, 9),
      READ_ALL,
      `drop index by_position; create index on changelog (changed_at, id) where id > 5;
       create index on changelog (changed_at, id desc); create index on changelog (changed_at) include (id);
       create index on changelog using brin (changed_at, id); create index on changelog (id, changed_at)`,
    ]);
    await expect(
      log.pool.query('create index concurrently on changelog (changed_at, id, (1 / (id - 3)))'),
    ).rejects.toThrow('zero');
    const report = await log.twice();
    expect(report).toMatchObject({ result: 'skipped_no_index', deleted: 0 });
    await log.pool.query(report.createIndex[0]);
    expect(await log.run()).toMatchObject({ deleted: 9 });
  });

  test('a partitioned table with awkward names is trimmed through its partitions', async () => {
    const log = await given(
      [
        `create schema "App"; create table "App"."Out'box" ("value" int, "createdAt" timestamptz) partition by hash ("value");
       create table even partition of "App"."Out'box" for values with (modulus 2, remainder 0);
       create table odd partition of "App"."Out'box" for values with (modulus 2, remainder 1);
       insert into "App"."Out'box" select n, '2020-01-01' from generate_series(1, 20) n`,
        `insert into consumer (name, id) values ('reader', 16)`,
      ],
      { ...BY_ID, table: `App.Out'box`, time: 'createdAt', position: ['value'], batchSize: 4 },
    );
    for (const statement of (await log.run()).createIndex) await log.pool.query(statement);
    expect(await log.run()).toMatchObject({ deleted: 15 });
  });

  test.skipIf(lacks('pgbouncer'))('it works behind a transaction-mode pooler', async () => {
    const log = await given([oldRows(1, 30), READ_ALL], { batchSize: 7 });
    const pooler = await startPooler(log.url);
    onTestFinished(pooler.stop);
    const on = testPool(pooler.url);
    await Promise.all(range(1, 3).map(() => on.query('select pg_sleep(0.05)')));
    await log.run({}, { on });
    expect(await log.run({}, { on })).toMatchObject({ deleted: 30 });
    expect(await log.run({}, { on })).toMatchObject({ result: 'nothing_to_delete' });
  });
});

test.skipIf(lacks('postgres'))('a bad setting is refused by name, before anything is deleted', async () => {
  const log = await given([
    oldRows(1, 9),
    READ_ALL,
    `create view recent as select * from changelog;
     create table thread (id int primary key, parent int references thread on delete cascade)`,
  ]);
  await log.run();
  for (const [fault, message] of [
    [{ retention: '23h' }, 'retention: This is under 24 hours'],
    [{ retention: 7 }, 'retention: 7 is not a duration'],
    [{ batchSize: 0 }, 'batchSize'],
    [{ retension: '7d' }, 'retension: unknown field'],
    [{ id: 'events' }, 'id: "events" is used twice'],
    [{}, 'table: "events" trims these rows too'],
    [{ table: 'sweepfence.feed_pending' }, 'table: This is our own'],
    [{ table: 'recent' }, 'table: Only a table'],
    [{ table: 'thread' }, 'table: A foreign key cascades'],
    [{ table: 'consumer', time: 'name' }, 'time: "name" is text'],
    [{ table: 'consumer', position: ['seq'] }, 'position: The table "public.consumer" has no column "seq"'],
  ] as const) {
    await expect(trim(log.pool, { changelogs: [EVENTS, { ...EVENTS, id: 'second', ...fault }] })).rejects.toMatchObject(
      {
        code: 'bad_config',
        message: expect.stringContaining(`changelogs[1].${message}`),
      },
    );
  }
  expect(await log.ids()).toHaveLength(9);
});

test('trimming works on PGlite', async () => {
  const embedded = new PGlite();
  onTestFinished(() => embedded.close());
  await migrate(embedded);
  await embedded.exec([SCHEMA, oldRows(1, 9), READ_ALL].join(';'));
  await trim(embedded, { changelogs: [EVENTS] });
  expect(await trim(embedded, { changelogs: [EVENTS] })).toMatchObject({ changelogs: [{ deleted: 9 }] });
});
