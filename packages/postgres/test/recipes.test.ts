import { readFileSync } from 'node:fs';
import { DAY } from '@sweepfence/core/internal';
import { type Application, install, KNOWN_APPLICATIONS, lacks, world } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';

const PAGE = readFileSync(new URL('../../../docs/references.md', import.meta.url), 'utf8');
const RECIPES = Object.fromEntries(
  Array.from(PAGE.matchAll(/^### (.+)\n[^]*?```jsonc\n([^]*?)```/gm), ([, heading, block]) => [
    heading,
    JSON.parse(block!.replace(/^\s*\/\/.*$/gm, '')),
  ]),
);

const EVERY_FORM: Application = {
  tables: `
    create table users as select 1 as id, 'whole/a.png' as avatar_key;
    create table docs as select 1 as owner, 'a.pdf' as file;
    create table videos as select 1 as id;
    create table posts as select 'https://cdn.example.com/covers/a%20b.jpg?v=2' as cover_url,
      '<img src="https://cdn.example.com/inline/a.png">' as body, array['g/1.png'] as gallery, '{"a": {"b": "s/1.png"}}'::jsonb as settings`,
  objects: `
    select unnest(array['whole/a.png', 'docs/a.pdf', 'covers/a b.jpg', 'inline/a.png', 'g/1.png', 's/1.png', 'hls/1/0.ts',
      'docs/a_small.png', 'exports/1/a.pdf', 'static/app.css', 'robots.txt']), true
    union all select unnest(array['hls/10/0.ts', 'docs/b.pdf', 'docs/b_small.png', 'inline/b.png']), false`,
};
const APPLICATIONS = { 'Every form': EVERY_FORM, ...KNOWN_APPLICATIONS };

test('the page has one config for each application', () => {
  expect(Object.keys(RECIPES)).toEqual(Object.keys(APPLICATIONS));
});

describe.skipIf(lacks('postgres'))('the documented config', () => {
  test.each(Object.entries(APPLICATIONS))(
    'collects exactly the true orphans, under the default rules: %s',
    async (name, application) => {
      const { database, site, upload, keys } = await world(RECIPES[name]);
      await database.pool.query('drop table files');
      const contents = await install(database.pool, application);
      upload(...contents.keys);

      expect(await site.collect()).toMatchObject({ status: 'complete', deleted: 0, marked: contents.orphans.length });
      await site.pass(8 * DAY);
      const report = await site.collect();

      expect(report).toMatchObject({ status: 'complete', deleted: contents.orphans.length, kept: { near_miss: 0 } });
      expect(keys()).toEqual(contents.keys.filter((key) => !contents.orphans.includes(key)).sort());
    },
  );
});
