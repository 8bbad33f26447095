import { type Lookalike, type Reference, sourceName } from '@sweepfence/core';
import type { Database } from '../database.js';
import { quoteText } from '../quote.js';
import { type CompiledSource, isPlain } from '../references/compile.js';
import { readingSources, recheck } from '../references/references.js';
import { boundedKeys } from '../references/stage.js';

/** A path of several segments with one reading, in lower case: no host, no dots for a folder, nothing encoded. */
const PLAIN_PATH = '^[a-z0-9_-]+(?:/[a-z0-9_-][a-z0-9_.-]*)+/?$';

/** The pass's own recheck, for one key and one source at a time. */
export async function sourcesNaming(
  database: Database,
  sources: readonly CompiledSource[],
  key: string,
  { word }: Lookalike,
  signal: AbortSignal | undefined,
): Promise<number[]> {
  const found = await Promise.all(
    sources.map((source) => recheck(database, [isPlain(source) ? source : narrowed(source, word)], [key], signal)),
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
      const keys = boundedKeys(narrowed(compiled, lookalike.word, endingTest(compiled, lookalike)), index);
      return readingSources(database, { readOnly: true, signal, name: sourceName(compiled.source) }, async (sql) => {
        const rows = await sql.rows<{ key: string }>(`select key from (${keys}) lookalikes limit ${most}`);
        return rows.map(({ key }) => ({ key, source: index }));
      });
    }),
  );
  return found.flat().slice(0, most);
}

const TEXT = '(value::text collate "C")';

/** The source without the rows that cannot yield a key with this word in it, which spares decoding them. */
function narrowed(compiled: CompiledSource, word: string, further = 'true'): CompiledSource {
  const { prepend, match } = compiled.source;
  // The word may also lie in `prepend`, or across the joint.
  const joint = /^(?:[\w./-]*[_./-])?$/.test(prepend) && !prepend.toLowerCase().includes(word);
  const test = match === 'exact' && compiled.holds !== 'bytes' && joint ? wordTest(compiled, word) : 'true';
  // Written as one test, so that the cheaper half comes first.
  return {
    ...compiled,
    rows: `select value from (${compiled.rows}) whole where case when ${test} then ${further} end`,
  };
}

function wordTest({ isArray, holds, source }: CompiledSource, word: string): string {
  const has = (text: string): string => `strpos(${TEXT}, ${quoteText(text)}) > 0`;
  const quoted = isArray || holds === 'json' || source.extract;
  return [
    // Quotes are dropped from a word, and in a document they are everywhere.
    `strpos(lower(${quoted ? `replace(replace(${TEXT}, '"', ''), '''', '')` : TEXT}), ${quoteText(word)}) > 0`,
    ...(quoted ? [has('\\'), has('&')] : [has('"'), has("'")]),
    `(${has('%')} and ${TEXT} ~ '%(?!20|2[Ff])')`,
    // Outside UTF8, `length` counts bytes.
    `(select current_setting('server_encoding') <> 'UTF8')`,
    `octet_length(${TEXT}) > length(${TEXT})`,
  ].join(' or ');
}

/** Only for a column whose values are the keys themselves, once `prepend` is in front. */
function endingTest({ isArray, holds, source }: CompiledSource, { endings }: Lookalike): string {
  if (isArray || holds !== 'text' || source.baseUrls.length > 0 || !/(?:^|\/)$/.test(source.prepend)) return 'true';
  const key = `lower(${quoteText(source.prepend)} || ${TEXT})`;
  const patterns = endings[source.match].map((ending) => `%${ending.replace(/[\\%_]/g, '\\$&')}`);
  return `${key} !~ '${PLAIN_PATH}' or rtrim(${key}, '/') like any (array[${patterns.map(quoteText).join()}])`;
}
