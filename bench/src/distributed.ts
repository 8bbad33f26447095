// `collect --distributed` on a store with simulated delays: how it scales with workers, how soon it gets over a killed
// one, and what each object costs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Cluster } from '@sweepfence/testing/cluster';
import { generateKeys, type KeyShape } from '@sweepfence/testing/key-shapes';
import { measureCosts } from './distributed/costs.js';
import { Fleet } from './distributed/fleet.js';
import { round, split, timed } from './pass/site.js';

const string = (value: string) => ({ type: 'string', default: value }) as const;
const { values: flags } = parseArgs({
  options: {
    parts: string('scaling,recovery,costs'),
    objects: string('200000'),
    shape: string('hex'),
    workers: string('1,4'),
    concurrency: string('1'),
    latency: string('50'),
    'per-key': string('0.5'),
  },
});
const parts = flags.parts.split(',');
const keys = generateKeys(flags.shape as KeyShape, Number(flags.objects));
const { live, orphans } = split(keys);
const cluster = await Cluster.create({ fsync: 'on' });
const keysFile = join(cluster.folder, 'keys');
writeFileSync(keysFile, keys.join('\n'));

async function withFleet<Result>(delays: string[], work: (fleet: Fleet) => Promise<Result>): Promise<Result> {
  const fleet = await Fleet.create(cluster, { keysFile, live, delays });
  return work(fleet).finally(() => fleet.close());
}

/** Times the pass that deletes, with the workers already waiting, and checks what it left. */
function deletingPass(workers: number, pass: (fleet: Fleet) => ReturnType<Fleet['collect']>): Promise<object> {
  return withFleet(['--latency', flags.latency, '--per-key', flags['per-key']], async (fleet) => {
    await fleet.collect();
    await fleet.site.passGrace();
    fleet.configure({ concurrency: Number(flags.concurrency) });
    await fleet.hire(workers);
    const before = await fleet.bucket.stats();
    const [seconds, report] = await timed(() => pass(fleet));
    const after = await fleet.bucket.stats();
    const exact = report.listed === keys.length && report.deleted === orphans.length;
    if (!exact || after.objects !== live.length + 2) throw new Error(JSON.stringify(report));
    return { seconds: round(seconds), 'objects/s': Math.round(keys.length / seconds), lists: after.list - before.list };
  });
}

try {
  const table: Record<string, object> = {};
  for (const workers of parts.includes('scaling') ? flags.workers.split(',').map(Number) : []) {
    const row = await deletingPass(workers, (fleet) => fleet.collect(workers > 0 ? ['--distributed'] : []));
    const [own, one] = [row, table['1 worker'] ?? row].map((each) => (each as { seconds: number }).seconds);
    const name = workers === 0 ? 'local pass' : `${workers} worker${workers > 1 ? 's' : ''}`;
    table[name] = { ...row, ...(workers > 0 && { 'speed-up': round(one! / own!) }) };
    console.error(name, JSON.stringify(table[name]));
  }
  if (parts.includes('recovery')) {
    table['3 workers, 1 killed'] = await deletingPass(3, async (fleet) => {
      const passing = fleet.collect(['--distributed']);
      while (!(await fleet.site.pool.query('select from sweepfence.batch limit 1')).rowCount) await sleep(100);
      fleet.workers[0]?.child.kill('SIGKILL');
      return passing;
    });
  }
  if (Object.keys(table).length > 0) {
    console.log(
      `${keys.length} objects, a tenth of them due. The store takes ${flags.latency} ms and ${flags['per-key']} ms a key. ` +
        `Each process has a concurrency of ${flags.concurrency}.`,
    );
    console.table(table);
  }
  if (parts.includes('costs')) {
    await withFleet(['--latency', '0', '--per-key', '0'], (fleet) => measureCosts(fleet, cluster, live.length));
  }
} finally {
  await cluster.destroy();
}
