import { endingOf } from '../ending.js';
import { SweepfenceError, superseded } from '../errors.js';
import type { FenceLedger } from '../ledger.js';
import type { Place } from '../place.js';
import { type BindingReport, type Report, reportOf } from '../report.js';
import { type CollectorOptions, requireAcknowledgement, select, storeOf } from '../selection.js';
import type { Store } from '../store.js';
import { type Chain, isCurrent, type ListedChain } from './chain.js';
import { epochOfName } from './claim-object.js';
import { decide, isContested, objectionEpochs } from './decide.js';
import { CHECK_LIFETIME, Fence } from './fence.js';
import { intentOf } from './intent.js';
import { nextPause } from './pause.js';
import { probeStore } from './probe.js';
import { type FenceRow, isSameRun, type Server } from './row.js';

export interface TakeoverOptions extends CollectorOptions {
  acknowledgePreviousOwnerGone: boolean;
  /** The `fenceEpoch` of the refusal. Needed wherever a claim exists, so that a takeover cannot live in a script. */
  epoch?: number | undefined;
}

export interface TakeoverReport extends Pick<BindingReport, 'id' | 'store' | 'status' | 'fence' | 'error'> {
  /** The epoch that this database now holds. */
  epoch?: number;
  marksCleared?: boolean;
}

/** Claims each place for this database, whoever holds it. Once it returns, the old owner starts no delete. */
export async function takeover(options: TakeoverOptions): Promise<Report<TakeoverReport>> {
  if (options.acknowledgePreviousOwnerGone !== true) {
    throw new SweepfenceError(
      'bad_usage',
      'A takeover lets this database delete every file that it does not reference. If no other database uses them, ' +
        'pass --acknowledge-previous-owner-gone.',
    );
  }
  const selections = select(options);
  requireAcknowledgement(selections);
  const reports: TakeoverReport[] = [];
  for (const { place, active, skipped } of selections) {
    if (active.length) {
      const outcome = await options.ledger
        .open(place, options.signal)
        .then(({ fence }) => takeOverPlace(fence, storeOf(place, options), place, options.epoch))
        .catch((error: unknown) => endingOf(error));
      reports.push(...active.map(({ id }) => ({ id, store: place.name, ...outcome })));
    }
    reports.push(...skipped.map(({ id }) => ({ id, store: place.name, status: 'read_only' as const })));
  }
  return reportOf(reports, false);
}

async function takeOverPlace(
  ledger: FenceLedger,
  store: Store,
  place: Place,
  named: number | undefined,
): Promise<Omit<TakeoverReport, 'id' | 'store'>> {
  const fence = new Fence(ledger, store, place);
  requireEpoch(await fence.folder.read(), named);
  const probed = await probeStore(store, fence.folder.prefix);

  const { intent, first, held } = await ledger.locked(async (transaction) => {
    const { row, server } = transaction;
    const chain = await fence.folder.read();
    requireEpoch(chain, named);
    // The intent forgets where this database forked from the holder. Should the claim fail, only this stops a copy.
    const decision = decide(row, chain, server);
    await transaction.requireLock();
    for (const epoch of decision.action === 'refuse' ? objectionEpochs(decision.cause, row) : [])
      await fence.folder.object(epoch);
    const first = !row && chain.entries.length === 0;
    const held = !!row && holdsBeyondDoubt(row, chain, server, place.grace);
    const next = intentOf(transaction, chain, {
      token: store.runtime.token(),
      breaks: first ? [0] : [],
      pause: null,
      traits: { ...probed, probedAt: server.now },
    });
    await transaction.save(next);
    if (!held) await transaction.forgetMarks();
    return { intent: next, first, held };
  });

  const mend = async ({ entries }: ListedChain): Promise<ListedChain> => {
    const stale = entries.filter(
      (entry) => !(isCurrent(entry) && epochOfName(fence.folder.nameOf(entry)) === intent.epoch),
    );
    await store.purge(stale);
    return fence.folder.read();
  };
  if (!(await fence.fulfil(intent, mend))) throw superseded();
  // Also where we held the claim, as we may have had it for only a moment.
  // The margin covers a timer that fires early, and a clock that runs a little slow on the old owner's host.
  if (!first) await store.runtime.sleep(CHECK_LIFETIME + 50, store.signal);
  return { status: 'complete', epoch: intent.epoch, marksCleared: !first && !held };
}

/**
 * Only then are the marks known to be the live database's. A copy has the same token but another server run, and one
 * that claimed first is pausing or contested. With no grace, a new mark would protect nothing.
 */
function holdsBeyondDoubt(row: FenceRow, chain: Chain, server: Server, grace: number): boolean {
  const isInDoubt = grace > 0 && (nextPause(row, server, grace) !== null || isContested(row.breaks, chain));
  return row.token === chain.claim?.token && isSameRun(row, server) && !isInDoubt;
}

function requireEpoch({ epoch }: Chain, named: number | undefined): void {
  if (epoch === 0 || epoch === named) return;
  throw new SweepfenceError(
    'bad_usage',
    named === undefined
      ? 'This folder is claimed. Pass --epoch with the epoch that the refusal, or `sweepfence status`, showed.'
      : `The fence is not at epoch ${named}. If it has moved, its owner is still running: see \`sweepfence status\`.`,
  );
}
