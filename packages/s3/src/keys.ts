import { type CallOptions, SweepfenceError } from '@sweepfence/core';
import type { Bucket } from './bucket.js';
import sdk from './sdk.cjs';

/** An empty, `.` or `..` segment, or a backslash: a server that takes keys for paths may act on another key. */
const PATH_LIKE = /(^|\/)\.{0,2}(\/|$)|\\/;
/** MinIO keeps backslashes and a final slash. */
const PATH_LIKE_FOR_MINIO = /^\/|\/\/|(^|[/\\])\.{1,2}([/\\]|$)/;

/** Why no request may name this key, if there is a reason. */
export function keyFault(bucket: Bucket, key: string): SweepfenceError | undefined {
  if (bucket.server === 'AmazonS3' || !(bucket.server === 'MinIO' ? PATH_LIKE_FOR_MINIO : PATH_LIKE).test(key)) return;
  return badKey(bucket, key, 'this server may read an empty, "." or ".." segment or a backslash as a path');
}

/** `keyFault` depends on the server, which may not have answered yet. */
export async function meetServer(bucket: Bucket, key: string, options: CallOptions): Promise<void> {
  if (bucket.server === undefined && PATH_LIKE.test(key)) await proveBucket(bucket, key, options);
}

export async function requireExact(bucket: Bucket, key: string, options: CallOptions): Promise<void> {
  await meetServer(bucket, key, options);
  const fault = keyFault(bucket, key);
  if (fault) throw fault;
}

/** Throws what is wrong with the bucket or the credentials, if anything. An answer to HEAD has no body to say it. */
export async function proveBucket(bucket: Bucket, key: string, { signal }: CallOptions): Promise<void> {
  // A policy may allow listing only under a prefix, so stay as near to the key as is safe.
  const folders = key.split('/').slice(0, -1);
  const end = folders.findIndex((folder) => PATH_LIKE.test(folder));
  const Prefix = folders
    .slice(0, end < 0 ? undefined : end)
    .map((folder) => `${folder}/`)
    .join('');
  const command = new sdk.ListObjectsV2Command({ Bucket: bucket.name, Prefix, MaxKeys: 1, EncodingType: 'url' });
  await bucket.send(command, { signal, needs: 's3:ListBucket' });
  bucket.isProven = true;
}

export function badKey(bucket: Bucket, key: string, reason: string): SweepfenceError {
  const message = `s3://${bucket.name}: ${JSON.stringify(key)} could name another object, since ${reason}. Remove or rename it with the server's own tools.`;
  return new SweepfenceError('bad_key', message);
}
