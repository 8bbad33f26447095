import { constants, type Stats, statSync } from 'node:fs';
import { chmod, copyFile, lchown, link, mkdir, open, rm, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type CallOptions, type CopyResult, type ObjectVersion, SweepfenceError } from '@sweepfence/core';
import { failedWith } from './errors.js';
import { stat } from './read.js';
import { type Root, versionOf } from './root.js';
import { temporaryName } from './temporary.js';

export async function putIfAbsent(
  root: Root,
  key: string,
  body: Uint8Array,
  options: CallOptions,
): Promise<'created' | 'exists'> {
  return withTemporary(root, key, async (temporary) => {
    await writeFile(temporary, body, { flag: 'wx', signal: options.signal });
    return (await publish(root, temporary, key, options)) ? 'created' : 'exists';
  });
}

/** No hard link to the source: that would share its write time, and any later write into it. */
export async function copy(root: Root, from: ObjectVersion, to: string, options: CallOptions): Promise<CopyResult> {
  const source = root.file(from.key);
  if (root.file(to)) return 'exists';
  if (!source || versionOf(source) !== from.version) return 'changed';
  const changed = (): boolean => stat(root, from.key)?.version !== from.version;
  return withTemporary(root, to, async (temporary) => {
    try {
      await copyFile(root.pathOf(from.key), temporary, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    } catch (error) {
      if (!changed()) throw error;
    }
    if (changed()) return 'changed';
    // Some systems copy the times too.
    await utimes(temporary, new Date(), new Date());
    await giveOwner(temporary, source);
    return (await publish(root, temporary, to, options)) ? 'copied' : 'exists';
  });
}

/** The temporary file lies beside the key, since a link cannot cross mounts. */
async function withTemporary<Result>(
  root: Root,
  key: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  root.requireExact(key);
  root.leftovers.sweep();
  await makeFolders(root, key);
  const temporary = join(dirname(root.pathOf(key)), temporaryName());
  try {
    return await work(temporary);
  } finally {
    await rm(temporary, { force: true });
    root.prune(key);
  }
}

/** One at a time, so as to pass through no link. Each is like its parent, so that the application can write there. */
async function makeFolders(root: Root, key: string): Promise<void> {
  for (let end = key.indexOf('/'); end >= 0; end = key.indexOf('/', end + 1)) {
    const folder = key.slice(0, end);
    const path = root.pathOf(folder);
    if (!root.look(folder)) {
      try {
        await mkdir(path);
        const parent = statSync(dirname(path));
        await giveOwner(path, parent);
        await chmod(path, parent.mode & 0o7777).catch(unlessForbidden);
        await flush(dirname(path));
      } catch (error) {
        if (!failedWith(error, 'EEXIST')) throw error;
      }
    }
    const stats = root.look(folder);
    if (stats?.isSymbolicLink()) throw root.linkInTheWay(folder);
    if (stats && !stats.isDirectory()) throw inTheWay(path, 'a folder');
  }
}

/** `link` never overwrites, as `rename` would, and shows no part of a file, as creating it in place would. */
async function publish(root: Root, temporary: string, key: string, { signal }: CallOptions): Promise<boolean> {
  await flush(temporary);
  signal.throwIfAborted();
  try {
    await link(temporary, root.pathOf(key));
  } catch (error) {
    if (failedWith(error, 'EPERM')) {
      throw new SweepfenceError(
        'store_unsupported',
        `${root.path} allows no hard links. Use a file system that has them.`,
        { cause: error },
      );
    }
    if (!failedWith(error, 'EEXIST')) throw error;
    if (root.look(key)?.isFile() === false) throw inTheWay(root.pathOf(key), 'a regular file');
    return false;
  }
  await flush(dirname(temporary));
  return true;
}

async function flush(path: string): Promise<void> {
  const file = await open(path, 'r');
  try {
    await file.sync();
  } catch (error) {
    // Windows and some network file systems cannot flush a folder.
    if (!failedWith(error, 'EINVAL', 'EPERM')) throw error;
  } finally {
    await file.close();
  }
}

function giveOwner(path: string, { uid, gid }: Stats): Promise<void> {
  return lchown(path, uid, gid).catch(unlessForbidden);
}

/** Only root can give a file away, and some file systems have no owners or modes. */
function unlessForbidden(error: unknown): void {
  if (!failedWith(error, 'EPERM', 'EINVAL', 'ENOTSUP')) throw error;
}

function inTheWay(path: string, wanted: string): SweepfenceError {
  return new SweepfenceError('bad_key', `${path} exists and is not ${wanted}. Move it away, or use another key.`);
}
