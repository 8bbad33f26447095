import { type ErrorCode, SweepfenceError } from '@sweepfence/core';
import { messageOf } from '@sweepfence/core/internal';

/** The five-character SQLSTATE of a fault that the server reported. */
export function sqlState(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'severity' in error && 'code' in error ? String(error.code) : sqlState(error.cause);
}

/** For `catch`: a statement that was cancelled, as by its `statement_timeout`, yields this value. */
export function ifTimedOut<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (sqlState(error) !== '57014') throw error;
    return value;
  };
}

/** By SQLSTATE, or by its two-character class. */
const ADVICE: Record<string, [ErrorCode, string]> = {
  '08': ['database_unavailable', 'Check that the server is up, and try again.'],
  '28': ['database_denied', 'Check the user and the password in the database URL.'],
  '3D000': ['database_unavailable', 'Check the name in the database URL.'],
  '25006': ['database_standby', 'Connect to the primary, as a role that may write.'],
  '42501': ['database_denied', 'Grant this role that right, or connect as another.'],
  '53300': ['database_unavailable', 'Free some connections, and try again.'],
  '57P01': ['database_unavailable', 'Try again once the server is back.'],
  '57P02': ['database_unavailable', 'Try again once the server is back.'],
  '57P03': ['database_unavailable', 'Try again once the server is back.'],
};

export function translateError(error: unknown): never {
  if (error instanceof SweepfenceError) throw error;
  // `pg` finds this out by itself, and gives it no code.
  if (messageOf(error).includes('client password must be')) {
    const message = 'PostgreSQL asks for a password, and none is set. Put it in the database URL, or in PGPASSWORD.';
    throw new SweepfenceError('database_denied', message, { cause: error });
  }
  const state = sqlState(error);
  const [code, advice] = state
    ? (ADVICE[state] ?? ADVICE[state.slice(0, 2)] ?? ['database_failed', ''])
    : (['database_unavailable', 'Check the database URL, and that the server is up.'] as const);
  throw new SweepfenceError(code, `PostgreSQL: ${messageOf(error)}. ${advice}`.trim(), { cause: error });
}

export function standbyError(): SweepfenceError {
  return new SweepfenceError('database_standby', 'This database is a standby, and may lag. Connect to the primary.');
}
