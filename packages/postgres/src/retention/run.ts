import { randomUUID } from 'node:crypto';
import { DAY, faultOf, formatDuration } from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import { sqlState } from '../errors.js';
import { deleteBatch, mayHoldOldRows } from './batch.js';
import type { Changelog } from './changelog.js';
import { ageOf, type Consumer, prepareConsumers, type ReadConsumers } from './consumers.js';
import { decideGuard, type Guard, olderThanHorizon, withinReach } from './guard.js';
import { type Access, chooseAccess } from './indexes.js';
import { blankReport, type ChangelogReport } from './report.js';
import { type Cursor, isBeyond, type Step } from './scan.js';
import { beginBatch, endRun, readState, storeHorizon } from './state.js';
import { type Walker, walk } from './walk.js';

const SETTINGS = {
  // A policy must make an error, and not a shorter list of consumers.
  row_security: 'off',
  // Positions go out as text, and must come back the same.
  datestyle: 'ISO',
  extra_float_digits: '1',
  // Statistics lag behind a table that is being trimmed, and any other plan reads all of it.
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  enable_sort: 'off',
  jit: 'off',
  max_parallel_workers_per_gather: '0',
  lock_timeout: '15s',
  idle_in_transaction_session_timeout: '60s',
};

const CONFLICT = 'A concurrent write met a batch, which was rolled back. The next run goes on.';

type Ending = Pick<ChangelogReport, 'result' | 'detail' | 'createIndex'>;

const LOCKED: Ending = { result: 'skipped_locked', detail: 'Another run is trimming this table.' };

interface Run {
  database: Database;
  changelog: Changelog;
  report: ChangelogReport;
  /** This run's token. A dry run has none. */
  runner: string | undefined;
  signal: AbortSignal | undefined;
}

interface Plan {
  access: Access;
  readConsumers: ReadConsumers;
  horizon: bigint;
  cutoff: string;
  /** What a saved cursor's values mean. Under other settings it is ignored. */
  shape: string;
  resume: Cursor | undefined;
  /** Why a real run would not delete yet. */
  waiting?: Ending;
}

/** One run on one changelog. It never throws: a fault is in the report, beside what was deleted before it. */
export async function runChangelog(
  database: Database,
  changelog: Changelog,
  { dryRun = false, signal }: { dryRun?: boolean | undefined; signal?: AbortSignal | undefined },
): Promise<ChangelogReport> {
  const report = blankReport(changelog.settings.id, changelog.settings.interval);
  if (dryRun) report.wouldDelete = 0;
  const run: Run = { database, changelog, report, runner: dryRun ? undefined : randomUUID(), signal };
  try {
    const plan = await database.transaction((sql) => open(sql, run), { settings: SETTINGS, readOnly: dryRun, signal });
    Object.assign(report, 'result' in plan ? plan : await runBatches(run, plan));
  } catch (error) {
    report.error = sqlState(error) === '40001' ? { code: 'database_conflict', message: CONFLICT } : faultOf(error);
  }
  return report;
}

async function open(sql: Sql, { changelog, report, runner }: Run): Promise<Plan | Ending> {
  const { retention, interval, staleAfter = Math.max(retention, DAY) } = changelog.settings;
  const state = await readState(sql, changelog, runner === undefined);
  report.lastSuccessAt = state.succeededAt;
  const access = await chooseAccess(sql, changelog);
  const readConsumers = await prepareConsumers(sql, changelog, access);
  const consumers = await readConsumers(sql);
  const [oldest] = consumers;
  report.heldBy = oldest?.name ?? null;
  report.staleConsumers = consumers.filter(({ silentFor }) => silentFor * 1000 > staleAfter).map(({ name }) => name);
  report.oldestPositionAgeSeconds = oldest ? await ageOf(sql, changelog, access, oldest) : null;
  if (state.locked) return LOCKED;

  const guard = decideGuard(state.stored, state.now, interval);
  const skip = missingIndex(access, consumers) ?? (oldest?.position ? undefined : unknownPosition(oldest));
  if (guard.action === 'wait') report.nextRunInSeconds = guard.remaining / 1000;
  else if (runner) await storeHorizon(sql, changelog, state.now, guard.action === 'use' && !skip ? runner : undefined);
  if (skip) return skip;
  if (guard.action !== 'use' && runner) return notYet(guard, interval);
  const shape = JSON.stringify([changelog.table.oid, access.stream, changelog.position]);
  const saved = state.resume?.startsWith(shape) && runner ? state.resume.slice(shape.length) : undefined;
  const resume = saved ? (JSON.parse(saved) as Cursor) : undefined;
  const plan = { access, readConsumers, cutoff: state.cutoff, shape, resume };
  if (guard.action === 'use') return { ...plan, horizon: guard.horizon };
  // A dry run goes on, to show what will go once the guard allows.
  return { ...plan, horizon: guard.action === 'wait' ? guard.horizon : state.fresh, waiting: notYet(guard, interval) };
}

