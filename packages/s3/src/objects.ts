import type { Readable } from 'node:stream';
import type { HeadObjectCommandOutput, PutObjectCommandInput } from '@aws-sdk/client-s3';
import { type CallOptions, type ObjectVersion, type StoredObject, SweepfenceError } from '@sweepfence/core';
import type { Bucket } from './bucket.js';
import { answered, translate } from './errors.js';
import { proveBucket, requireExact } from './keys.js';
import sdk from './sdk.cjs';
import { parseVersion, versionOf } from './version.js';

export async function putIfAbsent(
  bucket: Bucket,
  key: string,
  body: Uint8Array,
  { signal }: CallOptions,
  settings?: Partial<PutObjectCommandInput>,
): Promise<'created' | 'exists'> {
  await requireExact(bucket, key, { signal });
  // SeaweedFS would make a missing bucket.
  if (!bucket.isProven) await proveBucket(bucket, key, { signal });
  const command = new sdk.PutObjectCommand({
    ...settings,
    Bucket: bucket.name,
    Key: key,
    Body: body,
    IfNoneMatch: '*',
  });
  try {
    await bucket.send(command, { signal, needs: 's3:PutObject' });
    return 'created';
  } catch (error) {
    if (answered(error, 'PreconditionFailed')) return 'exists';
    throw error;
  }
}

/** `MethodNotAllowed` is the answer for a delete marker. */
export const VERSION_GONE = ['NoSuchKey', 'NoSuchVersion', 'PreconditionFailed', 'MethodNotAllowed'];

export async function get(bucket: Bucket, object: ObjectVersion, { signal }: CallOptions): Promise<Uint8Array | null> {
  await requireExact(bucket, object.key, { signal });
  const { etag, id } = parseVersion(object.version);
  if (!etag) return null;
  const needs = id ? 's3:GetObjectVersion' : 's3:GetObject';
  const command = new sdk.GetObjectCommand({ Bucket: bucket.name, Key: object.key, VersionId: id });
  try {
    const { ETag, Body } = await bucket.send(command, { signal, needs });
    // Compared here, since a server can ignore If-Match.
    if (versionOf(ETag) === etag) return (await Body?.transformToByteArray()) ?? new Uint8Array();
    (Body as Partial<Readable> | undefined)?.destroy?.();
    return null;
  } catch (error) {
    signal.throwIfAborted();
    if (answered(error, ...VERSION_GONE)) return null;
    throw translate(error, { bucket: bucket.name, needs });
  }
}

export async function stat(bucket: Bucket, key: string, options: CallOptions): Promise<StoredObject | null> {
  await requireExact(bucket, key, options);
  const found = await head(bucket, { key }, options);
  if (!found) {
    await proveBucket(bucket, key, options);
    return null;
  }
  const writtenAt = found.LastModified?.getTime() ?? Number.NaN;
  return { key, version: versionOf(found.ETag), size: found.ContentLength ?? 0, writtenAt };
}

/** Null also when the whole bucket is missing. */
export async function head(
  bucket: Bucket,
  { key, id }: { key: string; id?: string | undefined },
  { signal }: CallOptions,
): Promise<HeadObjectCommandOutput | null> {
  const command = new sdk.HeadObjectCommand({ Bucket: bucket.name, Key: key, VersionId: id });
  try {
    return await bucket.send(command, { signal, needs: id ? 's3:GetObjectVersion' : 's3:GetObject' });
  } catch (error) {
    if (answered(error, 404, 405)) return null;
    if (answered(error, 400, 403)) await proveBucket(bucket, key, { signal });
    if (!answered(error, 400)) throw error;
    const message = `s3://${bucket.name}: the server will not describe ${JSON.stringify(key)}. It refuses that name, or the object is encrypted with a customer's key (SSE-C). Add it to \`keep\`.`;
    throw new SweepfenceError('bad_key', message, { cause: error });
  }
}
