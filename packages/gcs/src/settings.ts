import type { ExpiryRule } from '@sweepfence/core';

interface Condition {
  isLive?: boolean;
  numNewerVersions?: number;
  daysSinceNoncurrentTime?: number;
  noncurrentTimeBefore?: string;
  matchesPrefix?: string[];
}

export interface BucketResource {
  versioning?: { enabled?: boolean };
  softDeletePolicy?: { retentionDurationSeconds?: string };
  lifecycle?: { rule?: { action?: { type?: string }; condition?: Condition }[] };
}

export const BUCKET_FIELDS = 'versioning,softDeletePolicy,lifecycle';

export function keepsVersions({ versioning, softDeletePolicy }: BucketResource): boolean {
  return versioning?.enabled === true || Number(softDeletePolicy?.retentionDurationSeconds) > 0;
}

/** A rule reaches live and noncurrent objects alike, unless a condition can hold for only one of them. */
function reach(condition: Condition): ExpiryRule['expires'][] {
  const { isLive, numNewerVersions = 0, daysSinceNoncurrentTime, noncurrentTimeBefore } = condition;
  const onlyOld =
    isLive === false || numNewerVersions > 0 || (daysSinceNoncurrentTime ?? noncurrentTimeBefore) !== undefined;
  return [...(onlyOld ? [] : ['current' as const]), ...(isLive === true ? [] : ['noncurrent' as const])];
}

/** GCS rules have no names, so each goes by its position. */
export function expiryRules({ lifecycle }: BucketResource): ExpiryRule[] {
  return (lifecycle?.rule ?? []).flatMap(({ action, condition = {} }, index) => {
    if (action?.type !== 'Delete') return [];
    const prefixes = condition.matchesPrefix?.length ? condition.matchesPrefix : [''];
    return prefixes.flatMap((prefix) => reach(condition).map((expires) => ({ id: `#${index + 1}`, prefix, expires })));
  });
}
