import { missing, planInDetail } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { lacks, NO_WAITS, numbered, type Site, testDatabase, world } from '@sweepfence/testing';
import { describe, expect, test, vi } from 'vitest';
import { collectTwice, explained, logged, optionsOf } from './asking.js';

/** Returns the verdicts of a dry run, having seen that `explain` gives each the same. */
async function agreed(site: Site) {
  const verdicts: Record<string, string> = {};
  await site.plan({
    onOrphans(_, orphans) {
      for (const { key, verdict } of orphans) verdicts[key] = verdict;
    },
  });
  const answers = await Promise.all(Object.keys(verdicts).map((key) => explained(site, key)));
  expect(Object.fromEntries(answers.map(({ key, verdict }) => [key, verdict]))).toEqual(verdicts);
  return verdicts;
}

describe.skipIf(lacks('postgres'))('explain', () => {
  test('gives the verdict of a pass at each step of a life', async () => {
    const { site, store, live, upload } = await world({ prefix: 'p', keep: ['p/static/**'] });
    await live('p/live', 'p/twin.jpg');
    upload('p/old', 'p/static/logo', 'p/Near.jpg', 'p/TWIN.jpg', 'p/kept', 'p/in/x', 'p/in/_collector-fence/1.json');
    store.write('p/young');
    await site.reference('https://old-cdn.example/p/near.jpg?signature=secret', 'p/lost');
    await site.pool.query(`select sweepfence.retain('uploads', 'p/kept', '30 days')`);
    expect(await explained(site, 'p/old')).toMatchObject({ verdict: 'in_grace', markedAt: null });
    const { nextDueAt } = await site.collect();

    const always = { 'p/Near.jpg': 'near_miss', 'p/kept': 'retained' };
    expect(await agreed(site)).toEqual({
      ...always,
      'p/old': 'in_grace',
      'p/TWIN.jpg': 'in_grace',
      'p/young': 'too_young',
    });
    const old = await explained(site, 'p/old');
    expect(Date.parse(old.dueAt!) - Date.parse(old.markedAt!)).toBe(7 * DAY);
    expect(Math.abs(Date.parse(old.dueAt!) - Date.parse(nextDueAt!))).toBeLessThan(60_000);
    expect(old.needsListing).toEqual(['newer_than_references', 'hold']);
    expect((await explained(site, 'p/Near.jpg')).nearMiss?.reference).toBe('https://old-cdn.example/p/near.jpg');
    expect(await explained(site, 'p/live')).toMatchObject({ verdict: 'referenced', referencedBy: ['files.key'] });
    const others = {
      'p/static/logo': 'protected',
      'p/in/x': 'protected',
      'p/lost': 'missing',
      'p/no': 'absent',
      q: 'outside',
    };
    for (const [key, verdict] of Object.entries(others)) expect((await explained(site, key)).verdict).toBe(verdict);

    await site.pass(8 * DAY);
    expect(await agreed(site)).toEqual({
      ...always,
      'p/old': 'due',
      'p/TWIN.jpg': 'due',
      'p/young': 'newer_than_references',
    });
    const { pass } = await site.collect();
    expect(await explained(site, 'p/old')).toMatchObject({
      verdict: 'deleted',
      deletes: [{ pass, outcome: 'deleted' }],
    });
  });

  test('knows of a hold, of a rewritten object, and lists only fence folders', async () => {
    const { site, store, live, upload } = await world();
    await live('live');
    upload(...numbered('a/', 30));
    expect((await collectTwice(site)).status).toBe('held');
    const list = vi.spyOn(store, 'list');
    expect(await explained(site, 'a/01')).toMatchObject({ verdict: 'held', heldBy: 'too_many' });
    expect(list.mock.calls.map(([{ prefix }]) => prefix)).toEqual(['_collector-fence/', 'a/_collector-fence/']);
    upload('a/01');
    expect(await explained(site, 'a/01')).toMatchObject({ verdict: 'in_grace', markedAt: null });
    expect((await site.pool.query('select from sweepfence.scan')).rowCount).toBe(0);
  });

  test('finds every reference and near miss that a pass does, in every kind of source', async () => {
    const references = [
      { table: 'files', column: 'key' },
      { table: 'more', column: 'name', prepend: 'up/' },
      { table: 'more', column: 'stem', prepend: 'up/pho' },
      { table: 'more', column: 'folder', match: 'prefix' as const },
      { table: 'more', column: 'list' },
      { table: 'more', column: 'document' },
      { table: 'more', column: 'body', baseUrls: ['https://cdn.example/'], extract: true },
    ];
    const { site, live, upload } = await world({ ...NO_WAITS, references });
    await site.pool.query(
      'create table more (name text, stem text, folder text, list text[], document json, body text)',
    );
    await live('live');
    const spellings: ((key: string) => string)[] = [
      (key) => key,
      (key) => key.toUpperCase(),
      (key) => `/srv/${key}`,
      (key) => key.slice(key.lastIndexOf('/') + 1),
      (key) => `cdn.example/${key.slice(key.lastIndexOf('/') + 1)}`,
      (key) => `https://cdn.example/${key.replaceAll('o', '%6F')}?v=1`,
      (key) => key.replaceAll('t', "t'"),
      (key) => key.replaceAll('o', 'ｏ'),
      (key) => key.replaceAll('h', 'h\u200b'),
      (key) => `other/${key.slice(key.lastIndexOf('/') + 1)}`,
    ];
    const columns: Record<string, (spell: (key: string) => string, key: string) => unknown> = {
      name: (spell, key) => spell(key.slice(3)),
      stem: (spell, key) => spell(key.slice(6)),
      folder: (spell, key) => `${spell(key.slice(0, key.lastIndexOf('/')))}/`,
      list: (spell, key) => ['x', spell(key)],
      document: (spell, key) => JSON.stringify({ file: spell(key) }).replace('p', '\\u0070'),
      body: (spell, key) => `<img src="https://cdn.example/${spell(key)}">`,
    };
    const cases = ['key', ...Object.keys(columns)].flatMap((column) =>
      spellings.map((spell) => [column, spell] as const),
    );
    const keys = cases.map((_, at) => `up/photos${at}x/shot${at}x.jpg`);
    upload(...keys);
    for (const [at, [column, spell]] of cases.entries()) {
      if (column === 'key') await site.reference(spell(keys[at]!));
      else await site.pool.query(`insert into more (${column}) values ($1)`, [columns[column]!(spell, keys[at]!)]);
    }
    const verdicts = await agreed(site);
    const referenced = keys.filter((key) => !verdicts[key]);
    for (const key of referenced) expect([key, (await explained(site, key)).verdict]).toEqual([key, 'referenced']);
    expect(referenced.length).toBeGreaterThan(2);
    expect(new Set(Object.values(verdicts))).toEqual(new Set(['near_miss', 'in_grace']));
  });

  test('finds a URL in which any one letter or digit is percent-encoded', async () => {
    const references = [{ table: 'files', column: 'key', baseUrls: ['https://cdn.example/'] }];
    const { site, upload } = await world({ ...NO_WAITS, references });
    const characters = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
    for (const [at, character] of characters.entries()) {
      const [key, hex] = [`shot${character}`, character.charCodeAt(0).toString(16)];
      upload(key);
      await site.reference(`https://cdn.example/shot%${at % 2 ? hex : hex.toUpperCase()}`);
      expect([key, (await explained(site, key)).verdict]).toEqual([key, 'referenced']);
    }
  });

  test('sees a misspelt prefix that ends within a name, as a pass does', async () => {
    const { site, live, upload } = await world({
      ...NO_WAITS,
      references: [{ table: 'files', column: 'key', match: 'prefix' }],
    });
    await live('live');
    upload('up/th/cafe_1.jpg', 'menu_2.jpg', 'up/th/other_1.jpg', 'up/th/Other_1.jpg');
    await site.reference('up/th/Cafe_', 'srv/app/menu_', 'up/th/Other_');
    expect(await agreed(site)).toEqual({
      'up/th/cafe_1.jpg': 'near_miss',
      'menu_2.jpg': 'near_miss',
      'up/th/other_1.jpg': 'in_grace',
    });
  });

  test('says so where there are too many lookalikes to settle a near miss', async () => {
    const { site, upload } = await world();
    upload('x');
    await site.pool.query(`insert into files select 'é' || n from generate_series(1, 20000) n`);
    expect((await explained(site, 'x')).needsListing).toContain('near_miss');
  });
});

