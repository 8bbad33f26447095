/** The first word names who must act: the user (`bad_`), the store, or the database. */
export type ErrorCode =
  | 'bad_config'
  | 'bad_usage'
  /** The store cannot hold this key exactly as it is spelled. */
  | 'bad_key'
  /** Worth another try: a network fault, a deadline or a 5xx. */
  | 'store_unavailable'
  /** Worth another try, more slowly. */
  | 'store_throttled'
  | 'store_denied'
  /** The bucket, container or root folder does not exist. */
  | 'store_missing'
  | 'store_unsupported'
  /** The store, or its adapter, broke the provider contract. */
  | 'store_unsafe'
  | 'store_failed'
  | 'database_unavailable'
  | 'database_denied'
  | 'database_standby'
  | 'database_unsupported'
  /** A concurrent write rolled the work back. Worth another try. */
  | 'database_conflict'
  | 'database_failed'
  | 'migration_required'
  | 'schema_too_new'
  | 'feed_busy'
  | 'feed_trimmed'
  | 'feed_position_damaged'
  /** This process no longer holds the position that it was advancing. */
  | 'feed_position_lost'
  | 'reference_failed'
  | 'object_deleting'
  | 'object_deleted'
  /** Another host of the same database has begun a later pass. */
  | 'superseded'
  /** A job of a distributed pass used up its attempts. */
  | 'job_failed'
  | 'unexpected';

/** Every fault. The message says what to do and holds no secret; the native error is the `cause`. */
export class SweepfenceError extends Error {
  override readonly name = 'SweepfenceError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function superseded(): SweepfenceError {
  return new SweepfenceError('superseded', 'Another host of this database is running this pass.');
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is SweepfenceError {
  return error instanceof SweepfenceError && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export interface Fault {
  code: ErrorCode;
  message: string;
}

export function faultOf(error: unknown): Fault {
  return { code: error instanceof SweepfenceError ? error.code : 'unexpected', message: messageOf(error) };
}
