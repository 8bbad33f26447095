import { type Ending, endingOf } from '../ending.js';
import { hasCode, SweepfenceError } from '../errors.js';
import { claimName } from '../fence/claim-object.js';
import { Fence } from '../fence/fence.js';
import { nextPause, pauseEnd } from '../fence/pause.js';
import type { FenceRow } from '../fence/row.js';
import type { Ledger, PlaceLedger } from '../ledger.js';
import { hashOf, type Place } from '../place.js';
import { sourceIdentities } from '../reference-source.js';
import { type BindingReport, noCounts } from '../report.js';
import type { Store } from '../store.js';
import { judge } from './judge.js';
import { listAndMatch, resumeScan } from './list.js';
import { recall } from './memory.js';
import { type Mentions, mentionsIn } from './mentions.js';
import { Pace } from './pace.js';
import type { Crew, Pass, PassEvents, Progress } from './pass.js';
import { countsOf, noTally } from './tally.js';
import { purgeTrash } from './trash.js';

export interface PassOptions extends PassEvents {
  /** The binding under whose id the place is reported. */
  readonly id: string;
  readonly dryRun: boolean;
  readonly approve: boolean;
  readonly allowance: { left: number };
  readonly crewFor?: ((pass: Pass, id: string) => Promise<Crew | undefined>) | undefined;
}

/** One pass over one place: fence, list, match, mark, delete. It reports every fault, and throws none. */
export async function runPass(
  ledger: Ledger,
  place: Place,
  store: Store,
  options: PassOptions,
): Promise<BindingReport> {
  const blank = { id: options.id, store: place.name, status: 'failed', ...noCounts() } as const;
  let fence: Fence | undefined;
  let pass: Pass;
  try {
    options.onProgress?.({ ...blank, phase: 'claiming' });
    const placeLedger = await ledger.open(place, store.signal);
    fence = new Fence(placeLedger.fence, store, place);
    pass = await begin(placeLedger, fence, place, store, options);
  } catch (error) {
    return {
      ...blank,
      ...endingOf(error, store.signal),
      ...(fence?.warnings.length ? { warnings: fence.warnings } : {}),
    };
  }

  let resumed = false;
  let judged = false;
  let keepsVersions: Promise<boolean | undefined> | undefined;
  let ending: Ending;
  try {
    const ranges = await resumeScan(pass);
    resumed = pass.tally.pages > 0;
    pass.crew = await options.crewFor?.(pass, options.id);
    if (ranges.length > 0) await listAndMatch(pass, ranges);
    else await pass.ledger.scan.stageReferences();
    pass.phase = 'judging';
    if (pass.tally.orphaned > 0) keepsVersions = askKeepsVersions(pass);
    const memory = await judge(pass);
    if (pass.check) await pass.ledger.remember(memory);
    judged = true;
    const { tally, notes } = pass;
    if (pass.check && place.trash > 0 && tally.trashed > 0 && !notes.hold && !pass.settling) await purgeTrash(pass);
    ending = { status: notes.hold ? 'held' : tally.failed + tally.kept.over_limit > 0 ? 'partial' : 'complete' };
  } catch (error) {
    // Losing the scan says only that something happened. The fence says what.
    const cause = hasCode(error, 'superseded') ? await pass.check?.().catch((found: unknown) => found) : undefined;
    ending = endingOf(cause ?? error, store.signal);
  }

  await pass.crew?.dismiss({ finished: judged && !pass.notes.hold });
  const report = { ...blank, ...ending, ...findings(pass, await keepsVersions), ...(resumed && { resumed }) };
  // A scan of one page is quicker to list afresh, and a fenced one rests on a claim that is lost.
  const keepScan = !judged && !options.dryRun && pass.tally.pages > 1 && ending.status !== 'fenced';
  return pass.ledger.end(report, { keepScan }).then(
    () => report,
    (error: unknown) => (judged && !report.error ? { ...report, ...endingOf(error) } : report),
  );
}

