import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { NO_WAITS, sweepfence, testDatabase, testFolder } from '@sweepfence/testing';

/** A folder with a config, a database with the table `files (key)`, and a store on disk unless another is named. */
export async function project(binding = {}, env = {}) {
  const database = await testDatabase();
  await database.pool.query('create table files (key text)');
  const cwd = testFolder();
  const root = join(cwd, 'store');
  mkdirSync(root);
  const configure = (more = {}, top = {}) => {
    const references = [{ table: 'files', column: 'key' }];
    const base = {
      id: 'uploads',
      store: `file://${root}`,
      acknowledgeExclusiveNamespace: true,
      references,
      ...NO_WAITS,
    };
    const config = { database: database.url, bindings: [{ ...base, ...binding, ...more }], ...top };
    writeFileSync(join(cwd, 'sweepfence.config.json'), JSON.stringify(config));
  };
  configure();
  const run = (line, more = {}) => sweepfence(line.split(' '), { cwd, env: { ...env, ...more } });
  return {
    database,
    cwd,
    configure,
    run,
    json: async (line) => {
      const { code, stdout } = await run(`${line} --json`);
      return { code, ...JSON.parse(stdout).bindings[0] };
    },
    reference: (keys) => database.pool.query('insert into files select unnest($1::text[])', [keys]),
    write: (keys) => {
      for (const key of keys) {
        mkdirSync(dirname(join(root, key)), { recursive: true });
        writeFileSync(join(root, key), 'x');
        utimesSync(join(root, key), 1e9, 1e9);
      }
    },
    files: () =>
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)))
        .filter((key) => !key.includes('_collector-'))
        .sort(),
  };
}
