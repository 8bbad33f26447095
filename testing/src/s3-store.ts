import { CreateMultipartUploadCommand, HeadObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { s3Provider } from '@sweepfence/s3';
import { s3Env } from './minio.js';
import { createBucket, listKeys, type S3Place, s3Client, type TestBucket } from './s3.js';
import type { TestApplication, TestStore } from './test-store.js';

export type S3Store = TestStore & TestBucket;

export function s3Application({ client, bucket: Bucket }: S3Place): TestApplication {
  return {
    async write(Key, Body = Key, attributes) {
      const { contentType: ContentType, metadata: Metadata } = attributes ?? {};
      await client.send(new PutObjectCommand({ Bucket, Key, Body, ContentType, Metadata }));
    },
    keys: async (prefix) => (await listKeys({ client, bucket: Bucket }, prefix)).sort(),
    async attributes(Key) {
      const { ContentType, Metadata = {} } = await client.send(new HeadObjectCommand({ Bucket, Key }));
      return { contentType: ContentType, metadata: Metadata };
    },
    async beginUpload(Key) {
      await client.send(new CreateMultipartUploadCommand({ Bucket, Key }));
    },
  };
}

export async function createS3Store(endpoint: string, options?: { versioned?: boolean }): Promise<S3Store> {
  const place = await createBucket(endpoint, options);
  const open = (bucket = place.bucket) => s3Provider({ client: s3Client(endpoint), bucket });
  return { ...place, ...s3Application(place), env: s3Env(endpoint), provider: open(), open };
}

/** A bucket on the shared MinIO. Skip the test if `lacks('minio')`. */
export async function testMinio(options?: { versioned?: boolean }): Promise<S3Store> {
  return createS3Store((await import('vitest')).inject('minio'), options);
}
