import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plan } from '@sweepfence/core';
import { DAY, faultOf } from '@sweepfence/core/internal';
import { lacks, s3Env, testBucket, testDatabase, testFolder, uploadObjects } from '@sweepfence/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { collectorOptions } from '../src/collector.js';
import { loadConfig } from '../src/config.js';
import { Context } from '../src/context.js';

const SETTINGS = {
  bindings: [{ id: 'uploads', prefix: 'téléchargés', references: [{ table: 'Users', column: 'avatar' }] }],
};
const BODY = JSON.stringify(SETTINGS, null, 2);

function saved(name: string, content: string | Buffer): string {
  const file = join(testFolder(), name);
  writeFileSync(file, content);
  return file;
}

describe.each([
  ['json', `// A comment.\n${BODY.replace(/\n}$/, ',\n}')}`],
  ['js', `module.exports = ${BODY};`],
  ['js', `export default ${BODY};`],
  ['mjs', `export default ${BODY};`],
  ['ts', `import type { Config } from 'sweepfence';\nexport default ${BODY} satisfies Config;`],
])('a config in .%s', (ending, text) => {
  test('reads the same with a byte-order mark and CRLF', async () => {
    for (const variant of [text, `\ufeff${text}`, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`])
      expect(await loadConfig(saved(`c.${ending}`, variant))).toEqual({ ...SETTINGS, changelogs: [] });
  });

  test('in another encoding is refused, and not misread', async () => {
    for (const bytes of [Buffer.from(text, 'latin1'), Buffer.from(`\ufeff${text}`, 'utf16le')])
      await expect(loadConfig(saved(`c.${ending}`, bytes))).rejects.toThrow(/Save it as UTF-8/);
  });
});

test.each([
  ['c.json', '{\n"bindings": [{\n"keep": [],\n"k\\u0065ep": []}]}', '"keep" is given twice, on lines 3 and 4'],
  [
    'c.json',
    '{"database": "postgres://a:hunter2@b/c",\r\n"database": ""}',
    '"database" is given twice, on lines 1 and 2',
  ],
  ['c.json', '{\n“bindings”: []}', 'line 2 is not valid JSON (it has a curly quote'],
  ['c.json', '{\n"database": postgres://a:hunter2@b/c}', 'line 2 is not valid JSON'],
  ['c.json', '', 'line 1 is not valid JSON'],
  ['c.json', '{"binding": []}', 'binding: unknown field'],
  ['c.ts', 'const config = { bindings: [] };', 'it exports no settings'],
  ['c.mjs', 'export default () => ({});', 'it exports no settings'],
  ['c.MJS', 'export default {};', 'Unknown file extension ".MJS"'],
])('%s with %j is refused by its cause', async (name, text, cause) => {
  const fault = await loadConfig(saved(name, text)).then(() => undefined, faultOf);
  expect(fault).toEqual({ code: 'bad_config', message: expect.stringContaining(cause) });
  expect(fault?.message).not.toContain('hunter2');
});

test.skipIf(lacks('postgres', 'minio'))(
  'settings as people write them plan like the clean ones, or name the cause',
  async () => {
    const [{ url: database, pool }, bucket] = await Promise.all([testDatabase(), testBucket()]);
    await pool.query(`create table "Users" as select 'uploads/live' as avatar`);
    await uploadObjects(bucket, ['uploads/live', 'uploads/old', 'uploads2/other'], { age: 8 * DAY });
    await uploadObjects(bucket, ['uploads/young'], { age: 6 * DAY });
    for (const [name, value] of Object.entries(s3Env(bucket.endpoint))) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const source = (table: string) => ({ references: [{ table, column: 'avatar' }] });
    const planned = async (change: object) => {
      const binding = {
        id: 'uploads',
        store: bucket.url,
        prefix: 'uploads',
        minAge: '7d',
        ...source('Users'),
        ...change,
      };
      const context = new Context({
        config: saved('c.json', JSON.stringify({ database, bindings: [binding] })),
        signal: new AbortController().signal,
      });
      try {
        const { error, store, listed, referenced, kept } = (await plan(await collectorOptions(context, {})))
          .bindings[0]!;
        return error?.message ?? { store, listed, referenced, young: kept.too_young };
      } catch (error) {
        return faultOf(error).message;
      } finally {
        await context.close();
      }
    };

    const clean = { store: expect.stringMatching(/\/uploads\/$/), listed: 3, referenced: 1, young: 1 };
    for (const change of [
      {},
      { minAge: '7 days' },
      { minAge: ' 1 Week ' },
      { prefix: 'uploads/' },
      { prefix: '/uploads' },
      { store: `${bucket.url}/uploads`, prefix: undefined },
      { store: `${bucket.url}/`, prefix: '/uploads/' },
      source('public.Users'),
    ])
      expect(await planned(change), JSON.stringify(change)).toEqual(clean);

    expect(await planned(source('public."Users"'))).toMatch(/Did you mean "public.Users"/);
    expect(await planned(source('users'))).toMatch(/Did you mean "public.Users"/);
    expect(await planned({ minAge: 7 })).toMatch(/bindings\[0].minAge: 7 is not a duration/);
    expect(await planned({ store: `${bucket.url}/uploads` })).toMatch(/the URL has a path, and `prefix` is set too/);
    expect(await planned({ prefix: `${bucket.url}/uploads` })).toMatch(/bindings\[0].prefix: give plain folder names/);
  },
);
