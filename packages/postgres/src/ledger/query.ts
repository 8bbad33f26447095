import type { Sql } from '../database.js';

/** The one value of a query that yields JSON. As text, since an application may have changed `pg`'s type parsers. */
export async function json<Value>(sql: Sql, query: string, values?: unknown[]): Promise<Value | null> {
  const [row] = await sql.rows<{ value: string | null }>(`select (${query})::text as value`, values);
  return JSON.parse(row?.value ?? 'null') as Value | null;
}

export function toMilliseconds(time: string): string {
  return `round(date_part('epoch', ${time}) * 1000)::bigint`;
}

export async function clockOf(sql: Sql): Promise<number> {
  return Number(await json(sql, `select ${toMilliseconds('sweepfence.now()')}`));
}

export function fromMilliseconds(parameter: string): string {
  return `to_timestamp(${parameter}::float8 / 1000)`;
}

/** What the store is about to be told must not be lost in a crash, whatever the database's default. */
export const DURABLE = { synchronous_commit: 'on' };

/** For transactions that lock marks: a collector that freezes must not keep the application waiting. */
export const BRIEF = { idle_in_transaction_session_timeout: '20s' };
