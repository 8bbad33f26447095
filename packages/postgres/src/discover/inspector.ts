import type { Inspector } from '@sweepfence/core';
import type { Column, Examiner } from '@sweepfence/core/internal';
import { findColumn, findTable } from '../catalog.js';
import { type Connection, type Database, openDatabase } from '../database.js';
import { examinerOf } from '../doctor/examiner.js';
import type { LedgerOptions } from '../ledger/ledger.js';
import { json } from '../ledger/query.js';
import { readingSources } from '../references/references.js';
import { listColumns, sampleOf } from './columns.js';
import { expressionOf } from './expression.js';
import { layoutsAmong } from './layouts.js';
import { searchColumns } from './search.js';
import { namedBy, someKeysOf } from './sources.js';

/** What `discover` and `doctor` see of a database. It only reads, and needs no migration. */
export function postgresInspector(connection: Connection, options: LedgerOptions = {}): Inspector & Examiner {
  const database = openDatabase(connection);
  return {
    columns: () => listColumns(database),
    sample: (columns, signal) => sampleOf(database, columns, signal),
    search: (columns, names, signal) => searchColumns(database, columns, names, signal),
    keysOf: (source, most, signal) => someKeysOf(database, source, most, signal),
    named: (source, keys, signal) => namedBy(database, source, keys, signal),
    rowsWith: (column, values, signal) => rowsWith(database, column, values, signal),
    expression: expressionOf,
    layouts: layoutsAmong,
    ...examinerOf(database, options),
  };
}

function rowsWith(
  database: Database,
  column: Column,
  values: readonly string[],
  signal?: AbortSignal,
): Promise<Record<string, string>[]> {
  return readingSources(database, { readOnly: true, signal }, async (sql) => {
    const table = await findTable(sql, column.table);
    const { sql: name } = await findColumn(sql, table, column.name);
    const fields = await json<string>(
      sql,
      `select to_json(string_agg(quote_ident(attname), ',' order by attnum)) from pg_attribute
       where attrelid = $1::oid and attnum > 0 and not attisdropped and has_column_privilege(attrelid, attnum, 'select')`,
      [table.oid],
    );
    const rows = await json<Record<string, string>[]>(
      sql,
      `select json_agg((select json_object_agg(key, value) from json_each_text(to_json(matching.*)) where length(value) <= 1024))
       from (select ${fields} from ${table.sql} where ${name}::text = any ($1::text[]) limit 500) matching`,
      [values],
    );
    return rows ?? [];
  });
}
