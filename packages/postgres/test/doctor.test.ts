import { type DoctorOptions, doctor, type Finding, SweepfenceError } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { installGuards, postgresInspector, postgresLedger } from '@sweepfence/postgres';
import { lacks, numbered, type Site, testDatabase, testPool, world } from '@sweepfence/testing';
import { queryOnce } from '@sweepfence/testing/cluster';
import { describe, expect, test } from 'vitest';

async function examine({ pool, binding }: Site, options: Partial<DoctorOptions> = {}) {
  const report = await doctor({
    ledger: postgresLedger(pool),
    inspector: postgresInspector(pool),
    bindings: [binding],
    ...options,
  });
  const troubles = report.findings.filter(({ level }) => level === 'error' || level === 'warning');
  return { ...report, troubles: troubles.map(({ level, check, message }) => `${level} ${check}: ${message}`) };
}

async function healthy(binding = {}) {
  const made = await world(binding);
  await made.live(...numbered('a/', 9));
  made.upload('a/orphan');
  return made;
}

const levels = (findings: Finding[]) => Object.fromEntries(findings.map(({ check, level }) => [check, level]));
const only = (pattern: RegExp) => [expect.stringMatching(pattern)];

describe.skipIf(lacks('postgres'))('doctor', () => {
  test('a sound config passes, and nothing is claimed, marked or left behind', async () => {
    const { site, store, database } = await healthy({ trash: '14d' });
    const before = [...store.objects];
    const { ok, troubles, findings } = await examine(site);

    expect({ ok, troubles }).toEqual({ ok: true, troubles: [] });
    expect(levels(findings)).toMatchObject({
      permissions: 'ok',
      create_only: 'ok',
      conditional_delete: 'ok',
      clock_skew: 'ok',
      fence: 'ok',
    });
    expect(findings).toContainEqual(
      expect.objectContaining({ message: 'files.key: 9 of 9 sampled keys name an object.' }),
    );
    expect([...store.objects]).toEqual(before);
    for (const table of ['place', 'pass', 'mark', 'scan'])
      expect((await database.pool.query(`select from sweepfence.${table}`)).rowCount).toBe(0);
  });

  test('a fenced database is told so, and does not object', async () => {
    const { site, store } = await healthy();
    await site.collect();
    const other = await world({});
    const before = [...store.objects];

    expect((await examine(site.on(other.database.pool))).troubles).toEqual(
      only(/^error fence: Fenced \(claimed_elsewhere\)/),
    );
    expect([...store.objects]).toEqual(before);
  });

  test('without a connection or a migration, the rest is still checked', async () => {
    const { site } = await healthy();
    const bare = await testDatabase({ template: 'template0' });
    await bare.pool.query(`create table files as select 'a/0' as key`);
    const unmigrated = await examine(site.on(bare.pool));
    expect(unmigrated.troubles).toEqual(only(/^error migrations: .*sweepfence migrate/));
    expect(levels(unmigrated.findings)).toMatchObject({ source: 'ok', clock_skew: 'ok' });

    const unreachable = await examine(site.on(testPool(`${bare.url}_gone`)));
    expect(unreachable.troubles).toEqual(only(/^error connection: .*Check the name/));
    expect(levels(unreachable.findings)).toMatchObject({ create_only: 'ok' });
  });

  test('a store that ignores its conditions', async () => {
    const { site, store, keys } = await healthy();
    const remove = store.delete.bind(store);
    store.delete = (objects, options) =>
      remove(
        objects.map(({ key }) => store.objects.get(key) ?? { key, version: '' }),
        options,
      );
    expect((await examine(site)).troubles).toEqual(only(/^warning conditional_delete: .*retain/));

    store.putIfAbsent = async (key, body) => (store.write(key, undefined, body), 'created');
    expect((await examine(site)).troubles).toEqual(only(/^error create_only: .*cannot be fenced/));
    expect(store.objects.size).toBe(keys().length);
  });

  test('credentials that may not write or delete, and readOnly', async () => {
    const { site, store, keys } = await healthy();
    const deny = (what: string) => () => Promise.reject(new SweepfenceError('store_denied', `Allow ${what}.`));
    const put = store.putIfAbsent.bind(store);
    store.putIfAbsent = deny('writes');
    expect((await examine(site)).troubles).toEqual(['error permissions: Allow writes.']);
    expect(await examine(site, { readOnly: true })).toMatchObject({ ok: true, troubles: [] });

    Object.assign(store, { putIfAbsent: put, delete: deny('deletes') });
    expect((await examine(site)).troubles).toEqual(
      only(/^error permissions: The test object in .* could not be deleted.*Allow deletes/),
    );
    expect(store.objects.size).toBe(keys().length + 1);
  });

  test('clock skew, by its direction and size', async () => {
    const { site, store } = await healthy();
    for (const [skew, expected] of [
      [-600_000, /^warning clock_skew: .*10 minutes behind/],
      [5 * DAY, /^warning clock_skew: .*5 days ahead/],
      [-5 * DAY, /^error clock_skew: .*5 days behind/],
    ] as const) {
      store.now = () => Date.now() + skew;
      expect((await examine(site)).troubles).toEqual(only(expected));
    }
  });

  test('a rule that would expire the fence, and versions that nothing expires', async () => {
    const { site, store } = await healthy({ prefix: 'a' });
    const withRules = async (...rules: [prefix: string, expires: string][]) => {
      const expiryRules = async () => rules.map(([prefix, expires]) => ({ id: 'tidy', prefix, expires }));
      Object.assign(store, { keepsVersions: async () => true, expiryRules });
      return (await examine(site)).troubles;
    };

    expect(await withRules(['', 'noncurrent'], ['a/tmp/', 'current'])).toEqual([]);
    expect(await withRules(['b/', 'noncurrent'])).toEqual(only(/^warning versioning: .*purgeVersions/));
    for (const prefix of ['', 'a', 'a/_collector-fence/0'])
      expect(await withRules(['a/', 'noncurrent'], [prefix, 'current'])).toEqual(only(/^error lifecycle: .*"tidy"/));
  });

  test('a schedule that is too slow for the grace, as planned or as it ran', async () => {
    const { site } = await healthy();
    expect((await examine(site, { interval: '1 week' })).troubles).toEqual(only(/^error schedule: .*every 7 days/));
    // Half of the grace is three days and a half, which must not be rounded up to what is refused.
    expect((await examine(site, { interval: '4d' })).troubles).toEqual(only(/at least every 84 hours/));
    await site.collect();
    await site.pass(3 * DAY);
    expect((await examine(site, { interval: '3d' })).troubles).toEqual([]);
    await site.pass(2 * DAY);
    expect((await examine(site)).troubles).toEqual(only(/^warning schedule: Lately 5 days/));
  });

  test('a source that matches nothing shows both spellings, and one that is misspelt is an error', async () => {
    const { site, database } = await healthy();
    await database.pool.query(
      `update files set key = 'https://u:secret@cdn.example.com/' || key || '?signature=secret'`,
    );
    const { troubles } = await examine(site);
    expect(troubles).toEqual(
      only(/^error source: files.key: 0 of 9 .*"https:\/\/cdn.example.com\/(a\/\d)", and the store has "\1".*baseUrls/),
    );

    site.binding.references.push({ sql: `select 'a/1'` });
    expect((await examine(site)).troubles).toContainEqual(expect.stringMatching(/^warning source: files.key/));

    site.binding.references = [{ table: 'public.Files', column: 'key' }];
    expect((await examine(site)).troubles).toEqual(only(/^error source: .*Did you mean "public.files"/));
  });

  test.each([
    ['a prefix', [{ table: 'files', expression: `'b/' || key || '/'`, match: 'prefix' }]],
    ['a column beside an empty source', [{ table: 'files', column: 'key', prepend: 'b/' }, { sql: 'select null' }]],
  ])('it is an error if no source names an object: %s', async (_, references) => {
    const { site } = await healthy({ references });
    expect((await examine(site)).troubles).toContainEqual(expect.stringMatching(/^error source: files.*0 of 9/));
  });

  test('an undeclared column counts only where it names an orphan', async () => {
    const { site, database } = await healthy();
    await database.pool.query(
      `create table posts as select '<img src="https://cdn.example.com/a/orphan">' as body, 'a/1' as copy`,
    );
    expect((await examine(site)).troubles).toEqual(only(/^error undeclared_columns: posts.body .*"a\/orphan"/));

    site.binding.ignoreColumns = ['posts.body'];
    expect((await examine(site)).troubles).toEqual([]);
  });

  test('columns that the role cannot sample, and rights that it lacks', async () => {
    const { site, database } = await healthy();
    await queryOnce(
      database.adminUrl,
      `create table secrets (path text); create table tenants (logo text); grant select on tenants to app;
       alter table tenants enable row level security; revoke delete on sweepfence.mark from app`,
    );

    expect((await examine(site)).troubles).toEqual([
      expect.stringMatching(/^error permissions: .*sweepfence.mark\./),
      expect.stringMatching(/^warning hidden_columns: .*"secrets.path", "tenants.logo"/),
    ]);
  });

  test('content-addressed keys want a guard that is switched on', async () => {
    const { site, database, live } = await world({});
    await live(...['a', 'b', 'c'].map((digit) => `original/${digit.repeat(40)}.png`));
    const unguarded = only(/^warning guard: .*sweepfence guard install/);
    expect((await examine(site)).troubles).toEqual(unguarded);

    await installGuards(database.pool, [site.binding]);
    expect((await examine(site)).troubles).toEqual([]);
    await database.pool.query('alter table files disable trigger user');
    expect((await examine(site)).troubles).toEqual(unguarded);
  });
});
