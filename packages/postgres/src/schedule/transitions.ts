import type { Job, Outcome, Totals } from './job.js';
import type { JobRecord, Reading, Row } from './rows.js';
import { backOff, dueAt } from './timing.js';

const NO_RECORD: JobRecord = { totals: {}, turnTotals: {}, results: {}, last: null, measured: null, succeededAt: null };

export function sum(first: Totals, second: Totals): Totals {
  const added = Object.entries(second).map(([name, amount]): [string, number] => [name, (first[name] ?? 0) + amount]);
  return { ...first, ...Object.fromEntries(added) };
}

/** The record, with what later passes by hand have found. One of them may have released a hold. */
export function recordOf({ row, otherPasses }: Reading): JobRecord {
  const record = { ...(row?.record ?? NO_RECORD) };
  for (const { report, startedAt, endedAt } of otherPasses) {
    if (!report || endedAt === null) continue;
    record.last = { report, startedAt, endedAt };
    if (report.status === 'complete') record.succeededAt = endedAt;
    if (report.status === 'complete' || report.status === 'held') record.measured = report;
  }
  return record;
}

/** Nothing, unless the job is due. */
export function begun(job: Job, reading: Reading, runner: string): Row | undefined {
  const { row, now, run } = reading;
  if (dueAt(job, reading) > now) return undefined;
  const abandoned = row?.runner ? 1 : 0;
  const record = recordOf(reading);
  return {
    run,
    runner,
    startedAt: now,
    seenAt: now,
    retryAt: null,
    setbacks: (row?.setbacks ?? 0) + abandoned,
    record: {
      ...record,
      totals: sum(record.totals, record.turnTotals),
      turnTotals: {},
      results: sum(record.results, { abandoned }),
    },
  };
}

/** Nothing, if another replica has taken the turn. */
export function renewed({ row, now }: Reading, runner: string, turnTotals: Totals): Row | undefined {
  return row?.runner === runner ? { ...row, seenAt: now, record: { ...row.record, turnTotals } } : undefined;
}

export function ended(reading: Reading, runner: string, outcome: Outcome): Row | undefined {
  const row = renewed(reading, runner, outcome.totals);
  if (!row) return undefined;
  const { report, result, succeeded, measured, again } = outcome;
  const { now } = reading;
  const setbacks = again === 'back_off' ? row.setbacks + 1 : 0;
  return {
    ...row,
    runner: null,
    retryAt: again === undefined ? null : now + (again === 'back_off' ? backOff(setbacks) : again),
    setbacks,
    record: {
      ...row.record,
      results: sum(row.record.results, { [result]: 1 }),
      last: result === 'stopped' ? row.record.last : { report, startedAt: row.startedAt, endedAt: now },
      measured: measured ? report : row.record.measured,
      succeededAt: succeeded ? now : row.record.succeededAt,
    },
  };
}
