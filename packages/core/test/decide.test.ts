import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claimName, epochOfName, formatClaim, parseClaim } from '../src/fence/claim-object.js';
import { decide, objectionEpochs } from '../src/fence/decide.js';
import { intentOf } from '../src/fence/intent.js';
import { nextPause } from '../src/fence/pause.js';

const server = { cluster: 'c', database: 'd', run: 'r' };
const restarted = { ...server, run: 'later' };
const row = (epoch, more) => ({
  ...server,
  epoch,
  token: 'ours',
  previousToken: 'before',
  confirmed: true,
  tried: [],
  breaks: [],
  pause: null,
  ...more,
});
const unconfirmed = (epoch, more) => row(epoch, { confirmed: false, ...more });
const empty = { epoch: 0, claim: null, damage: null, objections: [] };
const chain = (epoch, token, more) => ({ ...empty, epoch, claim: { epoch, token }, ...more });
const outcome = (...given) => {
  const decision = decide(given[0], given[1], given[2] ?? server);
  return decision.action === 'claim' ? intentOf({ row: given[0], server }, given[1], {}).epoch : decision.cause;
};

describe('the decision table', () => {
  test.for([
    ['no row, no claim', [null, empty], 1],
    ['no row, a claim', [null, chain(3, 'x')], 'claimed_elsewhere'],
    ['an unconfirmed first claim, no claim', [unconfirmed(1), empty], 1],
    ['a confirmed first claim, no claim', [row(1), empty], 'fence_missing'],
    ['an unconfirmed later claim, no claim', [unconfirmed(2), empty], 'fence_missing'],
    ['the same token', [row(5), chain(5, 'ours')], 6],
    ['the same token, unconfirmed', [unconfirmed(5), chain(5, 'ours')], 6],
    ['a token that this run tried', [unconfirmed(5, { tried: ['x'] }), chain(5, 'x')], 6],
    ['a token that another run tried', [unconfirmed(5, { tried: ['x'] }), chain(5, 'x'), restarted], 'token_mismatch'],
    ['another token', [row(5), chain(5, 'x')], 'token_mismatch'],
    ['a higher epoch', [row(5), chain(6, 'ours')], 'fence_advanced'],
    ['unconfirmed, over its predecessor', [unconfirmed(5), chain(4, 'before')], 5],
    ['confirmed, over its predecessor', [row(5), chain(4, 'before')], 'fence_regressed'],
    ['unconfirmed, over a stranger', [unconfirmed(5), chain(4, 'x')], 'fence_regressed'],
    ['unconfirmed, two above', [unconfirmed(5), chain(3, 'before')], 'fence_regressed'],
    ['damage', [row(5), chain(5, 'ours', { damage: 'twice' })], 'fence_unreadable'],
    ['damage, and no row', [null, { ...empty, damage: 'junk' }], 'fence_unreadable'],
    ['another cluster', [row(5), chain(5, 'ours'), { ...server, cluster: 'x' }], 'copied_database'],
    ['another database', [row(5), chain(6, 'x'), { ...server, database: 'x' }], 'copied_database'],
    ['an objection at a break', [row(5, { breaks: [2] }), chain(5, 'ours', { objections: [2] })], 'contested'],
    ['an objection at the break being made', [row(5), chain(5, 'ours', { objections: [5] }), restarted], 'contested'],
    ['an objection elsewhere', [row(5, { breaks: [2] }), chain(5, 'ours', { objections: [0, 3, 5] })], 6],
  ])('%s', ([, given, expected]) => expect(outcome(...given)).toBe(expected));

  test('a claim always builds on a token that the row knows', () => {
    const token = fc.constantFrom('ours', 'before', 'x');
    const epoch = fc.integer({ min: 1, max: 4 });
    const property = fc.property(epoch, fc.boolean(), epoch, token, (recorded, confirmed, highest, found) => {
      const known =
        found === 'ours' ? highest === recorded : found === 'before' && !confirmed && highest === recorded - 1;
      expect(outcome(row(recorded, { confirmed }), chain(highest, found)) === highest + 1).toBe(known);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('an intent by another server run, or with no row, makes a break', () => {
    expect(decide(null, empty, server).breaks).toEqual([0]);
    expect(decide(row(5, { breaks: [0] }), chain(5, 'ours'), server).breaks).toEqual([0]);
    expect(decide(row(5, { breaks: [0] }), chain(5, 'ours'), restarted).breaks).toEqual([0, 5]);
    expect(decide(unconfirmed(5), chain(4, 'before'), restarted).breaks).toEqual([4]);
  });

  test('an unconfirmed claim objects at both of its epochs', () => {
    expect(objectionEpochs('claimed_elsewhere', null)).toEqual([0]);
    expect(objectionEpochs('fence_advanced', row(5))).toEqual([5]);
    expect(objectionEpochs('token_mismatch', unconfirmed(5))).toEqual([4, 5]);
    expect(objectionEpochs('claim_lost', unconfirmed(1))).toEqual([0, 1]);
    for (const cause of ['copied_database', 'contested', 'fence_missing', 'fence_regressed', 'fence_unreadable']) {
      expect(objectionEpochs(cause, row(5))).toEqual([]);
    }
  });
});

describe('the pause', () => {
  const paused = (firstBreakAt, lastBreakAt) => ({ firstBreakAt, lastBreakAt });
  test.for([
    ['not after the first claim', null, restarted, 0, null],
    ['not without a break', row(1), server, 0, null],
    ['starts at a break', row(1), restarted, 7, paused(7, 7)],
    ['runs for half a grace', row(1, { pause: paused(0, 0) }), server, 49, paused(0, 0)],
    ['and then ends', row(1, { pause: paused(0, 0) }), server, 50, null],
    ['overlaps with the next', row(1, { pause: paused(0, 110) }), restarted, 149, paused(0, 149)],
    ['a run ends after one and a half graces', row(1, { pause: paused(0, 110) }), restarted, 150, null],
    ['one that does not overlap starts a new run', row(1, { pause: paused(0, 110) }), restarted, 160, paused(160, 160)],
  ])('%s', ([, given, identity, now, expected]) =>
    expect(nextPause(given, { ...identity, now }, 100)).toEqual(expected),
  );
});

describe('a fence object', () => {
  const claim = {
    v: 1,
    namespace_key: 'prod',
    epoch: 2,
    token: 'a',
    previous_token: 'b',
    claimed_at: '2027-01-01T00:00:00.000Z',
  };
  const parse = (body) =>
    parseClaim(Buffer.from(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body), {
      epoch: 2,
      namespace: 'prod',
    });

  test('reads back whatever its namespace holds', () => {
    const property = fc.property(fc.string({ unit: 'grapheme' }), (namespace) => {
      const written = { ...claim, namespace_key: `${namespace}":\\` };
      expect(parseClaim(formatClaim(written), { epoch: 2, namespace: written.namespace_key })).toEqual(written);
    });
    fc.assert(property, { seed: 1 });
  });

  test.for([
    ['', 'is malformed'],
    ['null', 'is malformed'],
    [{ ...claim, v: 2 }, 'is malformed'],
    [{ ...claim, host: 'x' }, 'is malformed'],
    [{ ...claim, token: '' }, 'is malformed'],
    [{ ...claim, previous_token: undefined }, 'is malformed'],
    [{ ...claim, epoch: '2' }, 'is malformed'],
    [{ ...claim, claimed_at: 'today' }, 'is malformed'],
    [`\ufeff${JSON.stringify(claim)}`, 'is malformed'],
    [Buffer.from(JSON.stringify({ ...claim, token: 'é' }), 'latin1'), 'is malformed'],
    [JSON.stringify(claim).replace('{', '{"token":"x",'), 'repeats a field'],
    [JSON.stringify(claim).padEnd(5000), 'is too large'],
    [{ ...claim, epoch: 3 }, 'holds another epoch than its name'],
    [{ ...claim, namespace_key: '' }, 'belongs to another namespace'],
  ])('is parsed strictly (%#)', ([body, fault]) => expect(parse(body)).toBe(fault));

  test('is never read from a part of itself', () => {
    const whole = JSON.stringify(claim);
    for (let length = 0; length < whole.length; length++) expect(parse(whole.slice(0, length))).toBe('is malformed');
  });

  test('has a name of sixteen digits', () => {
    expect(claimName(12)).toBe('0000000000000012.json');
    expect(epochOfName(claimName(12))).toBe(12);
    for (const name of ['12.json', claimName(0), '9999999999999999.json', `${claimName(1)}.bak`])
      expect(epochOfName(name)).toBeUndefined();
  });
});
