import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

/** The time and chance that core's decisions use, so that a simulation can supply its own. */
export interface Runtime {
  /** Milliseconds that never run backwards. Dates come from the database. */
  elapsed(): number;
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
  /** 128 unguessable bits, in hex. */
  token(): string;
}

let lastWall = Date.now();
let lastTick = performance.now();
let elapsed = 0;

export const systemRuntime: Runtime = {
  // The monotonic clock stands still while a machine is suspended, and the wall clock can be set back.
  // Taking the larger step of the two means that a fence check never looks younger than it is.
  elapsed() {
    const [wall, tick] = [Date.now(), performance.now()];
    const [wallStep, tickStep] = [wall - lastWall, tick - lastTick];
    elapsed += wallStep > tickStep + 2 ? wallStep : tickStep;
    [lastWall, lastTick] = [wall, tick];
    return elapsed;
  },
  sleep: (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }),
  token: () => randomBytes(16).toString('hex'),
};
