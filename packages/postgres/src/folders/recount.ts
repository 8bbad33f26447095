import { type Database, one, type Sql } from '../database.js';
import type { FolderOptions } from './locking.js';
import type { FolderIndex } from './source.js';
import { addSql, lastFoldSql, MENDING, partsOf, pendingSql, rollUpSql } from './storage.js';
import { countAllSql } from './writing.js';

export interface FolderDifference {
  bucket: string | null;
  folder: string;
  /** `dangling`: listed with nothing under it. `missing`: not listed. `miscounted`: listed, with wrong totals. */
  kind: 'dangling' | 'missing' | 'miscounted';
}

export type FolderCounts = Record<FolderDifference['kind'], number> & {
  /** How many the table's names imply, roots aside. */
  folders: number;
  /** The first few. */
  differences: FolderDifference[];
};

// With row security off, a policy that comes into force makes an error and not a short count.
const SETTINGS = {
  search_path: 'pg_catalog',
  row_security: 'off',
  statement_timeout: '0',
  work_mem: '32MB',
  jit: 'off',
};

/** For each folder, what the index lacks. One statement sees both sides at one instant, so writers may go on. */
function shortfallSql(index: FolderIndex): string {
  const my = partsOf(index);
  const pending = `select pending.* from (${lastFoldSql(index)}) last, lateral (${pendingSql(index)}) pending`;
  return `select bucket, parent, segment, sum(objects * sign)::bigint as objects, sum(files * sign)::bigint as files,
      sum(bytes * sign) as bytes, coalesce(sum(objects) filter (where sign = 1), 0) as actual
    from (select *, 1 as sign from (${rollUpSql(countAllSql(index))}) a
          union all select *, -1 from (${rollUpSql(pending)}) b
          union all select bucket, parent, segment, objects, files, bytes, -1 from ${my}_folders) sides
    group by 1, 2, 3`;
}

export function compare(database: Database, index: FolderIndex, { signal }: FolderOptions): Promise<FolderCounts> {
  return database.transaction(
    async (sql) => {
      await lockAgainstTruncate(sql, index);
      const { counts } = await one<{ counts: FolderCounts }>(
        sql,
        `with judged as (
           select ${index.bucket ? 'bucket' : 'null::text'} as bucket, parent || segment as folder, actual,
             case when (objects, files, bytes) = (0, 0, 0) then null
                  when segment = '' then 'miscounted'
                  when actual = 0 and objects < 0 then 'dangling'
                  when actual > 0 and objects >= actual then 'missing'
                  else 'miscounted' end as kind
           from (${shortfallSql(index)}) shortfall)
         select json_build_object(
           'folders', count(*) filter (where actual > 0 and folder <> ''),
           'dangling', count(*) filter (where kind = 'dangling'),
           'missing', count(*) filter (where kind = 'missing'),
           'miscounted', count(*) filter (where kind = 'miscounted'),
           'differences', array(select json_build_object('bucket', bucket, 'folder', folder, 'kind', kind)
                                from judged where kind is not null order by bucket, folder limit 20)) as counts
         from judged`,
      );
      return counts;
    },
    { readOnly: true, settings: SETTINGS, signal },
  );
}

/** Adds what the index lacks, as a backfill or a repair. Holding the right to fold keeps two from both adding it. */
export async function recount(database: Database, index: FolderIndex, options: FolderOptions): Promise<void> {
  const my = partsOf(index);
  const attempt = async (sql: Sql): Promise<boolean> => {
    await lockAgainstTruncate(sql, index);
    await sql.rows(
      `insert into ${my}_last_fold (number, ready) select 0, false where not exists (select from ${my}_last_fold)
       on conflict do nothing`,
    );
    // On a miss we let go of the table: whoever has the right to fold may be waiting to truncate it.
    const { folded } = await one<{ folded: boolean }>(sql, `select ${my}_fold(100, null, true) as folded`);
    if (!folded) return false;
    const lacking = `select bucket, parent, segment, objects, files, bytes from (${shortfallSql(index)}) shortfall`;
    const { places } = await one<{ places: string | null }>(
      sql,
      `with ${addSql(index, lacking)} select array_agg(place)::text as places from added where is_empty`,
    );
    await sql.rows(`delete from ${my}_folders where ctid = any ($1::text::tid[])`, [places]);
    await sql.rows(`update ${my}_last_fold set ready = true`);
    // What was written meanwhile.
    await sql.rows(`select ${my}_fold(0, null, false)`);
    await sql.rows(`analyze ${my}_folders`);
    return true;
  };
  options.onEvent?.({ type: 'counting' });
  const settings = { ...SETTINGS, [MENDING]: 'on' };
  while (!(await database.transaction(attempt, { settings, signal: options.signal })));
}

/** TRUNCATE locks the table and then the index, and so must we. */
function lockAgainstTruncate(sql: Sql, { table }: FolderIndex): Promise<unknown> {
  return sql.rows(`lock table ${table.sql} in access share mode`);
}
