import type { FolderIndex } from './source.js';
import { addSql, partsOf, pendingSql, rollUpSql, roundSql, TRUSTED_UNSEEN } from './storage.js';

/** A fold follows this many changes, on average. More would make writes cheaper, and reads and that commit slower. */
const FOLD_EVERY = 32;

/** A B-tree entry holds 2,704 bytes. A longer folder must fail its own writer, and not whoever folds it. */
const LONGEST_FOLDER = 2600;

/** These tables go from empty to large and back, while a plan is kept for the session. */
export const BY_INDEX = `set search_path = pg_catalog, pg_temp set enable_seqscan = off set enable_bitmapscan = off
  set jit = off set plan_cache_mode = force_generic_plan`;

const TRANSITIONS = {
  insert: 'referencing new table as new_rows',
  update: 'referencing old table as old_rows new table as new_rows',
  delete: 'referencing old table as old_rows',
  truncate: '',
};

export const TRIGGERS = Object.keys(TRANSITIONS).map((event) => `sweepfence_folders_${event}`);

/** Replacing a trigger also enables it. */
export function triggerSql(index: FolderIndex): string[] {
  return Object.entries(TRANSITIONS).map(
    ([event, transitions]) =>
      `create or replace trigger sweepfence_folders_${event} after ${event} on ${index.table.sql} ${transitions}
       for each statement execute function ${partsOf(index)}_record()`,
  );
}

/** Net counts by (bucket, folder), of rows that yield `bucket, name, objects, size`. */
export function countSql(index: FolderIndex, rows: string): string {
  const bytes = index.size ? 'coalesce(sum(size::numeric * objects), 0)' : '0';
  return `select bucket, folder, sum(objects) as objects, ${bytes} as bytes
    from (select bucket::text collate "C" as bucket, sweepfence.folder_of(name) collate "C" as folder, objects, size
          from (${rows}) r(bucket, name, objects, size)) r
    group by bucket, folder
    having case when octet_length(bucket) + octet_length(folder) <= ${LONGEST_FOLDER}
                  then sum(objects) <> 0 or ${bytes} <> 0
                when bucket is not null and folder is not null and sum(objects) > 0
                  then sweepfence.folder_too_long(folder, ${LONGEST_FOLDER}) end`;
}

export function writingSql(index: FolderIndex): string[] {
  return [recordSql(index), foldSql(index), ...requestSql(index)];
}

/** It reads no table, so it waits for nothing and adds no conflict at SERIALIZABLE. */
function recordSql(index: FolderIndex): string {
  const my = partsOf(index);
  const rows = (table: string, sign: number): string =>
    `select ${my}_bucket(t.*), ${my}_name(t.*), ${sign}, ${my}_size(t.*) from ${table} t`;
  const append = (...parts: string[]): string =>
    `insert into ${my}_changes (bucket, folder, objects, bytes) ${countSql(index, parts.join(' union all '))}`;
  return `create function ${my}_record() returns trigger
    language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
    declare
      appended bigint;
    begin
      if tg_op = 'INSERT' then ${append(rows('new_rows', 1))};
      elsif tg_op = 'DELETE' then ${append(rows('old_rows', -1))};
      elsif tg_op = 'UPDATE' then ${append(rows('new_rows', 1), rows('old_rows', -1))};
      else
        -- DELETE would miss the rows that are newer than this transaction's snapshot.
        truncate ${my}_folders, ${my}_changes;
        return null;
      end if;
      get diagnostics appended = row_count;
      -- Not random(), which the application may have seeded.
      if abs(uuid_hash(gen_random_uuid()) % ${FOLD_EVERY}) < appended then
        perform ${my}_request(appended);
      end if;
      return null;
    end $$`;
}

/** A fold waits for the commit, so that a long transaction does not keep the right to fold from the others. */
function requestSql(index: FolderIndex): string[] {
  const my = partsOf(index);
  return [
    `create function ${my}_request(appended bigint) returns void language plpgsql ${BY_INDEX} as $$
     declare
       place tid;
     begin
       set constraints ${my}_at_commit deferred;
       insert into ${my}_requests (changes) values (appended) returning ctid into place;
       delete from ${my}_requests where ctid = place;
     end $$`,
    `create function ${my}_at_commit() returns trigger
     language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
     begin
       -- One fold serves all the earlier requests of its transaction.
       if new.round = ${roundSql(index)} and not current_setting('transaction_read_only')::boolean then
         -- A bulk writer gives a running fold some time to end, rather than leave its work to a small writer.
         perform ${my}_fold(least(new.changes / 200, 1000)::integer, false);
       end if;
       return null;
     end $$`,
    `create constraint trigger ${index.prefix}_at_commit after insert on ${my}_requests
     deferrable initially deferred for each row execute function ${my}_at_commit()`,
  ];
}

/**
 * Returns false if another fold is running, or has run since this transaction's snapshot. It never queues for a lock,
 * so it is in no deadlock: `patience` is a number of short sleeps.
 */
function foldSql(index: FolderIndex): string {
  const my = partsOf(index);
  return `create function ${my}_fold(patience integer, whole_log boolean) returns boolean
    language plpgsql ${BY_INDEX} set work_mem = '32MB' as $$
    declare
      last record;
      emptied tid[];
    begin
      for attempt in 0..patience loop
        if attempt > 0 then perform pg_sleep(0.005); end if;
        begin
          delete from ${my}_last_fold where number = (
            select number from ${my}_last_fold where number = (select max(number) from ${my}_last_fold) for update skip locked)
          returning number, ready, xid, round, case when not whole_log then ${TRUSTED_UNSEEN} end as unseen into last;
        exception when serialization_failure then
          return false;
        end;
        exit when found;
      end loop;
      if last.number is null then return false; end if;

      -- One statement, so that the snapshot recorded is the one that took the changes.
      with taken as (
        delete from ${my}_changes where ctid = any (array(select place from (${pendingSql(index)}) pending))
        returning bucket, folder, objects, bytes),
      recorded as (
        insert into ${my}_last_fold values (last.number + 1, last.ready, pg_current_xact_id()::text::bigint,
          ${roundSql(index)}, sweepfence.folder_unseen(), '${my}_last_fold'::regclass)),
      ${addSql(index, rollUpSql('select bucket, folder, sum(objects)::bigint as objects, sum(bytes) as bytes from taken group by 1, 2'))}
      select array_agg(place) into emptied from added where is_empty;
      if emptied is not null then delete from ${my}_folders where ctid = any (emptied); end if;
      return true;
    end $$`;
}
