import { execFile } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { requireProgram } from './programs.js';
import { freePort, type Stop, scratchFolder, startServer, UNPRIVILEGED } from './server.js';

/** One statement, or several without parameters, on a connection of its own. */
export async function queryOnce(url: string, text: string, values?: unknown[]): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A PostgreSQL server on loopback. It has the superuser `postgres` and the ordinary role `app`, with no passwords. */
export class Cluster {
  readonly folder = scratchFolder('postgres');
  readonly data = join(this.folder, 'data');
  port = 0;
  readonly #settings: Record<string, string>;
  #stop: Stop | undefined;

  private constructor(settings: Record<string, string>) {
    this.#settings = settings;
  }

  static async create(settings: Record<string, string> = {}): Promise<Cluster> {
    const cluster = new Cluster({ fsync: 'off', max_connections: '200', max_prepared_transactions: '20', ...settings });
    await cluster.run('initdb', '-D', cluster.data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N');
    await cluster.start();
    await queryOnce(cluster.url(), 'create role app login');
    return cluster;
  }

  url(database = 'postgres', role = 'postgres'): string {
    return `postgres://${role}@127.0.0.1:${this.port}/${database}`;
  }

  /** Runs one of PostgreSQL's own programs, such as `pg_dump`, as the server's user. */
  async run(program: string, ...words: string[]): Promise<string> {
    const path = join(dirname(requireProgram('postgres')), program);
    return (await promisify(execFile)(path, words, { ...UNPRIVILEGED, cwd: this.folder, maxBuffer: 2 ** 28 })).stdout;
  }

  async start(): Promise<void> {
    this.port ||= await freePort();
    const settings = { ...this.#settings, port: this.port, listen_addresses: '127.0.0.1', unix_socket_directories: '' };
    const words = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    this.#stop = await startServer(requireProgram('postgres'), ['-D', this.data, ...words], {
      ...UNPRIVILEGED,
      stopSignal: 'SIGQUIT',
      ready: () => queryOnce(this.url(), 'select'),
    });
  }

  async stop(how: 'cleanly' | 'crash' = 'cleanly'): Promise<void> {
    await this.#stop?.(how === 'crash' ? 'SIGQUIT' : 'SIGINT');
    this.#stop = undefined;
  }

  async restart(how?: 'cleanly' | 'crash'): Promise<void> {
    await this.stop(how);
    await this.start();
  }

  /** A running block-level copy, made by `pg_basebackup`. */
  async copy({ standby = false }: { standby?: boolean } = {}): Promise<Cluster> {
    const copy = new Cluster(this.#settings);
    await this.run('pg_basebackup', '-d', this.url(), '-D', copy.data, '-c', 'fast', '-N', ...(standby ? ['-R'] : []));
    await copy.start();
    return copy;
  }

  async destroy(): Promise<void> {
    await this.stop('crash');
    await rm(this.folder, { recursive: true, force: true });
  }
}

/** PgBouncer in transaction mode. The URL that it returns reaches the same database as the one given. */
export async function startPooler(databaseUrl: string): Promise<{ url: string; stop: () => Promise<void> }> {
  const url = new URL(databaseUrl);
  const folder = scratchFolder('pgbouncer');
  const port = await freePort();
  await writeFile(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${url.port} user=${url.username}\n[pgbouncer]\nlisten_addr = 127.0.0.1
listen_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\nserver_round_robin = 1\n`,
  );
  url.port = String(port);
  const stop = await startServer(requireProgram('pgbouncer'), [join(folder, 'pgbouncer.ini')], {
    ...UNPRIVILEGED,
    ready: () => queryOnce(url.href, 'select'),
  });
  return { url: url.href, stop: () => stop().then(() => rm(folder, { recursive: true })) };
}

/** Sets `sweepfence.now()` this far ahead of the real time. */
export async function moveClock(pool: pg.Pool, milliseconds: number): Promise<void> {
  await pool.query(`create or replace function sweepfence.now() returns timestamptz language sql
    as $$ select date_trunc('milliseconds', clock_timestamp()) + interval '${milliseconds} milliseconds' $$`);
}
