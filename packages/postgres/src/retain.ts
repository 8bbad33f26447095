import { SweepfenceError } from '@sweepfence/core';
import { duration, messageOf, parseSettings } from '@sweepfence/core/internal';
import type { Queryable } from './database.js';

export interface RetainOptions {
  /** A duration such as `1h`, for a write intent: call it before the upload, and commit. */
  for?: string | undefined;
}

/** Runs one statement with `$1` parameters in the caller's transaction, as Prisma's `$executeRawUnsafe` does. */
export type RunSql = (text: string, values: unknown[]) => PromiseLike<unknown>;

/**
 * Call it in the transaction that makes a row name an object. Either that transaction commits and the object
 * survives, or this throws `object_deleting` or `object_deleted`. Other errors pass through as the driver threw them.
 */
export async function retain(
  transaction: Queryable | RunSql,
  binding: string,
  keys: string | readonly string[],
  options: RetainOptions = {},
): Promise<void> {
  const length = options.for === undefined ? null : `${parseSettings(duration, options.for, 'for')} milliseconds`;
  // Only text goes in and comes out, since that is all that every ORM can carry.
  const text = `select count(sweepfence.retain($1::text, key, $3::text::interval))::text
                from json_array_elements_text($2::text::json) as key`;
  const values = [binding, JSON.stringify([keys].flat()), length];
  try {
    await (typeof transaction === 'function' ? transaction(text, values) : transaction.query(text, values));
  } catch (error) {
    throw translate(error) ?? error;
  }
}

/** ORMs wrap the driver's error, and some keep nothing of it but the message. */
function translate(error: unknown, original = error): SweepfenceError | undefined {
  const [message, state] = /sweepfence: the object ".*" (is being|was) deleted/s.exec(messageOf(error)) ?? [];
  if (!message) return error instanceof Error && error.cause ? translate(error.cause, original) : undefined;
  const advice = 'Call retain with `for` before an upload that reuses a key, and upload the object again.';
  const code = state === 'was' ? 'object_deleted' : 'object_deleting';
  return new SweepfenceError(code, `${message}. ${advice}`, { cause: original });
}
