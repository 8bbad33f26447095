// A pass where there is no wait to hide: on disk and on MinIO beside the peers, on the other test servers, and the command's fixed costs.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { collect, type Provider } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';
import { postgresLedger } from '@sweepfence/postgres';
import { s3Provider } from '@sweepfence/s3';
import { createAzureStore, startAzurite } from '@sweepfence/testing/azure';
import { Cluster } from '@sweepfence/testing/cluster';
import { COMMAND } from '@sweepfence/testing/command';
import { createGcsStore } from '@sweepfence/testing/gcs';
import { startGcs } from '@sweepfence/testing/gcs-server';
import { generateKeys } from '@sweepfence/testing/key-shapes';
import { s3Env, startMinio } from '@sweepfence/testing/minio';
import { createBucket, uploadObjects } from '@sweepfence/testing/s3';
import pMap from 'p-map';
import { type PeerJob, runPeer } from './pass/peers.js';
import { BenchSite, median, REFERENCES, round, split, timed } from './pass/site.js';

const { values: flags } = parseArgs({
  options: {
    disk: { type: 'string', default: '100,200000' },
    minio: { type: 'string', default: '100,30000' },
    emulated: { type: 'string', default: '100,5000' },
  },
});
const sizes = (list: string): number[] => list.split(',').filter(Boolean).map(Number);
const cluster = await Cluster.create({ fsync: 'on' });
const [minio, gcs, azurite] = await Promise.all([startMinio(), startGcs(), startAzurite()]);
const table: Record<string, Record<string, number>> = {};

interface Subject {
  url: string;
  provider: Provider;
  env?: Record<string, string>;
  peers?: { target: PeerJob['target']; names: ('s5cmd' | 'rclone')[] };
  write(keys: string[]): void | Promise<void>;
}

async function measure(name: string, keys: string[], subject: Subject): Promise<void> {
  const { live, orphans } = split(keys);
  const site = await BenchSite.create(cluster, live);
  const binding = { id: 'bench', store: subject.provider, acknowledgeExclusiveNamespace: true, references: REFERENCES };
  const ways = {
    command: () => site.command(['collect'], subject.url, subject.env),
    library: () =>
      timed(async () => (await collect({ ledger: postgresLedger(site.pool), bindings: [binding] })).bindings[0]),
  };
  await subject.write(live);
  const row: Record<string, number> = {};
  for (const [at, [way, run]] of Object.entries(ways).entries()) {
    await subject.write(orphans);
    // Nothing is deleted that is newer than every referenced object.
    await subject.write(live.slice(0, 1));
    await run();
    await site.passGrace(at + 1);
    const [seconds, report] = await run();
    if (report?.deleted !== orphans.length) throw new Error(JSON.stringify(report));
    row[way] = round(seconds);
  }
  const { peers } = subject;
  for (const peer of peers?.names ?? []) {
    await subject.write(orphans);
    const job = { target: peers?.target, objects: keys.length, orphans, scratch: cluster.folder } as PeerJob;
    const { list, remove } = await runPeer(peer, job);
    row[peer] = round(list + remove);
  }
  await site.pool.end();
  table[name] = row;
  console.error(name, JSON.stringify(row));
}

try {
  for (const objects of sizes(flags.disk)) {
    for (const shape of ['uuid', 'dates'] as const) {
      const root = join(cluster.folder, 'disk');
      const write = (keys: string[]): void => {
        for (const path of keys.map((key) => join(root, key))) {
          mkdirSync(dirname(path), { recursive: true });
          writeFileSync(path, 'x');
        }
        // A file that is only in memory is much cheaper to delete than a real orphan.
        execFileSync('sync');
      };
      const subject: Subject = {
        url: `file://${root}`,
        provider: fsProvider({ root }),
        peers: { target: { root }, names: ['rclone'] },
        write,
      };
      await measure(`disk, ${objects} ${shape}`, generateKeys(shape, objects), subject);
      rmSync(root, { recursive: true });
    }
  }
  for (const objects of sizes(flags.minio)) {
    for (const shape of ['uuid', 'dates'] as const) {
      const bucket = await createBucket(minio.endpoint);
      const write = async (keys: string[]): Promise<void> => {
        await uploadObjects(bucket, keys);
        execFileSync('sync');
      };
      const subject: Subject = {
        url: bucket.url,
        provider: s3Provider(bucket),
        env: s3Env(minio.endpoint),
        peers: { target: bucket, names: ['s5cmd', 'rclone'] },
        write,
      };
      await measure(`MinIO, ${objects} ${shape}`, generateKeys(shape, objects), subject);
      bucket.client.destroy();
    }
  }
  for (const objects of sizes(flags.emulated)) {
    const stores = {
      'GCS test server': await createGcsStore(gcs.endpoint),
      Azurite: await createAzureStore(azurite.endpoint),
    };
    for (const [name, store] of Object.entries(stores)) {
      const write = async (keys: string[]): Promise<void> => {
        await pMap(keys, (key) => store.write(key), { concurrency: 8 });
      };
      await measure(`${name}, ${objects} uuid`, generateKeys('uuid', objects), { ...store, write });
    }
  }
  const helps: number[] = [];
  for (let run = 0; run < 11; run++)
    helps.push((await timed(() => promisify(execFile)(process.execPath, [COMMAND, '--help'])))[0]);
  table['--help'] = { command: round(median(helps), 3) };
} finally {
  await Promise.all([cluster.destroy(), minio.stop(), gcs.stop(), azurite.stop()]);
}
console.log('Seconds for a pass that deletes a tenth of the objects.');
console.table(table);
