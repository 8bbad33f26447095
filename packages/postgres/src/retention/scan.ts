import { one, type Sql } from '../database.js';
import { type Changelog, type KeyColumn, literal, namesOf, tuple } from './changelog.js';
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

function hasNoNull(position: KeyColumn[]): string[] {
  return position.filter(({ nullable }) => nullable).map(({ sql }) => `${sql} is not null`);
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
  const conditions = hasNoNull(position);
  if (stream && cursor.stream !== undefined) {
    conditions.push(`${stream.sql} ${cursor.stream === null ? 'is null' : `= ${literal(stream, cursor.stream)}`}`);
  }
  if (cursor.from)
    conditions.push(`(${namesOf(position)}) ${cursor.past ? '>' : '>='} ${tuple(position, cursor.from)}`);
  return `${table.sql} entry where ${[...conditions, bound].join(' and ')}`;
}

/**
 * The rows from the cursor to just before `end`. A B-tree ends a scan by the first column of a row comparison alone,
 * so the leading values that both ends share are stated as equalities, or it would read on through all their rows.
 */
export function rangeBetween(batch: Batch, { from, ...cursor }: Cursor & { from: string[] }, end: string[]): string {
  const { position } = batch.changelog;
  const shared = from.findIndex((value, index) => value !== end[index]);
  const equal = position
    .slice(0, shared)
    .map((column, index) => `${column.sql} = ${literal(column, end[index] as string)}`);
  const rest = position.slice(shared);
  const compared = (operator: string, values: string[]): string =>
    `(${namesOf(rest)}) ${operator} ${tuple(rest, values.slice(shared))}`;
  return rangeOf(batch, cursor, [...equal, compared('>=', from), compared('<', end)].join(' and '));
}

/** The rows from the cursor to `bound` in index order. */
export function windowOf(batch: Batch, cursor: Cursor, bound = limitOf(batch)): string {
  return `${rangeOf(batch, cursor, bound)} order by ${namesOf(orderOf(batch.changelog, batch.access))}`;
}

function orderOf({ position }: Changelog, { stream }: Access): KeyColumn[] {
  return stream ? [stream, ...position] : position;
}

/** Whether the first cursor is known to lie beyond the second. Only the database can order their values. */
export async function isBeyond(
  sql: Sql,
  changelog: Changelog,
  access: Access,
  cursors: [Cursor, Cursor],
): Promise<boolean> {
  const rows = cursors.map(({ stream, from = [] }) => {
    const values = access.stream ? [stream, ...from] : from;
    return orderOf(changelog, access).map((column, index) => {
      const value = values[index];
      return typeof value === 'string' ? `${literal(column, value)} ${column.collate}` : 'null';
    });
  });
  return (await sql.rows(`select where ${rows.map((row) => `(${row.join(', ')})`).join(' > ')}`)).length > 0;
}

export async function count(sql: Sql, rows: string): Promise<number> {
  return Number((await one<{ count: string }>(sql, `select count(*)::text from ${rows}`)).count);
}

/** `is true` keeps the planner from choosing another index for these. */
export function mayGo(batch: Batch): string {
  const rules = [isOld(batch), isRead(batch), ...hasNoNull(batch.changelog.position), batch.guard];
  return `(${rules.join(' and ')}) is true`;
}

/** The only DELETE. It states every rule itself, so a fault in choosing the range can cost time, but no row. */
export async function remove(sql: Sql, batch: Batch, range: string): Promise<number> {
  const rows = `${range} and ${mayGo(batch)}`;
  if (batch.dryRun) return count(sql, rows);
  const text = 'select sweepfence.rows_changed_by($1)::text as count';
  return Number((await one<{ count: string }>(sql, text, [`delete from ${rows}`])).count);
}
