import { Application } from './application.js';
import { Assumptions } from './assumptions.js';
import { Bucket } from './bucket.js';
import { Database } from './database.js';
import { Operator } from './operator.js';
import { Oracle } from './oracle.js';
import { Random } from './random.js';
import { DAY, Scheduler, START } from './scheduler.js';
import { type Settings, settingsOf } from './settings.js';

/** All that exists in one schedule. */
export class World {
  readonly clock = new Scheduler();
  readonly random: Random;
  readonly settings: Settings;
  readonly bucket = new Bucket(this);
  readonly application = new Application(this);
  readonly operator = new Operator(this);
  readonly assumptions = new Assumptions(this);
  readonly oracle = new Oracle(this);
  /** The one that the application uses. */
  live: Database;
  copies: Database[] = [];
  faultsLeft = 0;
  /** The last keys that a pass looked at or sent a delete for. The application goes for them. */
  spotlight: string[] = [];
  /** Creates of a claim that are still on their way, and arrive just ahead of the next. */
  readonly stragglers: (() => void)[] = [];
  /** Lets other things happen while a process stands still. */
  interlude = async (_database: Database): Promise<void> => {};
  readonly situations = new Set<string>();
  readonly trace: string[] | undefined;
  failure: string | undefined;
  #serial = 0;

  constructor(seed: number, tracing: boolean) {
    this.random = new Random(seed);
    this.settings = settingsOf(seed, this.random);
    this.trace = tracing ? [JSON.stringify(this.settings)] : undefined;
    this.live = new Database(this, 'db0');
  }

  serial(): number {
    return ++this.#serial;
  }

  log(who: string, what: string): void {
    if (!this.trace || this.failure) return;
    const time = this.clock.now - START;
    const stamp = `day ${String(Math.floor(time / DAY)).padStart(2)} ${new Date(time).toISOString().slice(11, 23)}`;
    this.trace.push(`${stamp}  ${who.padEnd(16)} ${what}`);
  }

  saw(situation: string): void {
    this.situations.add(situation);
  }

  fail(promise: string, detail: string): void {
    this.log('BROKEN', `${promise}: ${detail}`);
    this.failure ??= `${promise}: ${detail}`;
  }

  /** Starts work that nobody waits for. */
  spawn(work: Promise<unknown>): void {
    work.catch((error) => this.fail('the simulation itself works', error.stack));
  }
}
