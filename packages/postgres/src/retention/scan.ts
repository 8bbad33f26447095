import { one, type Sql } from '../database.js';
import { type Changelog, literal, namesOf, tuple } from './changelog.js';
import type { Access } from './indexes.js';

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

export function isOld({ changelog: { time }, cutoff }: Batch): string {
  return `${time.sql} < ${literal(time, cutoff)}`;
}

function isRead({ changelog: { position }, oldest }: Batch): string {
  return `(${namesOf(position)}) < ${tuple(position, oldest)}`;
}

/** Where the index scan can stop. */
export function limitOf(batch: Batch): string {
  const { position, time } = batch.changelog;
  return position[0]?.name === time.name ? `${isRead(batch)} and ${isOld(batch)}` : isRead(batch);
}

/** The rows from the cursor to `bound`, as the end of a statement. A row with a null in its position is in no range. */
export function rangeOf(
  { changelog: { table, position }, access: { stream } }: Batch,
  cursor: Cursor,
  bound: string,
): string {
  const conditions = position.filter(({ nullable }) => nullable).map(({ sql }) => `${sql} is not null`);
  if (stream && cursor.stream !== undefined) {
    conditions.push(`${stream.sql} ${cursor.stream === null ? 'is null' : `= ${literal(stream, cursor.stream)}`}`);
  }
  if (cursor.from)
    conditions.push(`(${namesOf(position)}) ${cursor.past ? '>' : '>='} ${tuple(position, cursor.from)}`);
  return `${table.sql} entry where ${[...conditions, bound].join(' and ')}`;
}

/** The same in index order, up to the limit. */
export function windowOf(batch: Batch, cursor: Cursor, bound = limitOf(batch)): string {
  const { position } = batch.changelog;
  const order = batch.access.stream ? [batch.access.stream, ...position] : position;
  return `${rangeOf(batch, cursor, bound)} order by ${namesOf(order)}`;
}

export async function count(sql: Sql, rows: string): Promise<number> {
  return Number((await one<{ count: string }>(sql, `select count(*)::text from ${rows}`)).count);
}

/** `is true` keeps the planner from choosing another index for these. */
export function mayGo(batch: Batch): string {
  return `(${isOld(batch)} and ${isRead(batch)} and ${batch.guard}) is true`;
}

/** The only DELETE. It states every rule itself, so a fault in choosing the range can cost time, but no row. */
export async function remove(sql: Sql, batch: Batch, range: string): Promise<number> {
  const rows = `${range} and ${mayGo(batch)}`;
  if (batch.dryRun) return count(sql, rows);
  const text = 'select sweepfence.rows_changed_by($1)::text as count';
  return Number((await one<{ count: string }>(sql, text, [`delete from ${rows}`])).count);
}
