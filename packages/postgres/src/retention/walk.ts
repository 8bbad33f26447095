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
  const advance = async (start: Cursor, reserve = 0): Promise<Cursor | undefined> => {
    let cursor: Cursor | undefined = start;
    let doubtful = true;
    while (cursor && left > reserve) {
      const { deleted, next }: Step = await run(cursor, doubtful);
      if (deleted > 0 || next) left--;
      [cursor, doubtful] = [next, deleted === 0];
      if (doubtful && reserve > 0) break;
    }
    return cursor;
  };
  if (!resume) return advance({});
  const front = await advance({}, Math.ceil(maxBatches / 2));
  return front && ((await advance(resume)) ?? (left > 0 ? advance(front) : undefined));
}