describe.skipIf(lacks('postgres'))('missing and plan', () => {
  test('missing tells lost objects from foreign URLs, also on a fenced database, and writes nothing', async () => {
    const { site, store, live } = await world({ ...NO_WAITS, prefix: 'p' });
    await live('p/a');
    await site.collect();
    const { pool } = await testDatabase();
    await pool.query('create table files (key text)');
    const copy = site.on(pool);
    await copy.reference('p/a', ...numbered('p/lost', 5), 'q/x', 'https://user:secret@host/p/b?signature=secret');
    const [before, all] = [[...store.objects.keys()], [] as string[]];
    const { bindings } = await missing({
      ...optionsOf(copy),
      limit: 2,
      onMissing: (_, references) => void all.push(...references.map(({ key }) => key)),
    });
    expect(bindings[0]).toMatchObject({
      status: 'complete',
      missing: 5,
      outside: 2,
      fence: { cause: 'claimed_elsewhere' },
    });
    expect(bindings[0]?.references?.map(({ key }) => key)).toEqual(['p/lost0', 'p/lost1', 'https://host/p/b', 'q/x']);
    expect(all).toHaveLength(7);
    expect(await explained(copy, 'p/a')).toMatchObject({
      verdict: 'referenced',
      fence: { cause: 'claimed_elsewhere' },
    });
    expect([...store.objects.keys()]).toEqual(before);
  });

  test('a plan is broken down by folder, age, size and verdict', async () => {
    const { site, store, live } = await world({});
    await live('a/live');
    store.write('a/b/old', Date.now() - 400 * DAY, new Uint8Array(10_000));
    store.write('a/new', Date.now(), new Uint8Array(9999));
    store.write('timeless', Number.NaN);
    const { breakdown } = (await planInDetail(optionsOf(site))).bindings[0]!;
    expect(breakdown).toMatchObject({
      folders: [{ folder: 'a/', objects: 2, bytes: 19_999, folders: [{ folder: 'a/b/', bytes: 10_000 }] }],
      ages: [{ label: 'under 1 day' }, { label: 'over 1 year', bytes: 10_000 }, { label: 'unknown', objects: 1 }],
      sizes: [
        { label: 'under 10 kB', objects: 2 },
        { label: '10 to 100 kB', objects: 1 },
      ],
      verdicts: [
        { label: 'too_young', objects: 2 },
        { label: 'in_grace', objects: 1 },
      ],
      largest: [{ key: 'a/b/old' }, { key: 'a/new' }, { key: 'timeless' }],
    });
  });
});

