/** SQL that spells a `timestamptz` as `Date.prototype.toISOString` does, whatever the session and its parsers. */
export function isoTime(expression: string): string {
  return `to_char(${expression} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
