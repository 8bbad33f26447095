import type { Examiner } from '@sweepfence/core/internal';
import { canCall, isStored } from '../catalog.js';
import type { Database } from '../database.js';
import { guardName } from '../guard.js';
import type { LedgerOptions } from '../ledger/ledger.js';
import { json, toMilliseconds } from '../ledger/query.js';
import { requireSchema } from '../migrate.js';
import { checkedSources } from '../references/references.js';
import { sampleOtherColumns } from '../references/sample.js';

/** Enough to show the present schedule, and few enough that an old outage is soon forgotten. */
const RECENT_PASSES = 3;
const COLLECTOR_TABLES = [
  'place',
  'binding',
  'pass',
  'batch',
  'mark',
  'retained',
  'scan',
  'scan_references',
  'scan_part',
];

type Server = Awaited<ReturnType<Examiner['server']>>;

export function examinerOf(database: Database, { ignoreTables = [] }: LedgerOptions): Examiner {
  return {
    async server() {
      const hasClock = await canCall(database, 'now');
      return (await json<Server>(
        database,
        `select json_build_object('version', split_part(current_setting('server_version'), ' ', 1), 'role', current_user,
                                  'now', ${toMilliseconds(hasClock ? 'sweepfence.now()' : 'clock_timestamp()')})`,
      )) as Server;
    },

    requireSchema: () => requireSchema(database),

    missingRights: async () =>
      (await json<string[]>(
        database,
        `select json_agg(distinct case when has_schema_privilege(n.oid, 'usage') then 'sweepfence.' || relname else 'the schema sweepfence' end)
         from pg_class c join pg_namespace n on n.oid = relnamespace, unnest('{select,insert,update,delete}'::text[]) as wanted (privilege)
         where nspname = 'sweepfence' and relname = any ($1::text[])
           and not (has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, privilege))`,
        [COLLECTOR_TABLES],
      )) ?? [],

    passTimes: async ({ hash }) =>
      (await json<number[]>(
        database,
        `select json_agg(${toMilliseconds('started_at')} order by started_at) from (
           select started_at from sweepfence.pass where place = (select id from sweepfence.place where hash = $1)
           order by started_at desc limit ${RECENT_PASSES}) recent`,
        [hash],
      )) ?? [],

    async guardOf(binding, source) {
      const table = (await checkedSources(database, [source]))[0]?.table;
      if (!table || !isStored(table)) return 'impossible';
      const triggers = await json<number>(
        database,
        `select count(*) from pg_trigger t join pg_proc p on p.oid = tgfoid where tgrelid = $1::oid and proname = $2 and tgenabled in ('O', 'A')`,
        [table.oid, guardName(binding, source)],
      );
      return triggers === 1 ? 'installed' : 'absent';
    },

    async sampleOtherColumns(place, signal) {
      const ignored = [...place.ignoreColumns, ...ignoreTables.map((table) => `${table}.*`)];
      return sampleOtherColumns(database, { sources: await checkedSources(database, place.sources), ignored, signal });
    },
  };
}