describe.skipIf(lacks('postgres'))('log', () => {
  test('has each key before its delete, and drops a key that was spared', async () => {
    const { site, store, live, upload } = await world({ ...NO_WAITS, recheckEvery: 25 });
    await live(...numbered('live/', 200));
    upload(...numbered('a/', 60));
    const remove = store.delete.bind(store);
    const seen: string[] = [];
    await site.collect();
    store.delete = async (objects, options) => {
      if (!options.purge) {
        const lines = (await logged(site)).passes![0]!.deletes;
        seen.push(...objects.map(({ key }) => lines.find((line) => line.key === key)?.outcome ?? 'unlogged'));
        upload('a/07');
      }
      return remove(objects, options);
    };
    const { pass } = await site.collect();
    expect(seen).toEqual(Array(60).fill('unconfirmed'));

    const all: string[] = [];
    const { passes } = await logged(site, {
      limit: 30,
      onDeletes: (_, lines) => void all.push(...lines.map(({ key }) => key)),
    });
    expect(all.sort()).toEqual(numbered('a/', 60).filter((key) => key !== 'a/07'));
    expect(passes).toMatchObject([
      { id: pass, logged: 59, deletes: { length: 30 } },
      { logged: 0, report: { marked: 60 } },
    ]);
    expect(await logged(site, { limit: 1 })).toMatchObject({ more: true, passes: { length: 1 } });
    await expect(logged(site, { pass: 'nope' })).rejects.toMatchObject({ code: 'bad_usage' });
  });

  test.each([
    [{ logRetention: '10d' }, 10],
    [{ logRetention: '3d', trash: '20d' }, 20],
  ])('with %o it lasts %i days', async (settings, days) => {
    const { site, live, upload } = await world({ ...NO_WAITS, ...settings });
    await live('live');
    upload('gone');
    const { pass } = await collectTwice(site);
    await site.pass((days - 1) * DAY);
    await site.collect();
    expect((await logged(site, { pass })).passes).toMatchObject([{ deletes: [{ key: 'gone' }] }]);
    expect((await logged(site, { since: '1d' })).passes).toHaveLength(1);
    await site.pass(2 * DAY);
    await site.collect();
    expect((await logged(site)).passes?.map(({ id }) => id)).not.toContain(pass);
    expect((await explained(site, 'gone')).deletes).toEqual([]);
  });
});
