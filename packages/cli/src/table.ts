/** Indented lines. `align` has `l` or `r` for each column that is padded, so keys of any width go last. */
export function table(rows: readonly string[][], align: string): string[] {
  const widths = Array.from(align, (_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const pad = (text: string, at: number): string =>
    align[at] === 'r' ? text.padStart(widths[at] ?? 0) : text.padEnd(widths[at] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}
