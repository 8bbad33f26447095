import { type BindingReport, type CollectorOptions, type Counts, collect } from '@sweepfence/core';
import type { Place } from '@sweepfence/core/internal';
import type { Job, Outcome, Totals } from './job.js';
import { LONGEST_RETRY, safeInterval } from './timing.js';

/** One pass over one place. */
export function collectJob(options: CollectorOptions, place: Place, bindings: string[], interval: number): Job {
  // A pass that only lists makes no claim and no objection, so a very long one is cut, and goes on under a new claim.
  const longest = Math.max(safeInterval(Number.POSITIVE_INFINITY, place.grace), LONGEST_RETRY);
  const maxTime = Number.isFinite(longest) ? `${longest}ms` : undefined;
  return {
    key: `collect ${place.hash}`,
    name: { kind: 'collect', bindings },
    interval: safeInterval(interval, place.grace),
    place: place.hash,
    async run(signal, onTotals) {
      const began = performance.now();
      const onProgress = (counts: Counts): void => onTotals(totalsOf(counts));
      const { bindings: reports } = await collect({ ...options, only: bindings, maxTime, signal, onProgress });
      const report = reports[0] as BindingReport;
      const { status } = report;
      const cut = signal.aborted || performance.now() - began >= longest;
      return {
        report,
        result: status,
        totals: totalsOf(report),
        succeeded: status === 'complete',
        measured: status === 'complete' || status === 'held' || (status === 'partial' && !cut),
        again: againAfter(report, cut),
      };
    },
  };
}

function totalsOf({ deleted, deletedBytes, failed }: Counts): Totals {
  return { deleted, deletedBytes, failed };
}

function againAfter({ status }: BindingReport, cut: boolean): Outcome['again'] {
  if (status === 'complete') return undefined;
  // A hold waits for a person, and each try lists the whole store.
  if (status === 'held') return LONGEST_RETRY;
  return status === 'partial' && cut ? 0 : 'back_off';
}
