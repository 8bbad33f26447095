import type { ObjectVersion as ListedVersion } from '@aws-sdk/client-s3';
import { type CallOptions, compareKeys, type ListPage, type ListRequest, type StoredObject } from '@sweepfence/core';
import type { Bucket } from './bucket.js';
import { answered, NOT_OFFERED } from './errors.js';
import { cursorOf, decodeKey } from './page.js';
import sdk from './sdk.cjs';
import { versionOf } from './version.js';

const LARGEST_PAGE = 1000;

/** The last dot of a `.` or `..` segment. MinIO refuses a start key that has one, even amid spaces. */
const DOT_SEGMENT = /(?<=(^|[/\\])[\s\x85]*\.?)\.(?=[\s\x85]*([/\\]|$))/;

/** `token` continues a plain listing. The others continue one of versions, whose last page ended with `last`. */
interface Position {
  token?: string | undefined;
  key?: string | undefined;
  id?: string | undefined;
  last?: string | undefined;
}

export async function list(bucket: Bucket, request: ListRequest, options: CallOptions): Promise<ListPage> {
  const { startAfter = '' } = request;
  const dot = startAfter.search(DOT_SEGMENT);
  if (dot >= 0) {
    const page = await list(bucket, { ...request, startAfter: `${startAfter.slice(0, dot)}-\u{10ffff}` }, options);
    return { ...page, objects: page.objects.filter(({ key }) => compareKeys(key, startAfter) > 0) };
  }
  const position = JSON.parse(request.cursor || '{}') as Position;
  const wantsVersions = request.versions && bucket.listsVersions && !position.token;
  const page = wantsVersions ? await listVersions(bucket, request, position, options) : undefined;
  return page ?? listObjects(bucket, request, position, options);
}

async function listObjects(
  bucket: Bucket,
  request: ListRequest,
  { token }: Position,
  { signal }: CallOptions,
): Promise<ListPage> {
  const start = token ? { ContinuationToken: token } : { StartAfter: request.startAfter || undefined };
  const command = new sdk.ListObjectsV2Command({ ...inputOf(bucket, request), ...start });
  const reply = await bucket.send(command, { signal, needs: 's3:ListBucket' });
  const next = reply.NextContinuationToken;
  // A new token outweighs `IsTruncated`: to follow it in vain costs one request.
  const cursor = cursorOf(bucket, next && next !== token ? {} : reply, next ? { token: next } : undefined);
  const objects = (reply.Contents ?? []).map(({ Key, ETag, Size = 0, LastModified }) => ({
    key: decodeKey(bucket, reply, Key),
    version: versionOf(ETag),
    size: Size,
    writtenAt: LastModified?.getTime() ?? Number.NaN,
  }));
  bucket.isProven = true;
  if (objects.length > 0 && reply.EncodingType !== 'url') bucket.ignoresEncoding.objects = true;
  return { objects, cursor };
}

/** Undefined where a plain listing has to answer. */
async function listVersions(
  bucket: Bucket,
  request: ListRequest,
  position: Position,
  { signal }: CallOptions,
): Promise<ListPage | undefined> {
  const markers = {
    KeyMarker: position.key || request.startAfter || undefined,
    VersionIdMarker: position.id || undefined,
  };
  const command = new sdk.ListObjectVersionsCommand({ ...inputOf(bucket, request), ...markers });
  const reply = await bucket.send(command, { signal, needs: 's3:ListBucketVersions' }).catch((error: unknown) => {
    if (request.cursor || !answered(error, ...NOT_OFFERED)) throw error;
    bucket.listsVersions = false;
  });
  if (!reply) return undefined;

  const objectOf = (
    { Key, ETag, VersionId, IsLatest, Size = 0, LastModified }: ListedVersion,
    deleteMarker: boolean,
  ): StoredObject => ({
    key: decodeKey(bucket, reply, Key),
    version: versionOf(deleteMarker ? '' : ETag, VersionId || 'null'),
    size: Size,
    writtenAt: LastModified?.getTime() ?? Number.NaN,
    noncurrent: IsLatest === false,
    deleteMarker,
  });
  const objects = [
    ...(reply.Versions ?? []).map((entry) => objectOf(entry, false)),
    ...(reply.DeleteMarkers ?? []).map((entry) => objectOf(entry, true)),
  ];
  const key = decodeKey(bucket, reply, reply.NextKeyMarker);
  // Two replies only look empty: that of a server that ignores `?versions`, and SeaweedFS's for a missing bucket.
  if (objects.length === 0 && !key && !request.cursor && (reply.KeyMarker === undefined || !bucket.isProven))
    return undefined;
  if (objects.length > 0 && reply.EncodingType !== 'url') bucket.ignoresEncoding.versions = true;

  const merged = merge(objects, position.last, key);
  const next = key ? { key, id: reply.NextVersionIdMarker, last: merged.at(-1)?.key ?? position.last } : undefined;
  return { objects: merged, cursor: cursorOf(bucket, reply, next) };
}

/**
 * Each key's versions together, newest first, and at most one of them current. The SDK hands over delete markers
 * apart. The keys that go on from the last page and into the next stay at the ends, whatever the server's order.
 */
function merge(objects: StoredObject[], first: string | undefined, last: string): StoredObject[] {
  const end = ({ key }: StoredObject): number => (key === first ? -1 : key === last ? 1 : 0);
  if (objects.some(({ deleteMarker }) => deleteMarker)) {
    objects.sort(
      (a, b) =>
        end(a) - end(b) ||
        compareKeys(a.key, b.key) ||
        Number(a.noncurrent) - Number(b.noncurrent) ||
        b.writtenAt - a.writtenAt,
    );
  }
  // SeaweedFS calls a version from before versioning the latest, whatever came after it.
  return objects.map((object, at) =>
    object.key === (objects[at - 1]?.key ?? first) ? { ...object, noncurrent: true } : object,
  );
}

function inputOf(bucket: Bucket, { prefix, limit = LARGEST_PAGE }: ListRequest) {
  return { Bucket: bucket.name, Prefix: prefix, MaxKeys: Math.min(limit, LARGEST_PAGE), EncodingType: 'url' as const };
}
