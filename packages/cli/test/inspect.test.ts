import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lacks, NO_WAITS, sweepfence, testFolder, world } from '@sweepfence/testing';
import { testFs } from '@sweepfence/testing/stores';
import { parse } from 'csv-parse/sync';
import { chromium } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { requireProgram } from '../../../testing/src/programs.js';

const FORMULAS = ['=1+1', '+x', '-x', '@x', '\tx', "'x", '007', '1e5', '2024-01-02', 'SEPT2', 'TRUE'];
const PLAIN = ['a,b"c\nd', 'a;b', 'é\u001b[2J\u202e', 'marketing.pdf'];
const MARKUP = '<img src=x onerror=alert(1)>"\'&amp;';

async function project(orphans: string[]) {
  const store = await testFs();
  const { site, database } = await world({ ...NO_WAITS, trash: '1d', store: store.provider });
  for (const key of ['live', ...orphans]) await store.write(key);
  await site.reference('live');
  await site.pass(2000);
  const cwd = testFolder();
  const config = { database: database.url, bindings: [{ ...site.binding, store: store.url }] };
  writeFileSync(join(cwd, 'sweepfence.config.json'), JSON.stringify(config));
  const run = (...words: string[]) => sweepfence(words, { cwd });
  const entry = async (...words: string[]) => JSON.parse((await run(...words, '--json')).stdout).bindings[0];
  return { store, site, config, cwd, run, entry, read: (name: string) => readFileSync(join(cwd, name), 'utf8') };
}

describe.skipIf(lacks('postgres'))('the commands that show and undo', () => {
  test('plan --out writes every orphan, and keys stay text', async () => {
    const { run, entry, read, site, cwd } = await project([...FORMULAS, ...PLAIN, 'x\u001b[2J/a']);
    const { stdout } = await run('plan', '--out', 'all.csv');
    expect(stdout).toMatch(/by folder\n +1 +7 B +x\\u001b\[2J\//);
    const rows = parse<{ key: string }>(read('all.csv'), { bom: true, columns: true });
    expect(rows.map(({ key }) => key).sort()).toEqual(
      [...FORMULAS.map((key) => `'${key}`), ...PLAIN, 'x\u001b[2J/a'].sort(),
    );

    expect((await entry('plan', '--out', 'all.ndjson')).breakdown.sizes).toMatchObject([{ objects: 16 }]);
    const lines = read('all.ndjson')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ key }) => key).sort()).toEqual([...FORMULAS, ...PLAIN, 'x\u001b[2J/a'].sort());
    expect(lines[0]).toMatchObject({ binding: 'uploads', verdict: 'in_grace', markedAt: null });

    expect(await run('plan', '--out', 'no/folder.csv')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--out'),
    });
    const before = read('all.csv');
    await site.pool.query('drop table files');
    expect((await run('plan', '--out', 'all.csv')).code).not.toBe(0);
    expect(read('all.csv')).toBe(before);
    expect(readdirSync(cwd).sort()).toEqual(['all.csv', 'all.ndjson', 'sweepfence.config.json']);
  });

  test('missing, explain, log and restore tell one story', async () => {
    const { site, run, entry, read, store } = await project(['a', 'b']);
    await site.collect();
    const { pass = '' } = await site.collect();
    await site.reference('a');
    const [missing, explain, log] = await Promise.all([
      run('missing'),
      run('explain', 'a'),
      run('log', '--out', 'log.csv'),
    ]);
    expect(missing.stdout).toMatch(/files\.key +"a"/);
    expect(explain.stdout).toMatch(new RegExp(`deleted\\n.*Referenced by files\\.key.*Pass ${pass} deleted it`, 's'));
    expect(log.stdout).toMatch(new RegExp(`${pass} +complete.*2 deleted.*\\n.*"a"\\n.*"b"`));
    expect(parse(read('log.csv'), { bom: true, columns: true })).toMatchObject([{ key: 'a' }, { key: 'b' }]);
    expect(await run('restore', 'a', 'never')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('"a": restored from the trash'),
    });
    expect(await entry('restore', '--pass', pass)).toMatchObject({ status: 'complete', restored: 1, exists: 1 });
    expect(await store.keys()).toEqual(expect.arrayContaining(['a', 'b']));
  });

  test.each(['before', 'after'])('a kill just %s the delete loses nothing', async (moment) => {
    const { site, config, cwd, store, entry } = await project(['a']);
    await site.collect();
    const adapter = pathToFileURL(join(import.meta.dirname, '../../fs/dist/index.js')).href;
    writeFileSync(
      join(cwd, 'dying.mjs'),
      `import { fsProvider } from ${JSON.stringify(adapter)};
       const config = ${JSON.stringify(config)};
       const real = fsProvider({ root: ${JSON.stringify(store.root)} });
       config.bindings[0].store = { ...real, async delete(objects, options) {
         if (objects[0].key !== 'a') return real.delete(objects, options);
         if (${moment === 'after'}) await real.delete(objects, options);
         process.kill(process.pid, 'SIGKILL');
       } };
       export default config;`,
    );
    const dying = sweepfence(['collect', '--config', 'dying.mjs'], { cwd });
    await dying;
    expect(dying.child.signalCode).toBe('SIGKILL');
    expect(await store.keys('_collector-trash/')).toHaveLength(1);
    expect(existsSync(join(store.root, 'a'))).toBe(moment === 'before');

    const [killed] = (await entry('log')).passes;
    expect(killed).toMatchObject({ report: null, deletes: [{ key: 'a', outcome: 'unconfirmed' }] });
    await site.pass(600_000);
    expect((await site.collect()).deleted).toBe(moment === 'before' ? 1 : 0);
    expect(await entry('restore', '--pass', killed.id)).toMatchObject({ restored: 1 });
    expect(readFileSync(join(store.root, 'a'), 'utf8')).toBe('a');
  });

  test.skipIf(lacks('chromium'))('the report shows the waste in a browser, with keys as text', async () => {
    const { site, store, run, cwd } = await project([]);
    const sizes = { 'videos/a/1': 6000, 'videos/b/1': 2000, [`${MARKUP}/${MARKUP}`]: 2000 };
    for (const [key, size] of Object.entries(sizes)) await store.write(key, Buffer.alloc(size));
    await site.pass(60_000);
    const { pass = '' } = await site.collect();
    expect((await run('report')).code).toBe(0);

    const browser = await chromium.launch({
      executablePath: requireProgram('chromium'),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true });
    const [url, events] = [pathToFileURL(join(cwd, 'sweepfence-report.html')).href, [] as string[]];
    page.on('request', (request) => events.push(request.url())).on('console', (line) => events.push(line.text()));
    await page.goto(url);

    expect(events).toEqual([url]);
    expect(await page.locator('img, script').count()).toBe(0);
    const text = await page.locator('main').innerText();
    for (const part of [`${MARKUP}/${MARKUP}`, pass, 'holds the claim, at epoch 1', 'a row names them'])
      expect(text).toContain(part);
    const tiles = page.locator('.tile');
    expect(await tiles.last().getAttribute('title')).toBe(`${MARKUP}/: 2 kB in 1`);
    const area = async (at: number) =>
      tiles
        .nth(at)
        .boundingBox()
        .then((box) => box!.width * box!.height);
    expect((await area(0)) / (await area(3))).toBeCloseTo(4, 0);
    await page.setViewportSize({ width: 375, height: 700 });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  });
});
