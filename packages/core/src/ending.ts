import { faultOf, hasCode } from './errors.js';
import { Fenced, MIGRATION_REQUIRED } from './fence/refusal.js';
import type { BindingReport } from './report.js';

export type Ending = Pick<BindingReport, 'status' | 'fence' | 'error'>;

/** How work on one place ended, given what stopped it. A fault of the store or the database is never `fenced`. */
export function endingOf(error: unknown, stop?: AbortSignal): Ending {
  if (error instanceof Fenced) return { status: 'fenced', fence: error.refusal };
  if (hasCode(error, 'migration_required')) return { status: 'fenced', fence: MIGRATION_REQUIRED };
  if (hasCode(error, 'superseded')) return { status: 'busy' };
  if (stop?.aborted && (error === stop.reason || (error as Error).cause === stop.reason)) return { status: 'partial' };
  return { status: 'failed', error: faultOf(error) };
}
