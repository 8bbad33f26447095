import type { CallOptions, ExpiryRule } from '@sweepfence/core';
import type { Bucket } from './bucket.js';
import { answered, NOT_OFFERED } from './errors.js';
import sdk from './sdk.cjs';

/** Undefined if the bucket has never had versions. */
export async function versioning(
  bucket: Bucket,
  { signal }: CallOptions,
): Promise<'Enabled' | 'Suspended' | undefined> {
  if (bucket.isDirectory) return undefined;
  try {
    const command = new sdk.GetBucketVersioningCommand({ Bucket: bucket.name });
    return (await bucket.send(command, { signal, needs: 's3:GetBucketVersioning' })).Status || undefined;
  } catch (error) {
    if (answered(error, ...NOT_OFFERED)) return undefined;
    throw error;
  }
}

export async function expiryRules(bucket: Bucket, { signal }: CallOptions): Promise<ExpiryRule[]> {
  const command = new sdk.GetBucketLifecycleConfigurationCommand({ Bucket: bucket.name });
  const reply = await bucket
    .send(command, { signal, needs: 's3:GetLifecycleConfiguration' })
    .catch((error: unknown) => {
      if (!answered(error, 'NoSuchLifecycleConfiguration', ...NOT_OFFERED)) throw error;
    });
  const rules: ExpiryRule[] = [];
  for (const { Status, ID: id = '', Filter, Prefix, Expiration, NoncurrentVersionExpiration } of reply?.Rules ?? []) {
    // A rule for tagged objects covers no whole prefix, and never the fence, which has no tags.
    if (Status !== 'Enabled' || Filter?.Tag?.Key || Filter?.And?.Tags?.length) continue;
    const prefix = Filter?.And?.Prefix ?? Filter?.Prefix ?? Prefix ?? '';
    if (Expiration?.Days || Expiration?.Date) rules.push({ id, prefix, expires: 'current' });
    if (NoncurrentVersionExpiration) rules.push({ id, prefix, expires: 'noncurrent' });
  }
  return rules;
}
