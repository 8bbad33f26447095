import pLimit from 'p-limit';
import { translateError } from './errors.js';

/** Anything that runs one statement with `$1` parameters: a `pg` client, PGlite, or a few lines around an ORM. */
export interface Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

interface PooledClient extends Queryable {
  release(destroy?: boolean): void;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
}

interface Pool extends Queryable {
  readonly totalCount: number;
  connect(): Promise<PooledClient>;
}

interface Embedded extends Queryable {
  transaction<Result>(work: (transaction: Queryable) => Promise<Result>): Promise<Result>;
}

/** A `pg` pool, a PGlite instance, or a connected `pg` client that nothing else is using. It is never closed here. */
export type Connection = Pool | Embedded | Queryable;

/** Faults arrive as `SweepfenceError`; `sqlState` tells them apart. */
export interface Sql {
  rows<Row>(text: string, values?: unknown[]): Promise<Row[]>;
}

export interface TransactionOptions {
  /** Stated on every transaction, since the database's default may be another. */
  isolation?: 'read committed' | 'repeatable read';
  readOnly?: boolean;
  /** Settings for this transaction alone, which is the only kind that is safe behind a pooler. */
  settings?: Record<string, string>;
  /** Cancels the running statement, where a second connection can be had, and rolls back. */
  signal?: AbortSignal | undefined;
}

export interface Database extends Sql {
  /** `work` must use only the `Sql` that it is given: there may be just one connection. */
  transaction<Result>(work: (sql: Sql) => Promise<Result>, options?: TransactionOptions): Promise<Result>;
}

export function sqlOn(queryable: Queryable): Sql {
  return {
    rows: async <Row>(text: string, values?: unknown[]) =>
      (await queryable.query(text, values).catch(translateError)).rows as Row[],
  };
}

/** The row of a statement that always yields one. */
export async function one<Row>(sql: Sql, text: string, values?: unknown[]): Promise<Row> {
  return (await sql.rows<Row>(text, values))[0] as Row;
}

const opened = new WeakMap<Connection, Database>();

/** One `Database` per connection, so that all users of a single client wait in the same line. */
export function openDatabase(connection: Connection): Database {
  const database =
    opened.get(connection) ??
    ('totalCount' in connection
      ? onPool(connection)
      : 'transaction' in connection
        ? onEmbedded(connection)
        : onClient(connection));
  opened.set(connection, database);
  return database;
}

function onPool(pool: Pool): Database {
  return {
    ...sqlOn(pool),
    async transaction(work, options = {}) {
      const client = await pool.connect().catch(translateError);
      // Without a listener, a connection that drops between two statements would end the process.
      let broken = false;
      const onError = (): void => void (broken = true);
      client.on('error', onError);
      try {
        return await transact(sqlOn(client), (sql) => cancellable(pool, sql, work, options.signal), options, onError);
      } finally {
        if (!broken) client.off('error', onError);
        client.release(broken);
      }
    },
  };
}

function onEmbedded(embedded: Embedded): Database {
  return {
    ...sqlOn(embedded),
    transaction: (work, options = {}) =>
      embedded.transaction(async (transaction) => {
        const sql = sqlOn(transaction);
        await sql.rows(`set transaction ${modes(options)}`);
        for (const statement of settings(options)) await sql.rows(statement);
        return work(sql);
      }),
  };
}

function onClient(client: Queryable): Database {
  const inTurn = pLimit(1);
  const sql = sqlOn(client);
  return {
    rows: (text, values) => inTurn(() => sql.rows(text, values)),
    transaction: (work, options = {}) => inTurn(() => transact(sql, work, options)),
  };
}

function modes({ isolation = 'read committed', readOnly, signal }: TransactionOptions): string {
  signal?.throwIfAborted();
  return `isolation level ${isolation}${readOnly ? ', read only' : ''}`;
}

function settings(options: TransactionOptions): string[] {
  return Object.entries(options.settings ?? {}).map(([name, value]) => `set local ${name} = '${value}'`);
}

async function transact<Result>(
  sql: Sql,
  work: (sql: Sql) => Promise<Result>,
  options: TransactionOptions,
  onBroken?: () => void,
): Promise<Result> {
  try {
    await sql.rows([`begin ${modes(options)}`, ...settings(options)].join('; '));
    const result = await work(sql);
    await sql.rows('commit');
    return result;
  } catch (error) {
    await sql.rows('rollback').catch(() => onBroken?.());
    options.signal?.throwIfAborted();
    throw error;
  }
}

async function cancellable<Result>(
  pool: Pool,
  sql: Sql,
  work: (sql: Sql) => Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  if (!signal) return work(sql);
  const { pid, began } = await one<{ pid: number; began: string }>(
    sql,
    'select pg_backend_pid() as pid, extract(epoch from now())::text as began',
  );
  // The start time keeps a late cancel away from whoever has the connection next.
  const cancel = (): void =>
    void pool
      .query(
        'select pg_cancel_backend(pid) from pg_stat_activity where pid = $1 and extract(epoch from xact_start) = $2',
        [pid, began],
      )
      .catch(() => {});
  signal.throwIfAborted();
  signal.addEventListener('abort', cancel);
  try {
    const result = await work(sql);
    signal.throwIfAborted();
    return result;
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}
