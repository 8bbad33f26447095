// A whole `sweepfence collect` on a store with simulated delays, beside s5cmd and rclone, on each shape of keys.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Cluster } from '@sweepfence/testing/cluster';
import { generateKeys, KEY_SHAPES, type KeyShape } from '@sweepfence/testing/key-shapes';
import { s3Env } from '@sweepfence/testing/minio';
import { startDistantBucket } from './pass/distant-bucket.js';
import { runPeer } from './pass/peers.js';
import { BenchSite, median, round, split } from './pass/site.js';

const { values: flags } = parseArgs({
  options: {
    objects: { type: 'string', default: '200000' },
    shapes: { type: 'string', default: 'hex,dates,unpadded,huge tenant,long prefix,cjk,deep,hive,skewed users' },
    rounds: { type: 'string', default: '1' },
    peers: { type: 'string', default: 's5cmd,rclone' },
    throttle: { type: 'string' },
    server: { type: 'string' },
  },
});
const objects = Number(flags.objects);
const shapes = (flags.shapes === 'all' ? KEY_SHAPES : flags.shapes.split(',')) as KeyShape[];
const peers = flags.peers.split(',').filter(Boolean) as ('s5cmd' | 'rclone')[];
const serving = { server: flags.server, flags: flags.throttle ? ['--throttle', flags.throttle] : [] };
const cluster = await Cluster.create({ fsync: 'on' });
const keysFile = join(cluster.folder, 'keys');

async function ours(live: string[]): Promise<Record<'plan' | 'mark' | 'collect' | 'lists', number>> {
  const [bucket, site] = await Promise.all([startDistantBucket(keysFile, serving), BenchSite.create(cluster, live)]);
  try {
    const run = (command: string): ReturnType<BenchSite['command']> =>
      site.command([command], 's3://bench', s3Env(bucket.endpoint));
    const [plan] = await run('plan');
    const [mark] = await run('collect');
    await site.passGrace();
    const before = await bucket.stats();
    const [collect, report] = await run('collect');
    const after = await bucket.stats();
    if (report.deleted !== objects - live.length || after.objects !== live.length + 2)
      throw new Error(JSON.stringify(report));
    return { plan, mark, collect, lists: after.list - before.list };
  } finally {
    await Promise.all([bucket.stop(), site.pool.end()]);
  }
}

async function theirs(name: 's5cmd' | 'rclone', orphans: string[]): Promise<number> {
  const bucket = await startDistantBucket(keysFile, serving);
  try {
    const target = { endpoint: bucket.endpoint, bucket: 'bench' };
    const { list, remove } = await runPeer(name, { target, objects, orphans, scratch: cluster.folder });
    if ((await bucket.stats()).objects !== objects - orphans.length) throw new Error(`${name} left orphans.`);
    return list + remove;
  } finally {
    await bucket.stop();
  }
}

const table: Record<string, Record<string, number>> = {};
try {
  for (const shape of shapes) {
    const keys = generateKeys(shape, objects);
    const { live, orphans } = split(keys);
    writeFileSync(keysFile, keys.join('\n'));
    const runs = [];
    for (let at = 0; at < Number(flags.rounds); at++) runs.push(await ours(live));
    const row: Record<string, number> = {};
    for (const name of ['plan', 'mark', 'collect', 'lists'] as const)
      row[name] = round(median(runs.map((run) => run[name])));
    // Each has a store of its own, and mostly waits.
    const times = await Promise.all(peers.map((name) => theirs(name, orphans)));
    peers.forEach((name, at) => (row[name] = round(times[at] as number)));
    if (peers.length > 0)
      row.ratio = round(Math.min(...peers.map((name) => row[name] as number)) / (row.collect as number), 1);
    table[shape] = row;
    console.error(shape, JSON.stringify(row));
  }
} finally {
  await cluster.destroy();
}
console.log(`${objects} objects, a tenth of them orphans. Seconds, but for the list requests and the ratio.`);
console.table(table);
