import { formatDuration } from '../settings.js';
import type { Finding } from './finding.js';

/** The live collector must run twice per grace, or a copy that claimed first could delete before it objects. */
export function scheduleFinding(facts: {
  grace: number;
  interval: number | undefined;
  passTimes: readonly number[];
  now: number;
}): Finding {
  const { grace, interval, passTimes, now } = facts;
  const check = 'schedule';
  if (grace === 0) {
    const message =
      'With no grace, nothing stops a copy of this database that runs first. Set `grace` to a day or more.';
    return { check, level: 'warning', message };
  }
  const needed = `at least every ${formatDuration(grace / 2)}, which is twice per grace`;
  const advice = `A copy of this database is stopped in time only if this one collects ${needed}. Collect more often, or lengthen \`grace\`.`;
  if (interval !== undefined && interval > grace / 2)
    return { check, level: 'error', message: `Passes are scheduled every ${formatDuration(interval)}. ${advice}` };
  if (passTimes.length === 0)
    return { check, level: 'skipped', message: `No pass has run yet. Schedule one ${needed}.` };
  const gap = Math.max(...passTimes.map((time, at) => (passTimes[at + 1] ?? now) - time));
  return gap > grace / 2
    ? { check, level: 'warning', message: `Lately ${formatDuration(gap)} went by without a pass. ${advice}` }
    : { check, level: 'ok', message: `Passes run ${needed}.` };
}
