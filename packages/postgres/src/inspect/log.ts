import type { LoggedDelete, LoggedPass } from '@sweepfence/core';
import type { Records } from '@sweepfence/core/internal';
import type { Sql } from '../database.js';
import { json, toMilliseconds } from '../ledger/query.js';

const KEYS_PER_REPLY = 10_000;

interface Batch {
  id: string;
  pass: string;
  at: number;
  keys: string[];
  versions: string[];
  sizes: number[];
  trashKeys: (string | null)[] | null;
  spared: string[] | null;
  unsure: string[] | null;
}

/** A batch as JSON, with this slice of its arrays. */
function batchJson(slice = ''): string {
  return `json_build_object('id', id::text, 'pass', pass, 'at', ${toMilliseconds('started_at')}, 'keys', keys${slice},
    'versions', versions${slice}, 'sizes', sizes${slice}, 'trashKeys', trash_keys${slice}, 'spared', spared, 'unsure', unsure)`;
}

function linesOf({ pass, keys, versions, sizes, trashKeys, ...batch }: Batch): LoggedDelete[] {
  const [at, spared, unsure] = [new Date(batch.at).toISOString(), new Set(batch.spared), new Set(batch.unsure)];
  return keys
    .map(
      (key, index): LoggedDelete => ({
        key,
        version: versions[index] as string,
        size: sizes[index] as number,
        pass,
        at,
        outcome: batch.spared === null || unsure.has(key) ? 'unconfirmed' : 'deleted',
        trashKey: trashKeys?.[index] ?? null,
      }),
    )
    .filter(({ key }) => !spared.has(key));
}

export async function passes(
  sql: Sql,
  place: number | null,
  { id, within, limit }: Parameters<Records['passes']>[0],
): Promise<LoggedPass[]> {
  const found = await json<LoggedPass[]>(
    sql,
    `select json_agg(json_build_object('id', id, 'startedAt', started_at, 'endedAt', ended_at, 'report', report, 'logged', (
       select coalesce(sum(cardinality(sizes) - coalesce(cardinality(spared), 0)), 0) from sweepfence.batch b where b.pass = p.id))
       order by started_at desc)
     from (select * from sweepfence.pass
           where place = $1 and ($2::text is null or id = $2)
             and ($3::float8 is null or started_at >= sweepfence.now() - $3 * interval '1 millisecond')
           order by started_at desc limit $4) p`,
    [place, id ?? null, within ?? null, limit ?? null],
  );
  const inUtc = (time: string): string => new Date(time).toISOString();
  return (found ?? []).map((pass) => ({
    ...pass,
    startedAt: inUtc(pass.startedAt),
    endedAt: pass.endedAt && inUtc(pass.endedAt),
  }));
}

export async function* deletesOfPass(sql: Sql, place: number | null, pass: string): AsyncGenerator<LoggedDelete[]> {
  const groups = await json<string[][]>(
    sql,
    `select json_agg(ids order by reply) from (
       select reply, json_agg(id::text) as ids from (
         select id, (sum(cardinality(sizes)) over (order by id) - 1) / ${KEYS_PER_REPLY} as reply
         from sweepfence.batch where pass = $2 and place = $1) numbered
       group by reply) replies`,
    [place, pass],
  );
  for (const ids of groups ?? []) {
    const batches = await json<Batch[]>(
      sql,
      `select json_agg(${batchJson()} order by id) from sweepfence.batch where id = any ($1::text[]::bigint[])`,
      [ids],
    );
    yield* (batches ?? []).map(linesOf);
  }
}

export async function deletesOfKey(sql: Sql, place: number | null, key: string): Promise<LoggedDelete[]> {
  const batches = await json<Batch[]>(
    sql,
    `select json_agg(${batchJson('[at:at]')} order by id desc)
     from sweepfence.batch, array_position(keys, $2::text) as at where place = $1 and at is not null`,
    [place, key],
  );
  return (batches ?? []).flatMap(linesOf);
}
