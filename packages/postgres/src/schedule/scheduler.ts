import { setMaxListeners } from 'node:events';
import { faultOf, hasCode } from '@sweepfence/core/internal';
import { type Connection, openDatabase } from '../database.js';
import { requireSchema } from '../migrate.js';
import { findChangelogs } from '../retention/trim.js';
import { Reporter, type ScheduleEvent } from './events.js';
import type { Job } from './job.js';
import { type JobOptions, jobsOf } from './jobs.js';
import { type Reading, readJobs } from './rows.js';
import { type JobState, stateOf } from './state.js';
import { dueAt, HEARTBEAT } from './timing.js';
import { pause, type Replica, takeTurn } from './turn.js';

/** Turns of one kind start this many at a time. A long one stops counting, so that it cannot starve the rest. */
const AT_ONCE = 2;
const LONG_TURN = 60_000;

export interface SchedulerOptions extends JobOptions {
  /** Another way into the same database, for the schedule alone, so that no busy job can keep a heartbeat waiting. */
  scheduleConnection?: Connection | undefined;
  onEvent?: ((event: ScheduleEvent) => unknown) | undefined;
  signal?: AbortSignal | undefined;
}

export interface Scheduler {
  /** Read from the database, so it is the same on every replica. It throws if the database cannot be read. */
  state(): Promise<JobState[]>;
  /** Stops the running turns and hands them on. Once it resolves, the scheduler uses no connection. */
  stop(): Promise<void>;
}

/**
 * Collects and trims until it is stopped, sharing the turns with every other scheduler of this database. It rejects
 * for a bad setting, or a database that waiting will not mend. Once it has started, faults arrive only as events.
 */
export async function startScheduler(connection: Connection, options: SchedulerOptions): Promise<Scheduler> {
  const { jobs, changelogs, warnings } = jobsOf(connection, options);
  const database = openDatabase(options.scheduleConnection ?? connection);
  try {
    await requireSchema(database);
    await findChangelogs(database, changelogs);
  } catch (error) {
    if (!hasCode(error, 'database_unavailable', 'database_standby')) throw error;
  }

  const reporter = new Reporter(options.onEvent);
  for (const message of warnings) reporter.emit({ type: 'warning', message });
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const loop = new Loop({ database, reporter, signal }, jobs);
  const ended = loop.run();
  return {
    state: async () => (await loop.look()).map(([job, reading]) => stateOf(job, reading)),
    stop() {
      stopping.abort(new Error('The scheduler was stopped.'));
      return ended;
    },
  };
}

class Loop {
  readonly #replica: Replica;
  readonly #jobs: readonly Job[];
  readonly #turns = new Map<Job, { began: number; ended: Promise<void> }>();
  #alarm = new AbortController();

  constructor(replica: Replica, jobs: readonly Job[]) {
    this.#replica = replica;
    this.#jobs = jobs;
  }

  async run(): Promise<void> {
    const { reporter, signal } = this.#replica;
    const longestPause = Math.min(HEARTBEAT, ...this.#jobs.map(({ interval }) => interval));
    signal.addEventListener('abort', () => this.#alarm.abort());
    while (!signal.aborted) {
      this.#alarm = new AbortController();
      const found = await this.look().catch((error: unknown) => reporter.failed(faultOf(error)));
      const waits = (found ?? []).map(([job, reading]) => dueAt(job, reading) - reading.now);
      await pause(Math.min(longestPause, ...waits.filter((wait) => wait > 0)), this.#alarm.signal);
    }
    await Promise.all([...this.#turns.values()].map(({ ended }) => ended));
  }

  /** Reads the schedule, and starts what is due, the most overdue first. */
  async look(): Promise<[Job, Reading][]> {
    const { database, reporter } = this.#replica;
    await requireSchema(database);
    const readings = await readJobs(database, this.#jobs);
    reporter.recovered();
    const found = this.#jobs.map((job, at): [Job, Reading] => [job, readings[at] as Reading]);
    const due = found.filter(([job, reading]) => dueAt(job, reading) <= reading.now);
    for (const [job] of due.sort((a, b) => dueAt(...a) - dueAt(...b))) this.#start(job);
    return found;
  }

  #start(job: Job): void {
    const now = performance.now();
    const alike = [...this.#turns].filter(
      ([{ name }, { began }]) => name.kind === job.name.kind && now - began < Math.min(LONG_TURN, job.interval),
    );
    if (this.#replica.signal.aborted || this.#turns.has(job) || alike.length >= AT_ONCE) return;
    const ended = takeTurn(this.#replica, job).then(
      () => {
        this.#turns.delete(job);
        this.#alarm.abort();
      },
      // No alarm, or a row that can be read but not written would be tried without a pause.
      (error: unknown) => {
        this.#turns.delete(job);
        this.#replica.reporter.failed(faultOf(error));
      },
    );
    this.#turns.set(job, { began: now, ended });
  }
}
