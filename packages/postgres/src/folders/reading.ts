import type { FolderIndex } from './source.js';
import { BY_INDEX, lastFoldSql, partsOf, pendingSql } from './storage.js';

/** With more changes pending, as inside a bulk load, a skip scan is the quicker way to a page. */
const MOST_PENDING = 1500;

// They run as the caller, on the caller's search path, which the functions behind a policy may depend on.
const SETTINGS = `language plpgsql stable ${BY_INDEX} set enable_sort = off`;

export function readingSql(index: FolderIndex): string[] {
  return [...viewSql(index), pageSql(index), totalSql(index)];
}

/** The only way in for other roles. They are empty for a role that could not read every name in the table itself. */
function viewSql(index: FolderIndex): string[] {
  const my = partsOf(index);
  const allowed = `has_table_privilege(${my}_table(), 'select') and not row_security_active(${my}_table())`;
  return [
    `create view ${my}_readable_folders with (security_barrier) as
     select * from ${my}_folders where ${allowed} order by bucket, parent, segment`,
    // A row of nulls where no change is pending, so that no row at all means "do not use the index".
    `create view ${my}_readable_changes with (security_barrier) as
     select bucket, folder, objects, bytes
     from (${lastFoldSql(index)}) last left join lateral (${pendingSql(index)} offset 0) pending on true
     where last.ready and ${allowed}`,
  ];
}

/** What both functions begin with. `rows` names the reader that they need, and `tree` is the bucket as the index spells it. */
function preambleSql(index: FolderIndex, rows: string, variables: string): string {
  const { bucket } = index;
  return `#variable_conflict use_column
    declare
      wanted_bucket ${bucket?.base ?? 'text'} := $1;
      tree text collate "C" := ${bucket ? 'wanted_bucket' : "''"};
      path text collate "C" := $2;
      own_parent text collate "C" := sweepfence.folder_of(left(path, -1));
      own_segment text collate "C" := substr(path, length(own_parent) + 1);
      high text collate "C" := case when path <> '' then sweepfence.folder_end(path) end;
      ${variables}
    begin
      ${bucket ? '' : `if $1 is not null then raise invalid_parameter_value using message = 'the bucket must be null, as this folder index has no bucket column'; end if;`}
      -- Checks the caller's rights and that the columns still exist, and locks the table before the index, as TRUNCATE does.
      perform from ${partsOf(index)}_${rows}() limit 0;`;
}

/** `statements` for rows in the wanted bucket. Rows whose bucket is null are not counted, and need their own plan. */
function inBucket({ bucket }: FolderIndex, statements: (where: string, order: string[]) => string): string {
  if (!bucket) return statements('true', ['name collate "C"']);
  const column = `bucket${bucket.collation ? ` collate "${bucket.collation}"` : ''}`;
  const order = [column, 'name collate "C"'];
  return `if tree is null then ${statements(`${column} is null`, order)}
    else ${statements(`${column} = wanted_bucket`, order)} end if;`;
}

/** The root has no end, so the last name stands in for one. */
function findHighSql(index: FolderIndex): string {
  return `if high is null then ${inBucket(
    index,
    (where, order) =>
      `high := (select name || chr(1) from ${partsOf(index)}_names() where ${where} and name collate "C" >= ''
                order by ${order.join(' desc, ')} desc limit 1);`,
  )} end if;`;
}

