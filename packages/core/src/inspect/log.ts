import { SweepfenceError } from '../errors.js';
import type { Report } from '../report.js';
import { type Selection, select } from '../selection.js';
import { duration, parseSettings } from '../settings.js';
import { limitSchema } from './missing.js';
import { type Entry, overPlaces } from './places.js';
import type { InspectOptions, LoggedDelete, LoggedPass } from './records.js';

export interface LogOptions extends InspectOptions {
  /** Only the pass with this id. */
  pass?: string | undefined;
  /** A duration, such as `7d`: only the passes that began within it. */
  since?: string | undefined;
  /** The most passes, and the most keys, that the report holds for a binding. Default 1,000. */
  limit?: number | undefined;
  /** Every line of every pass that `pass` and `since` allow, whatever the limit. Each call is waited for. */
  onDeletes?: ((id: string, deletes: LoggedDelete[]) => void | Promise<void>) | undefined;
}

export interface LogReport extends Entry {
  /** Newest first. `deletes` is short of `logged` once the limit is reached. */
  passes?: (LoggedPass & { deletes: LoggedDelete[] })[];
  /** There are older passes than these. */
  more?: boolean;
}

const logSchema = limitSchema.extend({ since: duration.optional() });

/** Past passes and the keys that they deleted. It reads only the database. */
export async function log(options: LogOptions): Promise<Report<LogReport>> {
  const { limit, since: within } = parseSettings(logSchema, options, '');
  const { ledger, signal, onDeletes } = options;
  const selections = await withPass(select({ ...options, includeReadOnly: true }), options);
  return overPlaces(selections, options, async (place, id) => {
    const records = await ledger.records(place, signal);
    const found = await records.passes({ id: options.pass, within, ...(!onDeletes && { limit: limit + 1 }) });
    const passes = found.map((pass) => ({ ...pass, deletes: [] as LoggedDelete[] }));
    let room = limit;
    for (const pass of passes.filter(({ logged }) => logged > 0)) {
      if (room === 0 && !onDeletes) break;
      for await (const deletes of records.deletesOfPass(pass.id)) {
        signal?.throwIfAborted();
        pass.deletes.push(...deletes.slice(0, room));
        room = Math.max(0, room - deletes.length);
        if (onDeletes) await onDeletes(id, deletes);
        else if (room === 0) break;
      }
    }
    return { status: 'complete' as const, passes: passes.slice(0, limit), more: passes.length > limit };
  });
}

/** The place that had this pass, or all of them if no pass is named. */
export async function withPass(
  selections: Selection[],
  { ledger, signal, pass }: InspectOptions & { pass?: string | undefined },
): Promise<Selection[]> {
  if (pass === undefined) return selections;
  for (const selection of selections) {
    const records = await ledger.records(selection.place, signal);
    if ((await records.passes({ id: pass })).length > 0) return [selection];
  }
  const message = `The log has no pass ${JSON.stringify(pass)} for these bindings. \`sweepfence log\` shows the ids.`;
  throw new SweepfenceError('bad_usage', message);
}
