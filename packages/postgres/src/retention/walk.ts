import type { Cursor, Step } from './scan.js';

/** Runs one batch. `doubtful` asks it first to see whether any old row is left. */
export type RunBatch = (cursor: Cursor, doubtful: boolean) => Promise<Step>;

/**
 * Spends a run's batches, and returns where the next run should resume.
 * Rows fall due at the start of the index, so that comes first, for as long as it yields any. At least half of the
 * batches go on from `resume`, so that neither protected rows nor busy streams keep the rest from ever being reached.
 */
export async function walk(run: RunBatch, maxBatches: number, resume?: Cursor): Promise<Cursor | undefined> {
  let left = maxBatches;
  let barren = false;
  const advance = async (start: Cursor, goOn: () => boolean): Promise<Cursor | undefined> => {
    let cursor: Cursor | undefined = start;
    barren = false;
    while (cursor && left > 0 && goOn()) {
      const { deleted, next }: Step = await run(cursor, barren || cursor === start);
      if (deleted > 0 || next) left--;
      [cursor, barren] = [next, deleted === 0];
    }
    return cursor;
  };
  if (!resume) return advance({}, () => true);
  const front = await advance({}, () => !barren && left > Math.ceil(maxBatches / 2));
  const rest = front && (await advance(resume, () => true));
  if (!front || rest) return rest;
  // The walk is complete. Batches that are left go to the start again, but not over rows that must stay.
  const again = left > 0 ? await advance(front, () => !barren) : undefined;
  return barren ? undefined : again;
}
