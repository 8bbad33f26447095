import { createHash } from 'node:crypto';
import { type Fault, SweepfenceError } from '@sweepfence/core';
import { type Job, messageOf } from '@sweepfence/core/internal';
import type { Connection, Queryable } from '@sweepfence/postgres';
import type { JobQueue } from '@sweepfence/postgres/internal';
import PgBoss from 'pg-boss';

/** The sample for undeclared references leaves this schema out by name. */
const SCHEMA = 'sweepfence_jobs';
const RETRIES = { retryLimit: 5, retryDelay: 1 };

/** A `pg` pool. It is never closed here. */
export type Pool = Extract<Connection, { totalCount: number }>;
type Sql = Parameters<JobQueue['send']>[0];

/**
 * pg-boss, with one queue for each binding. It gives a killed worker's job to another once the job expires;
 * graphile-worker keeps such a job locked for four hours.
 */
export class Queue implements JobQueue {
  readonly #pool: Pool;
  readonly #boss: PgBoss;

  constructor(pool: Pool) {
    if (typeof (pool as Partial<Pool> | undefined)?.totalCount !== 'number') {
      throw new SweepfenceError('bad_usage', 'A distributed pass needs a `pg` pool as its `database`.');
    }
    this.#pool = pool;
    this.#boss = bossOn(pool, { migrate: false, maintenanceIntervalSeconds: 2 });
    // Only its upkeep reports this way. That is tried again, and our own statements show a fault that lasts.
    this.#boss.on('error', () => {});
  }

  async prepare(binding: string): Promise<void> {
    try {
      await install(this.#pool, queueOf(binding));
      await this.#boss.start();
    } catch (cause) {
      const message =
        `The job queue could not be set up: ${messageOf(cause)}. Its first use makes the schema ${SCHEMA}, which ` +
        'needs CREATE on the database. The coordinator and all workers should connect as the same role.';
      throw new SweepfenceError('database_failed', message, { cause });
    }
  }

  /** Not through `work`, which leaves a rejection unhandled if the database goes away as a job ends. */
  async next(binding: string): Promise<Job | undefined> {
    const [job] = await this.#boss.fetch<Omit<Job, 'id'>>(queueOf(binding));
    return job && { id: job.id, binding, pass: job.data.pass };
  }

  async send(sql: Sql, jobs: Parameters<JobQueue['send']>[1]): Promise<void> {
    const inserts = jobs.map(({ id, binding, pass, timeout, priority }) => ({
      id,
      name: queueOf(binding),
      data: { binding, pass },
      expireInSeconds: Math.ceil(timeout / 1000),
      priority,
      ...RETRIES,
    }));
    await this.#boss.insert(inserts, through(sql));
  }

  async remove(sql: Sql, binding: string, ids: string[]): Promise<void> {
    await this.#boss.deleteJob(queueOf(binding), ids, through(sql));
  }

  async retry(sql: Sql, { binding, id }: Job, fault: Fault): Promise<void> {
    await this.#boss.fail(queueOf(binding), id, fault, through(sql));
  }

  async epitaph(sql: Sql, binding: string, id: string): Promise<string | null> {
    const job = await this.#boss.getJobById(queueOf(binding), id, { ...through(sql), includeArchive: false });
    if (job && ['created', 'retry', 'active'].includes(job.state)) return null;
    if (job?.state !== 'failed') return 'it was taken out of the queue.';
    return (job.output as Partial<Fault> | null)?.message ?? 'its worker never finished. Look at the workers’ logs.';
  }

  async stop(): Promise<void> {
    await this.#boss.stop({ graceful: false, close: false });
  }
}

function bossOn(connection: Queryable, options: PgBoss.ConstructorOptions): PgBoss {
  const db: PgBoss.Db = { executeSql: (text, values) => connection.query(text, values) };
  return new PgBoss({ db, schema: SCHEMA, schedule: false, ...options });
}

/** Under a lock, since pg-boss deadlocks when several hosts make one queue at once. */
async function install(pool: Pool, queue: string): Promise<void> {
  const client = await pool.connect();
  // Without a listener, a connection that drops between two statements would end the process.
  client.on('error', () => {});
  const installer = bossOn(client, { supervise: false });
  try {
    for (const step of [() => installer.start(), () => installer.createQueue(queue)]) {
      await client.query(
        `begin isolation level read committed; select pg_advisory_xact_lock(hashtextextended('${SCHEMA}', 0))`,
      );
      await step();
      await client.query('commit');
    }
  } finally {
    client.release(true);
  }
}

/** An id is any text, and a queue's name is not. */
function queueOf(binding: string): string {
  return `binding-${createHash('sha256').update(binding).digest('hex').slice(0, 32)}`;
}

function through(sql: Sql): { db: PgBoss.Db } {
  return { db: { executeSql: async (text, values) => ({ rows: await sql.rows(text, values) }) } };
}
