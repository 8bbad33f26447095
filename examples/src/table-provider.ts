// A complete provider, for objects that are rows of a PostgreSQL table. docs/writing-a-provider.md walks through it.
import { type CallOptions, type Provider, type StoredObject, SweepfenceError } from '@sweepfence/core';
import type pg from 'pg';

/** `collate "C"` gives byte order. A version comes from a sequence, so none is ever used twice. */
export const OBJECTS_TABLE = `
  create table objects (
    key text collate "C" primary key,
    version bigint generated always as identity,
    written_at timestamptz not null default clock_timestamp(),
    body bytea not null
  )`;

const FIELDS = `key, version::text, length(body) as size, floor(extract(epoch from written_at) * 1000)::float8 as "writtenAt"`;
const PAGE = 1000;

function translate(error: unknown, location: string): SweepfenceError {
  const { code = '', message } = error as { code?: string; message: string };
  const fault = (kind: SweepfenceError['code'], advice: string) =>
    new SweepfenceError(kind, `${location}: ${message}. ${advice}`, { cause: error });
  if (code === '42P01') return fault('store_missing', 'Create the table.');
  if (code === '42501' || code.startsWith('28')) return fault('store_denied', 'Check the role and its grants.');
  // A connection that drops has no code.
  if (/^(E[A-Z]{4,}|08|53|57|$)/.test(code)) return fault('store_unavailable', 'Check that the server is up.');
  return fault('store_failed', "See the server's log.");
}

export function tableProvider(pool: pg.Pool, location: string): Provider {
  /** One attempt. `permit` comes after the wait for a connection, just before the request. */
  async function query<Row extends object>(
    { signal, permit }: CallOptions & { permit?: () => void },
    text: string,
    values: unknown[],
  ): Promise<Row[]> {
    signal.throwIfAborted();
    const client = await pool.connect().catch((error: unknown) => Promise.reject(translate(error, location)));
    // pg cannot abort a query, but closing its connection ends the wait.
    const hangUp = (): void => void client.end();
    signal.addEventListener('abort', hangUp);
    // Without a listener, a connection that drops would end the process.
    client.on('error', hangUp);
    try {
      signal.throwIfAborted();
      permit?.();
      return (await client.query<Row>(text, values)).rows;
    } catch (error) {
      signal.throwIfAborted();
      throw error instanceof SweepfenceError ? error : translate(error, location);
    } finally {
      signal.removeEventListener('abort', hangUp);
      client.off('error', hangUp).release(signal.aborted);
    }
  }

  return {
    kind: 'table',
    location,
    capabilities: { orderedListing: true, conditionalDelete: true, deleteBatch: 1000 },

    async putIfAbsent(key, body, options) {
      const text = 'insert into objects (key, body) values ($1, $2) on conflict do nothing returning key';
      return (await query(options, text, [key, body])).length ? 'created' : 'exists';
    },

    async get({ key, version }, options) {
      const text = 'select body from objects where key = $1 and version = $2';
      return (await query<{ body: Buffer }>(options, text, [key, version]))[0]?.body ?? null;
    },

    async stat(key, options) {
      return (await query<StoredObject>(options, `select ${FIELDS} from objects where key = $1`, [key]))[0] ?? null;
    },

    // There are no old versions here, so `versions` changes nothing. The cursor is a key, which outlives deletes.
    async list({ prefix, startAfter = '', cursor = startAfter, limit = PAGE }, options) {
      const text = `select ${FIELDS} from objects where starts_with(key, $1) and key > $2 order by key limit $3`;
      const objects = await query<StoredObject>(options, text, [prefix, cursor, limit]);
      return { objects, cursor: objects.length === limit ? objects.at(-1)?.key : undefined };
    },

    // Nor is there anything to recover, so `purge` changes nothing either.
    async delete(objects, options) {
      const spared = await query<{ key: string }>(
        options,
        `with gone as (
           delete from objects where (key, version) in (select * from unnest($1::text[], $2::bigint[])) returning key
         )
         select key from objects where key = any($1) except select key from gone`,
        [objects.map(({ key }) => key), objects.map(({ version }) => version)],
      );
      const changed = new Set(spared.map(({ key }) => key));
      return objects.map(({ key }) => ({ status: changed.has(key) ? 'changed' : 'deleted' }));
    },
  };
}
