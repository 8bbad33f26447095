import { installGuards, migrate, postgresLedger } from '@sweepfence/postgres';
import { lacks, NO_WAITS, numbered, queryOnce, testDatabase, world } from '@sweepfence/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placesOf } from '../../../core/src/place.js';

const cdn = 'https://cdn.example.com/';
const t = (source) => ({ table: 't', column: 'c', ...source });
const text = (...values) => ['text', values];
const page = { baseUrls: [cdn], extract: true };

// A column's type and values, a source, the keys that it names, and keys that it does not.
const FORMS = {
  'a text column': [text('a', '', null, 'b c'), t(), ['a', 'b c'], ['A2', 'b']],
  prepend: [text('a.pdf', ''), t({ prepend: 'up/' }), ['up/a.pdf'], ['up/b.pdf']],
  'a uuid column': [
    ['uuid', ['6f1c2b1e-0000-4000-8000-000000000001']],
    t({ prepend: 'u/' }),
    ['u/6f1c2b1e-0000-4000-8000-000000000001'],
    ['u/6f'],
  ],
  'a padded column': [['char(10)', ['a']], t(), ['a'], ['b']],
  'an integer column': [['bigint', ['7']], t({ prepend: 'n/' }), ['n/7'], ['n/70']],
  'a bytea column': [['bytea', ['é/1']], t(), ['é/1'], ['é/2']],
  'a collation that ignores case': [['text collate loose', ['a']], t(), ['a'], ['A']],
  citext: [['citext', ['a']], t(), ['a'], ['A']],
  'an array': [['varchar(9)[]', ['{{a,b},{"c d",NULL}}', null]], t(), ['a', 'b', 'c d'], ['c']],
  'a domain over an array': [['names', ['{a,b}']], t(), ['a', 'b'], ['c']],
  'an array of JSON': [['jsonb[]', ['{"{\\"k\\": \\"a\\"}"}']], t(), ['a'], ['k']],
  JSON: [
    ['json', ['{"k": ["a", {"d": "b\\/c"}], "e/f.png": 1}', '"g"', 'null']],
    t(),
    ['a', 'b/c', 'e/f.png', 'g'],
    ['k', '1'],
  ],
  URLs: [
    text(
      `${cdn}a%20b`,
      `${cdn}a+b?v=1#top`,
      `${cdn}h=1%2000%253A00/f`,
      `${cdn}%C3%A9`,
      `${cdn}100%`,
      `${cdn}%FF`,
      'plain',
      cdn,
    ),
    t({ baseUrls: ['https://cdn.example.com'] }),
    ['a b', 'a+b', 'h=1 00%3A00/f', 'é', '100%', '%FF', 'plain'],
    ['a%20b', 'a'],
  ],
  'the longest base URL': [
    text(`${cdn}media/a`, '/b'),
    t({ baseUrls: [cdn, `${cdn}media/`, '/'], prepend: 'up/' }),
    ['up/a', 'up/b'],
    ['up/c'],
  ],
  'a URL with a long signature': [
    text(`${cdn}a.png?s=${'x'.repeat(5000)}`),
    t({ baseUrls: [cdn] }),
    ['a.png'],
    ['b.png'],
  ],
  HTML: [
    text(
      `<img src="${cdn}a.png?w=1&amp;h=2" srcset="${cdn}b.png 1x,${cdn}c.png 2x"><a href='${cdn}my file'>${cdn}d&amp;e.png</a><img src="${cdn}it&#39;s (1).png"><p style="background:url(${cdn}f.png)">`,
    ),
    t(page),
    ['a.png', 'b.png', 'c.png', 'my file', 'd&e.png', "it's (1).png", 'f.png'],
    ['g.png'],
  ],
  'Markdown and prose': [
    text(
      `![x](${cdn}a.png "title") [y](${cdn}b(1).pdf), see ${cdn}c.tar.gz. Or **${cdn}d**\n${cdn}e\r\n<${cdn}f> ${cdn}g.png这里 ${cdn}h h.png!`,
    ),
    t(page),
    ['a.png', 'b(1).pdf', 'c.tar.gz', 'd', 'e', 'f', 'g.png', 'h h.png'],
    ['c', 'i.png'],
  ],
  'a base URL that comes again in the path': [
    text('see /media/x/media/y.png,/media/z/media/w.png and /media/y.png'),
    t({ baseUrls: ['/media/'], extract: true }),
    ['x/media/y.png', 'z/media/w.png', 'y.png'],
    ['x/media/z.png'],
  ],
  'a URL in the query of another': [
    text(`/_next/image?url=${encodeURIComponent(`${cdn}x/a%20b.png?v=1`)}&w=64`),
    t(page),
    ['x/a b.png'],
    ['x/b.png'],
  ],
  'a URL with no extension in prose with no spaces': [text(`见${cdn}k3j4。好`), t(page), ['k3j4'], ['k3j5']],
  'JSON kept as text': [
    text(`{"html":"<img src=\\"https:\\/\\/cdn.example.com\\/x\\/a.png\\">"}`),
    t(page),
    ['x/a.png'],
    ['x/b.png'],
  ],
  'HTML inside JSON': [
    ['jsonb', [JSON.stringify({ blocks: [`<img src="${cdn}a.png">`] })]],
    t(page),
    ['a.png'],
    ['b.png'],
  ],
  'an expression as a prefix': [
    ['integer', ['1', null]],
    { table: 't', expression: `'hls/' || t.c || '/' -- the folder`, match: 'prefix' },
    ['hls/1/master.m3u8', 'hls/1/720/0.ts'],
    ['hls/10/0.ts', 'hls/0.ts'],
  ],
  'nested prefixes': [
    text('a/', 'a/b/', 'a/c/', 'b__', ''),
    t({ match: 'prefix' }),
    ['a/b/1', 'a/z', 'b__1'],
    ['b_1', 'c'],
  ],
  'a query': [text('a', 'b'), { sql: `select c as anything from t where c <> 'b'; ` }, ['a'], ['b']],
};

