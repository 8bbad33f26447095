import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { S3_CREDENTIALS } from './minio.js';
import { requireProgram } from './programs.js';
import { createBucket, uploadObjects } from './s3.js';
import { createS3Store, type S3Store } from './s3-store.js';
import { freePort, scratchFolder, startServer } from './server.js';
import { forThisTest } from './test-store.js';

export async function startSeaweed(): Promise<{ endpoint: string; stop(): Promise<void> }> {
  const folder = scratchFolder('seaweed');
  const credentials = [{ accessKey: S3_CREDENTIALS.accessKeyId, secretKey: S3_CREDENTIALS.secretAccessKey }];
  const identities = [{ name: 'test', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));
  const s3Port = await freePort();
  const flags: Record<string, string | number> = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': 'false',
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 64,
    // Each bucket takes several volumes.
    'volume.max': 500,
    'filer.localSocket': join(folder, 'filer.sock'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.config': join(folder, 's3.json'),
    's3.port': s3Port,
    's3.port.iceberg': 0,
  };
  for (const part of ['master', 'volume', 'filer', 's3']) {
    flags[`${part}.port`] ??= await freePort();
    flags[`${part}.port.grpc`] = await freePort();
  }
  const endpoint = `http://127.0.0.1:${s3Port}`;
  const words = ['server', '-filer', '-s3', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const stop = await startServer(requireProgram('weed'), words, {
    cwd: folder,
    env: { HOME: folder },
    async ready() {
      await (await fetch(endpoint)).text();
      // The S3 port opens before there is a volume to write to.
      const bucket = await createBucket(endpoint);
      await uploadObjects(bucket, ['ready']).finally(() => bucket.client.destroy());
    },
  });
  return { endpoint, stop: () => stop().then(() => rm(folder, { recursive: true, force: true })) };
}

/** A bucket on a SeaweedFS of the test's own. Skip the test if `lacks('weed')`. */
export async function testSeaweed(): Promise<S3Store> {
  return createS3Store((await forThisTest(startSeaweed())).endpoint);
}
