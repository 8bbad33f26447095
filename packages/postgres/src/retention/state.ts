import { one, type Sql } from '../database.js';
import { isoTime } from '../time.js';
import { type Changelog, UNZONED } from './changelog.js';
import type { Horizon } from './guard.js';

const LOCK = `hashtextextended('sweepfence trim ' || $1, 0)`;

export interface State {
  /** Another run is under way. */
  locked: boolean;
  stored: Horizon | undefined;
  now: Horizon;
  /** The horizon that a run would store now. */
  fresh: bigint;
  /** Rows before this are older than `retention`. It is of the time column's type. */
  cutoff: string;
  resume: string | null;
  succeededAt: string | null;
}

/** At READ COMMITTED, so that the row is read after the lock is taken. A dry run leaves the lock to real ones. */
export async function readState(sql: Sql, { table, time, settings }: Changelog, dryRun: boolean): Promise<State> {
  const taken = dryRun || (await sql.rows(`select where pg_try_advisory_xact_lock(${LOCK})`, [table.sql])).length > 0;
  // A column with no zone may be in UTC or in local time. A row must be old by both.
  const cutoff = time.type === UNZONED ? `least(cutoff at time zone 'UTC', cutoff::timestamp)` : 'cutoff';
  type Row = Record<'xid' | 'fresh' | 'now' | 'here' | 'cutoff', string> &
    Record<'horizon' | 'at' | 'cluster' | 'resume' | 'succeededAt' | 'running', string | null>;
  const row = await one<Row>(
    sql,
    `with clock as materialized (select sweepfence.now() as now)
     select pg_current_xact_id()::text as xid, pg_snapshot_xmin(pg_current_snapshot())::text as fresh,
            (extract(epoch from now) * 1000)::text as now,
            (select system_identifier::text from pg_control_system()) as here, ${cutoff}::text as cutoff,
            trunc(horizon)::text as horizon, (extract(epoch from horizon_at) * 1000)::text as at, cluster, resume,
            ${isoTime('succeeded_at')} as "succeededAt",
            (runner_seen_at between now - interval '1 minute' and now
             and exists (select from pg_stat_get_activity(runner_pid)))::text as running
     from clock cross join lateral (select now - make_interval(secs => $2::float8) as cutoff) limits
     left join sweepfence.retention on changelog = $1`,
    [table.sql, settings.retention / 1000],
  );
  const { horizon, at, cluster } = row;
  return {
    locked: !taken || row.running === 'true',
    stored: horizon && at && cluster ? { xid: BigInt(horizon), at: Number(at), cluster } : undefined,
    now: { xid: BigInt(row.xid), at: Number(row.now), cluster: row.here },
    fresh: BigInt(row.fresh),
    cutoff: row.cutoff,
    resume: row.resume,
    succeededAt: row.succeededAt,
  };
}

/** Stores today's horizon for a later run. With a `runner`, it also keeps other runs out. */
export async function storeHorizon(sql: Sql, { table }: Changelog, now: Horizon, runner?: string): Promise<void> {
  await sql.rows(
    `insert into sweepfence.retention (changelog, horizon, horizon_at, cluster, runner, runner_pid, runner_seen_at)
     values ($1, pg_snapshot_xmin(pg_current_snapshot())::text::numeric, sweepfence.now(), $2, $3, pg_backend_pid(),
             case when $3::uuid is not null then sweepfence.now() end)
     on conflict (changelog) do update
     set (horizon, horizon_at, cluster, runner, runner_pid, runner_seen_at) = (excluded.horizon, excluded.horizon_at,
         excluded.cluster, excluded.runner, excluded.runner_pid, excluded.runner_seen_at)`,
    [table.sql, now.cluster, runner ?? null],
  );
}

/** Begins a batch. Returns its transaction id, or nothing if another run has taken over. */
export async function beginBatch(sql: Sql, { table }: Changelog, runner?: string): Promise<bigint | undefined> {
  const [row] = await (runner === undefined
    ? sql.rows<{ xid: string }>('select pg_current_xact_id()::text as xid')
    : sql.rows<{ xid: string }>(
        `with began as materialized (select pg_current_xact_id()::text as xid, pg_advisory_xact_lock(${LOCK}))
         update sweepfence.retention set runner_pid = pg_backend_pid(), runner_seen_at = sweepfence.now()
         from began where changelog = $1 and runner = $2 returning xid`,
        [table.sql, runner],
      ));
  return row && BigInt(row.xid);
}

/** Lets the next run in, and returns the time of the last success. */
export async function endRun(
  sql: Sql,
  { table }: Changelog,
  runner: string,
  success?: { resume: string | null },
): Promise<string | undefined> {
  const [row] = await sql.rows<{ at: string | null }>(
    `update sweepfence.retention
     set runner = null, runner_seen_at = null, resume = case when $3 then $4 else resume end,
         succeeded_at = case when $3 then sweepfence.now() else succeeded_at end
     where changelog = $1 and runner = $2 returning ${isoTime('succeeded_at')} as at`,
    [table.sql, runner, success !== undefined, success?.resume ?? null],
  );
  return row?.at ?? undefined;
}
