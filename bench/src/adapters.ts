// The S3 and folder adapters alone: listing everything and deleting a tenth, beside the plain SDK, s5cmd and rclone.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Provider, Store } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';
import { s3Provider } from '@sweepfence/s3';
import { generateKeys } from '@sweepfence/testing/key-shapes';
import { startMinio } from '@sweepfence/testing/minio';
import { createBucket, listKeys, uploadObjects } from '@sweepfence/testing/s3';
import { scratchFolder } from '@sweepfence/testing/server';
import pMap from 'p-map';
import { type PeerJob, type PeerTimes, runPeer } from './pass/peers.js';
import { round, timed } from './pass/site.js';

const { values: flags } = parseArgs({
  options: { files: { type: 'string', default: '100000' }, objects: { type: 'string', default: '10000' } },
});
const ROUNDS = 3;
const scratch = scratchFolder('bench');
const lines: Record<string, Record<string, number>> = {};

function record(line: string, column: string, value: number): void {
  const figures = (lines[line] ??= {});
  figures[column] = round(Math.min(figures[column] ?? value, value), 3);
}

async function runAdapter(provider: Provider, { objects, orphans }: PeerJob): Promise<PeerTimes> {
  const store = new Store(provider);
  const [list, listed] = await timed(() => store.listAll({ prefix: '' }, objects));
  if (listed.length !== objects) throw new Error(`The adapter listed ${listed.length} of ${objects} objects.`);
  const doomed = new Set(orphans);
  const requests = store.requestsOf(
    listed.filter(({ key }) => doomed.has(key)),
    100,
  );
  const [remove, results] = await timed(() =>
    pMap(requests, (request) => store.delete(request, { purge: false, permit() {} }), { concurrency: 32 }),
  );
  if (results.flat().filter(({ status }) => status === 'deleted').length !== doomed.size)
    throw new Error('The adapter left orphans.');
  return { list, remove };
}

/** The best of several rounds, in turns. `write` puts the orphans back. */
async function compare(
  line: string,
  {
    provider,
    peer,
    target,
    keys,
    write,
  }: {
    provider: Provider;
    peer: 's5cmd' | 'rclone';
    target: PeerJob['target'];
    keys: string[];
    write: (keys: string[]) => Promise<void> | void;
  },
): Promise<void> {
  const job = { target, scratch, objects: keys.length, orphans: keys.filter((_, at) => at % 10 === 0) };
  await write(keys);
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const name of ['adapter', peer] as const) {
      const { list, remove } = await (name === 'adapter' ? runAdapter(provider, job) : runPeer(name, job));
      record(`${line}, ${name}`, 'list, s', list);
      record(`${line}, ${name}`, 'delete, s', remove);
      await write(job.orphans);
    }
  }
}

async function onDisk(shape: 'uuid' | 'sharded'): Promise<void> {
  const root = join(scratch, shape);
  const write = (keys: string[]): void => {
    for (const key of keys) {
      mkdirSync(dirname(join(root, key)), { recursive: true });
      writeFileSync(join(root, key), '');
    }
  };
  const keys = generateKeys(shape, Number(flags.files));
  await compare(`${keys.length} files, ${shape}`, {
    provider: fsProvider({ root }),
    peer: 'rclone',
    target: { root },
    keys,
    write,
  });
}

async function onMinio(): Promise<void> {
  const minio = await startMinio();
  try {
    const place = await createBucket(minio.endpoint);
    const provider = s3Provider(place);
    const keys = generateKeys('uuid', Number(flags.objects));
    const line = `${keys.length} objects on MinIO`;
    await compare(line, { provider, peer: 's5cmd', target: place, keys, write: (some) => uploadObjects(place, some) });
    const listers = {
      adapter: () => new Store(provider).listAll({ prefix: '' }, keys.length),
      'plain SDK': () => listKeys(place),
    };
    for (let turn = 0; turn < ROUNDS; turn++) {
      for (const [name, list] of Object.entries(listers)) {
        const before = process.cpuUsage();
        const { length } = await list();
        const { user, system } = process.cpuUsage(before);
        record(`${line}, ${name}`, 'CPU ms per 1,000 listed', (user + system) / length);
      }
    }
    place.client.destroy();
  } finally {
    await minio.stop();
  }
}

try {
  if (Number(flags.files) > 0) for (const shape of ['uuid', 'sharded'] as const) await onDisk(shape);
  if (Number(flags.objects) > 0) await onMinio();
  console.table(lines);
} finally {
  rmSync(scratch, { recursive: true });
}
