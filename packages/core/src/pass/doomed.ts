import type { ObjectVersion } from '../provider.js';
import type { Orphan } from './orphan.js';

/** An orphan on its way out. */
export interface Doomed extends Orphan {
  older: Set<string> | undefined;
  trashKey: string | undefined;
  attempts: number;
  /** It has its share of the limit. */
  admitted: boolean;
  /** An attempt may have worked. */
  unsure: boolean;
  done: boolean;
}

export type Target = ObjectVersion & { doomed: Doomed };

export function isOpen({ done }: Doomed): boolean {
  return !done;
}

export function doom(
  { key, version, size, writtenAt, history, markedAt, retained, seenAt }: Orphan,
  unsure: boolean,
): Doomed {
  const older = history && new Set(history.older);
  const state = { trashKey: undefined, attempts: 0, admitted: false, unsure, done: false };
  return { key, version, size, writtenAt, history, markedAt, retained, seenAt, older, ...state };
}

/** The newest version goes in a later round than the others, once they are known to be gone. */
export function targetsOf(doomed: Doomed): Target[] {
  const { key, older } = doomed;
  return older?.size
    ? [...older].map((version) => ({ key, version, doomed }))
    : [{ key, version: doomed.version, doomed }];
}
