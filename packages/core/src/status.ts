import { endingOf } from './ending.js';
import { Fence } from './fence/fence.js';
import { nextPause, pauseEnd } from './fence/pause.js';
import type { Overview } from './ledger.js';
import type { Place } from './place.js';
import { type BindingReport, type Report, reportOf } from './report.js';
import { type CollectorOptions, select, storeOf } from './selection.js';

export interface StatusReport extends Pick<BindingReport, 'id' | 'store' | 'fence' | 'error'>, Partial<Overview> {
  /** `held` tells of the last pass, and the others of this moment. */
  status: 'unclaimed' | 'owned' | 'held' | 'fenced' | 'failed' | 'busy' | 'partial';
  readOnly: boolean;
  /** This database's last epoch, or 0. */
  epoch?: number;
  pausedUntil?: string;
}

/** Who holds each place, and how its last pass went. It writes nothing, and lists only the fence. */
export async function status(options: CollectorOptions): Promise<Report<StatusReport>> {
  const reports: StatusReport[] = [];
  for (const { place, active } of select({ ...options, includeReadOnly: true })) {
    const found = await statusOf(place, options);
    reports.push(...active.map(({ id, readOnly }) => ({ id, store: place.name, readOnly, ...found })));
  }
  return reportOf(reports, true);
}

async function statusOf(
  place: Place,
  options: CollectorOptions,
): Promise<Omit<StatusReport, 'id' | 'store' | 'readOnly'>> {
  let overview: Overview | undefined;
  try {
    const ledger = await options.ledger.open(place, options.signal);
    overview = await ledger.overview();
    const { row, server } = await new Fence(ledger.fence, storeOf(place, options), place).inspect({ objecting: false });
    const pause = nextPause(row, server, place.grace);
    return {
      status: !row ? 'unclaimed' : overview.lastPass?.report?.status === 'held' ? 'held' : 'owned',
      epoch: row?.epoch ?? 0,
      ...(pause && { pausedUntil: new Date(pauseEnd(pause, place.grace)).toISOString() }),
      ...overview,
    };
  } catch (error) {
    return { ...(endingOf(error, options.signal) as Pick<StatusReport, 'status'>), ...overview };
  }
}
