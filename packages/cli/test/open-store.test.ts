import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { LOOPBACK_ENV, lacks, s3Env, testBucket, testFolder, uploadObjects } from '@sweepfence/testing';
import { serve } from '@sweepfence/testing/http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../src/stores/open.js';

const CLI = join(import.meta.dirname, '..');

/** Lists a store in a process of its own, since the SDK reads the environment once. */
async function listIn(env, url, cli = CLI) {
  const script = `
    import { openStore } from '${pathToFileURL(join(cli, 'dist/stores/open.js')).href}';
    try {
      const { provider, close } = await openStore(process.argv[1]);
      const { objects } = await provider.list({ prefix: '' }, new AbortController()).finally(close);
      console.log(JSON.stringify({ keys: objects.map(({ key }) => key) }));
    } catch ({ code, message }) {
      console.log(JSON.stringify({ code, message }));
    }`;
  const options = { env: { ...LOOPBACK_ENV, HOME: testFolder(), ...env } };
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', script, url],
    options,
  );
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test.each([
  ['s3://bucket', 'bucket', ''],
  [' S3://my.bucket/uploads/prod/\r', 'my.bucket', 'uploads/prod'],
  ['s3://bucket//a b/50%/é', 'bucket', 'a b/50%/é'],
  ['file:///srv/my%20files/', '/srv/my files', ''],
])('%j opens %s with the prefix %j', async (url, location, prefix) => {
  vi.stubEnv('AWS_ENDPOINT_URL', 'http://127.0.0.1:1');
  onTestFinished(() => void vi.unstubAllEnvs());
  const store = await openStore(url);
  store.close();
  expect(store).toMatchObject({ provider: { location }, prefix });
});

test.each([
  '',
  '/srv/uploads',
  'constructor://bucket',
  'https://key:hush@host/bucket',
  's3://',
  's3://key:hush@bucket',
  's3://key:hu/hush@bucket',
  's3://host:9000/bucket',
  's3://bucket/uploads?secret=hush',
  'file://',
  'file://./uploads',
  'file://user:hush@host/srv',
  'file:///srv/a#hush',
  'file:///srv/100%',
])('%j is refused, and not echoed', async (url) => {
  await expect(openStore(url)).rejects.toMatchObject({
    code: 'bad_config',
    message: expect.not.stringContaining('hush'),
  });
});

test('a missing adapter says what to install, and the others work without it', async () => {
  const cli = testFolder();
  cpSync(join(CLI, 'dist/stores'), join(cli, 'dist/stores'), { recursive: true });
  writeFileSync(join(cli, 'package.json'), '{"type":"module"}');
  mkdirSync(join(cli, 'node_modules/@sweepfence'), { recursive: true });
  for (const name of ['core', 'fs']) symlinkSync(join(CLI, '..', name), join(cli, 'node_modules/@sweepfence', name));
  expect(await listIn({}, pathToFileURL(testFolder()).href, cli)).toEqual({ keys: [] });
  expect(await listIn({}, 's3://bucket', cli)).toEqual({
    code: 'bad_config',
    message: expect.stringContaining('npm install @sweepfence/s3 @aws-sdk/client-s3'),
  });

  // A copy, since through a link the adapter would find the workspace's SDK.
  for (const part of ['dist', 'package.json'])
    cpSync(join(CLI, '../s3', part), join(cli, 'node_modules/@sweepfence/s3', part), { recursive: true });
  symlinkSync(join(CLI, '../s3/node_modules/p-map'), join(cli, 'node_modules/p-map'));
  expect((await listIn({}, 's3://bucket', cli)).message).toContain('`npm install @aws-sdk/client-s3`');
});

test.each([
  [{ AWS_REGION: undefined }, 'bad_config', 'Set AWS_REGION'],
  [{ AWS_REGION: '' }, 'bad_config', 'Set AWS_REGION'],
  [{ AWS_ACCESS_KEY_ID: '' }, 'store_denied', 'no credentials'],
  [{ AWS_ENDPOINT_URL: 'key:hush@127.0.0.1:9000' }, 'bad_config', 'must look like https://host:9000'],
])('the settings %j are named as the cause', async (settings, code, mend) => {
  const server = await serve(() => ({ status: 500 }));
  onTestFinished(() => server.stop());
  const fault = await listIn({ ...s3Env(server.endpoint), ...settings }, 's3://bucket');
  expect(fault).toEqual({ code, message: expect.stringContaining(mend) });
  expect([fault.message.includes('hush'), server.requests]).toEqual([false, []]);
});

describe.skipIf(lacks('minio'))('on MinIO', () => {
  test('an endpoint in the profile is used, in path style, with nothing on stderr', async () => {
    const place = await testBucket();
    await uploadObjects(place, ['a']);
    // With an address for a host, the SDK would choose path style by itself.
    const endpoint = place.endpoint.replace('127.0.0.1', 'localhost');
    const AWS_CONFIG_FILE = join(testFolder(), 'config');
    writeFileSync(AWS_CONFIG_FILE, `[default]\nendpoint_url = ${endpoint}\n`);
    expect(await listIn({ ...s3Env(''), AWS_CONFIG_FILE }, place.url)).toEqual({ keys: ['a'] });
  });
});
