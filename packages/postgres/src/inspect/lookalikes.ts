import { type Lookalike, type Reference, sourceName } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import { quoteText } from '../quote.js';
import type { CompiledSource } from '../references/compile.js';
import { readingSources, recheck } from '../references/references.js';
import { boundedKeys } from '../references/stage.js';

const TEXT = '(value::text collate "C")';

/** A path of several segments with one reading: no host, no dots for a folder, nothing encoded. */
const PLAIN_PATH = '^(?:[A-Za-z0-9_-]+/)+[A-Za-z0-9_-][A-Za-z0-9_.-]*/?$';

const ENCODED_ALPHANUMERIC = '%(?:3[0-9]|[46][1-9A-Fa-f]|[57][0-9Aa])';

/** The pass's own recheck, for one key and one source at a time. */
export async function sourcesNaming(
  database: Database,
  sources: readonly CompiledSource[],
  key: string,
  signal: AbortSignal | undefined,
): Promise<number[]> {
  const found = await Promise.all(
    sources.map((source) => recheck(database, [only(source, namingTest(source, key))], [key], signal)),
  );
  return found.flatMap((keys, index) => (keys.size > 0 ? [index] : []));
}

export async function lookalikes(
  database: Database,
  sources: readonly CompiledSource[],
  lookalike: Lookalike,
  most: number,
  signal: AbortSignal | undefined,
): Promise<Reference[]> {
  const found = await Promise.all(
    sources.map((compiled, index) => {
      // One test, so that the cheaper half comes first.
      const test = `case when ${wordTest(compiled, lookalike.word)} then ${endingTest(compiled, lookalike)} end`;
      const keys = boundedKeys(only(compiled, test), index);
      return readingSources(database, { readOnly: true, signal, name: sourceName(compiled.source) }, async (sql) => {
        const rows = await sql.rows<{ key: string }>(`select key from (${keys}) lookalikes limit ${most}`);
        return rows.map(({ key }) => ({ key, source: index }));
      });
    }),
  );
  return found.flat().slice(0, most);
}

/** The source without the rows that fail the test, which spares decoding them. */
function only(compiled: CompiledSource, test: string): CompiledSource {
  return { ...compiled, rows: `select value from (${compiled.rows}) whole where ${test}` };
}

function isKeyItself({ isArray, holds, source }: CompiledSource): boolean {
  return !isArray && holds === 'text' && source.baseUrls.length === 0;
}

/** Passes every row that names the key. A plain column is left to the recheck, which can use an index. */
function namingTest(compiled: CompiledSource, key: string): string {
  const { prepend, match } = compiled.source;
  if (!key.startsWith(prepend)) return 'false';
  const rest = key.slice(prepend.length);
  if (match === 'prefix') return isKeyItself(compiled) ? `starts_with(${quoteText(rest)}, ${TEXT})` : 'true';
  if (isKeyItself(compiled) || compiled.holds === 'bytes') return 'true';
  const word = (rest.match(/[A-Za-z0-9]+/g) ?? []).reduce((a, b) => (b.length > a.length ? b : a), '');
  // Only an escape can hide a letter or a digit.
  const texts = [word, ...(compiled.holds === 'json' ? ['\\u'] : [])];
  const written = `${TEXT} like any (array[${texts.map((text) => quoteText(`%${escapeLike(text)}%`)).join()}])`;
  return compiled.source.baseUrls.length > 0 ? `${written} or ${TEXT} ~ '${ENCODED_ALPHANUMERIC}'` : written;
}

/** Passes every row that can yield a key with this word in it, once spelling is evened out. */
function wordTest({ isArray, holds, source }: CompiledSource, word: string): string {
  const { prepend, match, extract } = source;
  // The word may also lie in `prepend`, or across the joint.
  const isApart = /^(?:[\w./-]*[_./-])?$/.test(prepend) && !prepend.toLowerCase().includes(word);
  if (match === 'prefix' || holds === 'bytes' || !isApart) return 'true';
  const encoded = '%(?!20|2[Ff])';
  // Quotes are dropped from a word, and in a document they are everywhere. One test turns it into text just once.
  if (isArray || holds === 'json' || extract)
    return `${TEXT} ~* ${quoteText(`${word.split('').join(`["']*`)}|${encoded}|[\\\\&]|[^\\x01-\\x7f]`)}`;
  return [
    `strpos(lower(${TEXT}), ${quoteText(word)}) > 0`,
    ...['"', "'", '\\', '&'].map((mark) => `strpos(${TEXT}, ${quoteText(mark)}) > 0`),
    `(strpos(${TEXT}, '%') > 0 and ${TEXT} ~ '${encoded}')`,
    `octet_length(${TEXT}) > length(${TEXT})`,
    // Outside UTF8, `length` counts bytes.
    `((select current_setting('server_encoding') <> 'UTF8') and ${TEXT} ~ ${quoteText('[^\\x01-\\x7f]')})`,
  ].join(' or ');
}

function endingTest(compiled: CompiledSource, { ending, path }: Lookalike): string {
  const { prepend, match } = compiled.source;
  if (!isKeyItself(compiled) || !/(?:^|\/)$/.test(prepend)) return 'true';
  const key = prepend ? `(${quoteText(prepend)} || ${TEXT})` : TEXT;
  const folded = `rtrim(lower(${key}), '/')`;
  const [before, last] = [-2, -1].map((place) => `split_part(${folded}, '/', ${place})`);
  const test =
    match === 'exact'
      ? `${folded} like ${quoteText(`%${escapeLike(ending)}`)}`
      : `strpos(${quoteText(`/${path}`)}, ${before} || '/' || ${last}) > 0 or starts_with(${quoteText(path)}, ${last})`;
  return `${key} !~ '${PLAIN_PATH}' or ${test}`;
}

function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
