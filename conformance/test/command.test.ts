import { readdirSync } from 'node:fs';
import { ContainerSASPermissions } from '@azure/storage-blob';
import { barrier, lacks, sweepfence } from '@sweepfence/testing';
import { AZURE_ACCOUNT, AZURE_KEY, testAzure, testFs, testGcs, testMinio } from '@sweepfence/testing/stores';
import { expect, test } from 'vitest';

test.skipIf(lacks('minio'))('MinIO exits 0, with conditional delete shown as not offered and why', async () => {
  const store = await testMinio();
  const { code, stdout } = await sweepfence(['conformance', store.url], { env: store.env });
  expect(stdout).toMatch(/^not offered +delete-version .*\n +a delete of an old version removed the newer object$/m);
  expect(stdout).toMatch(/ 0 failed, .* Safe to collect on\.\n$/);
  expect(code).toBe(0);
  expect(await store.keys()).toEqual([]);
});

test('a folder exits 0, and is left without even an empty folder', async () => {
  const store = await testFs();
  await store.write('theirs');
  expect((await sweepfence(['conformance', store.url])).code).toBe(0);
  expect(readdirSync(store.root)).toEqual(['theirs']);
});

test('a server that ignores create-only exits 1, and is touched only under the folder in the URL', async () => {
  const store = await testGcs();
  const names = [];
  store.server.intercept = ({ url }) => {
    const name = url.searchParams.get('name') ?? url.searchParams.get('prefix') ?? /\/o\/(.*)/.exec(url.pathname)?.[1];
    if (name) names.push(name);
    if (url.pathname.startsWith('/upload')) url.searchParams.delete('ifGenerationMatch');
  };
  const env = { ...store.env, STORAGE_EMULATOR_HOST: store.server.endpoint.replace('http://', '') };
  const { code, stdout } = await sweepfence(['conformance', `${store.url}/tmp`, '--json'], { env });
  const report = JSON.parse(stdout);
  const failed = report.checks.filter(({ status }) => status === 'failed').map(({ id }) => id);
  expect(failed).toEqual(expect.arrayContaining(['create-race', 'create-only', 'create-loser']));
  expect([code, report.passed]).toEqual([1, false]);
  expect(report.prefix).toMatch(/^tmp\/sweepfence-conformance-/);
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => !name.replaceAll('%2F', '/').startsWith(report.prefix))).toEqual([]);
});

test('a signal stops the suite, which still cleans up', async () => {
  const store = await testGcs();
  const deleting = barrier();
  store.server.intercept = async ({ method }) => (method === 'DELETE' ? deleting.wait() : undefined);
  const running = sweepfence(['conformance', store.url], { env: store.env });
  await deleting.reached;
  expect(await store.keys()).not.toEqual([]);
  running.child.kill('SIGINT');
  deleting.open();
  expect(await running).toMatchObject({ code: 1, stderr: 'sweepfence: Stopped by a signal.\n' });
  expect(await store.keys()).toEqual([]);
});

test('az:// works with a SAS, a key or a connection string, and prints none of them', async () => {
  const store = await testAzure();
  const permissions = ContainerSASPermissions.parse('racwdl');
  const sas = new URL(
    await store.container.generateSasUrl({ permissions, expiresOn: new Date(Date.now() + 3_600_000) }),
  );
  const account = {
    AZURE_STORAGE_ACCOUNT: AZURE_ACCOUNT,
    AZURE_STORAGE_SERVICE_ENDPOINT: `${store.endpoint}/${AZURE_ACCOUNT}`,
  };
  const [bySas, ...missing] = await Promise.all([
    sweepfence(['conformance', store.url], { env: { ...account, AZURE_STORAGE_SAS_TOKEN: sas.search } }),
    sweepfence(['conformance', 'az://missing', '--json'], { env: { ...account, AZURE_STORAGE_KEY: AZURE_KEY } }),
    sweepfence(['conformance', 'az://missing', '--json'], { env: store.env }),
  ]);
  expect(bySas.stdout).toContain('Safe to collect on.');
  expect(bySas.stdout + bySas.stderr).not.toContain('sig=');
  // Only a request that was signed in gets as far as the missing container.
  for (const { code, stdout, stderr } of missing) {
    expect([code, JSON.parse(stdout).error.code]).toEqual([1, 'store_missing']);
    expect(stdout + stderr).not.toContain(AZURE_KEY);
  }
});

test.for([
  ['az://uploads', {}, 'AZURE_STORAGE_ACCOUNT'],
  ['az://uploads', { AZURE_STORAGE_CONNECTION_STRING: 'AccountKey=hunter2' }, 'AZURE_STORAGE_CONNECTION_STRING'],
  ['gs://uploads', { STORAGE_EMULATOR_HOST: 'http://hunter2:port' }, 'STORAGE_EMULATOR_HOST'],
])('%s with %o names the setting to mend', async ([url, env, setting]) => {
  const { code, stderr } = await sweepfence(['conformance', url], { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining(setting)]);
  expect(stderr).not.toContain('hunter2');
});
