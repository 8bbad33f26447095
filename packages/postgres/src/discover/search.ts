import type { Column } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import { ifTimedOut } from '../errors.js';
import { quoteName, quoteText } from '../quote.js';
import { readingSources } from '../references/references.js';
import type { CatalogColumn } from './columns.js';

const MILLISECONDS = { all: 3000, column: 1000 };
/** 32 MB. The search of a larger table would only run out of time. */
const MOST_PAGES = 4096;
const SEPARATORS = ' \t\n\r"\'<>(),;?#={}\\';

/** Whole columns, those of the smallest tables first, for as long as the time lasts. */
export async function searchColumns(
  database: Database,
  columns: readonly Column[],
  names: readonly string[],
  signal?: AbortSignal,
): Promise<Map<Column, string[]>> {
  const endAt = performance.now() + MILLISECONDS.all;
  const lastWord = (name: string): string =>
    name.slice(Math.max(...Array.from(SEPARATORS, (end) => name.lastIndexOf(end))) + 1);
  const words = [...new Set(names.flatMap((name) => [lastWord(name), lastWord(encodeURIComponent(name))]))].filter(
    Boolean,
  );
  const found = new Map<Column, string[]>();
  for (const column of (columns as readonly CatalogColumn[]).toSorted((a, b) => a.pages - b.pages)) {
    const left = Math.floor(Math.min(MILLISECONDS.column, endAt - performance.now()));
    if (left < 1 || column.pages > MOST_PAGES) break;
    const text =
      column.kind === 'text' ? `${quoteName(column.name)}::text` : `to_json(${quoteName(column.name)})::text`;
    const query = `select left(${text}, 1000000) as value from ${quoteName(column.schema)}.${quoteName(column.relation)}
      where exists (select from unnest(string_to_array(translate(${text} collate "C", ${quoteText(SEPARATORS)}, repeat('/', ${SEPARATORS.length})), '/')) word
                    where rtrim(word, '.:!') = any ($1::text[])) limit 20`;
    const options = { readOnly: true, signal, settings: { statement_timeout: String(left) } };
    const rows = await readingSources(database, options, (sql) => sql.rows<{ value: string }>(query, [words])).catch(
      ifTimedOut([]),
    );
    if (rows.length > 0)
      found.set(
        column,
        rows.map(({ value }) => value),
      );
  }
  return found;
}
