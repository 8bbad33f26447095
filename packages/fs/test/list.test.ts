import { chmodSync, mkdirSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { fsProvider } from '@sweepfence/fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { call, deleting, folderWith, keysOf, unprivileged, write } from './folder.js';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, readdirSync: vi.fn(fs.readdirSync) };
});
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  return { ...fs, readdir: vi.fn(fs.readdir) };
});

const byBytes = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

test('any tree is listed in byte order, from any start key, in pages of any size', async () => {
  const letters = ['a', 'a', '-', ' ', '0', '\uff5e', '😀'];
  const name = fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 2 });
  const key = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const start = fc.string({ unit: fc.constantFrom(...letters, '/', '/'), maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(key, { maxLength: 25, size: 'max' }),
      fc.array(start, { minLength: 8 }),
      fc.integer({ min: 1, max: 6 }),
      async (all, starts, limit) => {
        const keys = all.filter((file) => !all.some((other) => other.startsWith(`${file}/`))).sort(byBytes);
        const { provider } = folderWith(...keys);
        for (const prefix of ['', 'a/']) {
          for (const startAfter of ['', ...starts.map((text) => prefix + text)]) {
            const expected = keys.filter((each) => each.startsWith(prefix) && byBytes(each, startAfter) > 0);
            expect(await keysOf(provider, { prefix, startAfter, limit })).toEqual(expected);
          }
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('a large folder is read once for all its pages, while its files are being deleted', async () => {
  const keys = Array.from({ length: 1200 }, (_, index) => `${1000 + index}-${'x'.repeat(60)}`);
  const { provider, path } = folderWith(...keys);
  vi.clearAllMocks();
  const first = await provider.list({ prefix: '', limit: 100 }, call);
  await provider.delete(first.objects, deleting);
  rmSync(path(keys.at(-1)));
  expect(await keysOf(provider, { limit: 100, cursor: first.cursor })).toEqual(keys.slice(100, -1));
  expect(vi.mocked(readdir).mock.calls.length + vi.mocked(readdirSync).mock.calls.length).toBe(1);
});

test('a cursor can be used again, and by another provider', async () => {
  const { provider, root } = folderWith('a/1', 'a/2', 'b');
  const { cursor } = await provider.list({ prefix: '', limit: 1 }, call);
  for (const each of [provider, provider, fsProvider({ root })])
    expect(await keysOf(each, { cursor })).toEqual(['a/2', 'b']);
});

test('a page that runs out of time among empty folders ends early, and the next goes on', async () => {
  const { provider, path } = folderWith('z');
  for (const name of 'abcdef') mkdirSync(path(`${name}/${name}`), { recursive: true });
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 3000));
  try {
    expect(await provider.list({ prefix: '' }, call)).toEqual({ objects: [], cursor: expect.any(String) });
    expect(await keysOf(provider)).toEqual(['z']);
  } finally {
    clock.mockRestore();
  }
});

test('a listing gives the size, the modification time and the version of stat', async () => {
  const { provider, path, stat } = folderWith('a/file');
  utimesSync(path('a/file'), 5, 1_700_000_000.25);
  const expected = { key: 'a/file', size: 6, writtenAt: 1_700_000_000_250, version: (await stat('a/file')).version };
  expect(await provider.list({ prefix: 'a/', versions: true }, call)).toEqual({ objects: [expected] });
});

test('a prefix that is missing, or is a file, holds nothing', async () => {
  const { provider } = folderWith('file', 'images2/a');
  for (const prefix of ['images/', 'file/', 'file/below/']) expect(await keysOf(provider, { prefix })).toEqual([]);
});

test('a name that is not UTF-8 is never listed, and hides no other file', async () => {
  const { provider, root } = folderWith('a\ufffd', 'z');
  for (const name of ['a\xff', 'a\xfe', 'b\xff']) writeFileSync(Buffer.from(`${root}/${name}`, 'latin1'), '');
  mkdirSync(Buffer.from(`${root}/c\xff`, 'latin1'));
  const { objects } = await provider.list({ prefix: '' }, call);
  expect(objects.map(({ key }) => key)).toEqual(['a\ufffd', 'z']);
  await provider.delete(objects, deleting);
  expect(readdirSync(root, 'latin1')).toEqual(['a\xfe', 'a\xff', 'b\xff', 'c\xff']);
});

test.each([0o000, 0o400])('an unreadable folder is an error, not a shorter list (mode %i)', async (mode) => {
  const { provider, path } = folderWith('a', 'locked/b');
  chmodSync(path('locked'), mode);
  await unprivileged(() =>
    expect(keysOf(provider)).rejects.toMatchObject({
      code: 'store_denied',
      message: expect.stringContaining(path('locked')),
    }),
  ).finally(() => chmodSync(path('locked'), 0o700));
});

test('a folder that becomes a link between two pages is not followed', async () => {
  const { provider, path } = folderWith('a/1', 'a/2', 'b');
  const outside = folderWith();
  write(outside.root, ['2', '3']);
  const { cursor } = await provider.list({ prefix: '', limit: 1 }, call);
  rmSync(path('a'), { recursive: true });
  symlinkSync(outside.root, path('a'));
  expect(await keysOf(provider, { cursor })).toEqual(['b']);
});
