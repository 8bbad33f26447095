import { discover } from '@sweepfence/core';
import { migrate, postgresInspector } from '@sweepfence/postgres';
import {
  type Application,
  install,
  KNOWN_APPLICATIONS,
  lacks,
  Site,
  testDatabase,
  testPool,
  UNKNOWN_APPLICATIONS,
} from '@sweepfence/testing';
import { queryOnce } from '@sweepfence/testing/cluster';
import { describe, expect, test } from 'vitest';
import { LargeStore } from './large-store.js';

/** On a database that was never migrated. */
async function application(given: Application, uploads?: number) {
  const database = await testDatabase({ template: 'template0' });
  const contents = await install(database.pool, given, uploads);
  const store = new LargeStore(contents.keys);
  const look = (prefix?: string) => discover({ inspector: postgresInspector(database.pool), store, prefix });
  return { ...database, ...contents, store, look };
}

async function planned({ pool, store, look }: Awaited<ReturnType<typeof application>>, prefix?: string) {
  const discovery = await look(prefix);
  await migrate(pool);
  const references = discovery.references.map(({ source }) => source);
  const orphans: string[] = [];
  const site = new Site(pool, { store, prefix, references, keep: discovery.keep.map(({ pattern }) => pattern) });
  const report = await site.plan({
    onOrphans(_, events) {
      for (const { key, verdict } of events) if (verdict === 'in_grace') orphans.push(key);
    },
  });
  expect(report.error ?? report.status).toBe('complete');
  return { discovery, report, orphans: orphans.sort() };
}

