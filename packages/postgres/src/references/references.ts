import { hasCode, messageOf, type ReferenceSource, SweepfenceError, sourceName } from '@sweepfence/core';
import type { Database, Sql, TransactionOptions } from '../database.js';
import { sqlState } from '../errors.js';
import { quoteText } from '../quote.js';
import { type CompiledSource, compileSource, isPlain, keysQuery } from './compile.js';

// With row security off, a policy makes an error and not a short list. Compiling a one-off plan costs more than it saves.
const SETTINGS = { row_security: 'off', jit: 'off', work_mem: '64MB' };

/** A transaction in which the application's tables are read. */
export function readingSources<Result>(
  database: Database,
  options: TransactionOptions & { name?: string },
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  return database
    .transaction(work, { ...options, settings: { ...SETTINGS, ...options.settings } })
    .catch((error: unknown) => {
      if (!hasCode(error, 'database_failed', 'database_denied') || sqlState(error)?.startsWith('28')) throw error;
      const advice =
        sqlState(error) === '42501'
          ? 'The role must see every row: grant it SELECT, and BYPASSRLS where there is row-level security.'
          : 'Mend it in the config.';
      const subject = options.name ? `The source ${options.name}` : 'A source';
      throw new SweepfenceError('reference_failed', `${subject} cannot be read: ${messageOf(error.cause)}. ${advice}`, {
        cause: error.cause,
      });
    });
}

export async function checkedSources(
  database: Database,
  sources: readonly ReferenceSource[],
): Promise<CompiledSource[]> {
  const compiled: CompiledSource[] = [];
  for (const source of sources) {
    compiled.push(
      await readingSources(database, { readOnly: true, name: sourceName(source) }, (sql) => compileSource(sql, source)),
    );
  }
  return compiled;
}

/** One statement, and so one snapshot: a key that moves between two tables is seen in one of them. */
export async function recheck(
  database: Database,
  sources: readonly CompiledSource[],
  keys: readonly string[],
  signal: AbortSignal | undefined,
): Promise<Set<string>> {
  const query = sources.map((source) => `(${namedAmong(source)})`).join(' union ');
  const rows = await readingSources(database, { readOnly: true, signal }, (sql) =>
    sql.rows<{ key: string }>(query, [keys]),
  );
  // A column's collation may find more than was asked for.
  const found = new Set(rows.map(({ key }) => key));
  return found.size === 0 ? found : new Set(keys.filter((key) => found.has(key)));
}

function namedAmong(compiled: CompiledSource): string {
  const { prepend, match } = compiled.source;
  const wanted = 'unnest($1::text[]) as wanted (key)';
  if (isPlain(compiled)) {
    const start = quoteText(prepend);
    const values = prepend ? `select substr(key, length(${start}) + 1) from ${wanted}` : `select key from ${wanted}`;
    return `select distinct (${start} || value::text) collate "C" as key from (${compiled.rows}) plain where value::text in (${values})`;
  }
  if (match === 'exact')
    return `select distinct key from (${keysQuery(compiled)}) named where key in (select key from ${wanted})`;
  return `with prefixes as materialized (${keysQuery(compiled)})
          select distinct key collate "C" as key from ${wanted}, (select distinct length(key) from prefixes) lengths
          where left(key, length) in (select key from prefixes)`;
}
