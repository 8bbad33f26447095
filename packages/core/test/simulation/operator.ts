import { type BindingReport, type CollectOptions, collect, type Report, takeover } from '../../src/index.js';
import { KEPT } from './application.js';
import { LATEST_DELETE } from './assumptions.js';
import { PREFIX } from './bucket.js';
import type { Database } from './database.js';
import { Host } from './host.js';
import { ledgerOf } from './ledger.js';
import { providerOf } from './provider.js';
import { HOUR, MINUTE } from './scheduler.js';
import type { World } from './world.js';

const SCRUBS = { unscrubbed: 2, 'partly scrubbed': 2, scrubbed: 1 };

type Outcome = Pick<BindingReport, 'id' | 'store' | 'status' | 'fence' | 'error' | 'warnings'>;

/** Runs the commands, and copies, restarts and restores databases. */
export class Operator {
  #isTakingOver = false;
  #isAway = false;

  constructor(readonly world: World) {}

  /** Undefined if the process was killed. */
  async #run(host: Host, command: (options: CollectOptions) => Promise<Report<Outcome>>) {
    const { world } = this;
    const { grace, minAge, recheckEvery, concurrency, oddities } = world.settings;
    const binding = {
      id: 'files',
      store: providerOf(host),
      prefix: PREFIX,
      acknowledgeExclusiveNamespace: true,
      references: [{ table: 'files', column: 'key' }],
      keep: oddities ? [KEPT] : [],
      grace: `${grace}ms`,
      minAge: `${minAge}ms`,
      recheckEvery,
      concurrency,
    };
    world.log(host.name, `starts${host.database === world.live ? ' on the live database' : ''}`);
    const running = command({ ledger: ledgerOf(host), bindings: [binding], runtime: host.runtime });
    const report = (await Promise.race([running, host.killed]))?.bindings[0];
    host.ended = true;
    world.log(host.name, `ends ${report?.status ?? 'killed'} ${report?.fence?.cause ?? report?.error?.message ?? ''}`);
    if (report) world.oracle.reported(host, report);
    return report;
  }

  /** Every hold is approved, so that the fence stands alone. */
  async pass(database: Database, { faulty = true, stopAfter = 0 } = {}) {
    const { world } = this;
    const host = new Host(world, database, 'collect', faulty);
    const stop = stopAfter ? new AbortController() : undefined;
    if (stop) world.clock.after(stopAfter, () => stop.abort());
    const report = await this.#run(host, (options) => collect({ ...options, approve: true, signal: stop?.signal }));
    const isHeard = report?.fence ? !faulty : report?.status === 'complete' || report?.status === 'held';
    if (isHeard && database === world.live) world.assumptions.liveHeard(host.startedAt);
    return report;
  }

  /** With the epoch that `status` would show. */
  #takeover(database: Database, faulty: boolean) {
    const { epoch } = this.world.bucket.highestClaim();
    const host = new Host(this.world, database, 'takeover', faulty);
    return this.#run(host, (options) => takeover({ ...options, acknowledgePreviousOwnerGone: true, epoch }));
  }

  /** After a failure the operator may try again at once, or walk away. */
  async takeover(): Promise<void> {
    if (this.#isTakingOver || (this.#isAway && this.world.copies.length > 0)) return;
    this.#isTakingOver = true;
    const { live, random } = this.world;
    while ((await this.#takeover(live, true))?.status !== 'complete' && !(this.#isAway = random.chance(0.6)));
    this.#isTakingOver = false;
  }

  /** Keeps the live collector to its schedule for as long as there are copies. */
  async keepLiveRunning(): Promise<void> {
    const { world } = this;
    const { clock, assumptions } = world;
    while (world.copies.length > 0) {
      const left = assumptions.liveDeadline() - clock.now;
      if (left < 0) world.fail('the simulation itself works', 'the live collector missed its deadline');
      if (left > 2 * HOUR) await clock.sleep(left - 2 * HOUR);
      else await this.pass(world.live, { faulty: false }).then(() => clock.sleep(MINUTE));
    }
  }

  restart(database: Database): void {
    const crash = this.world.random.chance(0.5);
    this.world.log(database.name, crash ? 'crashes' : 'restarts');
    if (crash && database.scratch) this.world.saw('a crash empties scratch space');
    database.restart({ crash });
  }

  copy(source: Database, scrub = this.world.random.weighted(SCRUBS)): Database | undefined {
    const { world } = this;
    const { random, assumptions } = world;
    if (world.copies.length >= 3 || !assumptions.mayCopy(source)) return undefined;
    const kind = random.weighted({ block: 8, template: 1, dump: 1 });
    const copy = source.copy(kind);
    copy.scrubbed ||= scrub !== 'unscrubbed';
    const { references } = copy.tables;
    for (const key of references) {
      if (scrub === 'scrubbed' || (scrub === 'partly scrubbed' && random.chance(0.6))) references.delete(key);
    }
    world.log(copy.name, `is a ${kind} copy of ${source.name}, ${scrub}`);
    world.saw(`a ${kind} copy, ${scrub}`);
    if (source.tables.row?.confirmed === false) world.saw('a copy in mid-claim');
    assumptions.copied(source);
    if (world.copies.push(copy) === 1) world.spawn(this.keepLiveRunning());
    return copy;
  }

  /** A copy becomes the live database, and the old one's collector is left running. It returns with the takeover. */
  async restore(): Promise<void> {
    const { world } = this;
    const { application, clock, random, copies, live } = world;
    if (this.#isTakingOver) return;
    const restored = random.pick(copies.filter(({ scrubbed }) => !scrubbed)) ?? this.copy(live, 'unscrubbed');
    if (!restored) return;
    const since = clock.now;
    world.log(restored.name, 'is to replace the live database');
    this.#isTakingOver = application.stopped = true;
    for (let attempt = 0; (await this.#takeover(restored, attempt < 2))?.status !== 'complete'; attempt++) {
      if (attempt > 1) await clock.sleep(MINUTE);
    }
    clock.after(LATEST_DELETE, () => this.#moveTo(restored, since));
  }

  #moveTo(restored: Database, since: number): void {
    const { world } = this;
    const { application, live: old, bucket } = world;
    const { references } = restored.tables;
    for (const key of references) if (key.startsWith(PREFIX) && !bucket.stat(key)) references.delete(key);
    for (const key of old.tables.references) if (!references.has(key)) world.oracle.detached(key, since);
    world.copies = world.copies.map((copy) => (copy === restored ? old : copy));
    application.moveTo(restored);
    world.assumptions.liveReplaced(since);
    world.log(restored.name, 'is now the live database');
    world.saw('a restore');
    this.#isTakingOver = application.stopped = false;
  }
}
