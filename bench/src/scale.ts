// Time and memory on a generated store in which every other object is an orphan. Run it once for each size.
import { parseArgs } from 'node:util';
import { type BindingReport, type CollectOptions, collect, plan } from '@sweepfence/core';
import { postgresLedger } from '@sweepfence/postgres';
import { Cluster } from '@sweepfence/testing/cluster';
import { GeneratedStore, KEY_SQL } from './pass/generated-store.js';
import { BenchSite, REFERENCES, round, timed } from './pass/site.js';

const { values: flags } = parseArgs({
  options: { objects: { type: 'string', default: '1000000' }, 'no-index': { type: 'boolean', default: false } },
});
const objects = Number(flags.objects);
const cluster = await Cluster.create({ fsync: 'on', shared_buffers: '2GB', max_wal_size: '8GB' });
try {
  const site = await BenchSite.create(cluster, []);
  await site.pool.query('drop index files_key');
  await site.pool.query(
    `insert into files (key) select ${KEY_SQL} from generate_series(0, $1::bigint - 1, 2) n order by hashint8(n)`,
    [objects],
  );
  if (!flags['no-index']) await site.pool.query('create index on files (key)');
  await site.pool.query('vacuum analyze files');

  const store = new GeneratedStore(objects);
  const bindings = [{ id: 'bench', store, acknowledgeExclusiveNamespace: true, references: REFERENCES }];
  const table: Record<string, object> = {};
  const step = async (
    name: string,
    pass: typeof collect,
    expected: string,
    options: Partial<CollectOptions> = {},
  ): Promise<void> => {
    store.requests = { list: 0, stat: 0 };
    const [seconds, report] = await timed(() => pass({ ledger: postgresLedger(site.pool), bindings, ...options }));
    const { status, orphaned, deleted } = report.bindings[0] as BindingReport;
    if (status !== expected || orphaned !== objects / 2) throw new Error(JSON.stringify(report));
    const peakMB = Math.round(process.resourceUsage().maxRSS / 1024);
    table[name] = {
      seconds: round(seconds, 1),
      'µs an object': round((seconds * 1e6) / objects),
      peakMB,
      deleted,
      ...store.requests,
    };
    console.error(name, JSON.stringify(table[name]));
  };

  await step('plan', plan, 'complete');
  await step('mark', collect, 'complete');
  await site.passGrace();
  // Half of a bucket is too many to go without an approval.
  await step('held', collect, 'held');
  await step('delete', collect, 'complete', { approve: true });
  await site.pool.end();
  console.log(
    `${objects} objects, ${flags['no-index'] ? 'no' : 'an'} index on the references. The peak is the process's so far.`,
  );
  console.table(table);
} finally {
  await cluster.destroy();
}
