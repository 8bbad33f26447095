/** Above the limit of every cloud store, and below what a PostgreSQL index entry can hold. */
export const MAX_KEY_BYTES = 2048;

const LONE_SURROGATE = /\p{Surrogate}/u;

/** Whether the key survives the trip to the database and back. Other keys are never touched. */
export function isUsableKey(key: string): boolean {
  return (
    key !== '' &&
    !key.includes('\0') &&
    !LONE_SURROGATE.test(key) &&
    (key.length * 3 <= MAX_KEY_BYTES || Buffer.byteLength(key) <= MAX_KEY_BYTES)
  );
}

const HIGH_UNIT = /[\ud800-\uffff]/;

/** UTF-8 byte order. JavaScript's own differs from it only where surrogates meet U+E000 to U+FFFF. */
export function compareKeys(a: string, b: string): number {
  if (HIGH_UNIT.test(a) && HIGH_UNIT.test(b)) return Buffer.compare(Buffer.from(a), Buffer.from(b));
  return a < b ? -1 : a > b ? 1 : 0;
}
