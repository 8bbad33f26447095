import { expect, test } from 'vitest';
import { simulate, simulateMany } from './simulate.js';

const SCHEDULES = 2000;

const each = (firsts: string[], seconds: string[]) => firsts.flatMap((a) => seconds.map((b) => `${a} ${b}`));

/** A schedule that meets none of these proves little, so each must arise in several. */
const SITUATIONS = [
  ...each(['a block copy,', 'a template copy,', 'a dump copy,'], ['unscrubbed', 'partly scrubbed', 'scrubbed']),
  ...each(each(['error', 'stall', 'kill', 'interlude'], ['before', 'after']), ['a store effect', 'a database effect']),
  ...each(['late'], ['create claim', 'create objection', 'purge', 'delete', 'condemn']),
  ...each(['collect is'], ['complete', 'partial', 'fenced', 'held', 'failed', 'busy']),
  ...each(['takeover is'], ['complete', 'fenced', 'failed', 'busy']),
  ...each(['kept as'], ['protected', 'too_young', 'in_grace', 'near_miss', 'newer_than_references', 'retained']),
  ...each(['kept as'], ['settling', 'changed', 'held']),
  'claimed_elsewhere',
  'token_mismatch',
  'fence_advanced',
  'claim_lost',
  'copied_database',
  'contested',
  'a copy claims first',
  'a copy in mid-claim',
  'a copy as a long run of pauses ends',
  'an unfinished claim is finished',
  'an abandoned create wins its epoch',
  'a pruned epoch is created again',
  'a takeover displaces an owner',
  'a restore',
  'a restart before every pass',
  'a crash empties scratch space',
  'a resumed scan',
  'a delete during the listing',
  'a check expires before its delete',
  'the recheck finds a new reference',
  'condemn skips a locked mark',
  'condemn skips a voided mark',
  'an open transaction holds marks back',
  'the guard says deleting',
  'the guard says deleted',
  'a write intent clears a tombstone',
  'a rewrite keeps its version',
  'the version pin spares a rewritten object',
];

test(`nothing live is deleted, and every orphan goes, in ${SCHEDULES} schedules`, async () => {
  const counts = await simulateMany(1, SCHEDULES);
  expect(SITUATIONS.filter((situation) => (counts.get(situation) ?? 0) < 3)).toEqual([]);
  expect(counts.get('the live database deletes')).toBeGreaterThan(SCHEDULES / 2);
}, 900_000);

test('the same seed gives the same trace, and tracing changes nothing', async () => {
  const traces = new Set();
  for (let seed = 110; seed < 130; seed++) {
    const untraced = await simulate(seed);
    const first = await simulate(seed, { tracing: true });
    expect((await simulate(seed, { tracing: true })).trace).toEqual(first.trace);
    expect(untraced.random.token()).toBe(first.random.token());
    traces.add(first.trace!.join());
  }
  expect(traces.size).toBe(20);
});
