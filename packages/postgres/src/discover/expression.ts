import type { Cut, Piece } from '@sweepfence/core/internal';
import { quoteName, quoteText } from '../quote.js';

// No backslashes, which a config would have to double.
const CUTS: Record<Cut, (value: string) => string> = {
  whole: (value) => value,
  // An empty value would leave a prefix that covers a whole folder.
  filled: (value) => `nullif(${value}, '')`,
  trimmed: (value) => `nullif(rtrim(${value}, '/'), '')`,
  stem: (value) => `regexp_replace(nullif(${value}, ''), '[.][^./]*$', '')`,
  url_stem: (value) => `regexp_replace(split_part(split_part(nullif(${value}, ''), '#', 1), '?', 1), '[.][^./]*$', '')`,
  name: (value) => `regexp_replace(nullif(${value}, ''), '^.*/|[.][^./]*$', '', 'g')`,
  folder: (value) => `substring(${value} from '^(.*)/')`,
  words: (value) =>
    `array(select m[1] from regexp_matches(${value}::text, '([^[:space:]"''<>(),;]*[./][^[:space:]"''<>(),;]*[[:alnum:]])', 'g') m)`,
  quoted: (value) =>
    `array(select m from unnest(string_to_array(replace(${value}::text, chr(92), ''), '"')) m where m ~ '[./]')`,
};

/** SQL as a person would write it, since it goes into a config. */
export function expressionOf(pieces: readonly Piece[]): string {
  return pieces
    .map((piece) => {
      if (typeof piece !== 'string') return CUTS[piece.cut](nameOf(piece.column));
      return piece.includes('\\') ? quoteText(piece) : quoteText(piece).slice(1);
    })
    .join(' || ');
}

/** Only names that no version of PostgreSQL reserves go without quotes. */
function nameOf(column: string): string {
  return /^(?:id|uuid|key|name|path|url|file|[a-z_]+_(?:id|key|name|path|url))$/.test(column)
    ? column
    : quoteName(column);
}
