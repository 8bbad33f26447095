import { isUtf8 } from 'node:buffer';
import type { HeadObjectCommandOutput } from '@aws-sdk/client-s3';
import type { CallOptions, CopyResult, ObjectVersion } from '@sweepfence/core';
import pMap from 'p-map';
import type { Bucket } from './bucket.js';
import { answered } from './errors.js';
import { proveBucket, requireExact } from './keys.js';
import { get, head, putIfAbsent, VERSION_GONE } from './objects.js';
import sdk from './sdk.cjs';
import { abortUpload } from './uploads.js';
import { parseVersion, versionOf } from './version.js';

const PART_BYTES = 128 * 2 ** 20;
const MOST_BYTES_IN_MEMORY = 16 * 2 ** 20;
const MOST_PARTS = 10_000;
const CLEANUP_TIMEOUT = 5000;
const needs = 's3:GetObject, s3:GetObjectVersion and s3:PutObject, and for tagged objects to get and put tags';

interface Source {
  key: string;
  id: string | undefined;
  head: HeadObjectCommandOutput;
}

export async function copy(bucket: Bucket, from: ObjectVersion, to: string, options: CallOptions): Promise<CopyResult> {
  await requireExact(bucket, from.key, options);
  await requireExact(bucket, to, options);
  const { etag, id } = parseVersion(from.version);
  const [found, existing] = await Promise.all([
    head(bucket, { key: from.key, id }, options),
    head(bucket, { key: to }, options),
  ]);
  if (existing) return 'exists';
  if (!found) await proveBucket(bucket, from.key, options);
  if (!found || versionOf(found.ETag) !== etag) return 'changed';

  const source = { key: from.key, id, head: found };
  const size = found.ContentLength ?? 0;
  try {
    // Other servers ignore If-None-Match on CopyObject, and honour it where an upload completes.
    if (bucket.server === 'AmazonS3' && size <= PART_BYTES) {
      const input = {
        ...storageOf(found),
        ...sourceOf(bucket, source),
        Bucket: bucket.name,
        Key: to,
        IfNoneMatch: '*',
      };
      await bucket.send(new sdk.CopyObjectCommand(input), { ...options, needs });
      return 'copied';
    }
    // An upload needs a part, and a part needs a byte.
    if (size === 0) return await copyThroughClient(bucket, source, to, options);
    await copyInParts(bucket, source, to, options);
    return 'copied';
  } catch (error) {
    if (answered(error, 'NotImplemented', 501) && size <= MOST_BYTES_IN_MEMORY)
      return copyThroughClient(bucket, source, to, options);
    if (!answered(error, ...VERSION_GONE)) throw error;
    // Both conditions fail with the same code.
    return (await head(bucket, { key: to }, options)) ? 'exists' : 'changed';
  }
}

async function copyThroughClient(
  bucket: Bucket,
  source: Source,
  to: string,
  options: CallOptions,
): Promise<CopyResult> {
  const body = await get(bucket, { key: source.key, version: versionOf(source.head.ETag, source.id) }, options);
  if (!body) return 'changed';
  const outcome = await putIfAbsent(bucket, to, body, options, await settingsOf(bucket, source, options));
  return outcome === 'created' ? 'copied' : 'exists';
}

async function copyInParts(bucket: Bucket, source: Source, to: string, { signal }: CallOptions): Promise<void> {
  const place = { Bucket: bucket.name, Key: to };
  const create = new sdk.CreateMultipartUploadCommand({ ...(await settingsOf(bucket, source, { signal })), ...place });
  const { UploadId = '' } = await bucket.send(create, { signal, needs });
  const size = source.head.ContentLength ?? 0;
  const step = Math.max(PART_BYTES, Math.ceil(size / MOST_PARTS));
  const starts = Array.from({ length: Math.ceil(size / step) }, (_, index) => index * step);
  try {
    const Parts = await pMap(
      starts,
      async (start, index) => {
        const CopySourceRange = starts.length > 1 ? `bytes=${start}-${Math.min(start + step, size) - 1}` : undefined;
        const input = { ...place, ...sourceOf(bucket, source), UploadId, PartNumber: index + 1, CopySourceRange };
        const { CopyPartResult } = await bucket.send(new sdk.UploadPartCopyCommand(input), { signal, needs });
        return { PartNumber: index + 1, ETag: CopyPartResult?.ETag };
      },
      { concurrency: 8 },
    );
    const input = { ...place, UploadId, MultipartUpload: { Parts }, IfNoneMatch: '*' };
    await bucket.send(new sdk.CompleteMultipartUploadCommand(input), { signal, needs });
  } catch (error) {
    // Parts are billed until then. If this fails too, a later pass finds the abandoned upload.
    await abortUpload(bucket, { key: to, id: UploadId }, { signal: AbortSignal.timeout(CLEANUP_TIMEOUT) }).catch(
      () => {},
    );
    throw error;
  }
}

function sourceOf(bucket: Bucket, { key, id, head }: Source) {
  const path = key.split('/').map(encodeURIComponent).join('/');
  const container = bucket.name.startsWith('arn:') ? `${bucket.name}/object` : bucket.name;
  return {
    CopySource: `${container}/${path}${id ? `?versionId=${encodeURIComponent(id)}` : ''}`,
    CopySourceIfMatch: head.ETag,
  };
}

/** What even CopyObject would take from the bucket's defaults. No ACL is among it, so the copy is private. */
function storageOf({
  ServerSideEncryption,
  SSEKMSKeyId,
  BucketKeyEnabled,
  StorageClass,
  WebsiteRedirectLocation,
}: HeadObjectCommandOutput) {
  return { ServerSideEncryption, SSEKMSKeyId, BucketKeyEnabled, StorageClass, WebsiteRedirectLocation };
}

async function settingsOf(bucket: Bucket, source: Source, { signal }: CallOptions) {
  const { ContentType, ContentEncoding, ContentLanguage, ContentDisposition, CacheControl, Expires, Metadata } =
    source.head;
  const command = new sdk.GetObjectTaggingCommand({ Bucket: bucket.name, Key: source.key, VersionId: source.id });
  const tags = source.head.TagCount ? (await bucket.send(command, { signal, needs })).TagSet : undefined;
  const Tagging = tags
    ?.map(({ Key = '', Value = '' }) => `${encodeURIComponent(Key)}=${encodeURIComponent(Value)}`)
    .join('&');
  return {
    ...storageOf(source.head),
    ContentType,
    ContentEncoding,
    ContentLanguage,
    ContentDisposition: ContentDisposition && textOf(ContentDisposition),
    CacheControl,
    Expires,
    Metadata: Object.fromEntries(Object.entries(Metadata ?? {}).map(([name, value]) => [name, textOf(value)])),
    Tagging,
  };
}

/** Node reads a header as one character for each byte. */
function textOf(header: string): string {
  const bytes = Buffer.from(header, 'latin1');
  return isUtf8(bytes) && bytes.toString('latin1') === header ? bytes.toString() : header;
}
