import { randomUUID } from 'node:crypto';
import {
  CreateBucketCommand,
  ListObjectVersionsCommand,
  PutBucketVersioningCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
  type S3ClientConfig,
} from '@aws-sdk/client-s3';
import pMap from 'p-map';
import { S3_CREDENTIALS } from './minio.js';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

export function s3Client(endpoint: string, config: S3ClientConfig = {}): S3Client {
  return new S3Client({ endpoint, region: 'us-east-1', credentials: S3_CREDENTIALS, forcePathStyle: true, ...config });
}

export interface S3Place {
  client: S3Client;
  bucket: string;
}

export interface TestBucket extends S3Place {
  endpoint: string;
  /** `s3://bucket`, for a config. `s3Env(endpoint)` gives the command its environment. */
  url: string;
}

export async function createBucket(endpoint: string, { versioned = false } = {}): Promise<TestBucket> {
  const bucket = `test-${randomUUID()}`;
  const place = { client: s3Client(endpoint), bucket, endpoint, url: `s3://${bucket}` };
  await place.client.send(new CreateBucketCommand({ Bucket: bucket }));
  if (versioned) await setVersioning(place, 'Enabled');
  return place;
}

/** A new bucket on the shared MinIO, which goes with that server. The rest of this module also works outside vitest. */
export async function testBucket(options: { versioned?: boolean; endpoint?: string } = {}): Promise<TestBucket> {
  const { inject, onTestFinished } = await import('vitest');
  const place = await createBucket(options.endpoint ?? inject('minio'), options);
  onTestFinished(() => place.client.destroy());
  return place;
}

export async function setVersioning({ client, bucket }: S3Place, Status: 'Enabled' | 'Suspended'): Promise<void> {
  await client.send(new PutBucketVersioningCommand({ Bucket: bucket, VersioningConfiguration: { Status } }));
}

/** Each object holds its own key unless given a body. Only MinIO back-dates, by `age` milliseconds. */
export async function uploadObjects(
  { client, bucket }: S3Place,
  keys: Iterable<string>,
  { age = 0, body }: { age?: number; body?: string } = {},
): Promise<void> {
  const writtenAt = new Date(Date.now() - age).toISOString();
  await pMap(
    keys,
    (key) => {
      const command = new PutObjectCommand({ Bucket: bucket, Key: key, Body: body ?? key });
      command.middlewareStack.add(
        (next) => (args) => {
          if (age) (args.request as { headers: Record<string, string> }).headers['x-minio-source-mtime'] = writtenAt;
          return next(args);
        },
        { step: 'build' },
      );
      return client.send(command);
    },
    { concurrency: 16 },
  );
}

const decode = (key = ''): string => decodeURIComponent(key.replaceAll('+', ' '));

/** The current keys in the server's order, through the plain SDK and none of our code. */
export async function listKeys({ client, bucket }: S3Place, prefix = ''): Promise<string[]> {
  const keys: string[] = [];
  for await (const page of paginateListObjectsV2({ client }, { Bucket: bucket, Prefix: prefix, EncodingType: 'url' })) {
    keys.push(...(page.Contents ?? []).map(({ Key = '' }) => (page.EncodingType ? decode(Key) : Key)));
  }
  return keys;
}

export interface ListedVersion {
  key: string;
  id: string;
  isLatest: boolean;
  deleteMarker: boolean;
}

/** Every version and delete marker on MinIO, through the plain SDK. */
export async function listVersions({ client, bucket }: S3Place, prefix = ''): Promise<ListedVersion[]> {
  const found: ListedVersion[] = [];
  for (let markers = {}; ; ) {
    const page = await client.send(
      new ListObjectVersionsCommand({ Bucket: bucket, Prefix: prefix, EncodingType: 'url', ...markers }),
    );
    for (const [entries = [], deleteMarker] of [
      [page.Versions, false],
      [page.DeleteMarkers, true],
    ] as const) {
      for (const { Key, VersionId: id = '', IsLatest: isLatest = false } of entries)
        found.push({ key: decode(Key), id, isLatest, deleteMarker });
    }
    if (!page.IsTruncated) return found;
    markers = { KeyMarker: decode(page.NextKeyMarker), VersionIdMarker: page.NextVersionIdMarker };
  }
}
