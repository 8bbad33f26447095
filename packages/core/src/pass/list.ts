import { Disorder, listRanges, type SharedListing } from '../listing/list-ranges.js';
import type { KeyRange, RangePage } from '../listing/range.js';
import type { Store } from '../store.js';
import { type EarlyRules, earlyRules, earlyTest } from './early.js';
import type { Pass } from './pass.js';
import { listThroughSpool, needsSpool } from './spool.js';
import { type SavedPage, surveyor } from './survey.js';
import { addTally, noTally, type Tally } from './tally.js';
import { Waves } from './waves.js';

/** Adds up what earlier passes saved of this scan, and returns the ranges that are still to list. */
export async function resumeScan(pass: Pass): Promise<KeyRange[]> {
  const gaps: KeyRange[] = [];
  let reached: string | null = '';
  for await (const parts of pass.ledger.scan.read('page')) {
    for (const { key: after, body } of parts) {
      const { through, tally } = JSON.parse(body) as SavedPage;
      if (reached !== null && after !== reached) gaps.push({ after: reached, through: after });
      reached = through;
      addTally(pass.tally, tally);
    }
  }
  for await (const parts of pass.ledger.scan.read('tally')) {
    for (const { body } of parts) addTally(pass.tally, JSON.parse(body) as Tally);
  }
  return reached === null ? gaps : [...gaps, { after: reached, through: null }];
}

/** Returns once every range is listed, matched and saved. */
export async function listAndMatch(pass: Pass, ranges: readonly KeyRange[]): Promise<void> {
  const { ledger } = pass;
  // The first pages are fetched while the database copies the references.
  const staging = ledger.scan.stageReferences();
  const preparing = [staging, earlyRules(pass, staging)] as const;
  const prepared = Promise.allSettled(preparing);
  const ready = async (): Promise<EarlyRules | null> => (await Promise.all(preparing))[1];
  const waves = new Waves(pass);
  const spool = (after: string): Promise<void> =>
    listThroughSpool(
      pass,
      after,
      pageHandler(pass, waves, () => ready().then(() => null)),
    );

  try {
    if (await needsSpool(pass)) return await spool(ranges[0]?.after ?? '');
    if (pass.crew) return await pass.crew.list(ranges, await ready());
    await listInOrder(pass, { ranges, waves, ready }).finally(() => waves.stop());
  } catch (error) {
    if (!(error instanceof Disorder)) throw error;
    // Pages that looked right may have had holes. Met on every pass, those would drop the same marks each time.
    pass.memory = { ...pass.memory, disordered: true };
    if (pass.check) await ledger.remember(pass.memory);
    await ledger.scan.removeParts();
    const { deleted, deletedBytes, failed } = pass.tally;
    pass.tally = { ...noTally(), deleted, deletedBytes, failed };
    await spool('');
  } finally {
    await prepared;
  }
}

/** Resolves once the references are staged. */
type Ready = () => Promise<EarlyRules | null>;

interface RangeWork extends Pick<SharedListing, 'ranges' | 'onSurplus'> {
  /** Gets the orphans that may go early. */
  readonly waves: Waves;
  readonly ready: Ready;
  /** For a listing that is to stop sooner than its deletes. */
  readonly store?: Store;
}

/** The work on key ranges, for a whole pass or for one worker's share of it. */
export function listInOrder(pass: Pass, { waves, ready, store = pass.store, ...listing }: RangeWork): Promise<void> {
  const { prefix, purgeVersions: versions, concurrency } = pass.place;
  return listRanges(store, { ...listing, prefix, versions, concurrency, onPage: pageHandler(pass, waves, ready) });
}

function pageHandler(pass: Pass, waves: Waves, ready: Ready): (page: RangePage) => Promise<void> {
  let survey: ReturnType<typeof surveyor> | undefined;
  return async (page) => {
    const rules = await ready();
    await (survey ??= surveyor(pass, rules && earlyTest(pass, rules), waves))(page);
  };
}