export async function begin(
  placeLedger: PlaceLedger,
  fence: Fence,
  place: Place,
  store: Store,
  options: PassOptions,
): Promise<Pass> {
  const { id, dryRun, approve, allowance, onProgress, onOrphans } = options;
  if (place.trash > 0 && !place.provider.copy) {
    throw new SweepfenceError('store_unsupported', `${place.name} cannot copy objects, which \`trash\` needs.`);
  }
  // A config that cannot work makes no claim. It must still object, if this database is the one that lost the fence.
  const references = await placeLedger.references().catch(async (error: unknown) => {
    await fence.inspect({ objecting: !dryRun });
    throw error;
  });
  const { row, server } = dryRun
    ? await fence.inspect({ objecting: false })
    : { row: await fence.claim(), server: null };
  const claim = dryRun ? null : row;
  if (claim) await requireOneStore(place, store, fence.folder.prefix + claimName(claim.epoch));
  const pause = server ? nextPause(row, server, place.grace) : (claim as FenceRow).pause;
  const traits = row?.traits ?? place.provider.capabilities;

  const { sources, keep, minAge, grace, purgeVersions } = place;
  const passId = store.runtime.token();
  const fingerprint = hashOf([sources, keep, minAge, grace, purgeVersions, traits.orderedListing]);
  const ledger = await placeLedger.begin({ id: passId, token: claim?.token ?? null, fingerprint });
  const memory = recall(ledger.memory, { sources: sources.flatMap(sourceIdentities), approve, now: ledger.now });
  if (claim) await ledger.remember(memory);
  if (pause) {
    const until = new Date(pauseEnd(pause, grace)).toISOString();
    fence.warnings.push(`The database has restarted or been copied, so nothing is deleted until ${until}.`);
  }

  let mentions: Promise<Mentions> | undefined;
  const pass: Pass = {
    id: passId,
    place,
    store,
    ledger,
    references,
    traits,
    memory,
    allowance,
    pace: new Pace(store, place),
    settling: pause !== null,
    cutoffs: {
      markedThrough: Math.min(ledger.scanStartedAt - grace, ledger.marksSettledThrough),
      writtenThrough: ledger.scanStartedAt - minAge,
    },
    claim,
    check: claim && (() => fence.check(claim)),
    mentions: () =>
      (mentions ??= references.sampleOtherColumns(memory.witnesses).then((samples) => mentionsIn(samples, place))),
    onOrphans: dryRun && onOrphans ? (orphans) => onOrphans(id, orphans) : undefined,
    onProgress() {
      const crew = pass.crew?.status;
      onProgress?.({ id, phase: pass.phase, ...countsOf(pass.tally), ...(crew && { crew }) } satisfies Progress);
    },
    phase: 'listing',
    tally: noTally(),
    notes: { failures: [], warnings: fence.warnings },
  };
  return pass;
}

/** Two servers can each have a bucket of one name. Bindings that share a fence must see the same claim. */
async function requireOneStore(place: Place, store: Store, claimKey: string): Promise<void> {
  for (const { id, store: provider } of place.bindings) {
    if (provider === place.provider || (await store.call((options) => provider.stat(claimKey, options)))) continue;
    const message = `The binding "${id}" reaches another store that is also called ${place.name}. Give its provider a \`location\` of its own.`;
    throw new SweepfenceError('bad_config', message);
  }
}

/** Only a remark depends on this, so a store that will not say is no fault. */
async function askKeepsVersions({ store, place }: Pass): Promise<boolean | undefined> {
  if (place.purgeVersions) return false;
  return store
    .attempt(async (options) => store.provider.keepsVersions?.(options), { stop: store.signal })
    .catch(() => false);
}

function findings({ id, tally, notes, check }: Pass, keepsVersions: boolean | undefined): Partial<BindingReport> {
  const { failures, warnings, ...rest } = notes;
  return {
    ...countsOf(tally),
    ...(check && { pass: id }),
    ...(tally.nextDueAt !== null && { nextDueAt: new Date(tally.nextDueAt).toISOString() }),
    ...(keepsVersions && { keepsVersions }),
    ...(failures.length > 0 && { failures }),
    ...(warnings.length > 0 && { warnings }),
    ...rest,
  };
}
