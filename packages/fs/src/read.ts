import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import type { CallOptions, ObjectVersion, StoredObject } from '@sweepfence/core';
import { failedWith } from './errors.js';
import { objectOf, type Root, versionOf } from './root.js';

export function stat(root: Root, key: string): StoredObject | null {
  const stats = root.file(key);
  return stats ? objectOf(key, stats) : null;
}

export async function get(
  root: Root,
  { key, version }: ObjectVersion,
  { signal }: CallOptions,
): Promise<Uint8Array | null> {
  if (stat(root, key)?.version !== version) return null;
  try {
    const file = await open(root.pathOf(key), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const body = await file.readFile({ signal });
      // It may have been replaced before it was opened, or written to since.
      return versionOf(await file.stat()) === version
        ? new Uint8Array(body.buffer, body.byteOffset, body.length)
        : null;
    } finally {
      await file.close();
    }
  } catch (error) {
    if (failedWith(error, 'ENOENT', 'ELOOP')) return null;
    throw error;
  }
}
