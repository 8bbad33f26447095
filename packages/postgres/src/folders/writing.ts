import type { FolderIndex } from './source.js';
import { addSql, partsOf, pendingSql, rollUpSql, roundSql, TRUSTED_UNSEEN } from './storage.js';

/** A fold follows this many changes, on average: a power of two. More would make writes cheaper, and reads and that commit slower. */
const FOLD_EVERY = 128;

/** A B-tree entry holds 2,704 bytes. A longer folder must fail its own writer, and not whoever folds it. */
const LONGEST_FOLDER = 2600;

/** These tables go from empty to large and back, while a plan is kept for the session. */
export const BY_INDEX =
  'set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan';

const PINNED = 'set search_path = pg_catalog, pg_temp';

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

/** Net changes by (bucket, folder), of rows that yield `bucket, name, objects, size`. A null has no folder. */
export function countSql(rows: string): string {
  return `select bucket, folder, sum(objects) as objects, sum(bytes) as bytes
    from (select bucket::text collate "C" as bucket, sweepfence.folder_of(name) collate "C" as folder, objects,
                 coalesce(size, 0)::numeric * objects as bytes
          from (${rows}) r(bucket, name, objects, size)) changes
    group by bucket, folder
    having case octet_length(bucket || folder) <= ${LONGEST_FOLDER}
      when true then sum(objects) <> 0 or sum(bytes) <> 0
      when false then sweepfence.folder_too_long(folder, sum(objects), ${LONGEST_FOLDER}) end`;
}

export function writingSql(index: FolderIndex): string[] {
  return [recordSql(index), foldSql(index), ...requestSql(index)];
}

/** It reads no table, so it waits for nothing and adds no conflict at SERIALIZABLE. */
function recordSql(index: FolderIndex): string {
  const my = partsOf(index);
  const [bucket, name, size] = ['bucket', 'name', 'size'].map((role) => `${my}_${role}(t.*)`);
  const insert = `insert into ${my}_changes (bucket, folder, objects, bytes)`;
  const append = (sides: [table: string, sign: '' | '-'][], beforeSingle = ''): string => {
    const each = (select: (sign: string) => string, where = ''): string =>
      sides.map(([table, sign]) => `select ${select(sign)} from ${table} t ${where}`).join(' union all ');
    // For one ordinary row, to start up the grouping would cost more than all the rest.
    return `perform from (
        (select from ${sides[0]?.[0]} offset 1) union all
        ${each(() => '', `where octet_length(${bucket} || ${name}) <= ${LONGEST_FOLDER} is not true`)}) r limit 1;
      if found then
        ${insert} ${countSql(each((sign) => `${bucket}, ${name}, ${sign}1, ${size}`))};
      else
        ${beforeSingle}
        ${insert} ${each((sign) => `${bucket}, sweepfence.folder_of(${name}), ${sign}1, ${sign}coalesce(${size}, 0)::numeric`)};
      end if`;
  };
  const key = (table: string): string =>
    `(select ${bucket} collate "C", ${name} collate "C", coalesce(${size}, 0) from ${table} t) ${table}(bucket, name, size)`;
  const skipUnchanged = `perform from ${key('new_rows')} natural join ${key('old_rows')}; if found then return null; end if;`;
  return `create function ${my}_record() returns trigger
    language plpgsql security definer ${PINNED} as $$
    declare
      appended bigint;
    begin
      if tg_op = 'INSERT' then ${append([['new_rows', '']])};
      elsif tg_op = 'DELETE' then ${append([['old_rows', '-']])};
      elsif tg_op = 'UPDATE' then ${append(
        [
          ['new_rows', ''],
          ['old_rows', '-'],
        ],
        skipUnchanged,
      )};
      else
        -- DELETE would miss the rows that are newer than this transaction's snapshot.
        truncate ${my}_folders, ${my}_changes;
        return null;
      end if;
      get diagnostics appended = row_count;
      -- Not random(), which the application may have seeded.
      if uuid_hash(gen_random_uuid()) & ${FOLD_EVERY - 1} < appended then
        perform ${my}_request(appended);
      end if;
      return null;
    end $$`;
}

/** A fold waits for the commit, so that a long transaction does not keep the right to fold from the others. */
function requestSql(index: FolderIndex): string[] {
  const my = partsOf(index);
  return [
    `create function ${my}_request(appended bigint) returns void language plpgsql ${PINNED} ${BY_INDEX} as $$
     declare
       place tid;
     begin
       set constraints ${my}_at_commit deferred;
       insert into ${my}_requests (changes) values (appended) returning ctid into place;
       delete from ${my}_requests where ctid = place;
     end $$`,
    `create function ${my}_at_commit() returns trigger
     language plpgsql security definer ${PINNED} as $$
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
    language plpgsql ${PINNED} ${BY_INDEX} set work_mem = '32MB' as $$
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
