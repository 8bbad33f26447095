import { Disorder, listRanges } from '../listing/list-ranges.js';
import type { KeyRange, RangePage } from '../listing/range.js';
import { earlyTest } from './early.js';
import type { Pass } from './pass.js';
import { isSpooling, listThroughSpool } from './spool.js';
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
  const { store, place, ledger } = pass;
  const waves = new Waves(pass);
  // The first pages are fetched while the database copies the references.
  const staging = ledger.scan.stageReferences();
  const preparing = [staging, earlyTest(pass, staging)] as const;
  const prepared = Promise.allSettled(preparing);
  const handler = (deleting: boolean): ((page: RangePage) => Promise<void>) => {
    let survey: ReturnType<typeof surveyor> | undefined;
    return async (page) => {
      const [, early] = await Promise.all(preparing);
      await (survey ??= surveyor(pass, deleting ? early : null, waves))(page);
    };
  };

  try {
    if (!pass.traits.orderedListing || (await isSpooling(pass))) {
      return await listThroughSpool(pass, ranges[0]?.after ?? '', handler(false));
    }
    const { prefix, purgeVersions: versions, concurrency } = place;
    await listRanges(store, { prefix, ranges, versions, concurrency, onPage: handler(true) }).finally(() =>
      waves.stop(),
    );
  } catch (error) {
    if (!(error instanceof Disorder)) throw error;
    // Pages that looked right may have had holes.
    await ledger.scan.removeParts();
    const { deleted, deletedBytes, failed } = pass.tally;
    pass.tally = { ...noTally(), deleted, deletedBytes, failed };
    await listThroughSpool(pass, '', handler(false));
  } finally {
    await prepared;
  }
}
