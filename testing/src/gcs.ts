import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { type Bucket, type CreateBucketRequest, Storage, type StorageOptions } from '@google-cloud/storage';
import { gcsProvider } from '@sweepfence/gcs';
import { type GcsServer, startGcs } from './gcs-server.js';
import { LOOPBACK_ENV } from './minio.js';
import { forThisTest, type TestApplication, type TestStore } from './test-store.js';

export const GCS_TOKEN = 'only-for-loopback';

const requireAsSdk = createRequire(createRequire(import.meta.url).resolve('@google-cloud/storage'));

/** With a project and a fixed token, the SDK has no reason to look for a metadata server. */
export function gcsClient(endpoint: string, options: StorageOptions = {}): Storage {
  const authClient = new (requireAsSdk('google-auth-library').OAuth2Client)();
  authClient.setCredentials({ access_token: GCS_TOKEN });
  return new Storage({ apiEndpoint: endpoint, projectId: 'test', authClient, ...options });
}

export interface GcsStore extends TestStore {
  bucket: Bucket;
}

export function gcsApplication(bucket: Bucket): TestApplication {
  return {
    write: (key, body = key, metadata) =>
      bucket.file(key).save(Buffer.from(body), { resumable: false, validation: false, metadata: { ...metadata } }),
    keys: async (prefix) => (await bucket.getFiles({ prefix }))[0].map(({ name }) => name).sort(),
    async attributes(key) {
      const [{ contentType, metadata }] = await bucket.file(key).getMetadata();
      return { contentType, metadata: metadata as Record<string, string> };
    },
    async lock(key) {
      await bucket.file(key).setMetadata({ temporaryHold: true });
      return async () => {
        await bucket.file(key).setMetadata({ temporaryHold: false });
      };
    },
  };
}

export async function createGcsStore(endpoint: string, settings: CreateBucketRequest = {}): Promise<GcsStore> {
  const [bucket] = await gcsClient(endpoint).createBucket(`test-${randomUUID()}`, settings);
  const open = (name = bucket.name) => gcsProvider({ bucket: gcsClient(endpoint).bucket(name) });
  return {
    bucket,
    url: `gs://${bucket.name}`,
    env: { ...LOOPBACK_ENV, STORAGE_EMULATOR_HOST: endpoint, GOOGLE_CLOUD_PROJECT: 'test' },
    provider: open(),
    open,
    ...gcsApplication(bucket),
  };
}

/** A bucket on a server of the test's own, in this process. */
export async function testGcs(
  options: { versioned?: boolean; bench?: boolean; settings?: CreateBucketRequest } = {},
): Promise<GcsStore & { server: GcsServer }> {
  const server = await forThisTest(startGcs(options));
  const settings = { versioning: { enabled: options.versioned ?? false }, ...options.settings };
  return { ...(await createGcsStore(server.endpoint, settings)), server };
}
