import type { MarkedObject } from '../ledger.js';
import type { StoredObject } from '../provider.js';

/** One key. With `purgeVersions` it stands for all of the key's versions, and `size` is their sum. */
export interface Listed extends MarkedObject {
  readonly size: number;
  readonly history?: History | undefined;
  readonly linksTo?: string | undefined;
}

export interface History {
  /** The size of the current object, or null if the key has only what a delete left behind. */
  readonly currentSize: number | null;
  /** Every version but `version`, which must go last or it would uncover one of these. */
  readonly older: readonly string[];
}

export interface Orphan extends Listed {
  /** Null unless this very version has a mark. */
  readonly markedAt: number | null;
  readonly retained: boolean;
  /** `Runtime.elapsed` when it was last seen in the store. */
  seenAt: number;
}

export function groupVersions(entries: readonly StoredObject[]): Listed[] {
  const groups: Listed[] = [];
  for (let start = 0, end = 0; start < entries.length; start = end) {
    while (entries[end]?.key === entries[start]?.key) end++;
    const versions = entries.slice(start, end);
    const newest =
      versions.find(({ noncurrent }) => !noncurrent) ?? versions.reduce((a, b) => (b.writtenAt > a.writtenAt ? b : a));
    groups.push({
      key: newest.key,
      version: newest.version,
      linksTo: newest.linksTo,
      writtenAt: versions.reduce((time, { writtenAt }) => Math.max(time, writtenAt), newest.writtenAt),
      size: versions.reduce((sum, { size }) => sum + size, 0),
      history: {
        currentSize: newest.noncurrent || newest.deleteMarker ? null : newest.size,
        older: versions.filter((entry) => entry !== newest).map(({ version }) => version),
      },
    });
  }
  return groups;
}

/** Whether `stat` shows what the listing did. Its time may be rounded down, and its version is not a listed one's. */
export function isUnchanged(orphan: Listed, current: StoredObject | null): boolean {
  if (orphan.history?.currentSize === null) return current === null;
  if (!current || Math.floor(current.writtenAt / 1000) !== Math.floor(orphan.writtenAt / 1000)) return false;
  if (current.writtenAt >= orphan.writtenAt + 1) return false;
  return orphan.history ? current.size === orphan.history.currentSize : current.version === orphan.version;
}

type Packed = [string, string, number, number | null, number | null, 0 | 1, History?];

/** For scratch space. `seenAt` means something only to the process that saw it, which `observer` names. */
export function packOrphans(orphans: readonly Orphan[], observer: string): string {
  const rows = orphans.map(({ key, version, size, writtenAt, markedAt, retained, history }): Packed => {
    const row: Packed = [key, version, size, writtenAt, markedAt, retained ? 1 : 0];
    if (history) row[6] = history;
    return row;
  });
  return JSON.stringify([observer, orphans[0]?.seenAt, rows]);
}

export function unpackOrphans(body: string, observer: string): Orphan[] {
  const [seenBy, seenAt, rows] = JSON.parse(body) as [string, number | null, Packed[]];
  return rows.map(([key, version, size, writtenAt, markedAt, retained, history]) => ({
    key,
    version,
    size,
    writtenAt: writtenAt ?? Number.NaN,
    history,
    markedAt,
    retained: retained === 1,
    seenAt: seenBy === observer && seenAt !== null ? seenAt : Number.NEGATIVE_INFINITY,
  }));
}
