import type { BindingReport } from '@sweepfence/core';
import type { Database, Sql } from '../database.js';
import { fromMilliseconds, json, toMilliseconds } from '../ledger/query.js';
import type { Job, JobReport, Totals } from './job.js';

/** What the turns of one job hand on to each other. */
export interface JobRecord {
  /** Of the turns before the last one that began. */
  totals: Totals;
  /** Of that turn, so far. Kept apart, so that writing it twice counts it once. */
  turnTotals: Totals;
  results: Totals;
  last: { report: JobReport; startedAt: number; endedAt: number } | null;
  measured: JobReport | null;
  succeededAt: number | null;
}

export interface Row {
  run: string;
  runner: string | null;
  startedAt: number;
  /** The runner's last sign of life, or the end of the turn. */
  seenAt: number;
  retryAt: number | null;
  /** How many turns in a row have gone wrong. */
  setbacks: number;
  record: JobRecord;
}

export interface OtherPass {
  id: string;
  startedAt: number;
  endedAt: number | null;
  report: BindingReport | null;
}

/** One job, as the database shows it. Times are milliseconds since 1970. */
export interface Reading {
  now: number;
  run: string;
  upSince: number;
  /** Null also where the row came from another database. */
  row: Row | null;
  /** Passes that a plain `collect` has begun since the last turn, oldest first. */
  otherPasses: OtherPass[];
}

const THIS_DATABASE = `(select system_identifier || '/' || oid from pg_control_system(), pg_database
                        where datname = current_database())`;

export async function readJobs(sql: Sql, jobs: readonly Job[]): Promise<Reading[]> {
  const readings = await json<Reading[]>(
    sql,
    `select json_agg(json_build_object(
       'now', ${toMilliseconds('sweepfence.now()')},
       'run', extract(epoch from pg_postmaster_start_time())::text,
       'upSince', ${toMilliseconds('pg_postmaster_start_time()')},
       'row', case when s.job is not null then json_build_object(
         'run', s.run, 'runner', s.runner, 'startedAt', ${toMilliseconds('s.started_at')},
         'seenAt', ${toMilliseconds('s.seen_at')}, 'retryAt', ${toMilliseconds('s.retry_at')},
         'setbacks', s.setbacks, 'record', s.record) end,
       'otherPasses', array(
         select json_build_object('id', p.id, 'startedAt', ${toMilliseconds('p.started_at')},
                                  'endedAt', ${toMilliseconds('p.ended_at')}, 'report', p.report)
         from sweepfence.pass p
         where p.place = (select id from sweepfence.place where hash = wanted.place) and p.started_at > s.started_at
         order by p.started_at desc limit 20)) order by wanted.position)
     from unnest($1::text[], $2::text[]) with ordinality as wanted (job, place, position)
     left join sweepfence.schedule s on s.job = wanted.job and s.database = ${THIS_DATABASE}`,
    [jobs.map(({ key }) => key), jobs.map(({ place }) => place ?? '')],
  );
  return (readings ?? []).map((reading) => ({
    ...reading,
    otherPasses: reading.otherPasses.filter((pass) => isOther(pass, reading.row)).toReversed(),
  }));
}

/** A turn that did not end has left no pass id, so no pass can be told from its own. */
function isOther({ id, startedAt }: OtherPass, row: Row | null): boolean {
  if (!row?.record.last || row.runner) return false;
  const { pass, status } = row.record.last.report as BindingReport;
  return id !== pass && (startedAt > row.seenAt || status === 'busy');
}

/** Writes the row that `change` makes of the present one, if it makes one. Replicas do this one at a time. */
export function changeJob(
  database: Database,
  job: Job,
  change: (reading: Reading) => Row | undefined,
): Promise<Reading | undefined> {
  return database.transaction(
    async (sql) => {
      await sql.rows(`select pg_advisory_xact_lock(hashtextextended('sweepfence schedule ' || $1, 0))`, [job.key]);
      const [reading] = (await readJobs(sql, [job])) as [Reading];
      const row = change(reading);
      if (!row) return undefined;
      await sql.rows(
        `insert into sweepfence.schedule (job, database, run, runner, started_at, seen_at, retry_at, setbacks, record)
         values ($1, ${THIS_DATABASE}, $2, $3, ${fromMilliseconds('$4')}, ${fromMilliseconds('$5')},
                 ${fromMilliseconds('$6')}, $7, $8::text::json)
         on conflict (job) do update
         set (database, run, runner, started_at, seen_at, retry_at, setbacks, record) = (
           excluded.database, excluded.run, excluded.runner, excluded.started_at, excluded.seen_at,
           excluded.retry_at, excluded.setbacks, excluded.record)`,
        [
          job.key,
          row.run,
          row.runner,
          row.startedAt,
          row.seenAt,
          row.retryAt,
          row.setbacks,
          JSON.stringify(row.record),
        ],
      );
      return { ...reading, row, otherPasses: [] };
    },
    // A replica that freezes in here must not keep the job from the others.
    { settings: { idle_in_transaction_session_timeout: '10s' } },
  );
}
