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
function countSql(rows: string): string {
  return `select bucket, folder, sum(objects) as objects, sum(bytes) as bytes
    from (select bucket::text collate "C" as bucket, sweepfence.folder_of(name) collate "C" as folder, objects,
                 coalesce(size, 0)::numeric * objects as bytes
          from (${rows}) r(bucket, name, objects, size)) changes
    group by bucket, folder
    having case octet_length(bucket || folder) <= ${LONGEST_FOLDER}
      when true then sum(objects) <> 0 or sum(bytes) <> 0
      when false then sweepfence.folder_too_long(folder, sum(objects), ${LONGEST_FOLDER}) end`;
}

export function countAllSql(index: FolderIndex): string {
  return countSql(`select bucket, name, 1, size from ${partsOf(index)}_objects()`);
}

function logSql(index: FolderIndex): string {
  return `insert into ${partsOf(index)}_changes (bucket, folder, objects, bytes)`;
}

const SIGNS = { new_rows: '', old_rows: '-' };
type Transition = keyof typeof SIGNS;

/**
 * Logs the rows of these transition tables. To start a query costs far more than to run it on one row, so one ordinary
 * row takes two plain queries, and a statement that changed no name or size takes one.
 */
function appendSql(index: FolderIndex, ...tables: [Transition, ...Transition[]]): string {
  const my = partsOf(index);
  const each = (text: (table: Transition) => string, separator = ', '): string => tables.map(text).join(separator);
  const values = (table: Transition): string =>
    `${my}_bucket(${table}.*), ${my}_name(${table}.*), coalesce(${my}_size(${table}.*), 0)`;
  const first = (table: Transition): string => `${table}_bucket, ${table}_name, ${table}_size`;
  const all = (table: Transition): string =>
    `select bucket, name, ${SIGNS[table]}1, size from (select ${values(table)} from ${table}) t(bucket, name, size)`;
  const change = (table: Transition): string =>
    `(${table}_bucket, sweepfence.folder_of(${table}_name), ${SIGNS[table]}1, ${SIGNS[table]}${table}_size::numeric)`;
  return `select ${each(values)}, exists (select from ${tables[0]} offset 1) into ${each(first)}, several
    from ${tables.join(', ')};
    if not several and octet_length(${each((table) => `${table}_bucket || ${table}_name`, ' || ')}) <= ${LONGEST_FOLDER} then
      ${tables.length > 1 ? `if ${each((table) => `(${first(table)})`, ' = ')} then return null; end if;` : ''}
      ${logSql(index)} values ${each(change)};
    elsif found then ${logSql(index)} ${countSql(each(all, ' union all '))};
    else return null;
    end if`;
}

/**
 * Short of a TRUNCATE it reads no table, so it waits for nothing and adds no conflict at SERIALIZABLE. A session keeps
 * the plan of its first statement: after a very large one, JIT would compile for every small one.
 */
export function recordSql(index: FolderIndex): string {
  const my = partsOf(index);
  return `create function ${my}_record() returns trigger
    language plpgsql security definer ${PINNED} set jit = off as $$
    declare
      ${Object.keys(SIGNS)
        .map((table) => `${table}_bucket text collate "C"; ${table}_name text collate "C"; ${table}_size bigint;`)
        .join(' ')}
      several boolean;
      appended bigint;
    begin
      if tg_op = 'INSERT' then ${appendSql(index, 'new_rows')};
      elsif tg_op = 'DELETE' then ${appendSql(index, 'old_rows')};
      elsif tg_op = 'UPDATE' then ${appendSql(index, 'new_rows', 'old_rows')};
      else
        -- DELETE would miss the rows that are newer than this transaction's snapshot.
        truncate ${my}_folders, ${my}_changes;
        if pg_relation_size(tg_relid) = 0 then return null; end if;
        -- A trigger that fired before this one has written rows, and their changes have just gone with the rest.
        ${logSql(index)} ${countAllSql(index)};
      end if;
      get diagnostics appended = row_count;
      -- Not random(), which the application may have seeded.
      if hashfloat8(date_part('epoch', clock_timestamp())) & ${FOLD_EVERY - 1} < appended then
        perform ${my}_request(appended);
      end if;
      return null;
    end $$`;
}
