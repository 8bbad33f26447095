import type { Mark, Place, Records } from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import { fenceLedger } from '../ledger/fence.js';
import { json, toMilliseconds } from '../ledger/query.js';
import { requireSchema } from '../migrate.js';
import { checkedOnce } from '../references/references.js';
import { intend } from './intent.js';
import { deletesOfKey, deletesOfPass, passes } from './log.js';
import { lookalikes, sourcesNaming } from './lookalikes.js';

export async function openRecords(database: Database, place: Place, signal: AbortSignal | undefined): Promise<Records> {
  await requireSchema(database);
  const id = await json<number>(database, 'select id from sweepfence.place where hash = $1', [place.hash]);
  const sources = checkedOnce(database, place.sources);
  return {
    traits: async () => (await fenceLedger(database, place).read()).row?.traits ?? null,
    sourcesNaming: async (key) => sourcesNaming(database, await sources(), key, signal),
    lookalikes: async (lookalike, most) => lookalikes(database, await sources(), lookalike, most, signal),
    markOf: (key) => markOf(database, id, key),
    passes: (filter) => passes(database, id, filter),
    deletesOfPass: (pass) => deletesOfPass(database, id, pass),
    deletesOfKey: (key) => deletesOfKey(database, id, key),
    intend: (keys, lifetime) => intend(database, place.bindings[0]?.id ?? '', keys, lifetime),
  };
}

async function markOf(sql: Sql, place: number | null, key: string): Promise<{ mark: Mark | null; retained: boolean }> {
  const { mark, retained } = (await json(
    sql,
    `with voiding as (select until from sweepfence.retained where key = $2 and sweepfence.reaches(binding, $1))
     select json_build_object(
       'retained', exists (select from voiding where until is null or until > sweepfence.now()),
       'mark', (select json_build_object('key', key, 'version', version, 'writtenAt', written_at,
                  'markedAt', ${toMilliseconds('marked_at')}, 'tombstone', batch is not null)
                from sweepfence.mark where key = $2 and place = $1 and not exists (select from voiding)))`,
    [place, key],
  )) as { mark: Mark | null; retained: boolean };
  return { mark: mark && { ...mark, writtenAt: mark.writtenAt ?? Number.NaN }, retained };
}
