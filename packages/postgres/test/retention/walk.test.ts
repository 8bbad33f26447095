import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walk } from '../../src/retention/walk.js';

test('successive runs reach every row, keep to maxBatches, and come to an end', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom('due', 'kept'), { maxLength: 30, size: 'max' }),
    fc.integer({ min: 1, max: 6 }),
    async (rows, maxBatches) => {
      let looked = 0;
      const step = async ({ from = [0] }) => {
        const [at, next] = [...rows.keys()].filter((index) => index >= from[0] && rows[index] !== 'gone');
        const deleted = Number(rows[at] === 'due');
        if (deleted) rows[at] = 'gone';
        if (deleted || next !== undefined) looked++;
        return { deleted, next: next === undefined ? undefined : { from: [next] } };
      };
      let [resume, runs] = [undefined, 0];
      do {
        looked = 0;
        resume = await walk(
          { step, isBeyond: async (one, other) => one.from?.[0] > other.from?.[0] },
          maxBatches,
          resume,
        );
        expect(looked).toBeLessThanOrEqual(maxBatches);
        expect(++runs).toBeLessThanOrEqual(rows.length + 1);
      } while (resume);
      expect(rows).not.toContain('due');
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 2000 });
});
