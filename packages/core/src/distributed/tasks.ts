import pMap from 'p-map';
import { hasCode } from '../errors.js';
import type { Part } from '../ledger.js';
import type { KeyRange } from '../listing/range.js';
import { listInOrder } from '../pass/list.js';
import { type Orphan, packOrphans, unpackOrphans } from '../pass/orphan.js';
import type { Pass } from '../pass/pass.js';
import type { SavedPage } from '../pass/survey.js';
import { noTally } from '../pass/tally.js';
import { Waves } from '../pass/waves.js';
import type { Store } from '../store.js';
import { without } from './ranges.js';
import { looseTally, receiptPart } from './receipts.js';
import type { ListTask, Share, SweepTask, Task } from './shares.js';
import type { Terms } from './terms.js';

export interface Workplace {
  readonly pass: Pass;
  /** The coordinator's. */
  readonly passId: string;
  readonly share: Share;
  readonly terms: Terms;
  /** It stops sooner than the pass's, which leaves time to delete what was found. */
  readonly listingStore: Store;
  /** True once for each time that the queue is seen to be empty. */
  readonly wantsSurplus: () => boolean;
  /** Running out of time is no fault. */
  readonly untilTimeUp: (work: Promise<void>) => Promise<void>;
  readonly fail: (error: unknown) => void;
}

interface Leftover {
  rest: Task[];
  progressed: boolean;
}

/** Lists the part of the share that has no saved page. */
export async function listShare(workplace: Workplace, task: ListTask): Promise<Leftover> {
  const { pass, share, terms, untilTimeUp } = workplace;
  const unlisted = async (ranges: readonly KeyRange[]): Promise<KeyRange[]> => {
    const pages = await share.pagesIn(ranges);
    return without(
      ranges,
      pages.map(({ key, body }) => ({ after: key, through: (JSON.parse(body) as SavedPage).through })),
    );
  };
  let ranges = await unlisted(task.ranges);
  // Until a split is saved the share still covers what was given away, so a kill loses no range.
  let splitting = Promise.resolve();
  const onSurplus = (surplus: readonly KeyRange[]): boolean => {
    if (!workplace.wantsSurplus()) return false;
    const kept = (ranges = without(ranges, surplus));
    splitting = splitting.then(() => share.split({ ...task, ranges: kept }, { ...task, ranges: surplus }));
    splitting.catch(workplace.fail);
    return true;
  };

  const waves = new Waves(pass);
  try {
    const ready = async (): Promise<Terms['early']> => terms.early;
    await untilTimeUp(listInOrder(pass, { ranges, waves, ready, onSurplus, store: workplace.listingStore }));
    // Left for the judgement, each of these would need a request to be seen again.
    await untilTimeUp(waves.drain());
  } finally {
    await Promise.allSettled([waves.stop(), splitting]);
  }
  await splitting;
  ranges = await unlisted(ranges);
  return { rest: ranges.length > 0 ? [{ ...task, ranges }] : [], progressed: pass.tally.pages > 0 };
}

/** Deletes the orphans of those parts that are still there. */
export async function sweepShare(workplace: Workplace, task: SweepTask): Promise<Leftover> {
  const { pass, share } = workplace;
  const unsure = new Set<string>();
  const waves = new Waves(pass, { alwaysLook: task.alwaysLook, unsure });
  const sweep = async (): Promise<void> => {
    for (const { kind, key, body, count } of await withoutGone(workplace, await share.parts(task.parts), unsure)) {
      await waves.offer({ name: { kind, key }, due: body, count, tally: noTally() });
    }
    await waves.drain();
  };
  await workplace.untilTimeUp(sweep()).finally(() => waves.stop().catch(() => {}));

  const left = (await share.parts(task.parts)).map(({ kind, key }) => ({ kind, key }));
  const halves = [left.slice(0, left.length >> 1), left.slice(left.length >> 1)];
  return {
    rest: halves.filter((parts) => parts.length > 0).map((parts) => ({ ...task, parts })),
    progressed: left.length < task.parts.length || pass.tally.deleted > 0,
  };
}

/**
 * A worker that was cut off in mid-wave has deleted orphans that are still in their parts. They would now count as
 * changed. The log knows which went, and for a round that was never settled, the store does.
 * Those that are still there join `unsure`, since that worker's request may yet land.
 */
async function withoutGone(
  { pass, passId, share, terms }: Workplace,
  parts: Part[],
  unsure: Set<string>,
): Promise<(Part & { count: number })[]> {
  const opened = parts.map((part) => ({ part, orphans: unpackOrphans(part.body, pass.id) }));
  const all = opened.flatMap(({ orphans }) => orphans);
  const condemned = await share.condemned(
    all.map(({ key }) => key),
    terms.unreported,
  );
  const gone = new Set<Orphan>();
  const tally = noTally();
  const examine = async (orphan: Orphan): Promise<void> => {
    // `stat` cannot show a key that has only old versions, so that one is simply deleted again.
    const went = condemned.get(orphan.key) || (orphan.history?.currentSize !== null && (await isAbsent(pass, orphan)));
    if (!went) return void unsure.add(orphan.key);
    gone.add(orphan);
    tally.due++;
    tally.dueBytes += orphan.size;
  };
  await pMap(
    all.filter(({ key }) => condemned.has(key)),
    examine,
    { concurrency: pass.place.concurrency },
  );

  const narrowed = opened.map(({ part, orphans }) => {
    const left = orphans.filter((orphan) => !gone.has(orphan));
    return { ...part, body: packOrphans(left, pass.id), count: left.length };
  });
  if (gone.size > 0) {
    const receipt = { pass: passId, deleted: tally.due, deletedBytes: tally.dueBytes, failed: 0, failures: [] };
    await pass.ledger.scan.put([...narrowed, looseTally(pass, tally), receiptPart(pass, receipt)]);
  }
  return narrowed;
}

/** The sweep reports a key that the store will not describe. */
function isAbsent({ store }: Pass, { key }: Orphan): Promise<boolean> {
  return store.stat(key).then(
    (current) => current === null,
    (error: unknown) => (hasCode(error, 'bad_key') ? false : Promise.reject(error)),
  );
}
