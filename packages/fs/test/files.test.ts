import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { relative } from 'node:path';
import { SweepfenceError } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';
import { describe, expect, test } from 'vitest';
import { call, deleting, folderWith, keysOf, unprivileged, write } from './folder.js';

const body = Buffer.from('new');
const badKey = { code: 'bad_key' };

describe('the root', () => {
  test('is the location, as an absolute path, and may be a link', async () => {
    const { root } = folderWith('a/b');
    expect(fsProvider({ root: `${relative('.', root)}/` }).location).toBe(root);
    const link = folderWith().path('current');
    symlinkSync(root, link);
    expect(await keysOf(fsProvider({ root: link }))).toEqual(['a/b']);
    expect(() => fsProvider({ root: '' })).toThrow('needs `root`');
  });

  test.each(['missing', 'file', 'file/below'])('is store_missing for every call when it is %s', async (name) => {
    const { path, entries } = folderWith('file');
    const provider = fsProvider({ root: path(name) });
    const object = { key: 'a', version: '1', size: 1 };
    for (const request of [
      () => provider.list({ prefix: '' }, call),
      () => provider.stat('a', call),
      () => provider.get(object, call),
      () => provider.putIfAbsent('a/b', body, call),
      () => provider.delete([object], deleting),
      () => provider.copy(object, 'b', call),
    ]) {
      await expect(request()).rejects.toMatchObject({ code: 'store_missing' });
    }
    expect(entries()).toEqual(['file']);
  });

  test('is never left through a link', async () => {
    const outside = folderWith('secret');
    const { provider, path } = folderWith('own');
    symlinkSync(outside.root, path('folder'));
    symlinkSync(outside.path('secret'), path('file'));
    symlinkSync(outside.path('absent'), path('dangling'));
    const secret = await outside.stat('secret');

    expect(await keysOf(provider)).toEqual(['own']);
    await expect(keysOf(provider, { prefix: 'folder/' })).rejects.toThrow('symbolic link');
    expect(await provider.get({ ...secret, key: 'file' }, call)).toBeNull();
    await expect(provider.get({ ...secret, key: 'folder/secret' }, call)).rejects.toMatchObject(badKey);
    expect(await provider.copy({ ...secret, key: 'file' }, 'copy', call)).toBe('changed');
    for (const key of ['folder/new', 'folder/deep/new', 'dangling']) {
      await expect(provider.putIfAbsent(key, body, call)).rejects.toMatchObject(badKey);
    }
    const [result] = await provider.delete(
      [
        { ...secret, key: 'folder/secret' },
        { ...secret, key: 'file' },
      ],
      deleting,
    );
    expect(result).toMatchObject({ status: 'failed', error: badKey });
    expect(outside.entries()).toEqual(['secret']);
    expect(readFileSync(path('file'), 'utf8')).toBe('secret');
  });
});

test.each(['a//b', 'a/./b', 'a/x/../b', '/a/b', 'a/b/', '../a/b', 'a/b\0', 'a/\ud800', 'x'.repeat(300)])(
  'the key %j is refused, and never hits another file',
  async (key) => {
    const { provider, stat, entries } = folderWith('a/b');
    await expect(provider.putIfAbsent(key, body, call)).rejects.toMatchObject(badKey);
    const results = await provider.delete([{ ...(await stat('a/b')), key }], deleting);
    expect(results).toMatchObject([{ status: 'failed', error: badKey }]);
    expect(entries()).toEqual(['a', 'a/b']);
  },
);

test('a version survives a chmod and a hard link, and no change of content', async () => {
  const { provider, path, stat } = folderWith('a', 'b');
  for (const key of ['a', 'b']) utimesSync(path(key), 1, 1);
  const before = await stat('a');
  chmodSync(path('a'), 0o600);
  linkSync(path('a'), path('backup'));
  expect(await stat('a')).toEqual(before);

  renameSync(path('b'), path('a'));
  expect(await provider.get(before, call)).toBeNull();
  expect(await provider.delete([before], deleting)).toEqual([{ status: 'changed' }]);
  const replaced = await stat('a');
  writeFileSync(path('a'), 'c');
  expect(await provider.delete([replaced], deleting)).toEqual([{ status: 'changed' }]);
  expect(readFileSync(path('a'), 'utf8')).toBe('c');
});

