import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { migrate, migrationSql } from '@sweepfence/postgres';
import { lacks, queryOnce, sweepfence, testCluster, testDatabase, testPool } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';
import { migrations } from '../src/migrations.generated.js';

const names = migrations.map(({ name }) => name);

describe.skipIf(lacks('postgres'))('the migrator', () => {
  test('applies each migration once when eight hosts run it at once', async () => {
    const { url, name, adminUrl } = await testDatabase({ template: 'template0' });
    await queryOnce(adminUrl, `alter database ${name} set default_transaction_isolation = serializable`);
    const results = await Promise.all(Array.from({ length: 8 }, () => migrate(testPool(url))));
    expect(results.flatMap(({ applied }) => applied)).toEqual(names);
  });

  test('refuses a schema newer than itself, also as printed SQL', async () => {
    const { pool, url } = await testDatabase();
    await pool.query(`insert into sweepfence.migration values (9999, 'future')`);
    await expect(migrate(pool)).rejects.toMatchObject({ code: 'schema_too_new' });
    await expect(queryOnce(url, migrationSql())).rejects.toThrow('newer');
  });

  test('prints SQL that does the same, and can run twice', async () => {
    const { pool, url } = await testDatabase({ template: 'template0' });
    const { stdout } = await sweepfence(['migrate', '--print']);
    await queryOnce(url, stdout);
    await queryOnce(url, stdout);
    expect(await migrate(pool)).toEqual({ applied: [] });
  });

  test('a password that was left out is a refused login, and no outage', async () => {
    const cluster = await testCluster();
    await queryOnce(cluster.url(), `alter role app password 'hunter2'`);
    writeFileSync(
      join(cluster.data, 'pg_hba.conf'),
      'host all app 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n',
    );
    await cluster.restart();
    await expect(migrate(testPool(cluster.url('postgres', 'app')))).rejects.toMatchObject({
      code: 'database_denied',
      message: expect.stringContaining('asks for a password'),
    });
  });

  test('needs no right on the database once it owns the schema', async () => {
    const { pool, name, adminUrl } = await testDatabase({ template: 'template0' });
    await queryOnce(adminUrl, `alter database ${name} owner to postgres; create schema sweepfence authorization app`);
    expect(await migrate(pool)).toEqual({ applied: names });
  });
});

test('the migrator runs on PGlite', async () => {
  const database = new PGlite();
  expect(await migrate(database)).toEqual({ applied: names });
  await database.close();
});
