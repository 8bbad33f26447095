import { migrate, trim } from '@sweepfence/postgres';
import { Cluster, lacks, queryOnce, testClient, testDatabase } from '@sweepfence/testing';
import pg from 'pg';
import { afterAll, beforeAll, expect } from 'vitest';

export const EVENTS = {
  id: 'events',
  table: 'changelog',
  time: 'changed_at',
  position: ['changed_at', 'id'],
  consumers: 'select name, changed_at, id, updated_at from consumer',
  retention: '7d',
  interval: '0s',
};

/** Any open transaction in a cluster holds the horizon back, so these tests cannot share one with others. */
export function quietCluster() {
  let cluster;
  beforeAll(async () => {
    if (lacks('postgres')) return;
    cluster = await Cluster.create({ autovacuum: 'off' });
    await queryOnce(cluster.url(), 'create database migrated owner app');
    const pool = new pg.Pool({ connectionString: cluster.url('migrated', 'app') });
    await migrate(pool).finally(() => pool.end());
  });
  afterAll(() => cluster?.destroy());
  return () => testDatabase({ cluster, template: 'migrated' });
}

export const SCHEMA = `
  create table changelog (id bigint primary key, changed_at timestamptz not null, topic text, note text);
  create index by_position on changelog (changed_at, id);
  create table consumer (name text primary key, changed_at timestamptz, id bigint, updated_at timestamptz default now())`;

/** Rows `first` to `last`, one second apart, long ago. */
export const oldRows = (first, last) =>
  `insert into changelog select n, timestamptz '2020-01-01Z' + n * interval '1s' from generate_series(${first}, ${last}) n`;

export const READ_ALL = `insert into consumer values ('reader', now(), 0)`;

export async function changelog(database, statements, settings = {}) {
  const { pool } = database;
  await pool.query([SCHEMA, ...statements].join(';'));
  const run = async (more = {}, { on = pool, ...options } = {}) =>
    (await trim(on, { changelogs: [{ ...EVENTS, ...settings, ...more }], ...options })).changelogs[0];
  return {
    ...database,
    run,
    /** The first run stores a horizon, and the second uses it. */
    async twice(more) {
      await run(more);
      return run(more);
    },
    ids: async () => (await pool.query('select id from changelog order by id')).rows.map(({ id }) => Number(id)),
  };
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A connection that awaits `before` ahead of each statement. */
export async function watched(url, before) {
  const client = await testClient(url);
  return {
    async query(text, values) {
      await before(text, values);
      return client.query(text, values);
    },
  };
}

export function untilBlocked(pool) {
  const blocked = async () => (await pool.query('select from pg_locks where not granted')).rowCount;
  return expect.poll(blocked, { timeout: 30_000, interval: 10 }).toBeGreaterThan(0);
}