describe('delete', () => {
  test('leaves emptied folders for the application to write into', async () => {
    const { provider, stat, entries } = folderWith('a/b/c');
    await provider.delete([await stat('a/b/c')], deleting);
    expect(entries()).toEqual(['a', 'a/b']);
  });

  test("removes emptied folders inside the collector's own", async () => {
    const trash = 'p/_collector-trash';
    const { provider, stat, entries } = folderWith(`${trash}/1/a/b`, `${trash}/2/a`, `${trash}/2/b`);
    await provider.delete([await stat(`${trash}/1/a/b`), await stat(`${trash}/2/a`)], deleting);
    expect(entries()).toEqual(['p', trash, `${trash}/2`, `${trash}/2/b`]);
  });

  test('stops once the permit ends, and still reports what it deleted', async () => {
    const { provider, entries } = folderWith('a', 'b', 'c');
    const error = new SweepfenceError('store_unavailable', 'too late');
    const permit = () => {
      if (entries().length < 3) throw error;
    };
    const { objects } = await provider.list({ prefix: '' }, call);
    const failed = { status: 'failed', error };
    expect(await provider.delete(objects, { ...deleting, permit })).toEqual([{ status: 'deleted' }, failed, failed]);
    expect(entries()).toEqual(['b', 'c']);
  });

  test('goes on after a file that it may not remove', async () => {
    const { provider, path } = folderWith('locked/a', 'open/b');
    chmodSync(path('locked'), 0o555);
    chmodSync(path('open'), 0o777);
    await unprivileged(async () => {
      const results = await provider.delete((await provider.list({ prefix: '' }, call)).objects, deleting);
      expect(results).toMatchObject([{ status: 'failed', error: { code: 'store_denied' } }, { status: 'deleted' }]);
    }).finally(() => chmodSync(path('locked'), 0o755));
  });
});

describe('copy', () => {
  test('makes a file of its own, with the same owner and mode, in folders like their parent', async () => {
    const { provider, root, path, stat } = folderWith();
    await unprivileged(async () => write(root, ['a']));
    chmodSync(root, 0o775);
    chmodSync(path('a'), 0o640);
    utimesSync(path('a'), 1, 1);
    expect(await provider.copy(await stat('a'), 'trash/1/a', call)).toBe('copied');
    writeFileSync(path('a'), 'written in place');

    expect(readFileSync(path('trash/1/a'), 'utf8')).toBe('a');
    expect((await stat('trash/1/a')).writtenAt).toBeGreaterThan(Date.now() - 600_000);
    const access = (key) => [statSync(path(key)).uid, statSync(path(key)).mode];
    expect([access('trash/1/a'), access('trash/1')]).toEqual([access('a'), access('')]);
  });

  test('has one winner among racers, and leaves no temporary file', async () => {
    const keys = Array.from('abcdefgh');
    const { provider, path, stat, entries } = folderWith(...keys);
    const sources = await Promise.all(keys.map(stat));
    const results = await Promise.all(sources.map((source) => provider.copy(source, 'z', call)));
    expect(results.toSorted()).toEqual(['copied', ...Array(7).fill('exists')]);
    expect(readFileSync(path('z'), 'utf8')).toBe(keys[results.indexOf('copied')]);
    expect(entries()).toEqual([...keys, 'z']);
  });

  test('publishes nothing if the source changes after it began', async () => {
    const { provider, path, stat, entries } = folderWith('a');
    const copying = provider.copy(await stat('a'), 'b', call);
    writeFileSync(path('a'), 'changed');
    expect(await copying).toBe('changed');
    expect(entries()).toEqual(['a']);
  });
});

test('the temporary files of a killed process are never listed, and go with the next write once they are old', async () => {
  const [old, fresh] = [0, 1].map(() => `far/.sweepfence-${randomUUID()}.tmp`);
  const { provider, path, entries } = folderWith(old, fresh, '.sweepfence-notes.tmp');
  utimesSync(path(old), 1, 1);
  expect(await keysOf(provider)).toEqual(['.sweepfence-notes.tmp']);
  expect(entries()).toContain(old);
  await provider.putIfAbsent('new', body, call);
  expect(entries()).toEqual(['.sweepfence-notes.tmp', 'far', fresh, 'new']);
  await expect(provider.putIfAbsent(old, body, call)).rejects.toMatchObject(badKey);
});

test('a delete leaves no handle open, whatever became of the file', async () => {
  const { provider, stat, path } = folderWith('deleted', 'changed', 'gone');
  const objects = await Promise.all(['deleted', 'changed', 'gone'].map(stat));
  writeFileSync(path('changed'), 'anew');
  rmSync(path('gone'));
  const before = readdirSync('/dev/fd').length;
  const results = await provider.delete(objects, deleting);
  expect(results.map(({ status }) => status)).toEqual(['deleted', 'changed', 'deleted']);
  expect(readdirSync('/dev/fd')).toHaveLength(before);
});
