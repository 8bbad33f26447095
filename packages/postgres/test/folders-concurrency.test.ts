import { installFolders, listFolder, repairFolders, verifyFolders } from '@sweepfence/postgres';
import { barrier, lacks, testClient, testDatabase } from '@sweepfence/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  add,
  begin,
  CREATE_FILES,
  expectExact,
  expectFolders,
  FILES,
  FORCE_FOLD,
  indexedFiles,
  LEVELS,
  remove,
} from './folder-fixtures.js';

/** Takes the right to fold, and keeps it until the transaction ends. */
const FOLD_NOW = `${FORCE_FOLD}; set constraints all immediate`;

describe.skipIf(lacks('postgres')).each(LEVELS)('at %s', (level) => {
  /** Each step ends before the next begins, so one that waited for the other transaction would fail. */
  async function play(names, steps, folders) {
    const { pool, url } = await indexedFiles(...names);
    const clients = { A: await begin(url, level), B: await begin(url, level) };
    // A scan of the whole table would make these conflict at SERIALIZABLE, with or without triggers.
    for (const client of Object.values(clients)) await client.query('set enable_seqscan = off');
    for (const [who, statement] of steps) {
      await clients[who].query(statement);
      await expectExact(pool);
    }
    await expectFolders(pool, folders);
  }

  test('an open insert keeps the folder whose last file another deletes', () =>
    play(
      ['a/1'],
      [
        ['A', add('a/2')],
        ['B', remove('a/1')],
        ['B', 'commit'],
        ['A', 'commit'],
      ],
      ['a/'],
    ));

  test('an insert newer than the snapshot of a delete keeps the folder', () =>
    play(
      ['a/1'],
      [
        ['A', add('a/2')],
        ['A', 'commit'],
        ['B', remove('a/1')],
        ['B', 'commit'],
      ],
      ['a/'],
    ));

  test('two deletes, each of a file that the other still sees, leave no folder', () =>
    play(
      ['a/1', 'a/2'],
      [
        ['A', remove('a/1')],
        ['B', remove('a/2')],
        ['A', 'commit'],
        ['B', 'commit'],
      ],
      [],
    ));

  test('a then b, against b then a, waits for nothing', () =>
    play(
      [],
      [
        ['A', add('a/1')],
        ['B', add('b/1')],
        ['A', add('b/2')],
        ['B', add('a/2')],
        ['A', 'commit'],
        ['B', 'commit'],
      ],
      ['a/', 'b/'],
    ));

  test('a fold that is held open stops no writer, and takes nothing that it cannot see', async () => {
    const { pool, url } = await indexedFiles('a/1');
    const [early, folder] = [await begin(url), await begin(url, level)];
    await early.query(add('early/1'));
    await folder.query(`${remove('a/1')}; ${FOLD_NOW}`);
    await pool.query(`${add('a/2', 'late/1')}; ${FORCE_FOLD}`);
    await folder.query('commit');
    expect(await expectExact(pool)).toEqual(['a/', 'late/']);
    await pool.query(FORCE_FOLD);
    await early.query('commit');
    await expectFolders(pool, ['a/', 'early/', 'late/']);
  });

  test('a fold newer than the snapshot fails no commit', async () => {
    const { pool, url } = await indexedFiles('a/1');
    const client = await begin(url, level);
    await pool.query(`${add('a/2')}; ${FORCE_FOLD}`);
    await client.query(`${remove('a/1')}; ${FORCE_FOLD}; commit`);
    await expectFolders(pool, ['a/']);
  });

  test('seeded transactions leave every snapshot exact, and add no deadlock', async () => {
    const { pool, url } = await testDatabase();
    await pool.query(CREATE_FILES);
    const path = fc.array(fc.constantFrom('a/', 'b/', '/'), { maxLength: 3 }).map((parts) => parts.join(''));
    const step = fc.tuple(fc.nat(11), path, path);
    const transaction = fc.tuple(fc.array(step, { minLength: 1, maxLength: 6 }), fc.nat(9));
    // Writers share folders but no rows, so any deadlock or wait would be of our making.
    const statement = (me, [kind, one, other]) => {
      const mine = (folder) => `bucket = 'b' and name = '${folder}${me}'`;
      const free = `not exists (select from files where ${mine(other)})`;
      const put = `${add(one + me)} on conflict (bucket, name) do update set size = files.size + 3`;
      const move = `update files set name = '${other}${me}' where ${mine(one)} and ${free}`;
      const clear = `delete from files where name like '${one}%' and name like '%${me}'`;
      const undone = `savepoint s; ${put}; ${FOLD_NOW}; ${clear}; rollback to s`;
      return [put, put, put, move, move, move, clear, clear, clear, undone, `savepoint t; ${put}; release t`, FOLD_NOW][
        kind
      ];
    };
    let [committed, surveys] = [0, 0];
    const started = barrier();
    const write = async (me) => {
      const client = await testClient(url);
      for (const [steps, ending] of fc.sample(transaction, { seed: me, numRuns: 60 })) {
        try {
          await client.query(`begin isolation level ${level}`);
          for (const next of steps) await client.query(statement(me, next));
          if (ending === 1 && installed) await expectExact(client);
          await client.query(ending ? 'commit' : 'rollback');
          committed += ending ? 1 : 0;
        } catch (error) {
          if (level !== 'serializable' || error.code !== '40001') throw error;
          await client.query('rollback');
        }
        if (committed > 5) started.open();
        if (committed > 30) await installing;
      }
    };
    let installed = false;
    const installing = started
      .wait()
      .then(() => installFolders(pool, FILES))
      .then(() => (installed = true));
    let running = true;
    const writing = Promise.all([1, 2, 3, 4, 5, 6].map(write)).finally(() => (running = false));
    const watch = async () => {
      await installing;
      for (; running; surveys++) await expectExact(pool);
    };
    await Promise.all([writing, watch()]);
    expect(surveys).toBeGreaterThan(0);
    expect(committed).toBeGreaterThan(40);
    expect(await verifyFolders(pool, FILES)).toMatchObject({ ok: true });
  });
});

