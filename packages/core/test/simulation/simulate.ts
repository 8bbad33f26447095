import { setImmediate } from 'node:timers/promises';
import { Schedule } from './schedule.js';
import { World } from './world.js';

export async function simulate(seed: number, { tracing = false } = {}): Promise<World> {
  const world = new World(seed, tracing);
  let isOver = false;
  world.spawn(new Schedule(world).play().then(() => (isOver = true)));
  await world.clock
    .runUntil(() => isOver || world.failure !== undefined)
    .catch((error) => world.fail('every command ends', error.stack));
  await setImmediate();
  return world;
}

/** Throws at the first failure, with its trace. Returns in how many schedules each situation arose. */
export async function simulateMany(first: number, count: number, counts = new Map<string, number>()) {
  for (let seed = first; seed < first + count; seed++) {
    const { failure, situations } = await simulate(seed);
    for (const situation of situations) counts.set(situation, (counts.get(situation) ?? 0) + 1);
    if (!failure) continue;
    // The steps inside each command are indented, and only the last of them are shown.
    const { trace } = await simulate(seed, { tracing: true });
    const telling = /^.{38}(\S| {2}(commit|create (claim|objection)|delete))|^\{/;
    const lines = trace!.filter((line, at) => at >= trace!.length - 40 || telling.test(line));
    throw new Error(
      `Seed ${seed} broke "${failure}"\n${lines.join('\n')}\nEvery step of it: npm run simulate -- --seed ${seed}`,
    );
  }
  return counts;
}
