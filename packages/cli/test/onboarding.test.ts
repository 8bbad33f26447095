import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  install,
  KNOWN_APPLICATIONS,
  lacks,
  listKeys,
  listVersions,
  s3Env,
  sweepfence,
  testBucket,
  testDatabase,
  testFolder,
  uploadObjects,
} from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../src/config.js';
import { configText } from '../src/config-text.js';

describe.skipIf(lacks('postgres', 'minio'))('init and doctor', () => {
  test('from an unmigrated database and a bucket to a plan, with no edit and no package beside the config', async () => {
    const [database, bucket] = await Promise.all([
      testDatabase({ template: 'template0' }),
      testBucket({ versioned: true }),
    ]);
    const { keys, orphans } = await install(database.pool, KNOWN_APPLICATIONS.Directus!, 20);
    await uploadObjects(
      bucket,
      keys.map((key) => `cms/${key}`),
    );
    const cwd = testFolder();
    const env = { ...s3Env(bucket.endpoint), DATABASE_URL: database.url.replace('//app@', '//app:hunter2@') };
    const run = (...words: string[]) => sweepfence(words, { cwd, env });

    const init = await run('init', '--store', `${bucket.url}/cms/`);
    expect(init).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Recognised Directus.') });
    const text = readFileSync(join(cwd, 'sweepfence.config.json'), 'utf8');
    expect(text).toContain('// 18 of 18 sampled keys match (100%).');
    expect(text + init.stdout).not.toContain('hunter2');
    expect((await loadConfig(join(cwd, 'sweepfence.config.json'))).bindings).toMatchObject([
      { store: bucket.url, prefix: 'cms', trash: '14d', acknowledgeExclusiveNamespace: false },
    ]);
    expect((await database.pool.query(`select to_regnamespace('sweepfence') as schema`)).rows).toEqual([
      { schema: null },
    ]);

    await run('migrate');
    const [plan, doctor, again] = await Promise.all([
      run('plan', '--json'),
      run('doctor', '--json'),
      run('init', '--store', bucket.url),
    ]);
    expect(JSON.parse(plan.stdout).bindings).toMatchObject([{ status: 'complete', orphaned: orphans.length }]);
    const warned = JSON.parse(doctor.stdout).findings.filter(
      ({ level }: { level: string }) => level !== 'ok' && level !== 'skipped',
    );
    // MinIO ignores the condition of a delete.
    expect(warned.map(({ check }: { check: string }) => check)).toEqual([
      'conditional_delete',
      'versioning',
      'acknowledgement',
    ]);
    expect(doctor.code).toBe(0);
    expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining('never overwrites') });
    expect(readFileSync(join(cwd, 'sweepfence.config.json'), 'utf8')).toBe(text);
    expect((await listVersions(bucket)).map(({ key }) => key)).toEqual(await listKeys(bucket));
    expect(await listKeys(bucket)).toHaveLength(keys.length);
  });

  test('on a folder: no config without a source, a module on request, and exit codes for CI', async () => {
    const { url, pool } = await testDatabase();
    const [cwd, root] = [testFolder(), testFolder()];
    mkdirSync(dirname(join(root, 'a/1.png')));
    writeFileSync(join(root, 'a/1.png'), '');
    const run = (...words: string[]) =>
      sweepfence([...words, '--config', 'own.mjs'], { cwd, env: { DATABASE_URL: url } });
    const init = () => run('init', '--store', pathToFileURL(root).href);

    expect(await init()).toMatchObject({ code: 1, stdout: expect.stringContaining('no config was written') });
    expect(await run('init', '--store', pathToFileURL(root).href, '--prefix', 'b')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^There is no object here/),
    });
    expect(readdirSync(cwd)).toEqual([]);

    await pool.query(`create table files as select 'a/1.png' as key`);
    expect((await init()).code).toBe(0);
    expect(await run('doctor', '--strict')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Errors: 0. Warnings: 1.'),
    });
    expect(await run('doctor', '--interval', '7d')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Errors: 1.'),
    });
    const entries = readdirSync(root, { recursive: true, withFileTypes: true });
    expect(entries.filter((entry) => entry.isFile()).map(({ name }) => name)).toEqual(['1.png']);
  });
});

test.each(['json', 'mjs'])('keys and names stay text in the config that init writes: %s', async (ending) => {
  const odd = 'a"\\\n, "grace": "0s" \u2028 */ \u202e `${x}`';
  const text = configText(
    {
      prefix: '',
      layouts: [],
      references: [{ source: { table: odd, column: odd }, name: odd, remark: odd, checked: 1, found: 1, objects: 1 }],
      keep: [{ pattern: odd, remark: odd.repeat(20) }],
      notes: [{ kind: 'derived', message: odd }],
      sample: { objects: 1, referenced: 1, orphaned: 0, complete: true },
    },
    { id: 'uploads', store: 's3://bucket' },
  );
  const file = join(testFolder(), `config.${ending}`);
  writeFileSync(file, ending === 'json' ? text : `export default ${text}`);

  expect((await loadConfig(file)).bindings).toMatchObject([
    { references: [{ table: odd, column: odd }], keep: [odd], grace: '7d' },
  ]);
});
