import type { Database } from './database.js';
import { HOUR, MINUTE, SECOND } from './scheduler.js';
import type { World } from './world.js';

/** One story: a calm start, a stretch in which anything may happen, and a calm end in which every orphan must go. */
export class Schedule {
  readonly #running = new Set<Promise<unknown>>();
  #isCalm = false;

  constructor(readonly world: World) {
    world.interlude = (database) => this.#interlude(database);
  }

  async play(): Promise<void> {
    const { world } = this;
    const { settings, random, clock } = world;
    const { grace } = settings;
    world.application.populate();
    if (settings.established) await this.#establish();

    world.faultsLeft = settings.faults;
    // A handover is hardest while the old owner is deleting, so nothing may come ahead of this pass.
    if (settings.theme === 'handovers') await clock.sleep(grace / 2).then(() => world.operator.pass(world.live));
    for (let step = 0; step < settings.steps; step++) {
      const passFirst = random.chance(step === 0 ? 0.7 : 0.4);
      if (passFirst) this.#track(world.operator.pass(world.live));
      if (!passFirst || random.chance(0.5)) void this.#act(world.live);
      await clock.sleep(random.between(0, random.pick([300, 10 * SECOND, HOUR, grace / 2, grace / 2, 1.2 * grace])));
    }
    this.#isCalm = true;
    while (this.#running.size > 0) await Promise.all(this.#running);
    await this.#calmDown();
  }

  async #establish(): Promise<void> {
    const { operator, live, clock, random, settings } = this.world;
    // It lies idle, and so objects only when the live database is already deleting.
    if (settings.theme === 'rivalSweeps' && random.chance(0.5)) operator.copy(live);
    await operator.pass(live, { faulty: false });
    await clock.sleep(settings.grace * (settings.large ? 1.1 : random.pick([0.6, 0.95, 1.1, 1.1])));
    // So many are held at first, and the next pass approves them.
    if (settings.large) await operator.pass(live, { faulty: false });
    else if (random.chance(0.06)) await this.#restartOften(random.between(3, 4));
  }

  async #restartOften(times: number, isDone = () => false): Promise<void> {
    const { operator, live, clock, settings } = this.world;
    for (let count = 0; count < times && !isDone(); count++) {
      await clock.sleep(settings.grace * 0.4);
      operator.restart(live);
      await operator.pass(live, { faulty: false });
    }
  }

  #track(work: Promise<unknown>): void {
    const tracked = work.finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    this.world.spawn(tracked);
  }

  async #interlude(database: Database): Promise<void> {
    for (let count = this.world.random.between(1, 3); count > 0; count--) await this.#act(database);
  }

  /** Does one thing, by preference to this database, and returns what an interlude is to wait for. */
  #act(near: Database): Promise<unknown> | undefined {
    const { world } = this;
    const { operator, application, random, settings, live, copies } = world;
    if (this.#isCalm) return undefined;
    const awaited = (work: Promise<unknown>) => {
      this.#track(work);
      return work;
    };
    const action = random.weighted(settings.actionWeights);
    switch (action) {
      case 'pass':
        return awaited(operator.pass(live));
      case 'stoppedPass':
        return awaited(operator.pass(live, { stopAfter: random.between(100, 900) }));
      case 'copyPass':
        return copies.length > 0 ? awaited(this.#passes(random.pick(copies))) : undefined;
      case 'takeover':
      case 'restore':
        return awaited(operator[action]());
      case 'lateRestore': {
        // The restored database has made a claim of its own by the time it takes over.
        const copy = operator.copy(live, 'unscrubbed');
        return copy && awaited(operator.pass(copy).then(() => operator.restore()));
      }
      case 'briefUse':
        if (application.stopped) return undefined;
        application.unguardedAttach();
        return awaited(
          world.clock
            .sleep(1)
            .then(() => operator.pass(live))
            .then(() => application.stopped || application.detach()),
        );
      case 'wait':
        return world.clock.sleep(MINUTE + SECOND);
      case 'restart':
        operator.restart(near);
        return random.chance(0.6) ? awaited(operator.pass(near)) : undefined;
      case 'rescue':
      case 'copy': {
        const copy = operator.copy(near);
        if (!copy) return undefined;
        if (!application.stopped && random.chance(0.6)) this.#track(application.attach());
        this.#track(this.#cron(copy));
        // The operator sees in `status` that a copy has claimed, before the live collector does.
        if (action === 'rescue') return awaited(operator.pass(copy).then(() => operator.takeover()));
        return random.chance(0.6) ? awaited(this.#passes(copy)) : undefined;
      }
      default:
        if (!application.stopped) this.#track(Promise.resolve(application[action]()));
        return undefined;
    }
  }

  /** Three in a row prune the epoch that a stalled rival is about to create. */
  async #passes(copy: Database): Promise<void> {
    for (let count = this.world.random.pick([1, 1, 1, 2, 3]); count > 0; count--) {
      if ((await this.world.operator.pass(copy))?.fence) return;
    }
  }

  /** A copy runs the same job, for long enough to outlast a pause and a grace, unless it is plainly fenced. */
  async #cron(copy: Database): Promise<void> {
    const { operator, clock, random, settings } = this.world;
    await clock.sleep(random.between(0, random.pick([SECOND, MINUTE, settings.grace / 2])));
    for (let count = 0; count < 4; count++) {
      if ((await operator.pass(copy))?.fence && random.chance(0.7)) return;
      await clock.sleep(settings.grace * 0.55);
    }
  }

  async #calmDown(): Promise<void> {
    const { world } = this;
    const { operator, application, clock, settings } = world;
    world.faultsLeft = 0;
    for (const arrive of world.stragglers.splice(0)) arrive();
    await clock.sleep(HOUR);
    const { live } = world;
    const isDone = () => application.orphans().length === 0;
    world.copies = [];
    world.log('', 'Faults stop, and the copies are shut down.');
    await clock.sleep(HOUR);
    // Nothing newer than the newest referenced object is ever deleted.
    application.addFile();

    if ((await operator.pass(live))?.fence) await operator.takeover();
    if (settings.restartsForEver) {
      world.saw('a restart before every pass');
      await this.#restartOften(20, isDone);
    }
    // One pass to end a resumed scan, one to mark, one to be held and one to delete.
    for (let count = 0; count < 4 && !settings.restartsForEver && !isDone(); count++) {
      await clock.sleep(Math.max(settings.grace, settings.minAge) + MINUTE);
      await operator.pass(live);
    }
    if (!isDone()) world.fail('once faults stop every orphan goes', application.orphans().slice(0, 5).join(' '));
  }
}
