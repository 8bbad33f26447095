import type { Job } from './job.js';
import type { Reading, Row } from './rows.js';

const MINUTE = 60_000;

export const SHORTEST_INTERVAL = 1000;
/** How often a runner shows that it is alive, and the longest that a replica goes without reading the schedule. */
export const HEARTBEAT = 5000;
/** A runner that is silent for this long counts as killed. */
export const LEASE = 30_000;
/** Short of the hour, so that a retry that starts late is still within it. */
export const LONGEST_RETRY = 55 * MINUTE;
const FIRST_RETRY = 15_000;
const LONGEST_HEAD_START = 10 * MINUTE;

/**
 * A copy that claims first deletes nothing for half a grace, and the live database must object by then. A third
 * leaves room for a pass that starts late, or that fails and is tried again.
 */
export function safeInterval(interval: number, grace: number): number {
  return grace === 0 ? interval : Math.min(interval, Math.max(SHORTEST_INTERVAL, Math.floor(grace / 3)));
}

export function backOff(setbacks: number): number {
  return setbacks === 0 ? 0 : Math.min(FIRST_RETRY * 2 ** (setbacks - 1), LONGEST_RETRY);
}

/** No runner could be heard while the server was down, so each gets a whole lease once it is back. */
function leaseEnd(row: Row, { now, upSince }: Reading): number {
  const lastSign = Math.max(...[row.seenAt, upSince].filter((time) => time <= now + LEASE), 0);
  return lastSign + LEASE;
}

export function isRunning(reading: Reading): boolean {
  return reading.row?.runner ? reading.now < leaseEnd(reading.row, reading) : false;
}

/** When the next turn may begin, by the database's clock. */
export function dueAt({ interval, name }: Pick<Job, 'interval' | 'name'>, reading: Reading): number {
  const { row, now, run, otherPasses } = reading;
  if (!row) return now;
  // The back-off is for a job that kills each replica that takes it up.
  if (row.runner) return leaseEnd(row, reading) + Math.min(backOff(row.setbacks), interval);
  // The clock was set back, and waiting for it could take longer than any grace.
  if (row.seenAt > now + LEASE) return now;
  const retryAt = row.retryAt ?? Number.POSITIVE_INFINITY;
  // Retention's guard counts from a moment inside the last run, and would refuse one that counted from its start.
  if (name.kind === 'trim') return Math.min(retryAt, row.seenAt + interval);

  // A block-level copy looks like a restart, and inherits this due time. If it claimed first, it would fence the
  // live database. So a server that has not run all along lets the other go first.
  const headStart = row.run === run ? 0 : Math.min(interval / 10, LONGEST_HEAD_START);
  const due = Math.min(retryAt, row.startedAt + interval + headStart);
  // Our pass would end one that was started by hand. That one gives no sign of life, so the wait has a limit.
  const latest = otherPasses.at(-1);
  if (!latest || latest.endedAt !== null) return due;
  const patience = Math.min(interval, LONGEST_RETRY);
  return Math.max(due, Math.min(latest.startedAt + patience, due + patience));
}
