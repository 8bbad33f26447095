export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
export const START = Date.UTC(2030, 0, 1);

interface Timer {
  at: number;
  run: () => void;
}

/** Virtual time. It runs one timer, lets every promise that can settle do so, and only then takes the next. */
export class Scheduler {
  now = START;
  /** The next is last. Few are ever pending, so a sorted array beats a heap. */
  readonly #timers: Timer[] = [];

  after(delay: number, run: () => void): Timer {
    const timer = { at: this.now + Math.max(0, Math.ceil(delay)), run };
    const timers = this.#timers;
    let index = timers.length;
    for (; index > 0 && timers[index - 1].at <= timer.at; index--) timers[index] = timers[index - 1];
    timers[index] = timer;
    return timer;
  }

  cancel(timer: Timer): void {
    const index = this.#timers.lastIndexOf(timer);
    if (index >= 0) this.#timers.splice(index, 1);
  }

  sleep(delay: number): Promise<void> {
    return new Promise((resolve) => this.after(delay, resolve));
  }

  /** Waits for the work, but no longer than this. */
  within(delay: number, work: Promise<unknown>): Promise<unknown> {
    return Promise.race([work, this.sleep(delay)]);
  }

  /**
   * Core sets request deadlines with the global timer, so that is virtual too. No real timer can be set or fire
   * meanwhile: the loop never returns to the event loop.
   */
  async runUntil(isDone: () => boolean): Promise<void> {
    const real = { setTimeout, clearTimeout };
    await Promise.resolve();
    Object.assign(globalThis, {
      setTimeout: (run: () => void, delay: number) => this.after(delay, run),
      clearTimeout: (timer: Timer) => this.cancel(timer),
    });
    try {
      for (let steps = 0; ; steps++) {
        // A tick that is queued from a microtask runs once no microtask is left.
        await new Promise((resolve) => process.nextTick(resolve));
        if (isDone()) return;
        const timer = this.#timers.pop();
        if (!timer || steps > 2_000_000) throw new Error(timer ? 'The schedule never ends.' : 'All are waiting.');
        this.now = timer.at;
        timer.run();
      }
    } finally {
      Object.assign(globalThis, real);
    }
  }
}
