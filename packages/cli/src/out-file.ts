import { randomUUID } from 'node:crypto';
import { type FileHandle, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { SweepfenceError } from '@sweepfence/core';
import { messageOf } from '@sweepfence/core/internal';

/**
 * Lets `work` write a file, which takes its name only if `isWhole` says so: half a list must not pass for all of it.
 * The file is opened first, so that a bad path is refused before a long listing.
 */
export async function writingFile<Result>(
  path: string,
  work: (write: (text: string) => Promise<void>) => Promise<Result>,
  isWhole: (result: Result) => boolean = () => true,
): Promise<Result> {
  const existing = await stat(path).catch(() => undefined);
  const target = existing?.isFile() ? await realpath(path) : path;
  // A pipe or a device is written to, and never replaced.
  const draft = existing && !existing.isFile() ? target : `${target}.${randomUUID().slice(0, 8)}.partial`;
  const file: FileHandle = await open(draft, 'w', existing?.mode).catch((cause: unknown) => {
    const message = `--out: ${path} cannot be written (${messageOf(cause).split(',')[0]}). Name a file in a folder that exists.`;
    throw new SweepfenceError('bad_usage', message, { cause });
  });
  try {
    const result = await work((text) => file.appendFile(text)).finally(() => file.close());
    if (draft !== target && isWhole(result)) await rename(draft, target);
    return result;
  } finally {
    if (draft !== target) await rm(draft, { force: true });
  }
}
