import { ListObjectsV2Command, ListObjectVersionsCommand } from '@aws-sdk/client-s3';
import {
  type CallOptions,
  compareKeys,
  type ListPage,
  type ListRequest,
  type StoredObject,
  SweepfenceError,
} from '@sweepfence/core';
import type { Bucket } from './bucket.js';
import { answered } from './errors.js';
import { decodeKey } from './keys.js';
import { versionOf } from './version.js';
import { type Entry, notS3, type Reply, readReply } from './xml.js';

const LARGEST_PAGE = 1000;

export async function list(bucket: Bucket, request: ListRequest, { signal }: CallOptions): Promise<ListPage> {
  const input = {
    Bucket: bucket.name,
    Prefix: request.prefix,
    MaxKeys: Math.min(request.limit ?? LARGEST_PAGE, LARGEST_PAGE),
    EncodingType: 'url' as const,
  };

  if (request.versions && bucket.listsVersions) {
    const [KeyMarker, VersionIdMarker] = request.cursor
      ? (JSON.parse(request.cursor) as string[])
      : [request.startAfter];
    const command = new ListObjectVersionsCommand({
      ...input,
      KeyMarker: KeyMarker || undefined,
      VersionIdMarker: VersionIdMarker || undefined,
    });
    const reply = await readReply(bucket, command, { signal, needs: 's3:ListBucketVersions' }).catch(
      (error: unknown) => {
        if (request.cursor || !answered(error, 'NotImplemented', 'MethodNotAllowed', 501)) throw error;
      },
    );
    // A server that does not know `?versions` may also answer with a plain listing.
    if (reply && !reply.entries.some(({ tag }) => tag === 'Contents')) {
      const { NextKeyMarker: key, NextVersionIdMarker: id = '' } = reply.fields;
      const cursor = cursorOf(bucket, reply, key && JSON.stringify([decodeKey(bucket, reply, key), id]));
      const objects = objectsOf(bucket, reply);
      // Some servers send all versions first and then all delete markers.
      if (objects.some((object) => object.deleteMarker))
        objects.sort(
          (a, b) =>
            compareKeys(a.key, b.key) || Number(!!a.noncurrent) - Number(!!b.noncurrent) || b.writtenAt - a.writtenAt,
        );
      return { objects, cursor };
    }
    bucket.listsVersions = false;
  }

  const start = request.cursor
    ? { ContinuationToken: request.cursor }
    : { StartAfter: request.startAfter || undefined };
  const reply = await readReply(bucket, new ListObjectsV2Command({ ...input, ...start }), {
    signal,
    needs: 's3:ListBucket',
  });
  return { cursor: cursorOf(bucket, reply, reply.fields.NextContinuationToken), objects: objectsOf(bucket, reply) };
}

export function cursorOf(bucket: Bucket, reply: Reply, next: string | undefined): string | undefined {
  const truncated = reply.fields.IsTruncated;
  if (truncated === 'false') return undefined;
  if (next) return detach(next);
  if (truncated === undefined) throw notS3(bucket.name);
  throw new SweepfenceError(
    'store_unsupported',
    `s3://${bucket.name}: the server cut a listing short and gave no way to go on. It must support ListObjectsV2.`,
  );
}

function objectsOf(bucket: Bucket, reply: Reply): StoredObject[] {
  const objects: StoredObject[] = [];
  for (const entry of reply.entries) {
    if (entry.tag === 'Contents' || entry.tag === 'Version' || entry.tag === 'DeleteMarker')
      objects.push(objectOf(bucket, reply, entry));
  }
  if (objects.length > 0) bucket.encodesKeys = reply.fields.EncodingType === 'url';
  return objects;
}

function objectOf(bucket: Bucket, reply: Reply, entry: Entry): StoredObject {
  const key = detach(decodeKey(bucket, reply, entry.key ?? ''));
  const size = Number(entry.size ?? 0);
  const writtenAt = Date.parse(entry.time ?? '');
  if (entry.tag === 'Contents') return { key, version: detach(versionOf(entry.etag)), size, writtenAt };
  const deleteMarker = entry.tag === 'DeleteMarker';
  const version = detach(versionOf(deleteMarker ? '' : entry.etag, entry.id || 'null'));
  return { key, version, size, writtenAt, noncurrent: entry.latest === 'false', deleteMarker };
}

/** V8 keeps a whole reply alive for as long as one slice of it is. Slicing a joined string makes it copy first. */
function detach(text: string): string {
  return ` ${text}`.slice(1);
}
