import { type ObjectVersion, type StoredObject, SweepfenceError } from '@sweepfence/core';

/** Numbers of 64 bits come as strings. */
export interface ObjectResource {
  name: string;
  generation: string;
  /** A server built on protocol buffers leaves out a zero. */
  size?: string;
  timeCreated: string;
  timeDeleted?: string;
}

export const OBJECT_FIELDS = 'name,generation,size,timeCreated,timeDeleted';

/** `updated` also moves when only the metadata does, so the write time is `timeCreated`. */
export function describe({ name, generation, size = '0', timeCreated }: ObjectResource): StoredObject {
  return { key: name, version: String(generation), size: Number(size), writtenAt: Date.parse(timeCreated) };
}

/** A key's generations come in rising order, and Google's test bench sets no `timeDeleted`. */
export function describeVersion(item: ObjectResource, index: number, items: readonly ObjectResource[]): StoredObject {
  const noncurrent = item.timeDeleted !== undefined || items[index + 1]?.name === item.name;
  return noncurrent ? { ...describe(item), noncurrent } : describe(item);
}

export function checkedKey(key: string): string {
  const refused = /[\r\n]|^\.\.?$|^\.well-known\/acme-challenge\//.test(key) || Buffer.byteLength(key) > 1024;
  if (!refused) return key;
  throw new SweepfenceError(
    'bad_key',
    `GCS cannot hold ${JSON.stringify(key)}: a name has at most 1,024 bytes and no line break, and is not reserved.`,
  );
}

export function objectPath(key: string): string {
  return `/o/${encodeURIComponent(checkedKey(key))}`;
}

/** An empty generation, or 0, would leave the request unpinned. */
export function generationOf({ key, version }: ObjectVersion): string {
  if (/^[1-9]\d*$/.test(version)) return version;
  throw new SweepfenceError('store_failed', `${JSON.stringify(version)} is no generation of ${JSON.stringify(key)}.`);
}