describe.skipIf(lacks('postgres'))('writers', () => {
  test('A deletes a/1, B deletes a/2, A deletes a/2: A waits for the row, and B for nothing', async () => {
    const { pool, url } = await indexedFiles('a/1', 'a/2');
    const [a, b] = [await begin(url), await begin(url)];
    await a.query(`${remove('a/1')}; ${FOLD_NOW}`);
    await b.query(`${remove('a/2')}; ${FOLD_NOW}`);
    await Promise.all([a.query(`${remove('a/2')}; commit`), b.query('commit')]);
    await expectFolders(pool, []);
  });

  test('that only write, or list their own folders, do not conflict at SERIALIZABLE', async () => {
    const { pool, url } = await indexedFiles();
    await pool.query(`insert into files (name) select g % 10 || '/' || g from generate_series(1, 9000) g`);
    await pool.query('vacuum analyze files');
    const clients = [await begin(url, 'serializable'), await begin(url, 'serializable')];
    for (const [number, client] of clients.entries()) {
      await listFolder(client, { table: 'files', bucket: 'b', folder: `${number * 5}/`, limit: 1 });
    }
    for (const [number, client] of clients.entries()) await client.query(add(`${number * 5}/0`));
    // Either may have drawn a fold, which does read the log. Read-only transactions skip theirs.
    for (const client of clients) await client.query('set transaction read only; commit');
    expect(await verifyFolders(pool, FILES)).toMatchObject({ ok: true });
  });

  test('at SERIALIZABLE, fold behind the others, and lose nothing by it', async () => {
    const { pool, url } = await indexedFiles('a/1');
    const open = await begin(url);
    await open.query(add('open/1'));
    const client = await testClient(url);
    await client.query('set default_transaction_isolation = serializable');
    await client.query(`do $$ begin for n in 1..3000 loop
      insert into files (name) values (n % 3 || '/' || n); commit; end loop; end $$`);
    // It lags by transaction ids, of which other databases take some.
    const { rows } = await pool.query(
      `select unseen @> int8range(xid - 256, null) as lags, (select count(*)::int from sweepfence.folders_1_changes) as pending
       from sweepfence.folders_1_last_fold`,
    );
    expect(rows[0].lags).toBe(true);
    expect(rows[0].pending).toBeGreaterThan(0);
    expect(rows[0].pending).toBeLessThan(2800);
    expect(await verifyFolders(pool, FILES)).toMatchObject({ ok: true });
    await open.query('commit');
    await expectFolders(pool, ['0/', '1/', '2/', 'a/', 'open/']);
  });

  test('at SERIALIZABLE, leave no backlog after a bulk load of single rows', async () => {
    const { pool, url } = await indexedFiles();
    await (await begin(url)).query(add('open/1'));
    // A snapshot lists an open transaction only once a later one has ended.
    await pool.query('select pg_current_xact_id()');
    const client = await begin(url, 'serializable');
    await client.query(
      `do $$ begin for n in 1..4000 loop insert into files (name) values ('a/' || n); end loop; end $$`,
    );
    await client.query('commit');
    const { rows } = await pool.query('select count(*)::int as pending from sweepfence.folders_1_changes');
    expect(rows).toEqual([{ pending: 0 }]);
    expect(await expectExact(pool)).toEqual(['a/']);
  });

  test('may fold and list, beside an open one, with backslashes as escapes', async () => {
    const { pool, url } = await indexedFiles('a/1');
    await (await begin(url)).query(add('open/1'));
    await pool.query(add('b/1'));
    const client = await testClient(url);
    await client.query('set standard_conforming_strings = off');
    await client.query(FORCE_FOLD);
    expect(await expectExact(client)).toEqual(['a/', 'b/']);
  });

  test('may commit in two phases, or turn read-only', async () => {
    const { pool, name } = await indexedFiles('a/1');
    await pool.query(`begin; ${add('b/1')}; ${FORCE_FOLD}; prepare transaction '${name}'`);
    await pool.query(`begin; ${remove('a/1')}; ${FORCE_FOLD}; set transaction read only; commit`);
    expect(await expectExact(pool)).toEqual([]);
    await pool.query(`commit prepared '${name}'`);
    await expectFolders(pool, ['b/']);
  });

  test('go on while install waits for an open transaction, and are all counted', async () => {
    const { pool, url } = await testDatabase();
    await pool.query(`${CREATE_FILES}; create index on files (bucket, name collate "C")`);
    const open = await begin(url);
    await open.query(add('open/1'));
    const waiting = barrier();
    const installing = installFolders(pool, { ...FILES, onEvent: ({ type }) => type === 'waiting' && waiting.open() });
    await waiting.wait();
    await (await begin(url)).query(`${add('meanwhile/1')}; commit`);
    await open.query('commit');
    await installing;
    await expectFolders(pool, ['meanwhile/', 'open/']);
  });

  test('that span a backfill are counted once', async () => {
    const { pool, url } = await testDatabase();
    await pool.query(`${CREATE_FILES}; ${add('a/1', 'b/1')}`);
    const stop = new AbortController();
    const onEvent = ({ type }) => type === 'counting' && stop.abort(new Error('cut short'));
    await expect(installFolders(pool, { ...FILES, signal: stop.signal, onEvent })).rejects.toThrow('cut short');
    await pool.query(`${remove('a/1')}; ${FORCE_FOLD}`);
    expect(await expectExact(pool)).toEqual(['b/']);
    expect(await verifyFolders(pool, FILES)).toMatchObject({ problems: ['The backfill has not finished.'] });
    const open = await begin(url, 'repeatable read');
    await open.query(`${remove('b/1')}; ${add('c/1')}`);
    await installFolders(pool, FILES);
    await open.query(`${FORCE_FOLD}; commit`);
    await expectFolders(pool, ['c/']);
  });

  test('several hosts may install, and repair, at once', async () => {
    const { pool } = await testDatabase();
    await pool.query(`${CREATE_FILES}; ${add('a/1')}`);
    const results = await Promise.all([1, 2, 3].map(() => installFolders(pool, FILES)));
    expect(results.filter(({ created }) => created)).toHaveLength(1);
    await pool.query(`alter table files disable trigger user; ${add('b/1')}`);
    await Promise.all([1, 2, 3].map(() => repairFolders(pool, FILES)));
    await expectFolders(pool, ['a/', 'b/']);
  });
});