describe.skipIf(lacks('postgres'))('discover', () => {
  test.each(Object.entries({ ...KNOWN_APPLICATIONS, ...UNKNOWN_APPLICATIONS }))(
    'a plan with what it finds gives exactly the true orphans: %s',
    async (_, given) => {
      const app = await application(given);
      const { orphans, report } = await planned(app);
      expect(app.orphans.length).toBeGreaterThan(3);
      expect(orphans).toEqual(app.orphans);
      expect(report.orphaned).toBe(app.orphans.length);
    },
  );

  test('a small column and a foreign folder are found beside a large store, in a bounded sample', async () => {
    const app = await application(
      {
        tables: `
          create table photos as select 'photos/' || h || '.jpg' as key from seed where live;
          create table teams as select 'logo-' || i || '.jpg' as logo from seed where i <= 2;
          create table pages as select 'https://old.example.com/photos/' || g || '.jpg' as hero from seed where i = 1`,
        objects: `
          select 'photos/' || h || '.jpg', live from seed
          union all select 'photos/' || g || '.jpg', true from seed where i = 1
          union all select 'photos/logo-' || i || '.jpg', true from seed where i <= 2
          union all values ('photos/fonts/a.woff', true), ('press/kit.zip', true)`,
      },
      14_000,
    );
    const { references, keep, sample, notes } = await app.look();

    expect(references.map(({ source }) => source)).toEqual([
      { table: 'pages', column: 'hero', baseUrls: ['https://old.example.com/'] },
      { table: 'photos', column: 'key' },
      { table: 'teams', column: 'logo', prepend: 'photos/' },
    ]);
    expect(references.map(({ found, checked }) => [found, checked])).toEqual([
      [1, 1],
      [50, 50],
      [2, 2],
    ]);
    expect(keep.map(({ pattern }) => pattern)).toContain('press/**');
    expect(sample.complete).toBe(false);
    expect(notes.map(({ kind }) => kind)).toContain('partial_sample');
    expect(app.store.fetched).toBeLessThan(20_000);
  });

  test('keys that look derived are kept by pattern where no source can name them, and doubtful ones are called out', async () => {
    const app = await application({
      tables: `create table albums as select array['2024/0' || 1 + i % 9 || '/' || name || '.jpg'] as photos from seed where live`,
      objects: `
        select '2024/0' || 1 + i % 9 || '/' || name || '.jpg', live from seed
        union all select '2024/0' || 1 + i % 9 || '/thumb_' || name || '.jpg', true from seed where live
        union all values ('2024/02/Team Photo-1 (edited).jpg', false)`,
    });
    const { discovery, orphans } = await planned(app);

    expect(orphans).toEqual(app.orphans);
    expect(discovery.keep).toEqual([
      { pattern: '+([0-9])/+([0-9])/thumb_*.jpg', remark: expect.stringContaining('look derived') },
    ]);
    expect(discovery.notes).toEqual([
      { kind: 'derived', message: expect.stringContaining('Team Photo-1 (edited).jpg') },
    ]);
  });

  test('names under folders that no column holds are never left to be collected', async () => {
    const app = await application({
      tables: `create table scans as select name || '.pdf' as file from seed`,
      objects: `select 'scans/' || 2000 + i % 20 || '/' || name || '.pdf', true from seed`,
    });
    const { discovery, orphans } = await planned(app);

    expect(orphans).toEqual([]);
    expect(discovery.references[0]?.remark).toMatch(/scans.file holds just the ends of keys/);
  });

  test.each<[string, string, string]>([
    [
      'a key in the query of a URL',
      `create table links as select '/download?key=f%2F' || g || '.bin&v=2' as href from seed`,
      `select 'f/' || g || '.bin', true from seed`,
    ],
    [
      'names in JSON, under folders that differ',
      `create table notes as select jsonb_build_array(name || '.txt') as files from seed`,
      `select 'f/' || i || '/' || name || '.txt', true from seed`,
    ],
    [
      'thumbnails in folders that users name',
      `create table shots as select array['f/' || translate(i::text, '0123456789', 'klmnopqrst') || 'son/' || name || '.png'] as keys from seed`,
      `select keys[1], true from shots union all select replace(keys[1], 'son/', 'son/small-'), true from shots`,
    ],
    [
      'more strange folders than can be listed',
      'select',
      `select 'homes/' || translate(i::text, '0123456789', 'klmnopqrst') || 'son/a.png', true from seed`,
    ],
    [
      'ids in an array',
      'create table albums as select array[u, v] as pictures from seed',
      `select 'f/' || unnest(array[u, v]) || '.png', true from seed`,
    ],
    [
      'ids in JSON',
      `create table pages as select jsonb_build_object('blocks', jsonb_build_array(jsonb_build_object('id', u))) as layout from seed`,
      `select 'f/' || u || '.png', true from seed`,
    ],
    [
      'ids in text',
      `create table posts as select 'Look at this: [image id=' || g || '], taken today' as body from seed`,
      `select 'f/' || g || '.png', true from seed`,
    ],
    [
      'digests as bytes',
      `create table blobs as select decode(g, 'hex') as digest from seed`,
      `select 'f/' || g || '.png', true from seed`,
    ],
    [
      'keys as bytes',
      `create table blobs as select convert_to('f/' || name || '.png', 'UTF8') as path from seed`,
      `select 'f/' || name || '.png', true from seed`,
    ],
    [
      'keys in a composite',
      `create type picture as (key text, alt text); create table pages as select row('f/' || g || '.png', 'Alt')::picture as hero from seed`,
      `select 'f/' || g || '.png', true from seed`,
    ],
    [
      'keys in XML',
      `create table feeds as select ('<item src="f/' || g || '.png"/>')::xml as body from seed`,
      `select 'f/' || g || '.png', true from seed`,
    ],
    [
      'ids without their hyphens',
      'create table photos as select u as id from seed',
      `select 'f/' || replace(u::text, '-', '') || '.png', true from seed`,
    ],
    [
      'ids in capitals',
      'create table photos as select u as id from seed',
      `select 'f/' || upper(u::text) || '.png', true from seed`,
    ],
    [
      'names without their extension',
      'create table photos as select name as slug from seed',
      `select 'f/' || name || '.png', true from seed`,
    ],
    [
      'numbers of a table with another name',
      'create table photos (id int primary key); insert into photos select 100 + i from seed',
      `select 'f/' || 100 + i || '.png', true from seed`,
    ],
    ['many loose files at the top', 'select', `select name || '.csv', true from seed`],
    ['the files of a tool', 'select', `values ('f/.gitkeep', true)`],
  ])('nothing live is left to be collected: %s', async (_, tables, objects) => {
    const app = await application({
      tables: `create table plain as select unnest(array['f/' || h || '.png', 'f/' || i || '/' || h || '.png', 'homes/first/' || h || '.png']) as key from seed where live; ${tables}`,
      objects: `select key, true from plain union all (${objects})`,
    });

    expect(app.orphans).toEqual(expect.arrayContaining((await planned(app)).orphans));
  });

  test('a column in which one row of many names a file is a source', async () => {
    const app = await application({
      tables: `
        create table files as select 'f/' || name || '.png' as key from seed where live;
        create table comments as select 'Comment ' || n as body from generate_series(1, 500) n;
        insert into comments values ('Look: https://cdn.example.com/f/Team%20Photo-43.png!')`,
      objects: `select 'f/' || name || '.png', live or i = 43 from seed`,
    });
    const inspector = postgresInspector(app.pool);
    // The sample misses that row, as it would in a large table.
    const sample: typeof inspector.sample = (columns) =>
      inspector
        .sample(columns.filter(({ name }) => name !== 'body'))
        .then((values) => new Map(columns.map((column) => [column, values.get(column) ?? []])));
    const { references } = await discover({ inspector: { ...inspector, sample }, store: app.store });

    expect(references.map(({ source }) => source)).toContainEqual({
      table: 'comments',
      column: 'body',
      baseUrls: ['https://cdn.example.com/'],
      extract: true,
    });
  });

  test('with a prefix, sources still yield whole keys', async () => {
    const app = await application(KNOWN_APPLICATIONS.Django!);
    const { discovery, orphans } = await planned(app, '/media/');

    expect(orphans).toEqual(app.orphans);
    expect(discovery).toMatchObject({ prefix: 'media', keep: [] });
  });

  test('a role that may only read finds the same, and is told what it cannot see', async () => {
    const app = await application(KNOWN_APPLICATIONS.Supabase!);
    const role = `reader_${app.name}`;
    await queryOnce(
      app.adminUrl,
      `create role ${role} login; grant pg_read_all_data to ${role}; alter role ${role} set default_transaction_read_only = on`,
    );
    const look = () =>
      discover({ inspector: postgresInspector(testPool(app.url.replace('//app@', `//${role}@`))), store: app.store });

    const blind = await look();
    expect(blind.notes).toContainEqual({ kind: 'layout_unproven', message: expect.stringContaining('BYPASSRLS') });
    expect(blind.notes).toContainEqual({
      kind: 'hidden_columns',
      message: expect.stringContaining('storage.objects.name'),
    });
    expect(blind.references.map(({ source }) => source.table)).toContain('storage.objects');

    await queryOnce(app.adminUrl, `alter role ${role} bypassrls`);
    expect(await look()).toEqual(await app.look());
  });

  test.each([
    ['has no right to', 'select'],
    ['sees through a policy', 'grant select on posts to app; alter table posts enable row level security'],
  ])('nothing is left to be collected while there is text that the role %s', async (_, rights) => {
    const app = await application({
      tables: `create table files as select 'f/' || h || '.png' as key from seed`,
      objects: `select key, true from files union all select 'f/' || g || '.png', true from seed where i < 5`,
    });
    await queryOnce(
      app.adminUrl,
      `create table posts as select 'f/' || md5('g' || i) || '.png' as hero from generate_series(1, 4) i; ${rights}`,
    );
    const { discovery, orphans } = await planned(app);

    expect(orphans).toEqual([]);
    expect(discovery.keep).toEqual([{ pattern: '**', remark: expect.stringContaining('posts.hero') }]);
  });

  test('a file that its row has let go of is an orphan, though it bears the row’s id', async () => {
    const app = await application({
      tables: `create table users as select u as id, case when live then 'f/' || u || '.png' end as avatar from seed`,
      objects: `select 'f/' || u || '.png', live from seed`,
    });

    expect((await planned(app)).orphans).toEqual(app.orphans);
  });

  test('a password in a URL is not written into a base', async () => {
    const app = await application({
      tables: `create table feeds as select 'https://bot:hunter2@files.example.com/f/' || h || '.xml' as url from seed where live`,
      objects: `select 'f/' || h || '.xml', live from seed`,
    });
    const discovery = await app.look();

    expect(JSON.stringify(discovery)).not.toContain('hunter2');
    expect(discovery.references).toMatchObject([{ name: 'feeds.url' }]);
  });

  test('the thumbnails of one huge tenant among many are found', async () => {
    const app = await application(
      {
        tables: `create table files as select 't/' || md5(greatest(i - 12000, 0)::text) || '/' || h || '.jpg' as key from seed`,
        objects: `select key, true from files union all select replace(key, '.jpg', '_small.jpg'), true from files where key like 't/cfcd208495%'`,
      },
      26_000,
    );

    expect((await app.look()).references).toMatchObject([{ name: 'files.key' }, { source: { match: 'prefix' } }]);
  });
});
