import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { restore } from '@sweepfence/core';
import { listFolder, migrate, openFeed, postgresLedger, verifyFolders } from '@sweepfence/postgres';
import { lacks, MemoryProvider, NO_WAITS, queryOnce, Site, testDatabase } from '@sweepfence/testing';
import { describe, expect, test } from 'vitest';

// Each folder here was written by testing/src/write-stored.ts at a release, and must never change.
const releases = readdirSync(import.meta.dirname).filter((name) => !name.endsWith('.ts'));

describe.skipIf(lacks('postgres'))('what a release stored', () => {
  test.for(releases)('%s opens whole, and is collected', async (release) => {
    const read = (file) => readFileSync(join(import.meta.dirname, release, file), 'utf8');
    const { pool, url } = await testDatabase({ template: 'template0' });
    await queryOnce(url, read('database.sql'));
    await migrate(pool);
    const store = Object.assign(new MemoryProvider(), { kind: 'fs', location: 'stored' });
    for (const [key, body] of Object.entries(JSON.parse(read('bucket.json'))))
      store.write(key, 1e12, Buffer.from(body));
    const site = new Site(pool, { store, prefix: 'up', namespace: 'prod', trash: '99 years', ...NO_WAITS });

    // A dump is a copy. Once it has this server's identity, the stored claim and the stored row must agree.
    expect(await site.collect()).toMatchObject({
      fence: { cause: 'copied_database', fenceEpoch: 2, recordedEpoch: 2 },
    });
    await pool.query(`update sweepfence.pass set horizon = null; update sweepfence.place set
      cluster = (select system_identifier from pg_control_system()), database = (select oid from pg_database where datname = current_database())`);
    const {
      rows: [mark],
    } = await pool.query(`select version from sweepfence.mark where key = 'up/prod/marked'`);
    store.objects.get('up/prod/marked').version = mark.version;
    expect(await site.collect()).toMatchObject({
      status: 'complete',
      referenced: 1,
      deleted: 1,
      kept: { retained: 1 },
    });

    await expect(site.reference('up/prod/marked')).rejects.toMatchObject({ code: 'SF002' });
    await restore({ ledger: postgresLedger(pool), bindings: [site.binding], keys: ['up/prod/trashed'] });
    expect(store.objects.get('up/prod/trashed').body.toString()).toBe('up/prod/trashed');
    await site.reference('up/prod/trashed');

    expect(await verifyFolders(pool, { table: 'files' })).toMatchObject({ ok: true });
    expect(await listFolder(pool, { table: 'files', folder: 'up/prod/' })).toMatchObject([
      { name: 'up/prod/a/' },
      { name: 'up/prod/trashed' },
    ]);
    const keys = [];
    for await (const change of await openFeed(pool, { consumer: 'search' })) {
      if (keys.push(change.new.key) === 2) break;
    }
    expect(keys).toEqual(['up/prod/a/live', 'up/prod/trashed']);
  });
});
