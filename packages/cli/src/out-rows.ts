import { extname } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { writingFile } from './out-file.js';
import { printable } from './terminal.js';

type Row<Column extends string> = Record<Column, string | number | boolean | null>;

/** Streams rows to `--out`, if it is given: CSV for a name that ends in `.csv`, and NDJSON for any other. */
export function writingRows<Column extends string, Result extends { bindings: { status: string }[] }>(
  path: string | undefined,
  columns: readonly Column[],
  work: (write: ((rows: Row<Column>[]) => Promise<void>) | undefined) => Promise<Result>,
): Promise<Result> {
  if (path === undefined) return work(undefined);
  const writeAll = async (write: (text: string) => Promise<void>): Promise<Result> => {
    if (extname(path).toLowerCase() !== '.csv')
      return work((rows) => write(rows.map((row) => `${printable(JSON.stringify(row))}\n`).join('')));
    // Without the byte-order mark, Excel reads UTF-8 as a local code page.
    await write(stringify([[...columns]], { bom: true }));
    return work((rows) => {
      const records = rows.map((row) => columns.map((column) => cell(row[column])));
      return write(stringify(records, { quoted_match: /[;\t\r]/ }));
    });
  };
  return writingFile(path, writeAll, isWhole);
}

function isWhole({ bindings }: { bindings: { status: string }[] }): boolean {
  return bindings.every(({ status }) => ['complete', 'held', 'read_only'].includes(status));
}

export function outLines(path: string | undefined, report: { bindings: { status: string }[] }): string[] {
  if (path === undefined) return [];
  return [isWhole(report) ? `The whole list is in ${path}.` : `${path} was not written, as the list is not whole.`];
}

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT =
  /^[\s'=+@＝＋－＠#-]|^(?:[\d\s.,:/%$€£()e+-]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}(?![a-z]))+$|^(?:true|false)$/i;

/** Such text gets an apostrophe in front, as does text that starts with one. So dropping one gives the exact key. */
function cell(value: string | number | boolean | null): string | number | null {
  if (typeof value === 'boolean') return String(value);
  return typeof value === 'string' && NOT_TEXT.test(value) ? `'${value}` : value;
}
