import type { Column } from './inspector.js';

/** Some text in a value that may name an object. */
export interface Phrase {
  readonly text: string;
  /** `whole`: the value, or one string of a document. The others lie inside such text. */
  readonly place: 'whole' | 'quoted' | 'words';
}

const LONGEST = 4096;

export function phrasesOf({ kind }: Column, values: readonly string[]): Phrase[] {
  const strings = new Set(kind === 'document' ? values.flatMap(stringsIn) : values);
  const phrases: Phrase[] = [];
  for (const text of strings) {
    if (text !== '' && text.length <= LONGEST) phrases.push({ text, place: 'whole' });
    if (!/[\s"'<>(),;]/.test(text) || !/[./]/.test(text)) continue;
    const plain = text.replaceAll('\\/', '/');
    const quoted = new Set(plain.split('"').filter((_, at) => at % 2 === 1));
    const words = new Set(plain.split(/[\s"'<>(),;\\]+/).filter((word) => !quoted.has(word)));
    for (const [place, parts] of [['quoted', quoted] as const, ['words', words] as const]) {
      for (const part of parts) {
        if (part.length <= LONGEST && /[./]\w/.test(part))
          phrases.push({ text: part.replace(/[.:!?]{1,3}$/, ''), place });
      }
    }
  }
  return phrases;
}

/** A sampled document may be cut short, so it is not parsed as a whole. */
function stringsIn(document: string): string[] {
  return Array.from(document.matchAll(/"((?:[^"\\]|\\[^u]|\\u[\da-f]{4})*)"?/gi), ([, body]) => {
    try {
      return JSON.parse(`"${body}"`) as string;
    } catch {
      // An hstore is not JSON.
      return body as string;
    }
  });
}
