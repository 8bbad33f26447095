import { lacks, NO_WAITS, numbered, world } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';

const CDN = 'https://cdn.example.com/';
const FILES = { table: 'files', column: 'key' };

describe.skipIf(lacks('postgres'))('near misses', () => {
  test('are kept, and the report names their source and no signature', async () => {
    const { site, live, upload, keys } = await world();
    await live('upload/a.jpg');
    upload('x/1.jpg', 'x/2.jpg', 'upload/b.jpg', 'orphan');
    await site.reference(
      's3a://b/x/1.jpg',
      'https://user:secret@old-cdn/x/2.jpg?signature=secret',
      '/srv/app/upload/b.jpg',
    );
    await site.collect();
    const report = await site.collect();
    expect(report).toMatchObject({ status: 'complete', deleted: 1, missing: 3, kept: { near_miss: 3 } });
    expect(report.nearMisses).toContainEqual({
      key: 'upload/b.jpg',
      reference: '/srv/app/upload/b.jpg',
      source: 'files.key',
    });
    expect(JSON.stringify(report)).not.toContain('secret');
    expect(keys()).toEqual(['upload/a.jpg', 'upload/b.jpg', 'x/1.jpg', 'x/2.jpg']);
  });

  test('come only from references that name no object', async () => {
    const { site, live, upload, keys } = await world();
    await live('a b', 'photo.jpg');
    upload('a+b', 'a%20b', 'A B', 'thumb/photo.jpg');
    await site.collect();
    await site.collect();
    expect(keys()).toEqual(['a b', 'photo.jpg']);
  });

  test('count a URL in a text that lies under no base URL', async () => {
    const { site, upload, keys } = await world({
      ...NO_WAITS,
      references: [{ table: 'files', column: 'key', baseUrls: ['https://cdn/'], extract: true }],
    });
    upload('a.png', 'b.png', 'c.png', 'd.png');
    await site.reference('https://cdn/a.png', 'See http://old-cdn/b.png, or', '<img src="/media/c.png">');
    await site.collect();
    await site.collect();
    expect(keys()).toEqual(['a.png', 'b.png', 'c.png']);
  });

  test('that appear after the mark stop a delete during the listing, and restart the grace', async () => {
    const { site, store, live, upload, keys } = await world();
    store.pageSize = 500;
    store.capabilities.listConcurrency = 1;
    await live('a', ...numbered('live/', 6000));
    upload(...numbered('b/', 1500));
    await site.collect();
    await site.reference('https://old-cdn/B/0600');
    expect(await site.collect()).toMatchObject({ deleted: 1499, kept: { near_miss: 1 } });
    await site.pool.query(`delete from files where key like 'https:%'`);
    expect(await site.collect()).toMatchObject({ deleted: 0, marked: 1 });
    expect(keys()).toContain('b/0600');
  });

  test.each([
    ['a raw #', {}, `${CDN}Invoice #12.pdf`, 'Invoice #12.pdf'],
    ['a raw ?', {}, `${CDN}why?.png`, 'why?.png'],
    ['a list with queries', {}, `${CDN}a.jpg?v=1,${CDN}b.jpg?v=1`, 'b.jpg'],
    ['JSON escapes in text', { extract: true }, '{"src":"https:\\/\\/cdn.example.com\\/caf\\u00e9.jpg"}', 'café.jpg'],
    ['a named entity', { extract: true }, `<img src="${CDN}caf&eacute;.jpg">`, 'café.jpg'],
    ['a numeric entity', { extract: true }, `<img src="${CDN}caf&#233;.jpg">`, 'café.jpg'],
    ['&#38;', { extract: true }, `<img src="${CDN}R&#038;D.jpg">`, 'R&D.jpg'],
    ['a Markdown escape', { extract: true }, `![](${CDN}shot\\(1\\).png)`, 'shot(1).png'],
    ['a relative srcset', { extract: true }, `<img src="/a.jpg" srcset="/a.jpg 1x, /a2.jpg 2x">`, 'a2.jpg'],
    ['JSON text with no base', { baseUrls: [] }, '["x/caf\\u00e9.jpg"]', 'x/café.jpg'],
    ['JSON text of bare ids', { baseUrls: [] }, '["k3j4h5g6","z9y8x7w6"]', 'k3j4h5g6'],
    ['a prefix that ends within a name', { match: 'prefix' }, 'https://old-cdn/th/a_', 'th/a_small.png'],
    ['a bare host after prepend', { baseUrls: [], prepend: 'up/' }, 'cdn.example.com/a.jpg', 'up/a.jpg'],
  ])('a spelling keeps its object: %s', async (_, options, value, key) => {
    const { site, live, upload, keys } = await world({
      ...NO_WAITS,
      references: [FILES, { table: 'posts', column: 'body', baseUrls: [CDN], ...options }],
    });
    await site.pool.query('create table posts (body text)');
    await site.pool.query('insert into posts values ($1)', [value]);
    await live('live');
    upload(key);
    await site.collect();
    await site.collect();
    expect(keys()).toContain(key);
  });

  test('a resumed pass sees a near miss that was added since', async () => {
    const { site, store, live, upload, keys } = await world({ ...NO_WAITS, concurrency: 1 });
    await live(...numbered('live/', 40));
    upload('a/old.jpg');
    await site.collect();
    store.pageSize = 5;
    const stop = new AbortController();
    await site.collect({ signal: stop.signal, onProgress: ({ listed }) => listed >= 15 && stop.abort() });
    await site.reference(`${CDN}a/old.jpg`);
    await site.collect();
    expect(keys()).toContain('a/old.jpg');
  });
});
