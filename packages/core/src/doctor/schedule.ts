import { DAY, formatDuration } from '../settings.js';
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
  const needed = `at least every ${roundedDown(grace / 2)}, which is twice per grace`;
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

/** A limit that is rounded up would be wrong advice: half a week is not four days. */
function roundedDown(length: number): string {
  const units = { days: DAY, hours: 3_600_000, minutes: 60_000, seconds: 1000 };
  const fitting = Object.entries(units).find(([, unit]) => length % unit === 0 || length >= 10 * unit);
  if (!fitting) return `${Math.floor(length)} ms`;
  const amount = Math.floor(length / fitting[1]);
  return `${amount} ${amount === 1 ? fitting[0].slice(0, -1) : fitting[0]}`;
}