async function tableOf([type, values], source, given) {
  const made = await world({ ...NO_WAITS, references: [source] }, given);
  const { pool } = made.database;
  await pool.query(`create extension citext; create domain names as text[];
    create collation loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false); create table t (c ${type})`);
  const fill = async () => {
    for (const value of values) await pool.query('insert into t values ($1)', [value]);
  };
  return { ...made, fill };
}

describe.skipIf(lacks('postgres'))('references', () => {
  describe.for(Object.entries(FORMS))('%s', ([, [column, source, named, others]]) => {
    test('names the same keys in the listing, the recheck and the guard', async () => {
      const { database, site, upload, keys, fill } = await tableOf(column, source);
      upload(...named, ...others);
      await site.collect();
      if (source.table) await installGuards(database.pool, [site.binding]);
      await fill();
      if (source.table) {
        const { rows } = await database.pool.query('select key from sweepfence.retained');
        expect(rows.map(({ key }) => key).sort()).toEqual(named.toSorted());
      }

      const ledger = await postgresLedger(database.pool).open(placesOf([site.binding])[0]);
      expect(await (await ledger.references()).recheck([...named, ...others])).toEqual(new Set(named));

      const report = await site.collect();
      expect(report).toMatchObject({ status: 'complete', referenced: named.length });
      expect(report.deleted + report.kept.near_miss).toBe(others.length);
      expect(keys()).toEqual(expect.arrayContaining(named));
    });
  });

  test('a URL names exactly the key that it encodes', async () => {
    const { pool } = await testDatabase();
    const property = fc.asyncProperty(fc.string({ unit: 'binary' }), async (key) => {
      fc.pre(!key.includes('\0'));
      const { rows } = await pool.query('select sweepfence.percent_decode($1) as key', [`/${encodeURIComponent(key)}`]);
      expect(rows[0].key).toBe(`/${key}`);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('names in any case and schema need no quoting', async () => {
    const { database, site, upload } = await world({
      ...NO_WAITS,
      references: [{ table: 'App.User"File', column: 'storageKey' }],
    });
    await database.pool.query(`create schema "App"; create table "App"."User""File" as select 'a' as "storageKey"`);
    upload('a');
    expect(await site.collect()).toMatchObject({ status: 'complete', referenced: 1 });
  });

  test('references and marks far outnumbering a page are read in slices', async () => {
    const { store, site, live, upload, keys } = await world();
    await live('a', 'm/5', 'z');
    await site.reference(...numbered('k/', 20_000));
    upload(...numbered('n/', 12_000), 'y');
    await site.collect();
    for (const key of numbered('n/', 12_000)) store.objects.delete(key);
    expect(await site.collect()).toMatchObject({ status: 'complete', referenced: 3, missing: 20_000, deleted: 1 });
    expect(keys()).toEqual(['a', 'm/5', 'z']);
    expect((await site.pool.query('select key from sweepfence.mark')).rows).toEqual([{ key: 'y' }]);
  });

  test('a prefix covers its keys across many pages', async () => {
    const { store, site, upload, keys } = await world({
      ...NO_WAITS,
      references: [{ table: 'files', column: 'key', match: 'prefix' }],
    });
    store.pageSize = 7;
    await site.reference(...numbered('a/', 600).map((folder) => `${folder}/`), 'b/');
    upload(...numbered('b/', 100), 'a/599/x', 'a/600/x', 'c');
    await site.collect();
    await site.collect();
    expect(keys()).toEqual(['a/599/x', ...numbered('b/', 100)]);
  });

  test('a SQL_ASCII database keeps keys byte for byte', async () => {
    const given = await testDatabase({ template: `template0 encoding 'SQL_ASCII'` });
    await migrate(given.pool);
    const references = [
      { table: 'files', column: 'key', baseUrls: [cdn], prepend: 'é/' },
      { sql: `select '😀/'`, match: 'prefix' },
    ];
    const { site, upload, keys } = await world({ ...NO_WAITS, references }, given);
    await given.pool.query(`create table notes as select repeat('é', 40000) as body`);
    await site.reference(`${cdn}%C3%BC`);
    upload('é/ü', 'é/ö', '😀/1');
    await site.collect();
    await site.collect();
    expect(keys()).toEqual(['é/ü', '😀/1']);
  });

  test.for([
    [{ table: 'Files', column: 'key' }, 'bad_config', 'Did you mean "public.files"'],
    [{ table: 'files', column: 'kee' }, 'bad_config', 'no column "kee". It has: key'],
    [{ table: 'files', expression: 'key ||' }, 'bad_config', 'syntax error'],
    [{ table: 'files', expression: 'lower(kee)' }, 'bad_config', '"kee" does not exist'],
    [{ sql: 'select key from nowhere.files' }, 'bad_config', 'does not exist'],
    [{ sql: 'select key, 1 from files' }, 'bad_config', 'only one column'],
    [{ sql: 'select (1 / (length(key) - 1))::text from files' }, 'reference_failed', 'division by zero'],
    [{ table: 'secret', column: 'key' }, 'reference_failed', 'grant it SELECT'],
    [{ table: 'guarded', column: 'key' }, 'reference_failed', 'row-level security'],
    [{ table: 'stale', column: 'key' }, 'bad_config', 'materialized view'],
    [{ table: 'over_stale', column: 'key' }, 'bad_config', 'materialized view'],
    [{ sql: 'select key from stale' }, 'bad_config', 'materialized view'],
  ])('a source that fails means no marks and no deletes: %j', async ([source, code, message]) => {
    const { database, site, live, upload, keys } = await world();
    await queryOnce(
      database.adminUrl,
      `create table secret (key text); create table guarded (key text); grant select on guarded to app;
       alter table guarded enable row level security; create materialized view stale as select * from files;
       create view over_stale as select * from stale; grant select on stale, over_stale to app`,
    );
    await live('a');
    upload('marked');
    await site.collect();
    upload('new');
    site.binding.references = [...site.binding.references, source];
    expect(await site.collect()).toMatchObject({
      status: 'failed',
      error: { code, message: expect.stringContaining(message) },
    });
    expect(keys()).toEqual(['a', 'marked', 'new']);
    expect((await database.pool.query('select key from sweepfence.mark')).rows).toEqual([{ key: 'marked' }]);
  });
});
