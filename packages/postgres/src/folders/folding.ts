import type { FolderIndex } from './source.js';
import {
  addSql,
  BY_INDEX,
  loggedSql,
  PINNED,
  partsOf,
  pendingSql,
  rollUpSql,
  roundSql,
  TRUSTED_UNSEEN,
} from './storage.js';

export function foldingSql(index: FolderIndex): string[] {
  return [foldSql(index), ...requestSql(index)];
}

/** A fold waits for the commit, so that a long transaction does not keep the right to fold from the others. */
function requestSql(index: FolderIndex): string[] {
  const my = partsOf(index);
  // At SERIALIZABLE, to read the index page that others are appending to would fail nearly every fold in a busy table.
  // So it stays about a page behind them.
  const lag = `case when current_setting('transaction_isolation') = 'serializable' and changes < 100
    and exists (select from pg_snapshot_xip(pg_current_snapshot())) then 256 / changes end`;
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
     declare
       -- Those of the statement that asked and of all after it, since a bulk load may come one row at a time.
       -- A TRUNCATE sets the counter back.
       changes bigint := new.changes + greatest(${loggedSql(index)} - new.logged, 0);
     begin
       -- One fold serves all the earlier requests of its transaction.
       if new.round = ${roundSql(index)} and not current_setting('transaction_read_only')::boolean then
         -- A bulk writer gives a running fold some time to end, rather than leave its work to a small writer.
         perform ${my}_fold(least(changes / 200, 1000)::integer, ${lag}, false);
       end if;
       return null;
     end $$`,
    `create constraint trigger ${index.prefix}_at_commit after insert on ${my}_requests
     deferrable initially deferred for each row execute function ${my}_at_commit()`,
  ];
}

/**
 * Returns false if another fold is running, or has run since this transaction's snapshot. It never queues for a lock,
 * so it is in no deadlock: `patience` is a number of short sleeps. With a `lag`, it leaves the changes of that many
 * recent transactions, its own among them, as if it could not see them.
 */
function foldSql(index: FolderIndex): string {
  const my = partsOf(index);
  const taken = `select bucket, folder, sum(objects)::bigint as objects, sum(bytes) as bytes from taken
    group by 1, 2 having sum(objects) <> 0 or sum(bytes) <> 0`;
  return `create function ${my}_fold(patience integer, lag bigint, whole_log boolean) returns boolean
    language plpgsql ${PINNED} ${BY_INDEX} set work_mem = '32MB' as $$
    declare
      last record;
      left_over int8multirange := '{}';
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
      if lag is not null and last.unseen is not null then
        left_over := int8multirange(int8range(
          least(pg_snapshot_xmax(pg_current_snapshot()), pg_current_xact_id())::text::bigint - lag, null));
        last.unseen := last.unseen - left_over;
      end if;

      -- One statement, so that the snapshot recorded is the one that took the changes.
      with taken as (
        delete from ${my}_changes where ctid = any (array(select place from (${pendingSql(index)}) pending))
        returning bucket, folder, objects, bytes),
      recorded as (
        insert into ${my}_last_fold values (last.number + 1, last.ready, pg_current_xact_id()::text::bigint,
          case when isempty(left_over) then ${roundSql(index)} end, sweepfence.folder_unseen() + left_over,
          '${my}_last_fold'::regclass)),
      ${addSql(index, rollUpSql(taken))}
      select array_agg(place) into emptied from added where is_empty;
      if emptied is not null then delete from ${my}_folders where ctid = any (emptied); end if;
      return true;
    end $$`;
}
