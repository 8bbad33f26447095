import type { Database } from './database.js';
import type { Host } from './host.js';
import { MINUTE, SECOND } from './scheduler.js';
import type { World } from './world.js';

/** A delete that has been sent lands within its 30 s deadline and one minute more, or never. */
export const LATEST_DELETE = 89 * SECOND;

/**
 * The limits of Sweepfence's promise. Schedules stay within these, and the oracle makes no excuse for a loss.
 * Two more are in `Operator`: only the live database, or the restore that replaces it, is told to take over; and the
 * application starts on a restore only once that takeover has returned and the deletes under way have landed.
 */
export class Assumptions {
  /** When the last pass began in which the live database claimed, or had its say against another's claim. */
  #heardAt = 0;
  #shortPauseCopiedAt = 0;
  #exposedUntil = 0;
  readonly #seenAt = new Map<string, number>();
  readonly #sentAt = new Map<string, number>();
  readonly #rechecks = new Map<string, Host[]>();

  constructor(readonly world: World) {}

  /** 1. The live collector runs at least twice per grace. It need not while there is no copy. */
  liveDeadline(): number {
    return this.#heardAt + this.world.settings.grace / 2;
  }

  liveHeard(since: number): void {
    this.#heardAt = Math.max(this.#heardAt, since);
    if (this.#exposedUntil === Infinity && since > this.#shortPauseCopiedAt) {
      this.#exposedUntil = this.world.clock.now + 5 * SECOND + LATEST_DELETE;
    }
  }

  /** What the replaced database has said since then does not count for the new one. */
  liveReplaced(since: number): void {
    this.#heardAt = Math.min(this.#heardAt, since);
  }

  /**
   * 2. A copy that is taken as a long run of pauses ends gets less than a whole pause. So the application uses no old
   * orphan just then: neither one that the copy has a mark for, nor any until the live collector has run again.
   */
  mayCopy(source: Database): boolean {
    if (!this.#endsLongRunOfPauses(source)) return true;
    const { application, bucket } = this.world;
    return ![...source.tables.marks.values()].some(
      ({ key, writtenAt }) =>
        application.need(key) && !source.isVoided(key) && bucket.stat(key)?.writtenAt === writtenAt,
    );
  }

  copied(source: Database): void {
    const { copies, clock } = this.world;
    if (copies.length === 0) this.#heardAt = clock.now;
    if (!this.#endsLongRunOfPauses(source)) return;
    this.world.saw('a copy as a long run of pauses ends');
    [this.#shortPauseCopiedAt, this.#exposedUntil] = [clock.now, Infinity];
  }

  mayUseOldOrphans(): boolean {
    return this.world.clock.now > this.#exposedUntil;
  }

  #endsLongRunOfPauses({ tables: { row } }: Database): boolean {
    const half = this.world.settings.grace / 2;
    if (!row?.pause) return false;
    const { firstBreakAt, lastBreakAt } = row.pause;
    return this.world.clock.now < lastBreakAt + half && lastBreakAt > firstBreakAt + half;
  }

  /** 3. Without a write intent, an upload is attached within `minAge`. */
  longestUpload(): number {
    return this.world.settings.minAge - MINUTE;
  }

  /** 4. Without the guard, no row attaches an orphan between a pass's recheck of it and the delete. */
  mayAttachUnguarded(key: string): boolean {
    return !this.#isInFlight(key) && !this.#rechecks.get(key)?.some((host) => !host.ended);
  }

  /** 5. Without a write intent or a pin that can tell, no orphan is rewritten in the minute after a pass looked at it. */
  mayRewrite(key: string, sameVersion: boolean): boolean {
    const { settings, clock } = this.world;
    if (settings.conditionalDelete === 'honoured' && !sameVersion) return true;
    return !this.#isInFlight(key) && clock.now > (this.#seenAt.get(key) ?? 0) + MINUTE;
  }

  #isInFlight(key: string): boolean {
    return this.world.clock.now <= (this.#sentAt.get(key) ?? 0) + LATEST_DELETE;
  }

  seen(objects: readonly { key: string }[]): void {
    for (const { key } of objects) this.#seenAt.set(key, this.world.clock.now);
  }

  deleteStarted(objects: readonly { key: string }[]): void {
    for (const { key } of objects) this.#sentAt.set(key, this.world.clock.now);
  }

  rechecked(host: Host, keys: readonly string[]): void {
    for (const key of keys) this.#rechecks.set(key, [...(this.#rechecks.get(key) ?? []), host]);
  }
}
