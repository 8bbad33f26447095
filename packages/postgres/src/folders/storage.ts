/*
 * A folder exists while it has objects, and its count is a sum: its row in `folders`, plus the rows of `changes` that
 * lie below it. A statement only appends its net changes to that log, so writers share no row and no lock, and the
 * sum is right in every snapshot. Now and then a committing transaction folds the log into `folders`, which moves
 * counts and never alters a sum.
 */
import type { FolderIndex } from './source.js';

/** Lets `repair` past the guard triggers. */
export const MENDING = 'sweepfence.mending_folders';

/** These tables go from empty to large and back, while a plan is kept for the session. */
export const BY_INDEX =
  'set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan';

export const PINNED = 'set search_path = pg_catalog, pg_temp';

/** Names an index's tables and functions. */
export function partsOf({ prefix }: Pick<FolderIndex, 'prefix'>): string {
  return `sweepfence.${prefix}`;
}

/**
 * All that names the application's table or columns. PostgreSQL keeps these bodies parsed, so they follow renames,
 * and it inlines them, so they cost nothing.
 */
export function readerSql(index: FolderIndex): string[] {
  const { table, name, bucket, size } = index;
  const my = partsOf(index);
  // DROP COLUMN … CASCADE takes the first of these and leaves the triggers. Their calls then resolve to the variadic
  // one, so that the application can still write.
  const ofRow = (role: string, type: string, value: string): string[] => [
    `create function ${my}_${role}(r ${table.sql}) returns ${type} language sql stable return (${value})::${type}`,
    `create function ${my}_${role}(variadic ${table.sql}[]) returns ${type} language sql stable return null::${type}`,
  ];
  const bucketType = bucket?.base ?? 'text';
  const keys = `(${bucket?.sql ?? "''"})::${bucketType}, ${name.sql}::text`;
  const rows = `${table.sql} where (select ${my}_table()) is not null`;
  return [
    // Looking the name up again checks the caller's right to the table's schema, which a parsed body would skip.
    `create function ${my}_table() returns regclass language sql stable return '${table.oid}'::regclass::text::regclass`,
    ...ofRow('name', 'text', `r.${name.sql}`),
    ...ofRow('bucket', 'text', bucket ? `r.${bucket.sql}` : "''"),
    ...ofRow('size', 'bigint', size ? `r.${size.sql}` : '0'),
    `create function ${my}_names() returns table (bucket ${bucketType}, name text) language sql stable
     begin atomic select ${keys} from ${rows}; end`,
    `create function ${my}_objects() returns table (bucket ${bucketType}, name text, size bigint) language sql stable
     begin atomic select ${keys}, (${size?.sql ?? '0'})::bigint from ${rows}; end`,
  ];
}

