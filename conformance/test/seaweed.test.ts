import { lacks, sweepfence } from '@sweepfence/testing';
import { testSeaweed } from '@sweepfence/testing/seaweed';
import { expect, test } from 'vitest';

// A file of its own, so that other tests run while SeaweedFS lets the racing writers in one by one.
test.skipIf(lacks('weed'))('SeaweedFS is safe, and its order and start keys are shown as not offered', async () => {
  const store = await testSeaweed();
  const { code, stdout } = await sweepfence(['conformance', store.url, '--json'], { env: store.env });
  const { checks } = JSON.parse(stdout);
  expect(checks.filter(({ status }) => status === 'failed')).toEqual([]);
  expect(Object.fromEntries(checks.map(({ id, status }) => [id, status]))).toMatchObject({
    'create-race': 'passed',
    'delete-version': 'passed',
    order: 'not_offered',
    'start-key': 'not_offered',
    'version-listing': 'not_offered',
  });
  expect(code).toBe(0);
  expect(await store.keys()).toEqual([]);
});
