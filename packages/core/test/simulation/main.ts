import { parseArgs } from 'node:util';
import { z } from 'zod';
import { simulate, simulateMany } from './simulate.js';

const { values } = parseArgs({
  options: { seed: { type: 'string' }, from: { type: 'string' }, count: { type: 'string' } },
});
const whole = z.coerce.number().int().min(1);
const { seed, from, count } = z
  .object({ seed: whole.optional(), from: whole.default(1), count: whole.default(100_000) })
  .parse(values);

if (seed) {
  const { trace, failure } = await simulate(seed, { tracing: true });
  console.log(trace!.join('\n'));
  process.exitCode = failure ? 1 : 0;
} else {
  const counts = new Map<string, number>();
  for (let done = 0; done < count; done += 1000) {
    const size = Math.min(1000, count - done);
    await simulateMany(from + done, size, counts);
    console.error(`${done + size} of ${count} schedules kept every promise.`);
  }
  for (const [situation, times] of [...counts].sort()) console.log(`${String(times).padStart(7)}  ${situation}`);
}
