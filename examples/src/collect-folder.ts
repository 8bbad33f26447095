// Collects a folder through the library: `node collect-folder.js DATABASE_URL FOLDER`.
import { type BindingConfig, collect } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';
import { migrate, postgresLedger } from '@sweepfence/postgres';
import pg from 'pg';

const [connectionString, root = '.'] = process.argv.slice(2);
const pool = new pg.Pool({ connectionString });

const uploads: BindingConfig = {
  id: 'uploads',
  store: fsProvider({ root }),
  prefix: 'uploads',
  acknowledgeExclusiveNamespace: true,
  references: [{ table: 'users', column: 'avatar_key' }],
  // So that the example ends today. With real files, leave both waits at their 7 days.
  minAge: '0s',
  grace: '0s',
  allowShortWaits: true,
};

await migrate(pool);
// The first pass marks, and the second deletes.
for (const pass of [1, 2]) {
  const { bindings } = await collect({ ledger: postgresLedger(pool), bindings: [uploads] });
  for (const { id, status, marked, deleted } of bindings) console.log({ pass, id, status, marked, deleted });
}
await pool.end();
