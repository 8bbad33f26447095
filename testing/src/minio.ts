import { rm } from 'node:fs/promises';
import { requireProgram } from './programs.js';
import { freePort, scratchFolder, startServer } from './server.js';

export const S3_CREDENTIALS = { accessKeyId: 'sweepfence', secretAccessKey: 'only-for-loopback' };

/** What keeps the cloud SDKs from looking for a metadata server. */
export const LOOPBACK_ENV = {
  AWS_EC2_METADATA_DISABLED: 'true',
  METADATA_SERVER_DETECTION: 'none',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
};

/** The environment in which the command reaches an S3 server on loopback. */
export function s3Env(endpoint: string): Record<string, string> {
  return {
    ...LOOPBACK_ENV,
    AWS_ENDPOINT_URL: endpoint,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: S3_CREDENTIALS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: S3_CREDENTIALS.secretAccessKey,
  };
}

export async function startMinio(): Promise<{ endpoint: string; stop: () => Promise<void> }> {
  const folder = scratchFolder('minio');
  const address = `127.0.0.1:${await freePort()}`;
  const stop = await startServer(requireProgram('minio'), ['server', folder, '--address', address, '--quiet'], {
    env: {
      HOME: folder,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
      MINIO_ROOT_USER: S3_CREDENTIALS.accessKeyId,
      MINIO_ROOT_PASSWORD: S3_CREDENTIALS.secretAccessKey,
    },
    async ready() {
      if (!(await fetch(`http://${address}/minio/health/cluster`)).ok) throw new Error('not ready');
    },
  });
  return { endpoint: `http://${address}`, stop: () => stop().then(() => rm(folder, { recursive: true, force: true })) };
}
