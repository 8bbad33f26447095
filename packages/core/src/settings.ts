import ms from 'ms';
import { z } from 'zod';
import { SweepfenceError } from './errors.js';

export const DAY = 86_400_000;
const CENTURY = 36_525 * DAY;

/** Milliseconds, or undefined. A bare number has no unit, and a lone `M` could be minutes or months. */
function readDuration(text: string): number | undefined {
  const length = /^\d.*[a-z]$/i.test(text) && !/[\d ]M$/.test(text) ? ms(text as ms.StringValue) : undefined;
  return length !== undefined && length <= CENTURY ? Math.round(length) : undefined;
}

/** The schema of a setting such as `90s`, `7d` or `2 weeks`. It yields milliseconds. */
export const duration: z.ZodType<number, string> = z.custom<string>().transform((value: unknown, context) => {
  const length = typeof value === 'string' ? readDuration(value.trim()) : undefined;
  if (length !== undefined) return length;
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value);
  context.addIssue(`${shown} is not a duration. Give a number and one unit, such as "90s", "12h", "7d" or "2 weeks".`);
  return z.NEVER;
});

export function formatDuration(length: number): string {
  return ms(Math.round(length), { long: true });
}

/** Throws `bad_config`, naming each faulty field by its path under `name`. */
export function parseSettings<Output>(schema: z.ZodType<Output>, input: unknown, name: string): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const at = (path: PropertyKey[]): string => z.core.toDotPath([name, ...path].filter((part) => part !== ''));
  const lines = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => `${at([...issue.path, key])}: unknown field. Check its spelling, or remove it.`)
      : [`${at(issue.path) || 'config'}: ${issue.message}`],
  );
  throw new SweepfenceError('bad_config', lines.join('\n'));
}
