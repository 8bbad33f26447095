import {
  type CallOptions,
  compareKeys,
  type ListPage,
  type ListRequest,
  type StoredObject,
  SweepfenceError,
} from '@sweepfence/core';
import type { Bucket } from './bucket.js';
import { answered, NOT_OFFERED } from './errors.js';
import { decodeKey, proveBucket } from './keys.js';
import sdk from './sdk.cjs';
import { versionOf } from './version.js';
import { type Entry, notS3, type Reply, readReply } from './xml.js';

const LARGEST_PAGE = 1000;

/** The last dot of a `.` or `..` segment. MinIO refuses a start key that has one, even amid spaces. */
const DOT_SEGMENT = /(?<=(^|[/\\])[\s\x85]*\.?)\.(?=[\s\x85]*([/\\]|$))/;

export async function list(bucket: Bucket, request: ListRequest, options: CallOptions): Promise<ListPage> {
  const { startAfter = '' } = request;
  const dot = startAfter.search(DOT_SEGMENT);
  if (dot < 0) return listPage(bucket, request, options);
  const justBefore = `${startAfter.slice(0, dot)}-\u{10ffff}`;
  const page = await listPage(bucket, { ...request, startAfter: justBefore }, options);
  return { ...page, objects: page.objects.filter(({ key }) => compareKeys(key, startAfter) > 0) };
}

async function listPage(bucket: Bucket, request: ListRequest, { signal }: CallOptions): Promise<ListPage> {
  if (request.versions && bucket.listsVersions) {
    const page = await listVersions(bucket, request, { signal });
    if (page) return page;
    bucket.listsVersions = false;
  }
  const start = request.cursor
    ? { ContinuationToken: request.cursor }
    : { StartAfter: request.startAfter || undefined };
  const command = new sdk.ListObjectsV2Command({ ...inputOf(bucket, request), ...start });
  const reply = await readReply(bucket, command, { signal, needs: 's3:ListBucket' });
  const cursor = cursorOf(bucket, reply, reply.fields.NextContinuationToken);
  bucket.isProven = true;
  return { objects: objectsOf(bucket, reply, 'objects'), cursor };
}

/** Undefined if the server has no such listing. */
async function listVersions(
  bucket: Bucket,
  request: ListRequest,
  { signal }: CallOptions,
): Promise<ListPage | undefined> {
  const [key, id, lastKey] = request.cursor ? (JSON.parse(request.cursor) as string[]) : [request.startAfter];
  const markers = { KeyMarker: key || undefined, VersionIdMarker: id || undefined };
  const command = new sdk.ListObjectVersionsCommand({ ...inputOf(bucket, request), ...markers });
  const reply = await readReply(bucket, command, { signal, needs: 's3:ListBucketVersions' }).catch((error: unknown) => {
    if (request.cursor || !answered(error, ...NOT_OFFERED)) throw error;
  });
  // A server that does not know `?versions` may also answer with a plain listing.
  if (!reply || reply.entries.some(({ tag }) => tag === 'Contents')) return undefined;

  const objects = inOrder(objectsOf(bucket, reply, 'versions'), lastKey);
  // SeaweedFS lists a missing bucket as empty here.
  if (objects.length === 0 && !bucket.isProven) await proveBucket(bucket, request.prefix, { signal });
  const { NextKeyMarker: nextKey, NextVersionIdMarker: nextId = '' } = reply.fields;
  const next = nextKey && JSON.stringify([decodeKey(bucket, reply, nextKey), nextId, objects.at(-1)?.key ?? lastKey]);
  return { objects, cursor: cursorOf(bucket, reply, next) };
}

/** Each key's versions together, newest first, and at most one of them current. */
function inOrder(objects: StoredObject[], lastKey: string | undefined): StoredObject[] {
  // Some servers send a page's delete markers after its versions.
  if (objects.some(({ deleteMarker }) => deleteMarker)) {
    objects.sort(
      (a, b) => compareKeys(a.key, b.key) || Number(a.noncurrent) - Number(b.noncurrent) || b.writtenAt - a.writtenAt,
    );
  }
  // SeaweedFS calls a version from before versioning the latest, whatever came after it.
  return objects.map((object, at) =>
    object.key === (objects[at - 1]?.key ?? lastKey) ? { ...object, noncurrent: true } : object,
  );
}

function inputOf(bucket: Bucket, { prefix, limit = LARGEST_PAGE }: ListRequest) {
  return { Bucket: bucket.name, Prefix: prefix, MaxKeys: Math.min(limit, LARGEST_PAGE), EncodingType: 'url' as const };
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

function objectsOf(bucket: Bucket, reply: Reply, kind: 'objects' | 'versions'): StoredObject[] {
  const objects: StoredObject[] = [];
  for (const entry of reply.entries) {
    if (entry.tag === 'Contents' || entry.tag === 'Version' || entry.tag === 'DeleteMarker')
      objects.push(objectOf(bucket, reply, entry));
  }
  if (objects.length > 0 && reply.fields.EncodingType !== 'url') bucket.ignoresEncoding[kind] = true;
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
