import type { CallOptions, ListRequest, Upload, UploadPage } from '@sweepfence/core';
import pMap, { pMapSkip } from 'p-map';
import type { Bucket } from './bucket.js';
import { answered } from './errors.js';
import { proveBucket, requireExact } from './keys.js';
import { cursorOf, decodeKey } from './page.js';
import sdk from './sdk.cjs';

export async function listUploads(
  bucket: Bucket,
  { prefix, cursor }: Pick<ListRequest, 'prefix' | 'cursor'>,
  { signal }: CallOptions,
): Promise<UploadPage> {
  const [KeyMarker, UploadIdMarker] = cursor ? (JSON.parse(cursor) as string[]) : [];
  if (bucket.server === undefined) await proveBucket(bucket, prefix, { signal });
  // MinIO takes a prefix for one whole key.
  const Prefix = bucket.server === 'MinIO' ? undefined : prefix || undefined;
  const command = new sdk.ListMultipartUploadsCommand({
    Bucket: bucket.name,
    Prefix,
    KeyMarker: KeyMarker || undefined,
    UploadIdMarker: UploadIdMarker || undefined,
    // SeaweedFS would claim to have encoded the keys, and leave them as they are.
    EncodingType: bucket.server?.startsWith('SeaweedFS') ? undefined : 'url',
  });
  const reply = await bucket.send(command, { signal, needs: 's3:ListBucketMultipartUploads' });
  const uploads = (reply.Uploads ?? [])
    .map(({ Key, UploadId = '', Initiated }) => ({
      key: decodeKey(bucket, reply, Key),
      id: UploadId,
      startedAt: Initiated?.getTime() ?? Number.NaN,
    }))
    .filter(({ key }) => key.startsWith(prefix));
  const next = [decodeKey(bucket, reply, reply.NextKeyMarker), reply.NextUploadIdMarker ?? ''];
  const own = bucket.server === 'MinIO' ? await inThisBucket(bucket, uploads, signal) : uploads;
  return { uploads: own, cursor: cursorOf(bucket, reply, next.some(Boolean) ? next : undefined) };
}

/** With no prefix, MinIO lists the uploads of its other buckets too. */
async function inThisBucket(bucket: Bucket, uploads: Upload[], signal: AbortSignal): Promise<Upload[]> {
  const ifOwn = async (upload: Upload): Promise<Upload | typeof pMapSkip> => {
    const command = new sdk.ListMultipartUploadsCommand({
      Bucket: bucket.name,
      Prefix: upload.key,
      EncodingType: 'url',
    });
    const { Uploads = [] } = await bucket.send(command, { signal, needs: 's3:ListBucketMultipartUploads' });
    return Uploads.some(({ UploadId }) => UploadId === upload.id) ? upload : pMapSkip;
  };
  return pMap(uploads, ifOwn, { concurrency: 16 });
}

export async function abortUpload(
  bucket: Bucket,
  { key, id }: Pick<Upload, 'key' | 'id'>,
  { signal }: CallOptions,
): Promise<void> {
  // Without an id, the request is a delete of the object.
  if (!id) return;
  await requireExact(bucket, key, { signal });
  const command = new sdk.AbortMultipartUploadCommand({ Bucket: bucket.name, Key: key, UploadId: id });
  await bucket.send(command, { signal, needs: 's3:AbortMultipartUpload' }).catch((error: unknown) => {
    if (!answered(error, 'NoSuchUpload')) throw error;
  });
}
