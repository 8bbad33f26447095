import type { StoredObject } from '../provider.js';

/** The keys above `after`, up to and including `through`, in byte order. `''` and null are the open ends. */
export interface KeyRange {
  readonly after: string;
  readonly through: string | null;
}

export const ALL_KEYS: KeyRange = { after: '', through: null };

/** Everything that the store holds in one range, in key order. A key's versions never straddle two pages. */
export interface RangePage extends KeyRange {
  readonly objects: readonly StoredObject[];
  /** `Runtime.elapsed` just before the earliest request that showed these objects. */
  readonly seenAt: number;
}

export interface RangeListing {
  readonly prefix: string;
  /** In order and disjoint. The pages cover exactly these, each key once. */
  readonly ranges: readonly KeyRange[];
  readonly versions: boolean;
  /** The most requests under way at once. */
  readonly concurrency: number;
  /** Pages arrive in any order. A slow call holds the listing back, and a failed one ends it. */
  readonly onPage: (page: RangePage) => Promise<void>;
}
