import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { S3Client } from '@aws-sdk/client-s3';
import type { Counts, Progress } from '@sweepfence/core';
import { collectDistributed } from '@sweepfence/distributed';
import { s3Provider } from '@sweepfence/s3';
import type { Cluster } from '@sweepfence/testing/cluster';
import { s3Env } from '@sweepfence/testing/minio';
import { REFERENCES, round } from '../pass/site.js';
import type { Fleet } from './fleet.js';

/** Seconds of processor time that a process and its children have used, from Linux's hundredths. */
function processorTime(pid: number | string): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 15);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return [...fields.map((ticks) => Number(ticks) / 100), ...children.map(processorTime)].reduce((a, b) => a + b);
  } catch {
    // It has just ended, so its parent has its time.
    return 0;
  }
}

/** Processor time, which the store's delays and other load leave alone, and database space, for each step of a pass. */
export async function measureCosts(fleet: Fleet, cluster: Cluster, references: number): Promise<void> {
  const { pool } = fleet.site;
  await fleet.hire(1);
  Object.assign(process.env, s3Env(fleet.bucket.endpoint));
  const client = new S3Client({ forcePathStyle: true });
  const store = s3Provider({ client, bucket: 'bench' });
  const bindings = [{ id: 'bench', store, acknowledgeExclusiveNamespace: true, references: REFERENCES }];
  const postmaster = readFileSync(join(cluster.data, 'postmaster.pid'), 'utf8').split('\n')[0]!;
  const read = (): Record<string, number> => {
    const { user, system } = process.cpuUsage();
    const worker = processorTime(fleet.workers[0]!.child.pid!);
    return { database: processorTime(postmaster), coordinator: (user + system) / 1e6, worker };
  };

  /** The readings at the start, when the first jobs are out, when the listing is complete, and at the end. */
  const pass = async (limit?: number): Promise<[Record<string, number>[], Counts]> => {
    const readings = [read()];
    const onProgress = ({ phase, crew }: Progress): void => {
      if ((readings.length === 1 && crew) || (readings.length === 2 && phase === 'judging')) readings.push(read());
    };
    const [report] = (await collectDistributed({ database: pool, bindings, limit, onProgress })).bindings;
    if (report?.status !== 'complete') throw new Error(JSON.stringify(report));
    return [[...readings, read()], report];
  };
  const each = (readings: Record<string, number>[], step: number, count: number): Record<string, number> =>
    Object.fromEntries(
      Object.entries(readings[step + 1]!).map(([who, time]) => [
        who,
        round(((time - readings[step]![who]!) * 1e6) / count, 1),
      ]),
    );
  const bytes = async (table: string, count: number): Promise<number> => {
    const { rows } = await pool.query(`select pg_total_relation_size('sweepfence.${table}') as size`);
    return Math.round(rows[0].size / count);
  };

  // Scratch space is not given back until a vacuum, so its size afterwards is its peak.
  await pool.query(
    'alter table sweepfence.scan_references set (autovacuum_enabled = off, toast.autovacuum_enabled = off)',
  );
  await pool.query('alter table sweepfence.scan_part set (autovacuum_enabled = off, toast.autovacuum_enabled = off)');
  const [marking, { listed, orphaned }] = await pass();
  const space = {
    'staged, for each reference': await bytes('scan_references', references),
    'saved pages, for each object': await bytes('scan_part', listed),
    'marks, for each orphan': await bytes('mark', orphaned),
  };
  await fleet.site.passGrace();
  // A limit leaves all deletes until after the judgement, as a very large number of references does.
  const [deleting] = await pass(listed);
  client.destroy();

  console.log(`Microseconds of processor time, over ${listed} objects:`);
  console.table({
    'stage a reference': each(deleting, 0, references),
    'list and match an object': each(deleting, 1, listed),
    'judge and mark an orphan': each(marking, 2, orphaned),
    'judge, look at and delete an orphan': each(deleting, 2, orphaned),
  });
  console.log('Bytes in the database:');
  console.table({ ...space, 'log, for each delete': await bytes('batch', orphaned) });
}
