// `sweepfence init` and `sweepfence doctor`, whole processes, on a store with simulated delays and on a folder.
import { execFile } from 'node:child_process';
import { linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { migrate } from '@sweepfence/postgres';
import { type Application, install } from '@sweepfence/testing/applications/application';
import { KNOWN_APPLICATIONS } from '@sweepfence/testing/applications/known';
import { UNKNOWN_APPLICATIONS } from '@sweepfence/testing/applications/unknown';
import { Cluster, queryOnce } from '@sweepfence/testing/cluster';
import { COMMAND } from '@sweepfence/testing/command';
import { s3Env } from '@sweepfence/testing/minio';
import pg from 'pg';
import { startDistantBucket } from './pass/distant-bucket.js';
import { round, timed } from './pass/site.js';

const string = (value: string) => ({ type: 'string', default: value }) as const;
const { values: flags } = parseArgs({
  options: {
    objects: string('1000,1000000'),
    applications: string('Directus,URLs in HTML'),
    stores: string('s3,folder'),
  },
});
const cluster = await Cluster.create();
const table: Record<string, Record<string, number>> = {};

async function withDatabase<Result>(work: (pool: pg.Pool, url: string) => Promise<Result>): Promise<Result> {
  await queryOnce(cluster.url(), 'create database bench owner app');
  const url = cluster.url('bench', 'app');
  const pool = new pg.Pool({ connectionString: url });
  try {
    return await work(pool, url);
  } finally {
    await pool.end();
    await queryOnce(cluster.url(), 'drop database bench');
  }
}

async function openStore(kind: string, keys: string[]): Promise<{ url: string; env: object; stop(): Promise<void> }> {
  const path = join(cluster.folder, 'store');
  const remove = (): void => rmSync(path, { recursive: true });
  if (kind === 's3') {
    writeFileSync(path, keys.join('\n'));
    const bucket = await startDistantBucket(path);
    return { url: 's3://bench', env: s3Env(bucket.endpoint), stop: () => bucket.stop().then(remove) };
  }
  for (const folder of new Set(keys.map(dirname))) mkdirSync(join(path, folder), { recursive: true });
  // Links need no inode each.
  keys.forEach((key, at) =>
    at % 50_000 === 0
      ? writeFileSync(join(path, key), '')
      : linkSync(join(path, keys[at - (at % 50_000)]!), join(path, key)),
  );
  return { url: pathToFileURL(path).href, env: {}, stop: async () => remove() };
}

async function measure(name: string, application: Application, objects: number): Promise<void> {
  const perUpload = await withDatabase(async (pool) => (await install(pool, application, 600)).keys.length / 600);
  await withDatabase(async (pool, database) => {
    const { keys } = await install(pool, application, Math.round(objects / perUpload));
    await pool.query('vacuum analyze');
    for (const kind of flags.stores.split(',')) {
      await pool.query('drop schema if exists sweepfence cascade');
      const store = await openStore(kind, keys);
      const config = join(cluster.folder, `${crypto.randomUUID()}.json`);
      const run = async (...words: string[]): Promise<number> => {
        const env = { ...store.env, DATABASE_URL: database };
        const [seconds] = await timed(() =>
          promisify(execFile)(process.execPath, [COMMAND, ...words, '--config', config], { env }),
        );
        return round(seconds, 1);
      };
      try {
        const init = await run('init', '--store', store.url);
        await migrate(pool);
        const row = { objects: keys.length, init, doctor: await run('doctor') };
        table[`${name}, ${kind}, ${objects}`] = row;
        console.error(name, kind, JSON.stringify(row));
      } finally {
        await store.stop();
      }
    }
  });
}

try {
  for (const [name, application] of Object.entries({ ...KNOWN_APPLICATIONS, ...UNKNOWN_APPLICATIONS })) {
    if (!flags.applications.split(',').some((start) => name.startsWith(start))) continue;
    for (const objects of flags.objects.split(',')) await measure(name, application, Number(objects));
  }
} finally {
  await cluster.destroy();
}
console.log('Seconds, from the start of the process to its exit.');
console.table(table);
