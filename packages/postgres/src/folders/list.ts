import { SweepfenceError } from '@sweepfence/core';
import { findTable } from '../catalog.js';
import { type Queryable, sqlOn } from '../database.js';
import { sqlState } from '../errors.js';
import { quoteName } from '../quote.js';
import { columnDropped } from './source.js';

export interface FolderAddress {
  /** As the catalog spells it: `files` or `App.UserFile`. */
  table: string;
  bucket?: string | null | undefined;
  /** Like `a/b/`. The default is the root, `''`. */
  folder?: string | undefined;
}

export interface FolderEntry {
  /** The full path. A folder's ends in `/`. */
  name: string;
  isFolder: boolean;
}

/** One page of files and folders, in byte order. On a client inside a transaction, it sees that one's writes. */
export async function listFolder(
  queryable: Queryable,
  {
    after = null,
    limit = 1000,
    ...address
  }: FolderAddress & { after?: string | null | undefined; limit?: number | undefined },
): Promise<FolderEntry[]> {
  type Row = { name: string | null; is_folder: boolean };
  const rows = await read<Row>(queryable, address, '*', 'list_folder(t, $2, $3, $4, $5)', [after, limit]);
  return rows.flatMap(({ name, is_folder }) => (name === null ? [] : { name, isFolder: is_folder }));
}

/** All that lies below a folder, at any depth. `bytes` is null where the index has no size column. */
export async function folderSize(
  queryable: Queryable,
  address: FolderAddress,
): Promise<{ objects: number; bytes: number | null }> {
  type Row = { objects: number; bytes: number | null };
  const rows = await read<Row>(queryable, address, 'objects::float8, bytes::float8', 'folder_size(t, $2, $3)', []);
  const { objects, bytes } = rows[0] as Row;
  return { objects, bytes };
}

/** Where the SQL functions reject an argument. Class 22 covers a bucket that is no uuid or number, too. */
const USAGE = /^(22|42704)/;

/** The functions that go with a dropped column. */
const READER = /sweepfence\.folders_\d+_(names|objects)\(/;

/** A search of the catalog would cost more than the page, so a name that is plainly a table's skips it. */
async function read<Row>(
  queryable: Queryable,
  { table, bucket = null, folder = '' }: FolderAddress,
  columns: string,
  call: string,
  values: unknown[],
): Promise<Row[]> {
  const sql = sqlOn(queryable);
  const from = (relation: string): Promise<(Row & { found: boolean })[]> =>
    sql.rows(
      `select t is not null as found, r.* from to_regclass($1) t
       left join lateral (select ${columns} from sweepfence.${call} where t is not null) r on true`,
      [relation, bucket, folder, ...values],
    );
  try {
    const parts = table.split('.');
    const rows = parts.length < 3 && !parts.includes('') ? await from(parts.map(quoteName).join('.')) : [];
    return rows[0]?.found ? rows : await from((await findTable(sql, table)).sql);
  } catch (error) {
    if (sqlState(error) === '3F000') {
      throw new SweepfenceError('migration_required', 'The sweepfence schema is missing. Run `sweepfence migrate`.');
    }
    if (sqlState(error) === '42883' && READER.test(String(error))) throw columnDropped(table);
    if (!USAGE.test(sqlState(error) ?? '')) throw error;
    const cause = (error as Error).cause as Error & { hint?: string };
    throw new SweepfenceError('bad_usage', `${cause.message}. ${cause.hint ?? ''}`.trim(), { cause });
  }
}
