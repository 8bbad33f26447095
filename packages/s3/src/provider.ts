import type { S3Client } from '@aws-sdk/client-s3';
import { type Provider, SweepfenceError } from '@sweepfence/core';
import { Bucket } from './bucket.js';
import { copy } from './copy.js';
import { deleteObjects } from './delete.js';
import { list } from './list.js';
import { get, putIfAbsent, stat } from './objects.js';
import { expiryRules, versioning } from './settings.js';
import { abortUpload, listUploads } from './uploads.js';

export interface S3ProviderOptions {
  /** Borrowed: it is never changed or destroyed. */
  client: S3Client;
  bucket: string;
  /** Names the bucket in the database. Set it when buckets on two servers share a name. Default: `bucket`. */
  location?: string | undefined;
}

export function s3Provider({ client, bucket: name, location = name }: S3ProviderOptions): Required<Provider> {
  if (typeof client?.send !== 'function' || !name || (name.includes('/') && !name.startsWith('arn:'))) {
    throw new SweepfenceError(
      'bad_config',
      's3Provider needs `client`, an S3Client, and `bucket`, a name with no path.',
    );
  }
  const bucket = new Bucket(client, name);
  return {
    kind: 's3',
    location,
    capabilities: { orderedListing: !bucket.isDirectory, conditionalDelete: true, deleteBatch: 1000 },
    putIfAbsent: (key, body, options) => putIfAbsent(bucket, key, body, options),
    get: (object, options) => get(bucket, object, options),
    stat: (key, options) => stat(bucket, key, options),
    list: (request, options) => list(bucket, request, options),
    delete: (objects, options) => deleteObjects(bucket, objects, options),
    copy: (from, to, options) => copy(bucket, from, to, options),
    keepsVersions: async (options) => (await versioning(bucket, options)) === 'Enabled',
    expiryRules: (options) => expiryRules(bucket, options),
    listUploads: (request, options) => listUploads(bucket, request, options),
    abortUpload: (upload, options) => abortUpload(bucket, upload, options),
  };
}
