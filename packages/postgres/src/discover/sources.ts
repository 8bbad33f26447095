import querystring from 'node:querystring';
import { type ReferenceSource, sourceName } from '@sweepfence/core/internal';
import { canCall, isStored, pagesOf } from '../catalog.js';
import type { Database } from '../database.js';
import { ifTimedOut } from '../errors.js';
import { json } from '../ledger/query.js';
import { quoteText } from '../quote.js';
import { type CompiledSource, keysQuery } from '../references/compile.js';
import { checkedSources, readingSources, recheck } from '../references/references.js';

const PAGES = 256;
const MOST_ROWS = 20_000;
/** For the search of a whole table for a column that few rows fill. */
const SEARCH_TIMEOUT = '3s';

/** A source that can run before `migrate`. Where `encoded` is set, its keys are still percent-encoded. */
interface Runnable {
  compiled: CompiledSource;
  encoded: boolean;
}

async function runnable(database: Database, source: ReferenceSource): Promise<Runnable> {
  const [compiled] = (await checkedSources(database, [source])) as [CompiledSource];
  const encoded = source.baseUrls.length > 0 && !(await canCall(database, 'urls_in'));
  return { compiled, encoded };
}

/** Reads URLs with built-in functions alone. It finds no more than a pass would, which errs towards keeping. */
function withoutFunctions(compiled: CompiledSource): CompiledSource {
  const { baseUrls, extract } = compiled.source;
  const plain = { ...compiled.source, baseUrls: [], extract: false };
  const strings = keysQuery({ ...compiled, source: { ...plain, prepend: '' } });
  const bases = baseUrls.toSorted((a, b) => b.length - a.length).map(quoteText);
  const under = (base: string): string =>
    `when starts_with(key, ${base}) then split_part(split_part(substr(key, length(${base}) + 1), '#', 1), '?', 1)`;
  const rows = extract
    ? `select rtrim(substring(left(rest, 2048) from ${quoteText('^[^\\s"\'<>(),;?#\\\\]*')}), '.:!') as value
       from (${strings}) strings, unnest(array[${bases.join()}]) base,
         unnest((string_to_array(replace(key, ${quoteText('\\/')}, '/'), base))[2:]) rest`
    : `select case ${bases.map(under).join(' ')} else key end as value from (${strings}) strings`;
  return { ...compiled, source: plain, rows, isArray: false, holds: 'text' };
}

export async function namedBy(
  database: Database,
  source: ReferenceSource,
  keys: readonly string[],
  signal?: AbortSignal,
): Promise<Set<string>> {
  const { compiled, encoded } = await runnable(database, source);
  if (!encoded) return recheck(database, [compiled], keys, signal);
  const spellingsOf = (key: string): string[] => {
    const path = encodeURIComponent(key.slice(source.prepend.length));
    const paths = [path, path.replaceAll('%2F', '/'), encodeURI(key.slice(source.prepend.length))];
    return [key, ...paths.map((spelled) => source.prepend + spelled)];
  };
  const own = keys.filter((key) => key.startsWith(source.prepend));
  const found = await recheck(database, [withoutFunctions(compiled)], [...new Set(own.flatMap(spellingsOf))], signal);
  return new Set(own.filter((key) => spellingsOf(key).some((spelled) => found.has(spelled))));
}

export async function someKeysOf(
  database: Database,
  source: ReferenceSource,
  most: number,
  signal?: AbortSignal,
): Promise<string[]> {
  const { compiled, encoded } = await runnable(database, source);
  const { table, value } = compiled;
  const read = async (rows: string, settings: Record<string, string> = {}): Promise<string[]> => {
    const some = { ...compiled, rows };
    const keys = await readingSources(database, { readOnly: true, signal, name: sourceName(source), settings }, (sql) =>
      sql.rows<{ key: string }>(
        `select key from (select distinct key from (${keysQuery(encoded ? withoutFunctions(some) : some)}) every
                          where octet_length(key) <= 2048) keys order by random() limit ${most}`,
      ),
    );
    return keys.map(({ key }) => (encoded ? querystring.unescape(key) : key));
  };
  const filled = (rows: string, order = ''): string =>
    `select value from (${rows}) filled where value::text not in ('', '{}', '[]', 'null') ${order}
     limit ${Math.min(MOST_ROWS, most * 4)}`;
  if (!table || !isStored(table)) return read(filled(compiled.rows));

  const pages = Number(await json(database, `select ${pagesOf('$1::oid')}`, [table.oid]));
  const percent = Math.min(100, (100 * PAGES) / Math.max(1, pages));
  const keys = await read(
    filled(`select ${value} as value from ${table.sql} tablesample system (${percent})`, 'order by random()'),
  );
  if (percent === 100 || keys.length >= Math.min(most, 20)) return keys;
  return read(filled(compiled.rows), { statement_timeout: SEARCH_TIMEOUT }).catch(ifTimedOut(keys));
}
