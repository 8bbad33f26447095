import { SweepfenceError } from '../../src/index.js';
import type { Runtime } from '../../src/internal.js';
import { LATEST_DELETE } from './assumptions.js';
import type { Database } from './database.js';
import { MINUTE, SECOND } from './scheduler.js';
import { TAKEOVER_ODDS, THEMES, type Theme } from './themes.js';
import type { World } from './world.js';

const NEVER = () => new Promise<never>(() => {});

type Side = 'store' | 'database';

/** One process, which runs one command. Whatever it does to the store or the database goes through `effect`. */
export class Host {
  readonly name: string;
  readonly startedAt: number;
  readonly runtime: Runtime;
  readonly killed: Promise<undefined>;
  ended = false;
  #isDead = false;
  /** An effect that hangs for as long as an interlude lasts, however often core tries it again. */
  #outage: { name: string; over: Promise<unknown> } | undefined;
  #onKilled!: (nothing: undefined) => void;

  constructor(
    readonly world: World,
    readonly database: Database,
    readonly command: 'collect' | 'takeover',
    readonly faulty: boolean,
  ) {
    const { clock, random } = world;
    this.name = `${database.name} ${command}${world.serial()}`;
    this.startedAt = clock.now;
    this.killed = new Promise((resolve) => (this.#onKilled = resolve));
    this.runtime = {
      elapsed: () => clock.now - this.startedAt,
      sleep: (delay, signal) => clock.sleep(delay).then(() => signal?.throwIfAborted()),
      token: () => random.token(),
    };
  }

  /** `apply` is atomic. Time passes, and a fault may strike, both before and after it. */
  async effect<Result>(side: Side, name: string, apply: () => Result, detail?: (result: Result) => string) {
    const { world, database } = this;
    if (this.#isDead) return NEVER();
    const { run } = database;
    const land = () => {
      if (side === 'database' && database.run !== run) throw unavailable(side);
      const result = apply();
      if (world.trace) world.log(this.name, `  ${name} ${detail?.(result) ?? ''}`);
      return result;
    };
    await this.#travel(side, name, land);
    if (name === 'create claim') world.stragglers.shift()?.();
    const result = land();
    await this.#travel(side, name);
    return this.#isDead ? NEVER() : result;
  }

  /** Time in the process itself, as when an SDK waits for a socket. */
  async hesitate(name: string): Promise<void> {
    await this.#travel('store', name);
    if (this.#isDead) await NEVER();
  }

  #travel(side: Side, name: string, land?: () => unknown): Promise<unknown> {
    const { world } = this;
    const { random, settings } = world;
    if (this.#outage?.name === name && name !== 'delete') return this.#outage.over;
    if (this.faulty && world.faultsLeft > 0 && !this.#isDead) {
      const theme: Theme = THEMES[settings.theme];
      const odds = (this.command === 'takeover' ? TAKEOVER_ODDS : theme.odds)[name] ?? theme.otherOdds ?? 0.003;
      if (random.chance(odds)) return this.#fault(side, name, land);
    }
    return world.clock.sleep(random.between(1, 12));
  }

  /** With `land`, the effect is yet to happen. */
  async #fault(side: Side, name: string, land?: () => unknown): Promise<unknown> {
    const { world } = this;
    const { random, clock, settings } = world;
    const kind = random.weighted(settings.faultWeights);
    const when = land ? 'before' : 'after';
    world.faultsLeft--;
    world.saw(`${kind} ${when} a ${side} effect`);
    world.log(this.name, `FAULT: ${kind} ${when} ${name}`);

    const longest = name === 'delete' && land ? LATEST_DELETE : 15 * MINUTE;
    const delay = Math.min(longest, random.between(1, random.pick([200, 8 * SECOND, 2 * MINUTE, 15 * MINUTE])));
    if (kind === 'interlude') {
      const over = clock.within(longest, world.interlude(this.database));
      if (name === 'stat' || (side === 'store' && random.chance(0.5))) this.#outage = { name, over };
      await over;
      this.#outage = undefined;
      return random.chance(0.25) && longest > LATEST_DELETE ? clock.sleep(delay) : undefined;
    }
    if (kind === 'stall') {
      const frozen = side === 'database' && this.command === 'collect' && random.chance(0.25);
      return clock.sleep(frozen ? random.between(0, settings.grace) : delay);
    }
    if (land && (kind === 'late' || (kind === 'kill' && random.chance(0.5)))) {
      const arrive = () => {
        world.log(this.name, `its ${name} arrives late`);
        try {
          land();
          world.saw(`late ${name}`);
        } catch (error) {
          if (!(error instanceof SweepfenceError)) throw error;
        }
      };
      if (name === 'create claim' && kind === 'kill') world.stragglers.push(arrive);
      else clock.after(delay, arrive);
    }
    if (kind === 'kill') {
      this.#isDead = true;
      // Where a whole machine dies, the database notices only at its idle timeout.
      if (random.chance(0.8)) this.database.lock.release(this);
      this.#onKilled(undefined);
      return NEVER();
    }
    // Core retries an unavailable store, and gives up on this at once.
    const isFinal = side === 'store' && land && kind === 'error' && random.chance(0.5);
    throw isFinal ? new SweepfenceError('store_denied', 'Injected.') : unavailable(side);
  }
}

export function unavailable(side: Side): SweepfenceError {
  return new SweepfenceError(`${side}_unavailable`, 'The connection broke.');
}
