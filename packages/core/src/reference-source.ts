import { z } from 'zod';

const text = z.string().min(1);

/** `https://cdn.example.com` and `https://cdn.example.com/` mean the same. A base that ends in `=` or `:` is kept. */
const baseUrl = z
  .string()
  .trim()
  .regex(/\//, 'this is not a base URL. Give one like "https://cdn.example.com/" or "/media/".')
  .transform((url) => (/[/=:]$/.test(url) ? url : `${url}/`));

export const referenceSourceSchema = z
  .strictObject({
    table: text.optional(),
    column: text.optional(),
    expression: text.optional(),
    sql: text.optional(),
    prepend: z.string().default(''),
    baseUrls: z.array(baseUrl).default([]),
    extract: z.boolean().default(false),
    match: z.enum(['exact', 'prefix']).default('exact'),
  })
  .refine(
    ({ table, column, expression, sql }) => (sql ? !table && !column && !expression : table && !column !== !expression),
    'give `table` and `column`, or `table` and `expression`, or `sql` alone.',
  )
  .refine(({ extract, baseUrls }) => !extract || baseUrls.length > 0, '`extract` needs `baseUrls`.');

export type ReferenceSourceConfig = z.input<typeof referenceSourceSchema>;
export type ReferenceSource = z.output<typeof referenceSourceSchema>;

/** How reports name a source. */
export function sourceName({ table, column, expression, sql }: ReferenceSource): string {
  return column ? `${table}.${column}` : (sql ?? `${table}: ${expression}`).replace(/\s+/g, ' ').trim();
}

/** One entry for each way in which the source yields keys: adding a base URL loses none, and any other edit does. */
export function sourceIdentities(source: ReferenceSource): string[] {
  const name = [
    sourceName(source),
    source.prepend && `after ${source.prepend}`,
    source.match === 'prefix' && 'as a prefix',
    source.extract && 'extracted',
  ]
    .filter(Boolean)
    .join(', ');
  return [name, ...source.baseUrls.map((url) => `${name}, under ${url}`)];
}
