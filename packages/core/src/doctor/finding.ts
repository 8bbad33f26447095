import { messageOf } from '../errors.js';

export type Check =
  | 'connection'
  | 'migrations'
  | 'permissions'
  | 'acknowledgement'
  | 'store'
  | 'create_only'
  | 'conditional_delete'
  | 'clock_skew'
  | 'lifecycle'
  | 'versioning'
  | 'fence'
  | 'schedule'
  | 'source'
  | 'undeclared_columns'
  | 'hidden_columns'
  | 'guard';

export interface Finding {
  check: Check;
  /** `error`: a pass would fail, or could do harm. `skipped`: not looked at, for the reason given. */
  level: 'ok' | 'skipped' | 'warning' | 'error';
  /** Absent for the database as a whole. */
  binding?: string;
  /** For a warning or an error, this says what to do. */
  message: string;
}

/** A fault in one check is a finding, and the other checks go on. */
export async function attempt(
  check: Check,
  signal: AbortSignal | undefined,
  work: () => Promise<Finding | Finding[]>,
  level: Finding['level'] = 'error',
): Promise<Finding[]> {
  try {
    return [await work()].flat();
  } catch (error) {
    signal?.throwIfAborted();
    return [{ check, level, message: messageOf(error) }];
  }
}