export function tableSql(index: FolderIndex): string[] {
  const my = partsOf(index);
  const guard = (table: string, events: string): string =>
    `create trigger guard before ${events} on ${my}_${table} for each statement
     when (pg_trigger_depth() = 0 and current_setting('${MENDING}', true) is distinct from 'on')
     execute function sweepfence.folder_guard()`;
  const unsampled = (table: string, columns: string[]): string =>
    `alter table ${my}_${table} ${columns.map((column) => `alter ${column} set statistics 0`).join(', ')}`;
  return [
    // `objects` and `bytes` count all below a folder, and `files` what lies directly in it.
    `create table ${my}_folders (
       objects bigint not null, files bigint not null, bytes numeric not null,
       bucket text collate "C", parent text collate "C", segment text collate "C",
       primary key (bucket, parent, segment)
     ) with (fillfactor = 85)`,
    // The last fold. To replace this row is to hold the right to fold. It is `ready` once the backfill has committed.
    `create table ${my}_last_fold (
       number bigint primary key, ready boolean not null, xid bigint, round bigint, unseen int8multirange, home oid
     )`,
    `insert into ${my}_last_fold (number, ready) values (0, false)`,
    // No sequence anywhere: one would change what lastval() tells the application.
    `create table ${my}_changes (
       xid bigint default pg_current_xact_id()::text::bigint, round bigint default ${roundSql(index)},
       id uuid default gen_random_uuid(), objects bigint not null, bytes numeric not null,
       bucket text collate "C" not null, folder text collate "C" not null,
       primary key (xid, round, id)
     ) with (vacuum_truncate = off)`,
    // Always empty. It carries the deferred trigger, as TRUNCATE refuses a table with such a trigger pending.
    `create table ${my}_requests (
       id uuid primary key default gen_random_uuid(), round bigint not null default ${roundSql(index)},
       changes bigint not null, logged bigint not null default ${loggedSql(index)}
     ) with (vacuum_truncate = off)`,
    // Anyone can EXPLAIN a query of the views, and its estimates would confirm a guess at a name.
    unsampled('folders', ['bucket', 'parent', 'segment']),
    unsampled('changes', ['bucket', 'folder']),
    guard('folders', 'insert or update or delete or truncate'),
    guard('last_fold', 'insert or update or delete or truncate'),
    guard('changes', 'update or delete or truncate'),
  ];
}

/**
 * Tells a transaction's changes before its own fold from those after. Each fold deletes a row, and this counter never
 * falls within a transaction, savepoints or not. Where statistics are off it stands still, which only widens a read.
 */
export function roundSql(index: FolderIndex): string {
  return `pg_stat_get_xact_tuples_deleted('${partsOf(index)}_last_fold'::regclass)`;
}

/** Rises with each change that the session logs. Only a difference within one transaction has a meaning. */
export function loggedSql(index: FolderIndex): string {
  return `pg_stat_get_xact_tuples_inserted('${partsOf(index)}_changes'::regclass)`;
}

/**
 * `unseen` of a row of `last_fold`, or null where it cannot be trusted. Transaction ids mean nothing in another
 * cluster, and a row that a restore or a replica has written no longer bears its writer's id and its table's OID.
 */
export const TRUSTED_UNSEEN = 'case when xmin = xid::text::xid8::xid and tableoid = home then unseen end';

export function lastFoldSql(index: FolderIndex): string {
  return `select ready, xid, round, ${TRUSTED_UNSEEN} as unseen from ${partsOf(index)}_last_fold order by number desc limit 1`;
}

/** The changes left by the fold that the enclosing query calls `last`. */
export function pendingSql(index: FolderIndex): string {
  return `select c.* from sweepfence.folder_spans(last.unseen, last.xid, last.round) span,
    lateral (select ctid as place, bucket, folder, objects, bytes from ${partsOf(index)}_changes
             where (xid, round) >= (span.first_xid, span.first_round) and xid < span.end_xid offset 0) c`;
}

/** Turns counts by (bucket, folder) into rows of the `folders` table. */
export function rollUpSql(counts: string): string {
  return `select c.bucket collate "C" as bucket, parent collate "C" as parent, segment collate "C" as segment,
      sum(objects)::bigint as objects, sum(objects * is_last::integer)::bigint as files, sum(bytes) as bytes
    from (${counts}) c, sweepfence.folder_chain(c.folder) group by 1, 2, 3`;
}

/** A `with` item that adds such rows to the `folders` table. The caller must delete those that come out empty. */
export function addSql(index: FolderIndex, rows: string): string {
  return `added as (
      insert into ${partsOf(index)}_folders as f (bucket, parent, segment, objects, files, bytes)
      select * from (${rows}) r where (objects, files, bytes) <> (0, 0, 0) order by 1, 2, 3
      on conflict (bucket, parent, segment) do update
        set objects = f.objects + excluded.objects, files = f.files + excluded.files, bytes = f.bytes + excluded.bytes
      returning ctid as place, (objects, files, bytes) = (0, 0, 0) as is_empty)`;
}
