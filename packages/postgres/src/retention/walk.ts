import type { Cursor, Step } from './scan.js';

export interface Walker {
  /** Runs one batch. `doubtful` asks it first to see whether any old row is left. */
  step(cursor: Cursor, doubtful: boolean): Promise<Step>;
  isBeyond(cursor: Cursor, other: Cursor): Promise<boolean>;
}

/**
 * Spends a run's batches, and returns where the next run should resume.
 * Rows fall due at the start of the index, so that comes first, for as long as it yields any. At least half of the
 * batches go on from `resume`, so that neither protected rows nor busy streams keep the rest from ever being reached.
 */
export async function walk(walker: Walker, maxBatches: number, resume?: Cursor): Promise<Cursor | undefined> {
  let left = maxBatches;
  let barren = false;
  const advance = async (start: Cursor, goOn: () => boolean): Promise<Cursor | undefined> => {
    let cursor: Cursor | undefined = start;
    barren = false;
    while (cursor && left > 0 && goOn()) {
      const { deleted, next }: Step = await walker.step(cursor, barren || cursor === start);
      if (deleted > 0 || next) left--;
      [cursor, barren] = [next, deleted === 0];
    }
    return cursor;
  };
  if (!resume) return advance({}, () => true);
  const front = await advance({}, () => !barren && left > Math.ceil(maxBatches / 2));
  if (!front) return undefined;
  // Going back would step over every row that this run has just deleted.
  if (await walker.isBeyond(front, resume)) return advance(front, () => true);
  const rest = await advance(resume, () => true);
  if (rest) return rest;
  // The walk is complete. Batches that are left go to the start again, but not over rows that must stay.
  const again = left > 0 ? await advance(front, () => !barren) : undefined;
  return barren ? undefined : again;
}
