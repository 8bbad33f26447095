import { z } from 'zod';
import type { PassEvents } from './pass/pass.js';
import { type PassOptions, runPass } from './pass/run.js';
import { type BindingReport, noCounts, type Report, reportOf } from './report.js';
import { type CollectorOptions, requireAcknowledgement, select, storeOf } from './selection.js';
import { duration, parseSettings } from './settings.js';

const LONGEST_TIMER = 2 ** 31 - 1;

export interface PlanOptions extends CollectorOptions, PassEvents {}

export interface CollectOptions extends CollectorOptions, Pick<PassEvents, 'onProgress'> {
  /** Releases what was due in the last held report, from that report's cause. */
  approve?: boolean | undefined;
  /** The most objects to delete. */
  limit?: number | undefined;
  /** A duration, such as `50m`. A pass that runs out of time is `partial`, and the next goes on from there. */
  maxTime?: string | undefined;
}

const boundsSchema = z.object({ limit: z.int().min(0).optional(), maxTime: duration.optional() });

/** A dry run. It writes nothing to the store, and no lasting row. */
export function plan(options: PlanOptions): Promise<Report> {
  return passOverAll(options, true);
}

/** One real pass. It throws only for a bad config: all else, `signal` included, shows in the report. */
export function collect(options: CollectOptions): Promise<Report> {
  return passOverAll(options, false);
}

export async function passOverAll(
  options: PlanOptions & CollectOptions,
  dryRun: boolean,
  crewFor?: PassOptions['crewFor'],
): Promise<Report> {
  const { limit = Number.POSITIVE_INFINITY, maxTime } = parseSettings(boundsSchema, options, '');
  const selections = select(options);
  if (!dryRun) requireAcknowledgement(selections);
  const { ledger, onProgress, onOrphans, approve = false } = options;
  const allowance = { left: limit };
  const endAt = maxTime ? performance.now() + maxTime : Number.POSITIVE_INFINITY;
  let placesLeft = selections.filter(({ active }) => active.length > 0).length;

  const reports: BindingReport[] = [];
  for (const { place, active, skipped } of selections) {
    const blank = { store: place.name, ...noCounts() };
    reports.push(...skipped.map(({ id }) => ({ id, status: 'read_only' as const, ...blank })));
    const [first, ...others] = active;
    if (!first) continue;

    // Each place gets its share of the time that is left, so that a large one cannot starve the rest.
    const share = (endAt - performance.now()) / placesLeft--;
    const timeUp = new AbortController();
    const timer = share < LONGEST_TIMER ? setTimeout(() => timeUp.abort(), Math.max(0, share)) : undefined;
    const signal = AbortSignal.any([timeUp.signal, ...(options.signal ? [options.signal] : [])]);
    const store = storeOf(place, { ...options, signal });
    const report = await runPass(ledger, place, store, {
      id: first.id,
      dryRun,
      approve,
      allowance,
      onProgress,
      onOrphans,
      crewFor,
    });
    clearTimeout(timer);

    const { status, fence, hold, error } = report;
    const outcome = {
      status,
      sharedWith: first.id,
      ...(fence && { fence }),
      ...(hold && { hold }),
      ...(error && { error }),
    };
    reports.push(report, ...others.map(({ id }) => ({ id, ...outcome, ...blank })));
  }
  const order = options.bindings.map(({ id }) => id.trim());
  return reportOf(
    reports.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id)),
    dryRun,
  );
}
