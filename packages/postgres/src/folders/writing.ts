import type { FolderIndex } from './source.js';
import { PINNED, partsOf } from './storage.js';

/** Changes to a fold, on average: a power of two. More makes writes cheaper, and reads and that commit slower. */
const FOLD_EVERY = 128;

/** A B-tree entry holds 2,704 bytes. A longer folder must fail its own writer, and not whoever folds it. */
const LONGEST_FOLDER = 2600;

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

const SIGNS = { new_rows: '', old_rows: '-' };
type Transition = keyof typeof SIGNS;

/** Logs the rows of these transition tables. For one ordinary row, to start up the grouping would cost the most. */
function appendSql(index: FolderIndex, ...tables: [Transition, ...Transition[]]): string {
  const my = partsOf(index);
  const [bucket, name, size] = [`${my}_bucket(t.*)`, `${my}_name(t.*)`, `coalesce(${my}_size(t.*), 0)`];
  const each = (query: (table: Transition, sign: string) => string): string =>
    tables.map((table) => query(table, SIGNS[table])).join(' union all ');
  const unusual = each(
    (table) => `select from ${table} t where octet_length(${bucket} || ${name}) <= ${LONGEST_FOLDER} is not true`,
  );
  const several = each((table, sign) => `select ${bucket}, ${name}, ${sign}1, ${size} from ${table} t`);
  const single = each(
    (table, sign) =>
      `select ${bucket}, sweepfence.folder_of(${name}), ${sign}1, ${sign}${size}::numeric from ${table} t`,
  );
  const keys = tables.map(
    (table) => `(select ${bucket} collate "C" as b, ${name} collate "C" as n, ${size} as s from ${table} t) ${table}`,
  );
  const skipUnchanged = `perform from ${keys.join(' natural join ')}; if found then return null; end if;`;
  const insert = `insert into ${my}_changes (bucket, folder, objects, bytes)`;
  return `perform from ((select from ${tables[0]} offset 1) union all ${unusual}) r limit 1;
    if found then ${insert} ${countSql(several)};
    else ${tables.length > 1 ? skipUnchanged : ''} ${insert} ${single};
    end if`;
}

/**
 * It reads no table, so it waits for nothing and adds no conflict at SERIALIZABLE. A session keeps the plan of its
 * first statement: after a very large one, JIT would compile for every small one.
 */
export function recordSql(index: FolderIndex): string {
  const my = partsOf(index);
  return `create function ${my}_record() returns trigger
    language plpgsql security definer ${PINNED} set jit = off as $$
    declare
      appended bigint;
    begin
      if tg_op = 'INSERT' then ${appendSql(index, 'new_rows')};
      elsif tg_op = 'DELETE' then ${appendSql(index, 'old_rows')};
      elsif tg_op = 'UPDATE' then ${appendSql(index, 'new_rows', 'old_rows')};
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
