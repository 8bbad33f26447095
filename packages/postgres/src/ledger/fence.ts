import { type FenceLedger, type FenceReading, type FenceRow, type Place, superseded } from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import { sqlState } from '../errors.js';
import { DURABLE, fromMilliseconds, json, toMilliseconds } from './query.js';

const LOCK_NOT_AVAILABLE = '55P03';

export function fenceLedger(database: Database, place: Place): FenceLedger {
  return {
    read: () => read(database, place),
    locked: (work) =>
      database
        .transaction(
          async (sql) => {
            await sql.rows(`select pg_advisory_xact_lock(hashtextextended('sweepfence fence ' || $1, 0))`, [
              place.hash,
            ]);
            const reading = await read(sql, place);
            return work({
              ...reading,
              save: (row) => save(sql, place, row),
              requireLock: () => sql.rows('select').then(() => {}),
              forgetMarks: () => forgetMarks(sql, place),
            });
          },
          // The transaction idles while the store answers. A host that hangs there must not hold the lock for ever.
          { settings: { ...DURABLE, lock_timeout: '15s', idle_in_transaction_session_timeout: '10min' } },
        )
        .catch((error: unknown) => {
          throw sqlState(error) === LOCK_NOT_AVAILABLE ? superseded() : error;
        }),
  };
}

async function read(sql: Sql, { hash }: Place): Promise<FenceReading> {
  return (await json<FenceReading>(
    sql,
    `select json_build_object(
       'server', json_build_object(
         'cluster', (select system_identifier::text from pg_control_system()),
         'database', (select oid::text from pg_database where datname = current_database()),
         'run', extract(epoch from pg_postmaster_start_time())::text,
         'now', ${toMilliseconds('sweepfence.now()')}),
       'row', (
         select json_build_object(
           'epoch', epoch, 'token', token, 'previousToken', previous_token, 'confirmed', confirmed, 'tried', tried,
           'cluster', cluster, 'database', database, 'run', run, 'breaks', breaks, 'traits', traits,
           'pause', case when last_break_at is not null then json_build_object(
             'firstBreakAt', ${toMilliseconds('first_break_at')}, 'lastBreakAt', ${toMilliseconds('last_break_at')}) end)
         from sweepfence.place where hash = $1))`,
    [hash],
  )) as FenceReading;
}

async function save(sql: Sql, { hash, name }: Place, row: FenceRow): Promise<void> {
  const columns = `name, epoch, token, previous_token, confirmed, tried, cluster, database, run, breaks, traits,
                   first_break_at, last_break_at`;
  const values = `$2::text, $3::bigint, $4::text, $5::text, $6::boolean, $7::text[], $8::text, $9::text, $10::text,
                  $11::bigint[], $12::text::json, ${fromMilliseconds('$13')}, ${fromMilliseconds('$14')}`;
  // An upsert would use up an id at every claim.
  await sql.rows(
    `with updated as (update sweepfence.place set (${columns}) = (${values}) where hash = $1 returning id)
     insert into sweepfence.place (hash, ${columns}) select $1, ${values} where not exists (select from updated)`,
    [
      hash,
      name,
      row.epoch,
      row.token,
      row.previousToken,
      row.confirmed,
      row.tried,
      row.cluster,
      row.database,
      row.run,
      row.breaks,
      JSON.stringify(row.traits),
      row.pause?.firstBreakAt ?? null,
      row.pause?.lastBreakAt ?? null,
    ],
  );
}

async function forgetMarks(sql: Sql, { hash }: Place): Promise<void> {
  const mine = 'place = (select id from sweepfence.place where hash = $1)';
  await sql.rows(`set local lock_timeout = 0`);
  // First the scan, so that a pass that is still running can add no mark behind us.
  await sql.rows(`update sweepfence.scan set pass = '', fingerprint = '' where ${mine}`, [hash]);
  await sql.rows(`delete from sweepfence.mark where ${mine} and batch is null`, [hash]);
  // A tombstone still warns the application, but no longer stands for a grace that has passed.
  await sql.rows(`update sweepfence.mark set version = '', written_at = null where ${mine}`, [hash]);
  // Transaction ids from another cluster mean nothing here.
  await sql.rows(`update sweepfence.pass set horizon = null where ${mine} and horizon is not null`, [hash]);
  // Only the sources are remembered, so that a removal is judged afresh against the new marks.
  await sql.rows(
    `update sweepfence.place set memory = json_build_object(
       'sources', (memory -> 'sources')::jsonb || coalesce((memory -> 'removal' -> 'sources')::jsonb, '[]'))
     where hash = $1 and memory is not null`,
    [hash],
  );
}
