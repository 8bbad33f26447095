import { unlinkSync } from 'node:fs';
import { type DeleteOptions, type DeleteResult, type ObjectVersion, SweepfenceError } from '@sweepfence/core';
import { Burst } from './burst.js';
import { failedWith, translate } from './errors.js';
import { Handles } from './handles.js';
import { type Root, versionOf } from './root.js';

const DELETED: DeleteResult = { status: 'deleted' };

export async function deleteFiles(
  root: Root,
  objects: readonly ObjectVersion[],
  { signal, permit }: DeleteOptions,
): Promise<DeleteResult[]> {
  const results: DeleteResult[] = [];
  const folders = new Set<string>();
  const burst = new Burst();
  const handles = new Handles(root.path);
  for (const object of objects) {
    if (burst.isOver) {
      await burst.rest(signal);
      folders.clear();
    }
    try {
      permit();
    } catch (error) {
      // A throw would lose the count of what is already deleted.
      if (results.length === 0 || !(error instanceof SweepfenceError)) throw error;
      return objects.map((_, index) => results[index] ?? { status: 'failed', error });
    }
    results.push(handles.holding(root.pathOf(object.key), () => deleteFile(root, object, folders)));
  }
  await handles.closed();
  root.leftovers.sweep();
  return results;
}

/** No system has a conditional unlink. Nothing of ours runs between the look and the unlink. */
function deleteFile(root: Root, { key, version }: ObjectVersion, folders: Set<string>): DeleteResult {
  try {
    const stats = root.file(key, folders);
    if (!stats) return DELETED;
    if (versionOf(stats) !== version) return { status: 'changed' };
    unlinkSync(root.pathOf(key));
    root.prune(key);
    return DELETED;
  } catch (native) {
    if (failedWith(native, 'ENOENT')) return DELETED;
    const error = translate(native);
    if (error instanceof SweepfenceError) return { status: 'failed', error };
    throw error;
  }
}
