import type { Host } from './host.js';
import { MINUTE, type Scheduler, SECOND } from './scheduler.js';

const [LOCK_TIMEOUT, IDLE_TIMEOUT] = [15 * SECOND, 10 * MINUTE];

export interface Session {
  host: Host;
}

/** The place's advisory lock. A session that has lost it has lost its transaction too. */
export class Lock {
  holder: Session | undefined;
  #waiting: { session: Session; answer: (granted: boolean) => void }[] = [];

  constructor(readonly clock: Scheduler) {}

  acquire(session: Session): Promise<boolean> {
    return new Promise((answer) => {
      this.#waiting.push({ session, answer });
      if (!this.holder) return this.#grant();
      this.clock.after(LOCK_TIMEOUT, () => {
        this.#waiting = this.#waiting.filter((waiter) => waiter.session !== session);
        answer(false);
      });
    });
  }

  /** Ends a session, or all of a host's. Without either, everybody's. */
  release(whose?: Session | Host): void {
    const isEnded = (session: Session) => !whose || session === whose || session.host === whose;
    for (const { session, answer } of this.#waiting) if (isEnded(session)) answer(false);
    this.#waiting = this.#waiting.filter(({ session }) => !isEnded(session));
    if (this.holder && isEnded(this.holder)) this.#grant();
  }

  #idle: ReturnType<Scheduler['after']> | undefined;

  #grant(): void {
    if (this.#idle) this.clock.cancel(this.#idle);
    const next = this.#waiting.shift();
    this.holder = next?.session;
    this.#idle = next && this.clock.after(IDLE_TIMEOUT, () => this.release(next.session));
    next?.answer(true);
  }
}
