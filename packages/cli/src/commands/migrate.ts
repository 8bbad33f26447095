import { migrate, migrationSql } from '@sweepfence/postgres';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';

export async function run(context: Context, flags: { print?: boolean }): Promise<Outcome> {
  if (flags.print) return { json: { sql: migrationSql() }, text: migrationSql().trimEnd().split('\n') };
  const result = await migrate(await context.database());
  return {
    json: result,
    text: [result.applied.length ? `Applied ${result.applied.join(', ')}.` : 'The schema is up to date.'],
  };
}
