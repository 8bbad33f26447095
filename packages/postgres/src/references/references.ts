import { SweepfenceError } from '@sweepfence/core';
import { hasCode, messageOf, type ReferenceSource, sourceName } from '@sweepfence/core/internal';
import type { Database, Sql, TransactionOptions } from '../database.js';
import { sqlState, standbyError } from '../errors.js';
import { quoteText } from '../quote.js';
import { type CompiledSource, compileSource, isPlain, keysQuery } from './compile.js';

// With row security off, a policy makes an error and not a short list. Compiling a one-off plan costs more than it saves.
const SETTINGS = { row_security: 'off', jit: 'off', work_mem: '64MB', plan_cache_mode: 'force_custom_plan' };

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

/** For a place's configured sources: they are checked on first use, and just once. */
export function checkedOnce(database: Database, sources: readonly ReferenceSource[]): () => Promise<CompiledSource[]> {
  let checking: Promise<CompiledSource[]> | undefined;
  return () => (checking ??= checkedSources(database, sources).catch(blameConfig));
}

/** SQL of the user's own that does not parse, or names what is not there, is as wrong as a wrong `column`. */
function blameConfig(error: unknown): never {
  if (!hasCode(error, 'reference_failed') || !/^(?:42(?!501)|3F)/.test(sqlState(error) ?? '')) throw error;
  throw new SweepfenceError('bad_config', error.message, { cause: error.cause });
}

/**
 * One statement, and so one snapshot: a key that moves between two tables is seen in one of them.
 * `= any` of a parameter uses an index or a hash, and `intersect` a hash or a sort, so no estimate makes it quadratic.
 */
export async function recheck(
  database: Database,
  sources: readonly CompiledSource[],
  keys: readonly string[],
  signal: AbortSignal | undefined,
): Promise<Set<string>> {
  const prepends: string[] = [];
  const keysAfter = (prepend: string): string => {
    if (!prepends.includes(prepend)) prepends.push(prepend);
    return `$${prepends.indexOf(prepend) + 1}::text[]`;
  };
  // A proxy may send what is read-only to a standby.
  const queries = [
    ...sources.map((source) => namedAmong(source, keysAfter)),
    'select null, null where pg_is_in_recovery()',
  ];
  const query = queries.map((each) => `(${each})`).join(' union ');
  const values = prepends.map((prepend) =>
    prepend ? keys.filter((key) => key.startsWith(prepend)).map((key) => key.slice(prepend.length)) : keys,
  );
  const rows = await readingSources(database, { readOnly: true, signal }, (sql) =>
    sql.rows<{ key: string; match: ReferenceSource['match'] }>(query, values),
  );
  if (rows.length === 0) return new Set();
  if (rows.some(({ key }) => key === null)) throw standbyError();

  // Matching again here drops what a column's collation found beyond the very bytes.
  const found = { exact: new Set<string>(), prefix: new Set<string>() };
  for (const { key, match } of rows) found[match].add(key);
  const lengths = [...new Set([...found.prefix].map((prefix) => prefix.length))];
  return new Set(
    keys.filter((key) => found.exact.has(key) || lengths.some((length) => found.prefix.has(key.slice(0, length)))),
  );
}

function namedAmong(compiled: CompiledSource, keysAfter: (prepend: string) => string): string {
  const { prepend, match } = compiled.source;
  if (isPlain(compiled)) {
    return `select distinct (${quoteText(prepend)} || value::text) collate "C" as key, 'exact' as match
            from (${compiled.rows}) plain where value::text = any (${keysAfter(prepend)})`;
  }
  if (match === 'exact') {
    return `select distinct key, 'exact' as match from (${keysQuery(compiled)}) named where key = any (${keysAfter('')})`;
  }
  return `with prefixes as materialized (${keysQuery(compiled)}),
               lengths as materialized (select distinct length(key) from prefixes)
          select key, 'prefix' as match from (
            select left(key, length) collate "C" as key from unnest(${keysAfter('')}) as wanted (key), lengths
            intersect select key from prefixes) named`;
}
