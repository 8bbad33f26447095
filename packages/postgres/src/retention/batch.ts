import type { Sql } from '../database.js';
import { quoteText } from '../quote.js';
import { type KeyColumn, literal, namesOf, tuple } from './changelog.js';
import {
  type Batch,
  type Cursor,
  count,
  isOld,
  limitOf,
  mayGo,
  rangeBetween,
  rangeOf,
  remove,
  type Step,
  windowOf,
} from './scan.js';

const STREAMS_PER_BATCH = 1000;

/** Looks at no more than `batchSize` rows from the cursor on, and deletes those that may go. */
export function deleteBatch(sql: Sql, batch: Batch, cursor: Cursor): Promise<Step> {
  const { stream } = batch.access;
  const { batchSize } = batch.changelog.settings;
  if (!stream) return deleteWindow(sql, batch, cursor, batchSize);
  if (cursor.from || cursor.stream === null) return deleteInStream(sql, batch, cursor, batchSize);
  return deleteStreams(sql, batch, stream, cursor);
}

/** False only if it is cheap to see that no row from here on is old, which spares a walk over all the young ones. */
export async function mayHoldOldRows(sql: Sql, batch: Batch, cursor: Cursor): Promise<boolean> {
  const { table, time, settings } = batch.changelog;
  const earliest = settings.feed
    ? windowOf(batch, cursor)
    : batch.access.timeIndexed && `${table.sql} order by ${time.sql}`;
  if (!earliest) return true;
  return (await count(sql, `(select ${time.sql} from ${earliest} limit 1) earliest where ${isOld(batch)}`)) > 0;
}

/** Finds where the window ends in the index alone, so that the DELETE is one range scan with no join. */
async function deleteWindow(sql: Sql, batch: Batch, cursor: Cursor, size: number): Promise<Step> {
  const { position } = batch.changelog;
  const key = namesOf(position);
  const rowAt = (offset: number): string => `(select ${key} from ${windowOf(batch, cursor)} offset ${offset} limit 1)`;
  const keyOf = (row: string): string =>
    `json_build_array(${position.map((column) => `${row}.${column.sql}::text`).join(', ')})::text`;
  const [edges] = await sql.rows<{ first: string; end: string; tied: string | null }>(
    `select ${keyOf('head')} as first, ${keyOf('edge')} as end, (row(head.*) = row(edge.*))::text as tied
     from ${rowAt(0)} head left join ${rowAt(size)} edge on true`,
  );
  if (!edges) return { deleted: 0, next: undefined };
  const start = { ...cursor, from: JSON.parse(edges.first) as string[], past: false };
  if (edges.tied === null) {
    return { deleted: await remove(sql, batch, rangeOf(batch, start, limitOf(batch))), next: undefined };
  }
  const next = { ...start, from: JSON.parse(edges.end) as string[] };
  if (edges.tied === 'false') {
    return { deleted: await remove(sql, batch, rangeBetween(batch, start, next.from)), next };
  }
  const tied = rangeOf(batch, start, `(${key}) = ${tuple(position, next.from)}`);
  const deleted = await (batch.dryRun ? remove(sql, batch, tied) : deleteTied(sql, batch, tied, size));
  return { deleted, next: { ...next, past: batch.dryRun || deleted < size } };
}

/** More rows than fit share one position, so no range can part them. A ctid is unique only within its partition. */
async function deleteTied(sql: Sql, batch: Batch, tied: string, size: number): Promise<number> {
  const parts = await sql.rows<{ oid: string; ctids: string }>(
    `select tableoid::text as oid, array_agg(ctid)::text as ctids
     from (select tableoid, ctid from ${tied} and ${mayGo(batch)} limit ${size}) chosen group by tableoid`,
  );
  let deleted = 0;
  for (const { oid, ctids } of parts) {
    const rows = `${batch.changelog.table.sql} entry where tableoid = ${oid}::oid and ctid = any (${quoteText(ctids)})`;
    deleted += await remove(sql, batch, rows);
  }
  return deleted;
}

async function deleteInStream(sql: Sql, batch: Batch, cursor: Cursor, size: number): Promise<Step> {
  if (size === 0) return { deleted: 0, next: cursor };
  const { deleted, next } = await deleteWindow(sql, batch, cursor, size);
  return { deleted, next: next ?? (cursor.stream === null ? undefined : { stream: cursor.stream, past: true }) };
}

/** The streams that fit whole go in one statement, and the next fills the batch. Rows with no stream come last. */
async function deleteStreams(sql: Sql, batch: Batch, stream: KeyColumn, cursor: Cursor): Promise<Step> {
  const streams = await measureStreams(sql, batch, stream, cursor);
  let room = batch.changelog.settings.batchSize;
  let partial: string | null | undefined = stream.nullable ? null : undefined;
  const whole: string[] = [];
  for (const { value, size } of streams) {
    if (Number(size) > room) partial = value;
    else if (Number(size) > 0) {
      whole.push(literal(stream, value));
      room -= Number(size);
    }
  }
  const range = rangeOf(batch, {}, `${stream.sql} in (${whole.join(', ')}) and ${limitOf(batch)}`);
  const deleted = whole.length > 0 ? await remove(sql, batch, range) : 0;
  if (typeof partial !== 'string' && streams.length === STREAMS_PER_BATCH) {
    return { deleted, next: { stream: streams.at(-1)?.value, past: true } };
  }
  if (partial === undefined) return { deleted, next: undefined };
  const rest = await deleteInStream(sql, batch, { stream: partial }, room);
  return { deleted: deleted + rest.deleted, next: rest.next };
}

/** Steps through the index from one stream to the next, and stops with the one that overfills the batch. */
function measureStreams(
  sql: Sql,
  batch: Batch,
  stream: KeyColumn,
  cursor: Cursor,
): Promise<{ value: string; size: string }[]> {
  const { table, settings } = batch.changelog;
  const rows = windowOf(batch, {}, `${stream.sql} = found.value and ${limitOf(batch)}`);
  const first = (condition: string, before: string): string =>
    `select value, size, ${before} + size as total
     from (select ${stream.sql} from ${table.sql} entry where ${stream.sql} ${condition} order by 1 limit 1) found (value),
          lateral (select count(*) as size from (select from ${rows} limit ${settings.batchSize + 1} - ${before}) seen) counted`;
  const start =
    typeof cursor.stream === 'string' ? `${cursor.past ? '>' : '>='} ${literal(stream, cursor.stream)}` : 'is not null';
  return sql.rows(
    `with recursive stream as (
       ${first(start, '0')}
       union all select following.* from stream, lateral (${first('> stream.value', 'stream.total')}) following
       where stream.total <= ${settings.batchSize})
     select value::text, size::text from stream limit ${STREAMS_PER_BATCH}`,
  );
}
