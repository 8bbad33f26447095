import { type Ending, endingOf } from '../ending.js';
import { Fence } from '../fence/fence.js';
import { Fenced, type FenceRefusal } from '../fence/refusal.js';
import type { FenceReading } from '../ledger.js';
import type { Pass, PassEvents } from '../pass/pass.js';
import { begin } from '../pass/run.js';
import type { Place } from '../place.js';
import { noCounts, type Report, reportOf } from '../report.js';
import { type CollectorOptions, type Selection, storeOf } from '../selection.js';

/** What each entry of a report starts with. */
export interface Entry extends Ending {
  id: string;
  store: string;
}

/** One entry for each place, under its first binding's id. A fault ends the work on that place alone. */
export async function overPlaces<Findings extends Partial<Ending>>(
  selections: readonly Selection[],
  { signal, dryRun = true }: { signal?: AbortSignal | undefined; dryRun?: boolean },
  work: (place: Place, id: string) => Promise<Findings>,
): Promise<Report<Entry & Partial<Findings>>> {
  const entries: Entry[] = [];
  for (const { place, active, skipped } of selections) {
    const [store, id] = [place.name, active[0]?.id];
    if (id === undefined) entries.push(...skipped.map(({ id }) => ({ id, store, status: 'read_only' as const })));
    else {
      const findings = await work(place, id).catch((error: unknown) => endingOf(error, signal));
      entries.push({ id, store, status: 'complete', ...findings });
    }
  }
  return reportOf(entries as (Entry & Partial<Findings>)[], dryRun);
}

/**
 * Runs `work` on a dry run that has just begun. The fence refuses nothing here, since a database that was restored
 * from a backup is fenced just when these answers are wanted most. Its refusal comes back beside them.
 */
export async function withDryPass<Findings>(
  options: CollectorOptions & Pick<PassEvents, 'onProgress'>,
  place: Place,
  id: string,
  work: (pass: Pass) => Promise<Findings>,
): Promise<Findings & Pick<Ending, 'fence'>> {
  const store = storeOf(place, options);
  const ledger = await options.ledger.open(place, options.signal);
  let refusal: FenceRefusal | undefined;
  class Onlooker extends Fence {
    override inspect(): Promise<FenceReading> {
      return super.inspect({ objecting: false }).catch((error: unknown) => {
        if (!(error instanceof Fenced)) throw error;
        refusal = error.refusal;
        return ledger.fence.read();
      });
    }
  }
  const dryRun = { id, dryRun: true, approve: false, allowance: { left: 0 }, onProgress: options.onProgress };
  const pass = await begin(ledger, new Onlooker(ledger.fence, store, place), place, store, dryRun);
  try {
    return { ...(await work(pass)), ...(refusal && { fence: refusal }) };
  } finally {
    // Scratch space that cannot be dropped now expires by itself.
    const report = { id, store: place.name, status: 'complete', ...noCounts() } as const;
    await pass.ledger.end(report, { keepScan: false }).catch(() => {});
  }
}

export function timeOf(milliseconds: number | null): string | null {
  return milliseconds === null ? null : (new Date(milliseconds).toJSON() as string | null);
}
