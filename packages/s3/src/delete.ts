import { type DeleteOptions, type DeleteResult, type ObjectVersion, SweepfenceError } from '@sweepfence/core';
import { hasCode } from '@sweepfence/core/internal';
import pMap from 'p-map';
import type { Bucket } from './bucket.js';
import { CHANGED, DELETED, deleteBatch, fitsBatch, needsOf, resultOf, type Target } from './delete-batch.js';
import { answered, mayHaveWorked } from './errors.js';
import { badKey, keyFault, meetServer } from './keys.js';
import { head } from './objects.js';
import sdk from './sdk.cjs';
import { versioning } from './settings.js';
import { parseVersion, versionOf } from './version.js';

const SINGLE_REQUESTS = { concurrency: 8 };

export async function deleteObjects(
  bucket: Bucket,
  objects: readonly ObjectVersion[],
  options: DeleteOptions,
): Promise<DeleteResult[]> {
  for (const { key } of bucket.server === undefined ? objects : []) await meetServer(bucket, key, options);
  const targets = objects.map((object) => targetOf(bucket, object, options.purge));
  const open = (): Target[] => targets.filter(({ result }) => !result);
  await pinNullVersions(bucket, open(), options);

  const sent = open();
  await sendBatch(bucket, sent.filter(fitsBatch), options);
  const singles = sent.filter((target) => !fitsBatch(target));
  pin(singles, bucket.takesDeleteConditions ?? true);
  await pMap(singles, (target) => deleteOne(bucket, target, options), SINGLE_REQUESTS);

  // A condition also fails where there is no object, or only a delete marker.
  const recheck = async (target: Target): Promise<void> => {
    if ((await head(bucket, target, options).catch(() => undefined)) === null) target.result = DELETED;
  };
  await pMap(
    sent.filter(({ result }) => result === CHANGED),
    recheck,
    SINGLE_REQUESTS,
  );
  return targets.map(({ result }) => result as DeleteResult);
}

function targetOf(bucket: Bucket, { key, version }: ObjectVersion, purge: boolean): Target {
  const { etag, id } = parseVersion(version);
  const target: Target = { key, etag, id: purge ? id : undefined, pinned: false, result: undefined };
  const isRespelled = key.includes('\ufffd') && bucket.ignoresEncoding[id ? 'versions' : 'objects'];
  const error = isRespelled
    ? badKey(bucket, key, 'this server lists U+FFFD for any character that XML cannot carry')
    : keyFault(bucket, key);
  if (error) target.result = { status: 'failed', error };
  // With neither, the request would take whatever the key holds.
  else if (!etag && !target.id) target.result = CHANGED;
  return target;
}

/** The id `null` is used again whenever versioning is not on, so it alone does not name one version. */
async function pinNullVersions(bucket: Bucket, all: Target[], options: DeleteOptions): Promise<void> {
  const targets = all.filter(({ id }) => id === 'null');
  if (targets.length === 0) return;
  const status = await versioning(bucket, options).catch((error: unknown) => {
    if (!hasCode(error, 'store_denied')) throw error;
    return 'unknown';
  });
  if (status === 'Enabled') return;
  if (status === undefined && targets.every(({ etag }) => etag)) {
    for (const target of targets) target.id = undefined;
    return;
  }
  const compare = async (target: Target): Promise<void> => {
    const found = await head(bucket, target, options);
    if (found && versionOf(found.ETag) !== target.etag) target.result = CHANGED;
  };
  await pMap(targets, compare, SINGLE_REQUESTS);
}

/** S3 tests an ETag only against the current version, so an id goes without one. */
function pin(targets: Target[], wanted: boolean): void {
  for (const target of targets) target.pinned = wanted && !target.id;
}

/**
 * A server that refuses conditions is treated like the many that ignore them, which the collector tests for.
 * Once it has taken one, the collector may rely on that, so no later refusal leads to a delete without one.
 */
async function sendBatch(bucket: Bucket, targets: Target[], options: DeleteOptions): Promise<void> {
  pin(targets, bucket.takesDeleteConditions ?? true);
  const pinned = targets.filter((target) => target.pinned);
  await deleteBatch(bucket, targets, options).catch((error: unknown) => {
    if (!refusesCondition(error) || pinned.length === 0) throw error;
    for (const target of targets) target.result = resultOf(error);
  });
  if (pinned.some(({ result }) => result?.status !== 'failed')) bucket.takesDeleteConditions = true;
  if (bucket.takesDeleteConditions || pinned.length === 0) return;

  const refused = targets.filter(({ result }) => result?.status === 'failed' && refusesCondition(result.error));
  pin(refused, false);
  await deleteBatch(bucket, refused, options);
  if (refused.some(({ result }) => result === DELETED)) bucket.takesDeleteConditions ??= false;
}

async function deleteOne(bucket: Bucket, target: Target, { signal, permit }: DeleteOptions): Promise<void> {
  const IfMatch = target.pinned ? `"${target.etag}"` : undefined;
  const command = new sdk.DeleteObjectCommand({ Bucket: bucket.name, Key: target.key, VersionId: target.id, IfMatch });
  try {
    await bucket.send(command, { signal, permit, needs: needsOf(target) });
    target.result = DELETED;
  } catch (error) {
    if (!(error instanceof SweepfenceError) || error.code === 'store_missing') throw error;
    // A throw loses the results of the other keys. But as a result, only `store_unavailable` says that it may be gone.
    if (error.code !== 'store_unavailable' && mayHaveWorked(error)) throw error;
    target.result = resultOf(error);
  }
}

function refusesCondition(error: unknown): error is SweepfenceError {
  return answered(error, 'NotImplemented', 'MalformedXML', 501);
}
