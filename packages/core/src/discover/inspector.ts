import type { ReferenceSource, ReferenceSourceConfig } from '../reference-source.js';

/** A read-only view of the application's tables. It needs no migration. */
export interface Inspector {
  /** Every column that could hold a key, or the id that a key is made from. */
  columns(signal?: AbortSignal): Promise<Column[]>;
  /** A bounded, random sample of each column. Arrays and JSON come as JSON text. */
  sample(columns: readonly Column[], signal?: AbortSignal): Promise<Map<Column, string[]>>;
  /** A few values of each column that mention one of these file names, as far as a short search finds them. */
  search(columns: readonly Column[], names: readonly string[], signal?: AbortSignal): Promise<Map<Column, string[]>>;
  /** Up to `most` of the keys that a source yields, from all over its table. */
  keysOf(source: ReferenceSource, most: number, signal?: AbortSignal): Promise<string[]>;
  /** Those of the keys that a source names, in any of its rows. */
  named(source: ReferenceSource, keys: readonly string[], signal?: AbortSignal): Promise<Set<string>>;
  /** The short fields, as text, of a few rows that have one of these values in the column. */
  rowsWith(column: Column, values: readonly string[], signal?: AbortSignal): Promise<Record<string, string>[]>;
  /** The SQL that joins these parts. */
  expression(parts: readonly Piece[]): string;
  /** The well-known applications whose tables are among these. */
  layouts(columns: readonly Column[]): Layout[];
}

export interface Column {
  /** As a config would spell it. */
  readonly table: string;
  readonly name: string;
  /** `other`: bytes, XML, composites and arrays of ids. No source is made of them, but they can keep an object. */
  readonly kind: 'text' | 'document' | 'uuid' | 'integer' | 'other';
  readonly isPrimaryKey: boolean;
  /** Why this role cannot see all of its values. */
  readonly hidden: 'privilege' | 'row_security' | null;
}

/** Which part of a value counts. Of `a/b.jpg`, the stem is `a/b`, the name `b` and the folder `a`. */
export type Cut = 'whole' | 'filled' | 'trimmed' | 'stem' | 'url_stem' | 'name' | 'folder' | 'words' | 'quoted';

export type Piece = string | { readonly column: string; readonly cut: Cut };

export interface Layout {
  readonly name: string;
  /** Yields keys from the application's own root folder, by which that folder is found. */
  readonly anchor: ReferenceSourceConfig;
  /** The columns that the sources account for, as `table.column`. */
  readonly reads: readonly string[];
  /** Their `prepend` is relative to the root folder, and so is `keep`. */
  readonly sources: readonly { readonly source: ReferenceSourceConfig; readonly remark: string }[];
  readonly keep?: readonly { readonly pattern: string; readonly remark: string }[];
  /** Nothing else writes under the root folder. */
  readonly ownsRoot?: boolean;
  /** Taken only if the store shows it. Otherwise an empty or unreadable table is taken on trust. */
  readonly needsProof?: boolean;
}

export function columnName({ table, name }: Column): string {
  return `${table}.${name}`;
}

export function isText({ kind }: Column): boolean {
  return kind === 'text' || kind === 'document';
}

export function isHiddenText(column: Column): boolean {
  return column.hidden !== null && isText(column);
}