function pageSql(index: FolderIndex): string {
  const my = partsOf(index);
  const skipScan = inBucket(
    index,
    (where, order) => `return query
      with recursive walk(entry, rest, place) as (
        select null::text collate "C", low, 0
        union all
        select sweepfence.folder_entry(path, first.name), sweepfence.folder_next(path, first.name), place + 1
        from walk, lateral (select name collate "C" as name from ${my}_names()
                            where ${where} and name collate "C" >= rest and name collate "C" < high
                            order by ${order.join(', ')} limit 1) first
        where place < most)
      select entry, entry <> path and right(entry, 1) = '/' from walk where place > 0;`,
  );
  const filesBetween = inBucket(
    index,
    (where) => `direct := array(
      select file.name
      from unnest(low || array(select sweepfence.folder_end(f) from unnest(subfolders) f), subfolders || high) gap(a, b),
        lateral (select distinct name collate "C" as name from ${my}_names()
                 where ${where} and name collate "C" >= gap.a and name collate "C" < gap.b order by 1) file
      limit least(most, file_count));`,
  );
  return `create function ${my}_page(text, text, text, integer) returns table (name text, is_folder boolean)
    ${SETTINGS} as $$ ${preambleSql(
      index,
      'names',
      `after text collate "C" := $3;
       most bigint := $4;
       low text collate "C" := path;
       pending bigint := 0;
       file_count bigint;
       changed text[] collate "C";
       amounts bigint[];
       subfolders text[] collate "C";
       direct text[] collate "C";`,
    )}
      if starts_with(after, path) then low := sweepfence.folder_next(path, after);
      elsif after > path then return;
      end if;

      -- At SERIALIZABLE, to read the log is to conflict with every writer of the table.
      if tree is not null and current_setting('transaction_isolation') <> 'serializable' then
        select count(*), sum(objects) filter (where bucket = tree and folder = path),
               array_agg(sweepfence.folder_entry(path, folder)) filter (where is_below),
               array_agg(objects) filter (where is_below)
        into pending, file_count, changed, amounts
        from (select *, bucket = tree and folder > path and folder >= low and starts_with(folder, path) as is_below
              from ${my}_readable_changes limit ${MOST_PENDING}) c;
      end if;
      if pending in (0, ${MOST_PENDING}) then
        ${findHighSql(index)}
        ${skipScan}
        return;
      end if;

      -- Each change can remove one folder at most, so this many rows fill the page, or are all that there are.
      subfolders := array(
        select path || segment from ${my}_readable_folders
        where bucket = tree and parent = path and segment > '' and segment >= substr(low, length(path) + 1)
          and objects > 0
        order by segment limit most + coalesce(cardinality(changed), 0));
      if changed is not null then
        subfolders := array(
          select entry from (
            select unnest(subfolders) except select unnest(changed)
            union all
            select entry from unnest(changed, amounts) c(entry, amount) group by entry
            having sum(amount) + coalesce((
              select objects from ${my}_readable_folders
              where bucket = tree and parent = path and segment = substr(entry, length(path) + 1)), 0) > 0
          ) f(entry) order by entry limit most);
      end if;

      file_count := coalesce(file_count, 0) + coalesce((
        select files from ${my}_readable_folders
        where bucket = tree and parent = own_parent and segment = own_segment), 0);
      if file_count > 0 then
        -- A file lies in a gap between two subfolders. After a full page of them, the last gap is off the page.
        if cardinality(subfolders) = most then high := path; end if;
        ${findHighSql(index)}
        ${filesBetween}
      end if;
      return query select unnest(subfolders), true union all select unnest(direct), false order by 1 limit most;
    end $$`;
}

function totalSql(index: FolderIndex): string {
  const my = partsOf(index);
  // Without sizes, a role needs no right beyond the name and the bucket.
  const [rows, bytes] = index.size ? ['objects', 'coalesce(sum(size), 0)'] : ['names', 'null'];
  return `create function ${my}_total(text, text, out objects bigint, out bytes numeric)
    ${SETTINGS} as $$ ${preambleSql(index, rows, 'pending bigint;')}
      select count(*) filter (where is_change), coalesce(sum(objects) filter (where counts), 0),
             ${index.size ? 'coalesce(sum(bytes) filter (where counts), 0)' : 'null'}
      into pending, objects, bytes
      from (select true, bucket = tree and starts_with(folder, path), objects, bytes from ${my}_readable_changes
            union all
            select false, true, objects, bytes from ${my}_readable_folders
            where bucket = tree and parent = own_parent and segment = own_segment) c(is_change, counts, objects, bytes);
      if pending > 0 and tree is not null then return; end if;
      ${findHighSql(index)}
      ${inBucket(
        index,
        (where) => `select count(*), ${bytes} into objects, bytes from ${my}_${rows}()
          where ${where} and name collate "C" >= path and name collate "C" < high;`,
      )}
    end $$`;
}
