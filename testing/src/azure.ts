import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { ContainerClient, type StoragePipelineOptions, StorageSharedKeyCredential } from '@azure/storage-blob';
import { azureProvider } from '@sweepfence/azure';
import { LOOPBACK_ENV } from './minio.js';
import { freePort, startServer } from './server.js';
import { forThisTest, type TestApplication, type TestStore } from './test-store.js';

export const AZURE_ACCOUNT = 'sweepfence';
export const AZURE_KEY = Buffer.from('only-for-loopback').toString('base64');

/** It takes a second or two. The data is in memory. */
export async function startAzurite(): Promise<{ endpoint: string; stop(): Promise<void> }> {
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  const main = createRequire(import.meta.url).resolve('azurite/dist/src/blob/main.js');
  const flags = ['--disableTelemetry', '--inMemoryPersistence', '--skipApiVersionCheck', '--silent'];
  const stop = await startServer(
    process.execPath,
    [main, '--blobHost', '127.0.0.1', '--blobPort', `${port}`, ...flags],
    {
      env: { AZURITE_ACCOUNTS: `${AZURE_ACCOUNT}:${AZURE_KEY}` },
      ready: async () => (await fetch(endpoint)).text(),
    },
  );
  return { endpoint, stop: () => stop() };
}

export function azureContainer(endpoint: string, name: string, options?: StoragePipelineOptions): ContainerClient {
  const credential = new StorageSharedKeyCredential(AZURE_ACCOUNT, AZURE_KEY);
  return new ContainerClient(`${endpoint}/${AZURE_ACCOUNT}/${name}`, credential, options);
}

export interface AzureStore extends TestStore {
  container: ContainerClient;
  endpoint: string;
}

export function azureApplication(container: ContainerClient): TestApplication {
  return {
    async write(
      key,
      body = key,
      { contentType: blobContentType, metadata } = { contentType: undefined, metadata: {} },
    ) {
      await container
        .getBlockBlobClient(key)
        .uploadData(Buffer.from(body), { blobHTTPHeaders: { blobContentType }, metadata });
    },
    async keys(prefix) {
      const keys: string[] = [];
      for await (const { name } of container.listBlobsFlat({ prefix })) keys.push(name);
      return keys.sort();
    },
    async attributes(key) {
      const { contentType, metadata = {} } = await container.getBlobClient(key).getProperties();
      return { contentType, metadata };
    },
    async lock(key) {
      const lease = container.getBlobClient(key).getBlobLeaseClient();
      await lease.acquireLease(-1);
      return async () => {
        await lease.releaseLease();
      };
    },
  };
}

export async function createAzureStore(endpoint: string): Promise<AzureStore> {
  const container = azureContainer(endpoint, `test-${randomUUID()}`);
  await container.create();
  const open = (name = container.containerName) => azureProvider({ container: azureContainer(endpoint, name) });
  const connection = `DefaultEndpointsProtocol=http;AccountName=${AZURE_ACCOUNT};AccountKey=${AZURE_KEY};BlobEndpoint=${endpoint}/${AZURE_ACCOUNT}`;
  return {
    container,
    endpoint,
    url: `az://${container.containerName}`,
    env: { ...LOOPBACK_ENV, AZURE_STORAGE_CONNECTION_STRING: connection },
    provider: open(),
    open,
    ...azureApplication(container),
  };
}

/** A container on an Azurite of the test's own. Tests that share one call `startAzurite` and `createAzureStore`. */
export async function testAzure(): Promise<AzureStore> {
  return createAzureStore((await forThisTest(startAzurite())).endpoint);
}