function missingIndex(access: Access, consumers: Consumer[]): Ending | undefined {
  const createIndex = [...access.missing, ...(consumers.some(({ onlyId }) => onlyId) ? access.missingForLookup : [])];
  if (createIndex.length === 0) return undefined;
  return { result: 'skipped_no_index', detail: 'No valid index serves the scan. Create it.', createIndex };
}

function notYet(guard: Exclude<Guard, { action: 'use' }>, interval: number): Ending {
  const detail =
    guard.action === 'wait'
      ? `The horizon is younger than \`interval\`. Run again in ${formatDuration(guard.remaining)}.`
      : `${guard.because}. Deleting starts ${formatDuration(interval)} after a run has stored a horizon.`;
  return { result: 'skipped_guard', detail };
}

function unknownPosition(consumer: Consumer | undefined): Ending {
  const problem = consumer?.onlyId ? 'is an id that names no single row' : 'is null or damaged';
  const detail = consumer
    ? `The position of "${consumer.name}" ${problem}. Repair it, or remove that consumer.`
    : 'There are no consumers, so no row is known to have been read.';
  return { result: 'skipped_no_consumers', detail };
}

async function runBatches(run: Run, plan: Plan): Promise<Ending> {
  const { database, changelog, report, runner, signal } = run;
  const options = { isolation: 'repeatable read', settings: SETTINGS, readOnly: !runner, signal } as const;
  let skip: Ending | undefined;
  let success: { resume: string | null } | undefined;
  const step = async (cursor: Cursor, doubtful: boolean): Promise<Step> => {
    const outcome = skip ?? (await database.transaction((sql) => runBatch(sql, run, plan, cursor, doubtful), options));
    if ('result' in outcome) {
      skip = outcome;
      return { deleted: 0, next: undefined };
    }
    if (runner) report.deleted += outcome.deleted;
    else report.wouldDelete = (report.wouldDelete ?? 0) + outcome.deleted;
    return outcome;
  };
  const walker: Walker = { step, isBeyond: (...cursors) => isBeyond(database, changelog, plan.access, cursors) };
  try {
    const next = await walk(walker, changelog.settings.maxBatches, plan.resume);
    if (skip) return skip;
    report.more = next !== undefined;
    success = { resume: next ? plan.shape + JSON.stringify(next) : null };
    return plan.waiting ?? { result: report.deleted || report.wouldDelete ? 'deleted' : 'nothing_to_delete' };
  } finally {
    if (runner) {
      const ended = database.transaction((sql) => endRun(sql, changelog, runner, success), { settings: SETTINGS });
      // After a fault, that fault is the one to report. The hold lapses by itself.
      report.lastSuccessAt = (await (success ? ended : ended.catch(() => undefined))) ?? report.lastSuccessAt;
    }
  }
}

async function runBatch(sql: Sql, run: Run, plan: Plan, cursor: Cursor, doubtful: boolean): Promise<Step | Ending> {
  const { changelog, report, runner } = run;
  const xid = await beginBatch(sql, changelog, runner);
  if (xid === undefined) return LOCKED;
  if (!withinReach(plan.horizon, xid)) return { result: 'skipped_guard', detail: 'The horizon is too old to compare.' };
  // Read again for each batch: a consumer may have joined, or gone back.
  const [oldest] = await plan.readConsumers(sql, 1);
  report.heldBy = oldest?.name ?? null;
  if (!oldest?.position) return unknownPosition(oldest);
  const { access, cutoff } = plan;
  const guard = olderThanHorizon(plan.horizon, xid);
  const work = { changelog, access, cutoff, guard, oldest: oldest.position, dryRun: !runner };
  if (doubtful && !(await mayHoldOldRows(sql, work, cursor))) return { deleted: 0, next: undefined };
  return deleteBatch(sql, work, cursor);
}
