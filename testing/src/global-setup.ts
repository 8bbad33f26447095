import { migrate } from '@sweepfence/postgres';
import pg from 'pg';
import type { TestProject } from 'vitest/node';
import { Cluster, queryOnce } from './cluster.js';
import { startMinio } from './minio.js';
import { type Program, requireProgram } from './programs.js';

declare module 'vitest' {
  interface ProvidedContext {
    missing: Program[];
    postgres: string;
    minio: string;
  }
}

function isMissing(name: Program): boolean {
  try {
    requireProgram(name);
    return false;
  } catch (error) {
    if (process.env.CI === 'true') throw error;
    process.stderr.write(`\n!!! ${(error as Error).message}\n!!! THE TESTS THAT NEED IT ARE SKIPPED.\n\n`);
    return true;
  }
}

async function startPostgres(): Promise<Cluster> {
  const cluster = await Cluster.create();
  await queryOnce(cluster.url(), 'create database migrated owner app');
  const pool = new pg.Pool({ connectionString: cluster.url('migrated', 'app') });
  await migrate(pool).finally(() => pool.end());
  return cluster;
}

/** Starts the servers that all test files share. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const missing = (['postgres', 'pgbouncer', 'minio', 'weed', 'chromium'] as const).filter(isMissing);
  const [cluster, minio] = await Promise.all([
    missing.includes('postgres') ? undefined : startPostgres(),
    missing.includes('minio') ? undefined : startMinio(),
  ]);
  project.provide('missing', missing);
  project.provide('postgres', cluster?.url() ?? '');
  project.provide('minio', minio?.endpoint ?? '');
  return async () => {
    await Promise.all([cluster?.destroy(), minio?.stop()]);
  };
}
