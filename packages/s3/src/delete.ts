import { DeleteObjectCommand } from '@aws-sdk/client-s3';
import { type DeleteOptions, type DeleteResult, hasCode, type ObjectVersion, SweepfenceError } from '@sweepfence/core';
import pMap from 'p-map';
import type { Bucket } from './bucket.js';
import { DELETED, deleteBatch, fitsBatch, needsOf, resultOf, type Target } from './delete-batch.js';
import { answered } from './errors.js';
import { keyFault, meetServer } from './keys.js';
import { head } from './objects.js';
import { versioning } from './settings.js';
import { parseVersion, versionOf } from './version.js';

const SINGLE_REQUESTS = { concurrency: 8 };

export async function deleteObjects(
  bucket: Bucket,
  objects: readonly ObjectVersion[],
  options: DeleteOptions,
): Promise<DeleteResult[]> {
  await meetServer(
    bucket,
    objects.map(({ key }) => key),
    options,
  );
  const targets = objects.map(({ key, version }): Target => {
    const { etag, id } = parseVersion(version);
    const error = keyFault(bucket, key);
    // The current object of a key is never a delete marker, so such a version pins nothing.
    const result: DeleteResult | undefined = error
      ? { status: 'failed', error }
      : etag || (id && options.purge)
        ? undefined
        : { status: 'changed' };
    return { key, etag, id: options.purge ? id : undefined, result };
  });
  const open = (): Target[] => targets.filter(({ result }) => !result);
  await pinNullVersions(
    bucket,
    open().filter(({ id }) => id === 'null'),
    options,
  );
  await send(bucket, open(), options);

  const refused = targets.filter(
    ({ id, result }) =>
      !id && result?.status === 'failed' && answered(result.error, 'NotImplemented', 'MalformedXML', 501),
  );
  if (refused.some(({ pinned }) => pinned)) {
    // A server that refuses the condition is treated like the many that ignore it, which the collector tests for.
    await send(bucket, refused, options, false);
    if (refused.some(({ result }) => result === DELETED)) bucket.acceptsDeleteConditions = false;
  }
  // With nothing sent or deleted, a throw tells as much, and keeps a fault of the whole bucket in one piece.
  const results = targets.map(({ result }) => result as DeleteResult);
  const [first] = results;
  if (first?.status === 'failed' && hasCode(first.error, 'store_missing')) throw first.error;
  return results;
}

/** The id `null` is used again whenever versioning is not on, so it alone does not name one version. */
async function pinNullVersions(bucket: Bucket, targets: Target[], options: DeleteOptions): Promise<void> {
  if (targets.length === 0) return;
  const status = await versioning(bucket, options).catch((error: unknown) => {
    if (!hasCode(error, 'store_denied')) throw error;
    return 'Suspended';
  });
  if (status === 'Enabled') return;
  if (status === undefined && targets.every(({ etag }) => etag)) {
    for (const target of targets) target.id = undefined;
    return;
  }
  await pMap(
    targets,
    async (target) => {
      const found = await head(bucket, target, options);
      if (found && versionOf(found.ETag) !== target.etag) target.result = { status: 'changed' };
    },
    SINGLE_REQUESTS,
  );
}

/** Gives every target its result. S3 tests an ETag only against the current version, so an id goes without one. */
async function send(
  bucket: Bucket,
  targets: Target[],
  options: DeleteOptions,
  pin = bucket.acceptsDeleteConditions,
): Promise<void> {
  for (const target of targets) target.pinned = pin && !target.id;
  const attempt = (group: Target[], request: Promise<void>): Promise<void> =>
    request.catch((error: unknown) => {
      if (!(error instanceof SweepfenceError)) throw error;
      for (const target of group)
        target.result = group.length === 1 && !fitsBatch(target) ? resultOf(error) : { status: 'failed', error };
    });
  const batch = targets.filter(fitsBatch);
  if (batch.length > 0) await attempt(batch, deleteBatch(bucket, batch, options));
  const singles = targets.filter((target) => !fitsBatch(target));
  await pMap(singles, (target) => attempt([target], deleteOne(bucket, target, options)), SINGLE_REQUESTS);
}

async function deleteOne(bucket: Bucket, target: Target, { signal, permit }: DeleteOptions): Promise<void> {
  const IfMatch = target.pinned ? `"${target.etag}"` : undefined;
  const command = new DeleteObjectCommand({ Bucket: bucket.name, Key: target.key, VersionId: target.id, IfMatch });
  await bucket.send(command, { signal, permit, needs: needsOf(target) });
  target.result = DELETED;
}
