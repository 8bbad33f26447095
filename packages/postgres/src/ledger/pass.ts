import { type Memory, type PassLedger, type PassStart, type Place, superseded } from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import type { CompiledSource } from '../references/compile.js';
import { marksSettledThrough, seal } from './horizon.js';
import { clearRetained, marksOf } from './marks.js';
import { BRIEF, clockOf, json, toMilliseconds } from './query.js';
import { dropScans, scanOf } from './scan.js';

/** How long a scan that nobody works on is kept. */
const SCAN_LIFETIME = `interval '8 days'`;
const DRY_SCAN_LIFETIME = `interval '2 days'`;

interface OpenScan {
  place: number | null;
  memory: Memory | null;
  scan: string;
  scanStartedAt: number;
}

export async function beginPass(
  database: Database,
  place: Place,
  start: PassStart,
  { sources, signal }: { sources: readonly CompiledSource[]; signal: AbortSignal | undefined },
): Promise<PassLedger> {
  const dryRun = start.token === null;
  const clock = (): Promise<number> => clockOf(database);
  const {
    place: placeId,
    memory,
    scan,
    scanStartedAt,
  } = await database.transaction((sql) => openScan(sql, place, start));

  // The scan is ours now, so earlier passes can add no marks.
  const settledThrough =
    placeId === null
      ? 0
      : await database.transaction(
          async (sql) => {
            if (dryRun) return marksSettledThrough(sql, placeId, { dryRun });
            await seal(sql, `place = $1 and id <> $2 and exists (select from sweepfence.scan where pass = $2)`, [
              placeId,
              start.id,
            ]);
            await clearRetained(sql, placeId);
            return marksSettledThrough(sql, placeId, { dryRun });
          },
          { settings: BRIEF },
        );

  const keys = { place: placeId, pass: start.id, scan };
  return {
    now: await clock(),
    scanStartedAt,
    marksSettledThrough: settledThrough,
    memory,
    scan: scanOf(database, keys, sources, signal),
    marks: marksOf(database, keys, place.bindings[0]?.id ?? ''),
    clock,

    async remember(next) {
      const saved = await database.rows(
        'update sweepfence.place set memory = $3::text::json where id = $1 and token = $2 returning id',
        [placeId, start.token, JSON.stringify(next)],
      );
      if (saved.length === 0) throw superseded();
    },

    end: (report, { keepScan }) =>
      database.transaction(async (sql) => {
        if (!keepScan) await dropScans(sql, 'pass = $1', [start.id]);
        if (dryRun) return;
        await seal(sql, 'id = $1', [start.id]);
        await sql.rows(
          'update sweepfence.pass set ended_at = sweepfence.now(), report = $2::text::json where id = $1',
          [start.id, JSON.stringify(report)],
        );
        // The log outlives the tombstones that point into it, and the trash that it is the index of.
        await sql.rows(
          `with cutoff as (
             select sweepfence.now() - greatest($3::float8 * interval '1 millisecond', 2 * sweepfence.tombstone_lifetime()) as time),
           batches as (delete from sweepfence.batch where place = $1 and started_at < (select time from cutoff))
           delete from sweepfence.pass where place = $1 and id <> $2 and sealed_at < (select time from cutoff)`,
          [placeId, start.id, Math.max(place.logRetention, place.trash)],
        );
      }),
  };
}

async function openScan(sql: Sql, place: Place, { id, token, fingerprint }: PassStart): Promise<OpenScan> {
  // The lock puts the starts of sibling passes in the order of their claims.
  const found = await json<{ id: number; token: string; memory: Memory | null }>(
    sql,
    `select json_build_object('id', id, 'token', token, 'memory', memory) from sweepfence.place where hash = $1
     ${token === null ? '' : 'for no key update'}`,
    [place.hash],
  );
  if (token !== null && found?.token !== token) throw superseded();
  const owner = token === null ? null : (found?.id ?? null);

  await dropScans(sql, 'expires_at < sweepfence.now() or (place = $1 and fingerprint <> $2)', [owner, fingerprint]);
  const [scan] = (await sql.rows(
    `insert into sweepfence.scan (id, place, pass, fingerprint, staged, started_at, expires_at)
     values ($1, $2, $1, $3, false, sweepfence.now(), sweepfence.now() + ${owner === null ? DRY_SCAN_LIFETIME : SCAN_LIFETIME})
     on conflict (place) do update set pass = excluded.pass, staged = false, expires_at = excluded.expires_at
     returning id, ${toMilliseconds('started_at')}::text as started_at`,
    [id, owner, fingerprint],
  )) as [{ id: string; started_at: string }];
  if (owner !== null) {
    await sql.rows(
      `with bindings as (insert into sweepfence.binding select unnest($3::text[]), $2 on conflict do nothing)
       insert into sweepfence.pass (id, place, started_at) values ($1, $2, sweepfence.now())`,
      [id, owner, place.bindings.map((binding) => binding.id)],
    );
  }
  return {
    place: found?.id ?? null,
    memory: found?.memory ?? null,
    scan: scan.id,
    scanStartedAt: Number(scan.started_at),
  };
}
