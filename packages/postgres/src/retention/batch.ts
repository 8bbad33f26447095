import { one, type Sql } from '../database.js';
import { type Changelog, type KeyColumn, literal, namesOf, tuple } from './changelog.js';
import type { Access } from './indexes.js';

const STREAMS_PER_BATCH = 200;

/** A place in the index. The empty cursor is its start. */
export interface Cursor {
  stream?: string | null;
  from?: string[];
  /** Whether the rows at `from`, or without it the whole stream, are behind us. */
  past?: boolean;
}

export interface Batch {
  changelog: Changelog;
  access: Access;
  dryRun: boolean;
  cutoff: string;
  /** The oldest consumer position, read in this batch's snapshot. */
  oldest: string[];
  /** From `olderThanHorizon`. */
  guard: string;
}

export interface Step {
  deleted: number;
  /** Undefined at the end of what could be deleted. */
  next: Cursor | undefined;
}

/** Looks at no more than `batchSize` rows from the cursor on, and deletes those that may go. */
export async function deleteBatch(sql: Sql, batch: Batch, cursor: Cursor): Promise<Step> {
  const { stream } = batch.access;
  let room = batch.changelog.settings.batchSize;
  if (!stream) return deleteWindow(sql, batch, cursor, room);

  const streams = await nextStreams(sql, batch, stream, cursor);
  let deleted = 0;
  for (const { value, due } of streams) {
    if (!due) continue;
    const start = value === cursor.stream ? cursor : { stream: value };
    if (room <= 0) return { deleted, next: start };
    const size = await count(sql, `(select from ${windowOf(batch, start)} limit ${room}) seen`);
    const step = await deleteWindow(sql, batch, start, room);
    deleted += step.deleted;
    if (step.next) return { deleted, next: step.next };
    room -= size;
  }
  const last = streams.at(-1)?.value ?? null;
  return {
    deleted,
    next: last !== null && streams.length >= STREAMS_PER_BATCH ? { stream: last, past: true } : undefined,
  };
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
  const { table, position } = batch.changelog;
  const key = `(${namesOf(position)})`;
  const rowAt = (offset: number): string =>
    `(select ${namesOf(position)} from ${windowOf(batch, cursor)} offset ${offset} limit 1)`;
  const keyOf = (row: string): string =>
    `json_build_array(${position.map((column) => `${row}.${column.sql}::text`).join(', ')})::text`;
  const [edges] = await sql.rows<{ first: string; end: string; tied: string | null }>(
    `select ${keyOf('head')} as first, ${keyOf('edge')} as end, (row(head.*) = row(edge.*))::text as tied
     from ${rowAt(0)} head left join ${rowAt(size)} edge on true`,
  );
  if (!edges) return { deleted: 0, next: undefined };
  const start = { ...cursor, from: JSON.parse(edges.first) as string[], past: false };
  // `is true` keeps the planner from choosing another index for these.
  const mayGo = `(${isOld(batch)} and ${isRead(batch)} and ${batch.guard}) is true`;
  const rowsUpTo = (bound: string): string =>
    `${table.sql} where ${[...startOf(batch, start), bound, mayGo].join(' and ')}`;
  if (edges.tied === null) return { deleted: await remove(sql, batch, rowsUpTo(limitOf(batch))), next: undefined };

  const end = JSON.parse(edges.end) as string[];
  const next = { ...start, from: end };
  if (edges.tied === 'false') {
    return { deleted: await remove(sql, batch, rowsUpTo(`${key} < ${tuple(position, end)}`)), next };
  }
  // More rows than fit share one position, so no range can part them.
  const tied = rowsUpTo(`${key} = ${tuple(position, end)}`);
  const some = `${tied} and ctid = any (array(select ctid from ${tied} limit ${size}))`;
  const deleted = await remove(sql, batch, batch.dryRun ? tied : some);
  return { deleted, next: { ...next, past: batch.dryRun || deleted < size } };
}

/** Steps through the index from one stream to the next. Rows with no stream come last. */
async function nextStreams(
  sql: Sql,
  batch: Batch,
  stream: KeyColumn,
  cursor: Cursor,
): Promise<{ value: string | null; due: boolean }[]> {
  const streamless = { value: null, due: true };
  if (cursor.stream === null) return [streamless];
  const { table, position } = batch.changelog;
  const first = (condition: string): string =>
    `(select entry.${stream.sql} from ${table.sql} entry where entry.${stream.sql} ${condition} order by 1 limit 1)`;
  const comparison = cursor.past && !cursor.from ? '>' : '>=';
  const found = await sql.rows<{ value: string; due: boolean }>(
    `with recursive stream (value) as (
       select ${first(cursor.stream === undefined ? 'is not null' : `${comparison} ${literal(stream, cursor.stream)}`)}
       union all select ${first('> stream.value')} from stream where value is not null)
     select value::text, (select true from ${table.sql} entry where ${stream.sql} = stream.value and ${limitOf(batch)}
                          order by ${namesOf([stream, ...position])} limit 1) is not null as due
     from stream where value is not null limit ${STREAMS_PER_BATCH}`,
  );
  return stream.nullable && found.length < STREAMS_PER_BATCH ? [...found, streamless] : found;
}

function isOld({ changelog: { time }, cutoff }: Batch): string {
  return `${time.sql} < ${literal(time, cutoff)}`;
}

function isRead({ changelog: { position }, oldest }: Batch): string {
  return `(${namesOf(position)}) < ${tuple(position, oldest)}`;
}

/** Where the index scan can stop. */
function limitOf(batch: Batch): string {
  const { position, time } = batch.changelog;
  return position[0]?.name === time.name ? `${isRead(batch)} and ${isOld(batch)}` : isRead(batch);
}

function startOf({ changelog: { position }, access: { stream } }: Batch, cursor: Cursor): string[] {
  const conditions = position.filter(({ nullable }) => nullable).map(({ sql }) => `${sql} is not null`);
  if (stream)
    conditions.push(`${stream.sql} ${cursor.stream == null ? 'is null' : `= ${literal(stream, cursor.stream)}`}`);
  if (cursor.from)
    conditions.push(`(${namesOf(position)}) ${cursor.past ? '>' : '>='} ${tuple(position, cursor.from)}`);
  return conditions;
}

/** The rows from the cursor to the limit, in index order, as the end of a SELECT. */
function windowOf(batch: Batch, cursor: Cursor): string {
  const { table, position } = batch.changelog;
  const order = batch.access.stream ? [batch.access.stream, ...position] : position;
  return `${table.sql} where ${[...startOf(batch, cursor), limitOf(batch)].join(' and ')} order by ${namesOf(order)}`;
}

async function count(sql: Sql, rows: string): Promise<number> {
  return Number((await one<{ count: string }>(sql, `select count(*)::text from ${rows}`)).count);
}

async function remove(sql: Sql, { dryRun }: Batch, rows: string): Promise<number> {
  if (dryRun) return count(sql, rows);
  const text = 'select sweepfence.rows_changed_by($1)::text as count';
  return Number((await one<{ count: string }>(sql, text, [`delete from ${rows}`])).count);
}
