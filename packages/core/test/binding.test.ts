import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MemoryProvider } from '../../../testing/src/memory-provider.js';
import { keepMatcher } from '../src/keep.js';
import { compareKeys } from '../src/keys.js';
import { placesOf } from '../src/place.js';
import { DAY } from '../src/settings.js';

const store = new MemoryProvider();
const binding = (more) => ({ id: 'a', store, references: [{ table: 't', column: 'c' }], ...more });
const place = (more) => placesOf([binding(more)])[0];

describe('a binding', () => {
  test('waits seven days twice by default', () => {
    expect(place()).toMatchObject({
      minAge: 7 * DAY,
      grace: 7 * DAY,
      recheckEvery: 1000,
      purgeVersions: false,
      prefix: '',
    });
  });

  test.for([
    ['90s', 90_000],
    ['168h', 7 * DAY],
    ['7d', 7 * DAY],
    [' 7 Days ', 7 * DAY],
    ['2 weeks', 14 * DAY],
    ['1.5d', 1.5 * DAY],
    ['0s', 0],
  ])('reads the wait %j', ([grace, length]) => expect(place({ grace, allowShortWaits: true }).grace).toBe(length));

  test.for(['yesterday', '', -1, '-1d', Number.NaN, 'NaN', 7, '7', '1M', '1h30m', '7 dys', '1e9y', null])(
    'refuses the wait %j, naming the field',
    (minAge) =>
      expect(() => place({ minAge, allowShortWaits: true })).toThrow(/^bindings\[0]\.minAge: .* is not a duration/),
  );

  test.for([
    [{ grace: '23h' }, 'bindings[0].grace: a wait under 1 day'],
    [{ minAge: '0s' }, 'bindings[0].minAge: a wait under 1 day'],
    [{ minage: '9d' }, 'bindings[0].minage: unknown field'],
    [{ references: [] }, 'bindings[0].references: name at least one'],
    [{ references: [{ table: 't', colum: 'c' }] }, 'bindings[0].references[0].colum: unknown field'],
    [{ references: [{ table: 't' }] }, 'give `table` and `column`'],
    [{ references: [{ sql: 'x', table: 't' }] }, 'or `sql` alone'],
    [{ references: [{ table: 't', column: 'c', extract: true }] }, '`extract` needs `baseUrls`'],
    [{ prefix: 'a/../b' }, 'bindings[0].prefix: give plain folder names'],
    [{ prefix: 'uploads/*' }, 'bindings[0].prefix'],
    [{ namespace: '_collector-fence' }, 'bindings[0].namespace'],
    [{ keep: ['!a'] }, 'bindings[0].keep[0]'],
    [{ recheckEvery: 0 }, 'bindings[0].recheckEvery'],
    [{ store: 's3://b' }, 'bindings[0].store: give a provider'],
  ])('refuses %j', ([more, message]) => expect(() => place(more)).toThrow(message));

  test.for(['uploads', 'uploads/', '/uploads', ' /uploads/ '])('reads the prefix %j', (prefix) => {
    expect(place({ prefix, namespace: 'prod' })).toMatchObject({
      prefix: 'uploads/prod/',
      hash: place({ prefix: 'uploads', namespace: 'prod' }).hash,
    });
  });
});

describe('two bindings', () => {
  const both = (a, b) => placesOf([binding(a), binding({ id: 'b', ...b })]);

  test('on one place share it, under the more careful of their settings', () => {
    const places = both(
      { grace: '9d', purgeVersions: true, keep: ['x'] },
      { minAge: '8d', recheckEvery: 25, references: [{ sql: 's' }] },
    );
    expect(places).toMatchObject([
      {
        grace: 9 * DAY,
        minAge: 8 * DAY,
        purgeVersions: false,
        recheckEvery: 25,
        keep: ['x'],
        sources: [{ table: 't' }, { sql: 's' }],
      },
    ]);
  });

  test('must not be nested, or have one id', () => {
    expect(() => both({}, { prefix: 'a' })).toThrow('"b" (memory://memory/a/) is nested in "a"');
    expect(() => both({ prefix: 'a/b' }, { prefix: 'a', namespace: 'b' })).toThrow('nested');
    expect(() => both({ prefix: 'a' }, { id: 'a', prefix: 'b' })).toThrow('Two bindings have the id "a"');
    expect(both({ prefix: 'a' }, { prefix: 'a2' })).toHaveLength(2);
  });
});

test.for([
  [
    'up/static/**',
    ['up/static/a', 'up/static/.a/b', 'up/static//a', 'up/static/../a', 'up/static/a\nb'],
    ['up/static2/a', 'up/a'],
  ],
  ['/up/static/', ['up/static/a/b'], ['up/statics']],
  ['static', ['up/static/a'], ['up/statics/a']],
  ['up/*.txt', ['up/a.txt', 'up/a\n.txt'], ['up/a/b.txt']],
  ['*.{pdf,doc}', ['up/a/b.pdf'], ['up/a.png']],
  ['up/old (1)/**', ['up/old (1)/a'], ['up/new/a']],
])('keep %j', ([pattern, kept, others]) => {
  expect([...kept, ...others].filter(keepMatcher([pattern], 'up/'))).toEqual(kept);
});

test('keys compare as their bytes do', () => {
  const key = fc.string({ unit: fc.constantFrom('a', 'é', '\ue000', '\uffff', '😀', '/') });
  const property = fc.property(
    key,
    key,
    (a, b) => compareKeys(a, b) === Buffer.compare(Buffer.from(a), Buffer.from(b)),
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
