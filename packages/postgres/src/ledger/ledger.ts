import type { InspectableLedger } from '@sweepfence/core';
import type { Overview, Place } from '@sweepfence/core/internal';
import { type Connection, type Database, openDatabase, type Sql } from '../database.js';
import { openRecords } from '../inspect/records.js';
import { requireSchema } from '../migrate.js';
import { checkedOnce, recheck } from '../references/references.js';
import { sampleOtherColumns } from '../references/sample.js';
import { fenceLedger } from './fence.js';
import { beginPass } from './pass.js';
import { json } from './query.js';

export interface LedgerOptions {
  /** Tables that record the past, such as changelogs. A key in one of them is no sign of an undeclared reference. */
  ignoreTables?: readonly string[] | undefined;
}

/** The collector's state, in the schema `sweepfence` of the application's own database. */
export function postgresLedger(connection: Connection, { ignoreTables = [] }: LedgerOptions = {}): InspectableLedger {
  return {
    records: async (place, signal) => openRecords(await atReadCommitted(openDatabase(connection)), place, signal),
    async open(place, signal) {
      await requireSchema(openDatabase(connection));
      const database = await atReadCommitted(openDatabase(connection));
      const checked = checkedOnce(database, place.sources);
      const ignored = [...place.ignoreColumns, ...ignoreTables.map((table) => `${table}.*`)];
      return {
        fence: fenceLedger(database, place),
        async references() {
          const sources = await checked();
          return {
            recheck: (keys) => recheck(database, sources, keys, signal),
            sampleOtherColumns: (witnesses) => sampleOtherColumns(database, { sources, ignored, signal, witnesses }),
          };
        },
        begin: async (start) => beginPass(database, place, start, { sources: await checked(), signal }),
        overview: () => overview(database, place),
      };
    },
  };
}

/** At a stricter default, our lone statements would fail each other, and could fail the application's. */
export async function atReadCommitted(database: Database): Promise<Database> {
  const level = await json<string>(database, `select to_json(current_setting('default_transaction_isolation'))`);
  if (level === 'read committed') return database;
  return { ...database, rows: (text, values) => database.transaction((sql) => sql.rows(text, values)) };
}

async function overview(sql: Sql, { hash }: Place): Promise<Overview> {
  const found = await json<Overview>(
    sql,
    `select json_build_object(
       'marks', (select count(*) from sweepfence.mark where place = p.id and batch is null),
       'lastPass', (select json_build_object('id', id, 'startedAt', started_at, 'endedAt', ended_at, 'report', report)
                    from sweepfence.pass where place = p.id order by started_at desc limit 1))
     from sweepfence.place p where hash = $1`,
    [hash],
  );
  return found ?? { marks: 0, lastPass: null };
}
