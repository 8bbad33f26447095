import type { Column, Table } from '../catalog.js';
import { quoteText } from '../quote.js';
import type { Settings } from './settings.js';

export interface KeyColumn extends Column {
  /** With no domain, length or precision, so that a cast to it rounds nothing. */
  type: string;
  /** A `collate` clause, or nothing. */
  collate: string;
  nullable: boolean;
}

/** Settings that have been checked against the catalog. */
export interface Changelog {
  settings: Settings;
  table: Table;
  time: KeyColumn;
  position: KeyColumn[];
  stream: KeyColumn | undefined;
}

export const ZONED = 'timestamp with time zone';
export const UNZONED = 'timestamp without time zone';

/** A query for the oids of the table `$1` and of all its partitions. */
export const PARTS = 'select $1::oid union select relid from pg_partition_tree($1::oid)';

/** Values travel as text, which keeps microseconds and 64 bits whatever parsers the application has set. */
export function literal(column: KeyColumn, value: string): string {
  return `${quoteText(value)}::${column.type}`;
}

export function tuple(columns: KeyColumn[], values: string[]): string {
  return `(${columns.map((column, index) => literal(column, values[index] as string)).join(', ')})`;
}

export function namesOf(columns: KeyColumn[]): string {
  return columns.map(({ sql }) => sql).join(', ');
}
