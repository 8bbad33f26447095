import { lacks, sweepfence, testDatabase, testFolder } from '@sweepfence/testing';
import { expect, test } from 'vitest';

test.skipIf(lacks('postgres'))('the folders commands need only DATABASE_URL', async () => {
  const { pool, url } = await testDatabase();
  await pool.query(`create table "File" (bucket text, path text, bytes int);
                    insert into "File" values ('b', 'a/1', 1500), ('b', E'a/\\u001b/2', 500)`);
  const cwd = testFolder();
  const run = (words) =>
    sweepfence(['folders', ...words.split(' '), '--table', 'File'], { cwd, env: { DATABASE_URL: url } });
  const json = async (words) => {
    const { code, stdout } = await run(`${words} --json`);
    return { code, ...JSON.parse(stdout) };
  };

  expect(await json('install --name name')).toMatchObject({ code: 2, error: { code: 'bad_config' } });
  expect(await json('install --name path --bucket bucket --size bytes')).toEqual({
    code: 0,
    table: 'public.File',
    created: true,
    folders: 2,
  });
  expect(await run('list a/ --bucket b --limit 5')).toMatchObject({ code: 0, stdout: 'a/\\u001b/\na/1\n' });
  expect(await json('size a/ --bucket b')).toEqual({ code: 0, objects: 2, bytes: 2000 });

  await pool.query(`alter table "File" disable trigger user; insert into "File" values ('b', 'new/1', 1)`);
  expect(await run('verify')).toMatchObject({ code: 1, stdout: expect.stringContaining('missing    b: new/') });
  expect(await json('repair')).toMatchObject({ code: 0, repaired: true, missing: 1 });
  expect(await json('verify')).toMatchObject({ code: 0, ok: true, folders: 3 });
  expect(await json('uninstall')).toMatchObject({ code: 0, removed: true });
});
