// With DATABASE_URL naming an empty database: node --import tsx --test examples/src/table-provider.check.ts
import { after, test } from 'node:test';
import { assertConformance } from '@sweepfence/conformance';
import pg from 'pg';
import { OBJECTS_TABLE, tableProvider } from './table-provider.js';

const pools: pg.Pool[] = [];

function connect(options?: string): pg.Pool {
  const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 4, options });
  pools.push(pool);
  return pool;
}

after(() => Promise.all(pools.map((pool) => pool.end())));

await test('the table provider conforms', async () => {
  await connect().query(OBJECTS_TABLE);
  await assertConformance({
    open: () => tableProvider(connect(), 'objects'),
    openMissing: () => tableProvider(connect('-c search_path=nowhere'), 'objects'),
  });
});
