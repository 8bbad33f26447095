import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { lacks, testDatabase } from '@sweepfence/testing';
import { expect, test } from 'vitest';

test.skipIf(lacks('postgres'))('the example provider passes the suite, under node:test', async () => {
  const { url } = await testDatabase();
  const words = ['--import', 'tsx', '--test', 'src/table-provider.check.ts'];
  const options = { cwd: join(import.meta.dirname, '..'), env: { DATABASE_URL: url } };
  const { stdout } = await promisify(execFile)(process.execPath, words, options);
  expect(stdout).toMatch(/passed +missing-store/);
  expect(stdout).toMatch(/ 0 failed, .* Safe to collect on\./);
});
