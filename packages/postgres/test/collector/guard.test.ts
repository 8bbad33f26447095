import { DAY } from '@sweepfence/core/internal';
import { installGuards } from '@sweepfence/postgres';
import { lacks, NO_WAITS, queryOnce, testClient, world } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';

const FILES = { table: 'files', column: 'key' };

describe.skipIf(lacks('postgres'))('a guard in an application’s life', () => {
  test.each([
    ['jsonb', `'{"file":"new"}'`],
    ['text[]', `'{new}'`],
  ])('a guard on %s probes the marks, and does not read them all', async (type, value) => {
    const { site, database } = await world({ ...NO_WAITS, references: [{ table: 'docs', column: 'body' }] });
    await site.pool.query(`create table docs (body ${type})`);
    await installGuards(site.pool, [site.binding]);
    const client = await testClient(database.url);
    const insert = `insert into docs select ${value} from generate_series(1, 20)`;
    await site.pool.query('vacuum analyze sweepfence.mark');
    await client.query(insert);
    await site.pool.query(
      `insert into sweepfence.mark select md5(g::text), 1, 'v', 0, now() from generate_series(1, 20000) g`,
    );
    for (const state of ['as planned before the marks', 'analysed']) {
      if (state === 'analysed') await site.pool.query('vacuum analyze sweepfence.mark');
      const read = async () =>
        Number(
          (await client.query(`select pg_stat_get_xact_tuples_returned('sweepfence.mark_pkey'::regclass) as n`)).rows[0]
            .n,
        );
      await client.query('begin');
      const before = await read();
      await client.query(insert);
      expect((await read()) - before, state).toBeLessThan(100);
      await client.query('commit');
    }
  });

  test.each([
    ['json', '{"title":"cut \\ud83d","file":"live"}'],
    ['json', '{"title":"a\\u0000b","file":"live"}'],
  ])('a %s value that the column accepts fails no write and no pass: %s', async (type, value) => {
    const { site, upload } = await world({ ...NO_WAITS, references: [{ table: 'docs', column: 'body' }] });
    upload('live');
    await site.pool.query(`create table docs (body ${type})`);
    await site.pool.query('insert into docs values ($1)', [value]);
    expect((await site.collect()).error).toBeUndefined();
    await installGuards(site.pool, [site.binding]);
    await site.pool.query('insert into docs values ($1)', [value]);
  });

  test.each([
    [
      'a child table',
      'create table docs (file text); create table kid () inherits (docs)',
      `insert into kid values ('a')`,
    ],
    [
      'a composite with a null',
      'create type f as (key text, alt text); create table docs (file f)',
      `insert into docs values (row('a', null))`,
    ],
  ])('the guard covers %s', async (_, create, insert) => {
    const { site, live, upload } = await world({ ...NO_WAITS, references: [FILES, { table: 'docs', column: 'file' }] });
    await site.pool.query(create);
    await live('live');
    upload('a');
    expect((await installGuards(site.pool, [site.binding])).unguarded).toEqual([]);
    await site.collect();
    expect((await site.collect()).deleted).toBe(1);
    await expect(site.pool.query(insert)).rejects.toMatchObject({ code: 'SF002' });
  });

  test.each([
    [{ column: 'file' }, 'alter table docs rename file to path'],
    [{ column: 'file' }, 'alter table docs alter file type varchar(500)'],
    [{ expression: `'x/' || file` }, 'alter table docs drop file'],
    [{ expression: 'lower(file)' }, 'alter table docs alter file drop default, alter file type uuid using null'],
    [{ expression: '(select min(key) || file from public.files)' }, 'alter table files rename to folders'],
  ])('a migration beside a guard breaks no write: %j %s', async (source, change) => {
    const { site } = await world({ ...NO_WAITS, references: [{ table: 'docs', ...source }] });
    await site.pool.query(`create table docs (id int, file text default 'a')`);
    await installGuards(site.pool, [site.binding]);
    await site.pool.query(change);
    await site.pool.query('insert into docs (id) values (1)');
  });

  test('a role that may not add a trigger is told which right it lacks', async () => {
    const { site, database } = await world();
    await queryOnce(database.adminUrl, 'alter table files owner to postgres; grant select on files to app');
    await expect(installGuards(site.pool, [site.binding])).rejects.toMatchObject({
      code: 'database_denied',
      message: expect.stringContaining('TRIGGER on files'),
    });
    await queryOnce(database.adminUrl, 'grant trigger on files to app');
    expect((await installGuards(site.pool, [site.binding])).guarded).toHaveLength(1);
  });

  test('a collector that freezes while it condemns does not block a writer for ever', async () => {
    const { site, live, upload, database } = await world();
    await live('live');
    upload('a');
    await installGuards(site.pool, [site.binding]);
    await site.collect();
    const [own, writer] = [await testClient(database.url), await testClient(database.url)];
    let seen;
    const query = async (text, values) => {
      if (text.includes('insert into sweepfence.batch')) {
        const blocked = await writer
          .query(`set lock_timeout = '500ms'; insert into files values ('a')`)
          .catch(({ code }) => code);
        seen = { blocked, timeout: (await own.query('show idle_in_transaction_session_timeout')).rows[0] };
      }
      return own.query(text, values);
    };
    await site.on({ query }).collect();
    expect(seen.timeout.idle_in_transaction_session_timeout, JSON.stringify(seen.blocked)).not.toBe('0');
  });

  test('a report says that an open transaction keeps the orphans', async () => {
    const { site, live, upload, database } = await world({});
    upload('a');
    await live('live');
    const client = await testClient(database.url);
    await client.query('begin isolation level repeatable read; select 1');
    await site.collect();
    await site.pass(30 * DAY);
    const report = await site.collect();
    expect(report).toMatchObject({ deleted: 0, warnings: [expect.stringContaining('pg_stat_activity')] });
  });
});
