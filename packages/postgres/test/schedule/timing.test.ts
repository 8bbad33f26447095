import { DAY } from '@sweepfence/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backOff, dueAt, isRunning, LEASE, safeInterval } from '../../src/schedule/timing.js';

const HOUR = 3_600_000;
const NOW = 1000 * DAY;
const SEEDED = { seed: 8 };
const daily = { name: { kind: 'collect', bindings: [] }, interval: DAY } as never;
const reading = (row, more = {}) => ({
  now: NOW,
  run: 'a',
  upSince: 0,
  otherPasses: [],
  row: { run: 'a', runner: null, startedAt: NOW, seenAt: NOW, retryAt: null, setbacks: 0, ...row },
  ...more,
});
const lengths = fc.integer({ min: 3000, max: 400 * DAY });

test('passes are always less than half a grace apart, a restart included', () => {
  fc.assert(
    fc.property(lengths, lengths, fc.constantFrom('a', 'b'), (asked, grace, run) => {
      const interval = safeInterval(asked, grace);
      expect(interval).toBeLessThanOrEqual(asked);
      expect(dueAt({ ...(daily as object), interval } as never, reading({}, { run })) - NOW).toBeLessThan(grace / 2);
    }),
    SEEDED,
  );
});

test('the back-off grows, and stays within the hour', () => {
  expect([1, 2, 3].map(backOff)).toEqual([15_000, 30_000, 60_000]);
  fc.assert(
    fc.property(fc.nat(), (setbacks) => backOff(setbacks) <= backOff(setbacks + 1) && backOff(setbacks) < HOUR),
    SEEDED,
  );
});

test('a turn is never due while its runner is alive', () => {
  const times = fc.integer({ min: NOW - 3 * LEASE, max: NOW + 3 * LEASE });
  fc.assert(
    fc.property(times, times, fc.nat(5), (seenAt, upSince, setbacks) => {
      const found = reading({ runner: 'r', startedAt: 0, seenAt, setbacks }, { upSince });
      return !isRunning(found) || dueAt(daily, found) > NOW;
    }),
    SEEDED,
  );
});

test('an outage of the database costs no runner its turn', () => {
  const silent = { runner: 'r', seenAt: NOW - HOUR };
  expect(dueAt(daily, reading(silent))).toBeLessThan(NOW);
  expect(dueAt(daily, reading(silent, { upSince: NOW - 1000 }))).toBe(NOW - 1000 + LEASE);
});

test('a server that may be a block-level copy lets the live one go first', () => {
  expect(dueAt(daily, reading({}))).toBe(NOW + DAY);
  expect(dueAt(daily, reading({}, { run: 'b' }))).toBe(NOW + DAY + 600_000);
});

test.for([null, 'r'])('a clock that is set back does not put passes off (runner: %s)', (runner) => {
  const future = NOW + 30 * DAY;
  expect(dueAt(daily, reading({ runner, startedAt: future, seenAt: future }))).toBeLessThanOrEqual(NOW);
});

test('passes by hand that keep being killed put a turn off by less than an hour', () => {
  const otherPasses = [{ startedAt: NOW, endedAt: null }];
  const old = NOW - DAY - HOUR;
  expect(dueAt(daily, reading({ startedAt: old, seenAt: old }, { otherPasses }))).toBeLessThan(NOW);
});
