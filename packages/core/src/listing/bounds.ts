const MAX_BOUND_BYTES = 1024;

/** Stores, or the XML and URLs on the way to them, refuse or rewrite these. */
const UNSAFE_CHARACTER = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\\]/u;
/** Servers that keep objects as files read a marker as a path, and trim its segments first. */
const UNSAFE_PATH = /(^|\/)\s*\.\.?\s*(\/|$)|\/\/|^\//;
const UNSAFE_END = /[\s./]/;

/**
 * A bound that is safe to store and to send, at or soon after these code points, or undefined.
 * Where the text has a part that is unsafe, the bound lies just past all keys that share that part.
 */
export function inventBound(prefix: string, codePoints: readonly number[]): string | undefined {
  let stem = '';
  let bound: string | undefined;
  let bytes = Buffer.byteLength(prefix);
  for (const [index, codePoint] of codePoints.entries()) {
    const last = index === codePoints.length - 1;
    const character = codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : '\0';
    const ending = safeEnding(last ? codePoint : codePoint + 1);
    if (ending && bytes + Buffer.byteLength(ending) <= MAX_BOUND_BYTES) bound = prefix + stem + ending;
    stem += character;
    bytes += Buffer.byteLength(character);
    if (UNSAFE_CHARACTER.test(character) || (character === '/' && UNSAFE_PATH.test(stem))) break;
    if (bytes >= MAX_BOUND_BYTES) break;
  }
  return bound;
}

function safeEnding(from: number): string | undefined {
  for (let codePoint = from; codePoint <= 0x10ffff; codePoint++) {
    const character = String.fromCodePoint(codePoint);
    if (!UNSAFE_CHARACTER.test(character) && !UNSAFE_END.test(character)) return character;
  }
  return undefined;
}
