// CPU that the GCS and Azure adapters spend to list and delete 1,000 objects, beside each SDK's own best way.
// The servers run in other processes, so only the client is counted.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { ObjectVersion } from '@sweepfence/core';
import { Store } from '@sweepfence/core/internal';
import { createAzureStore, startAzurite } from '@sweepfence/testing/azure';
import { createGcsStore } from '@sweepfence/testing/gcs';
import { startGcs } from '@sweepfence/testing/gcs-server';
import type { TestStore } from '@sweepfence/testing/test-store';
import pMap from 'p-map';

const OBJECTS = 1000;
const ROUNDS = 4;

interface Way {
  list(): Promise<ObjectVersion[]>;
  remove(objects: ObjectVersion[]): Promise<unknown>;
}

function inBatches<Item>(items: Item[], size: number, send: (batch: Item[]) => Promise<unknown>): Promise<unknown> {
  const starts = items.map((_, index) => index).filter((index) => index % size === 0);
  return pMap(starts, (start) => send(items.slice(start, start + size)), { concurrency: 32 });
}

function adapter({ provider }: TestStore): Way {
  const store = new Store(provider);
  return {
    async list() {
      const objects: ObjectVersion[] = [];
      for await (const page of store.pages({ prefix: '' })) objects.push(...page.objects);
      return objects;
    },
    remove: (objects) =>
      inBatches(objects, provider.capabilities.deleteBatch, (batch) =>
        store.delete(batch, { purge: false, permit() {} }),
      ),
  };
}

async function gcs(endpoint: string): Promise<[TestStore, Way]> {
  const store = await createGcsStore(endpoint);
  const sdk: Way = {
    async list() {
      const [files] = await store.bucket.getFiles({ fields: 'nextPageToken,items(name,generation,size,timeCreated)' });
      return (files as unknown as Record<string, string>[]).map((file) => ({
        key: `${file.name}`,
        version: `${file.generation}`,
      }));
    },
    remove: (objects) =>
      pMap(objects, ({ key, version }) => store.bucket.file(key).delete({ ifGenerationMatch: version }), {
        concurrency: 32,
      }),
  };
  return [store, sdk];
}

async function azure(endpoint: string): Promise<[TestStore, Way]> {
  const store = await createAzureStore(endpoint);
  const client = store.container.getBlobBatchClient();
  const sdk: Way = {
    async list() {
      const objects: ObjectVersion[] = [];
      for await (const { segment } of store.container.listBlobsFlat().byPage()) {
        objects.push(...segment.blobItems.map(({ name, properties }) => ({ key: name, version: properties.etag })));
      }
      return objects;
    },
    remove: (objects) =>
      inBatches(objects, 256, async (some) => {
        const batch = client.createBatch();
        for (const { key, version } of some) {
          await batch.deleteBlob(store.container.getBlobClient(key), { conditions: { ifMatch: `"${version}"` } });
        }
        await client.submitBatch(batch);
      }),
  };
  return [store, sdk];
}

async function cpu(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / OBJECTS;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

async function compare(name: string, [store, sdk]: [TestStore, Way]): Promise<object[]> {
  const ways = [adapter(store), sdk].map((way) => ({ way, list: [] as number[], delete: [] as number[] }));
  const keys = Array.from({ length: OBJECTS }, () => `uploads/${crypto.randomUUID()}.jpg`);
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of ways) {
      await pMap(keys, (key) => store.provider.putIfAbsent(key, Buffer.from('x'), new AbortController()), {
        concurrency: 8,
      });
      const objects = await entry.way.list();
      for (let time = 0; time < 5; time++) entry.list.push(await cpu(() => entry.way.list()));
      const spent = await cpu(() => entry.way.remove(objects));
      // The first round warms up.
      if (round) entry.delete.push(spent);
      if (objects.length !== OBJECTS || (await store.keys()).length) throw new Error(`${name}: the work was not done.`);
    }
  }
  return (['list', 'delete'] as const).map((work) => {
    const [ours = 0, theirs = 0] = ways.map((entry) => median(entry[work]));
    return {
      store: name,
      work,
      'adapter, ms': +ours.toFixed(1),
      'SDK, ms': +theirs.toFixed(1),
      ratio: +(theirs / ours).toFixed(1),
    };
  });
}

if (process.send) {
  process.send(await Promise.all([false, true].map(async (bench) => (await startGcs({ bench })).endpoint)));
  process.once('disconnect', () => process.exit());
} else {
  const child = fork(import.meta.filename);
  const [[batching, bench]] = (await once(child, 'message')) as [[string, string]];
  const azurite = await startAzurite();
  try {
    console.table([
      ...(await compare('GCS', await gcs(batching))),
      ...(await compare('GCS, no batches', await gcs(bench))).slice(1),
      ...(await compare('Azure', await azure(azurite.endpoint))),
    ]);
  } finally {
    child.disconnect();
    await azurite.stop();
  }
}
