import type { Random } from './random.js';
import { DAY } from './scheduler.js';
import { THEMES, type Theme } from './themes.js';

export type Settings = ReturnType<typeof settingsOf>;

/** Each schedule leaves some things out and overdoes others, which finds more than an even mix of everything. */
export function settingsOf(seed: number, random: Random) {
  const large = seed % 125 === 0;
  const [grace, minAge] = random.pick([
    [7 * DAY, 7 * DAY],
    [7 * DAY, DAY],
    [2 * DAY, 6 * DAY],
  ]);
  const often = (weight: number) => weight * random.pick([0, 1, 1, 3]);
  const theme = large
    ? 'large'
    : random.weighted({
        anything: 2,
        siblings: 2,
        writers: 2,
        rewrites: 2,
        lateDeletes: 1,
        slowLife: 2,
        copies: 2,
        forks: 3,
        duels: 2,
        rivalSweeps: 1,
        handovers: 2,
      });
  return {
    theme,
    large,
    grace,
    minAge,
    orphans: large ? random.between(1200, 1600) : random.between(3, 7),
    /** Whether earlier passes have claimed and marked, so that deletes are near. */
    established: large || random.chance(0.85),
    /** Whether some objects are in use although no reference names them exactly. */
    oddities: random.chance(0.1),
    recheckEvery: random.pick(large || theme === 'rewrites' ? [25, 100, 1000] : [1, 2, 3, 1000]),
    concurrency: random.pick([1, 4, 32]),
    deleteBatch: random.pick(large ? [100, 1000] : [1, 2, 1000]),
    pageSize: large ? random.pick([150, 400]) : random.pick([4, 1000, 1000, 1000]),
    fencePageSize: random.chance(0.1) ? 2 : 1000,
    ordered: large || random.chance(0.85),
    conditionalDelete: random.weighted({ honoured: 5, absent: 2, ignored: 1 }),
    /** As with an ETag: the same bytes, written again, have the same version. */
    contentVersions: random.chance(0.3),
    restartsForEver: !large && random.chance(0.04),
    steps: theme === 'slowLife' ? 12 : random.between(2, 6),
    faults: random.between(2, 8),
    faultWeights: { interlude: 4, error: often(1), late: often(1), stall: often(1), kill: often(1) },
    actionWeights: Object.fromEntries(
      Object.entries(THEMES[theme].actions).map(([action, weight]) => [action, weight * random.pick([0.2, 1, 1, 3])]),
    ) as Theme['actions'],
  };
}
