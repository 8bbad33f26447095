import { SweepfenceError } from '@sweepfence/core';
import type { Table } from '../catalog.js';
import type { Sql } from '../database.js';
import { sqlState } from '../errors.js';
import { awaitHolders, type FolderOptions } from './locking.js';
import type { Source, SourceColumn } from './source.js';

const keysOf = ({ bucket, name }: Source): SourceColumn[] => (bucket ? [bucket, name] : [name]);

/** Whether some index of the table, ours or the application's, has its names in byte order within each bucket. */
export async function hasNameIndex(sql: Sql, source: Source): Promise<boolean> {
  const matches = keysOf(source).map(
    ({ number, base, collation }, place) =>
      `indkey[${place}] = ${number} and indoption[${place}] = 0
       and indcollation[${place}] = ${collation ? `'pg_catalog."${collation}"'::regcollation` : 0}
       and indclass[${place}] in (
         select c.oid from pg_opclass c join pg_opfamily f on f.oid = c.opcfamily join pg_am m on m.oid = c.opcmethod
         where amname = 'btree' and opcintype = 'pg_catalog.${base}'::regtype
           and opfname in ('text_ops', 'integer_ops', 'uuid_ops'))`,
  );
  const found = await sql.rows(
    `select from pg_index where indrelid = $1::oid and indisvalid and indpred is null and ${matches.join(' and ')}`,
    [source.table.oid],
  );
  return found.length > 0;
}

export function ownIndexes(sql: Sql, table: Table): Promise<{ name: string; valid: boolean }[]> {
  return sql.rows(
    `select format('%I.%I', $2::text, relname) as name, indisvalid as valid
     from pg_index join pg_class c on c.oid = indexrelid
     where indrelid = $1::oid and relname ~ '^sweepfence_folders_[0-9]+(_[0-9]+)+$'`,
    [table.oid, table.schema],
  );
}

/** Builds the index without stopping writers. That cannot be done in a transaction, so a failure leaves a stub. */
export async function ensureNameIndex(sql: Sql, source: Source, options: FolderOptions): Promise<void> {
  const { table } = source;
  const keys = keysOf(source);
  const columns = keys.map((key) => (key.collation ? `${key.sql} collate "${key.collation}" text_ops` : key.sql));
  for (let attempt = 1; !(await hasNameIndex(sql, source)); attempt++) {
    try {
      if (await dropStubs(sql, table, options)) continue;
      options.onEvent?.({ type: 'indexing' });
      const name = await indexName(sql, source);
      await cancellable(sql, `create index concurrently ${name} on ${table.sql} (${columns.join(', ')})`, options);
    } catch (error) {
      options.signal?.throwIfAborted();
      // Another host is installing too.
      if (['42P07', '23505', '40P01'].includes(sqlState(error) ?? '') && attempt < 10) continue;
      await dropStubs(sql, table, options);
      if (sqlState(error) !== '54000') throw error;
      const message = `A name in "${source.name.name}" is too long for an index, which holds about 2,700 bytes. Shorten it.`;
      throw new SweepfenceError('bad_config', message, { cause: error });
    }
  }
}

/** Hosts that install at once choose the same name, and so build one index. */
async function indexName(sql: Sql, source: Source): Promise<string> {
  const taken = await sql.rows<{ name: string }>(
    `select relname::text as name from pg_class c left join pg_index on indexrelid = c.oid
     where relnamespace = (select relnamespace from pg_class where oid = $1::oid)
       and starts_with(relname, 'sweepfence_folders_') and indrelid is distinct from $1::oid`,
    [source.table.oid],
  );
  for (let count = 1; ; count++) {
    const name = ['sweepfence_folders', count, ...keysOf(source).map(({ number }) => number)].join('_');
    if (!taken.some((other) => other.name === name)) return name;
  }
}

/** An index that another host is still building looks like a stub, so that host gets to finish first. */
async function dropStubs(sql: Sql, table: Table, options: FolderOptions): Promise<boolean> {
  if ((await ownIndexes(sql, table)).every(({ valid }) => valid)) return false;
  await awaitHolders(sql, table, 'ShareUpdateExclusiveLock', options);
  for (const { name, valid } of await ownIndexes(sql, table)) {
    if (!valid) await cancellable(sql, `drop index concurrently if exists ${name}`, options);
  }
  return true;
}

async function cancellable(sql: Sql, statement: string, { signal }: FolderOptions): Promise<void> {
  const marked = `/* ${crypto.randomUUID()} */ ${statement}`;
  const cancel = (): void =>
    void sql
      .rows(`select pg_cancel_backend(pid) from pg_stat_activity where state = 'active' and starts_with(query, $1)`, [
        marked.slice(0, 42),
      ])
      .catch(() => {});
  signal?.throwIfAborted();
  signal?.addEventListener('abort', cancel);
  await sql.rows(marked).finally(() => signal?.removeEventListener('abort', cancel));
}
