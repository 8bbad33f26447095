import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { Cluster, queryOnce } from './cluster.js';
import type {} from './global-setup.js';
import type { Program } from './programs.js';
import { scratchFolder } from './server.js';

// Each fixture is made inside a test, and goes when that test ends.

/** For `describe.skipIf`. The global setup has already named what is missing, and fails where CI=true. */
export function lacks(...programs: Program[]): boolean {
  return programs.some((program) => inject('missing').includes(program));
}

export interface TestDatabase {
  name: string;
  /** As `app`, which owns the database and is no superuser. */
  url: string;
  adminUrl: string;
  pool: pg.Pool;
}

export function testPool(url: string, max = 10): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, max }).on('error', () => {});
  onTestFinished(() => (pool.ending ? undefined : pool.end()));
  return pool;
}

/** One connection, for a transaction that the test holds open. */
export async function testClient(url: string): Promise<pg.Client> {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** On the shared server it is already migrated, unless another template is named. On a test's own it is empty. */
export async function testDatabase(options: { template?: string; cluster?: Cluster } = {}): Promise<TestDatabase> {
  const { cluster, template = cluster ? 'template0' : 'migrated' } = options;
  const server = cluster?.url() ?? inject('postgres');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await queryOnce(server, `create database ${name} template ${template} owner app`);
  if (!cluster) onTestFinished(() => queryOnce(server, `drop database ${name} with (force)`).then(() => {}));
  const adminUrl = new URL(`/${name}`, server).href;
  const url = adminUrl.replace('//postgres@', '//app@');
  return { name, url, adminUrl, pool: testPool(url) };
}

/** A server of the test's own, to restart, copy or damage. */
export async function testCluster(starting: Promise<Cluster> = Cluster.create()): Promise<Cluster> {
  const cluster = await starting;
  onTestFinished(() => cluster.destroy());
  return cluster;
}

export function testFolder(): string {
  const folder = scratchFolder('test');
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export interface Barrier {
  /** Resolves once something waits at the barrier. */
  reached: Promise<void>;
  wait(): Promise<void>;
  open(): void;
}

export function barrier(): Barrier {
  let [arrive, open] = [(): void => {}, (): void => {}];
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const opened = new Promise<void>((resolve) => (open = resolve));
  return {
    reached,
    open,
    wait() {
      arrive();
      return opened;
    },
  };
}
