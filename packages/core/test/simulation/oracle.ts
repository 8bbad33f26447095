import type { BindingReport, StoredObject, TakeoverReport } from '../../src/index.js';
import type { FenceRow } from '../../src/internal.js';
import { claimEpoch, objectionKey } from './bucket.js';
import type { Database } from './database.js';
import type { Host } from './host.js';
import { MINUTE, SECOND } from './scheduler.js';
import type { World } from './world.js';

/** Stated here again, so that a change to core's own constant shows. */
const CHECK_LIFETIME = 5 * SECOND;

/** What one host was seen to do. */
interface Conduct {
  claim?: FenceRow;
  /** Its last listing of the fence, and whether the row was read after it, which makes it a check. */
  listing?: { askedAt: number; keys: string[]; used: boolean };
  check?: { beganAt: number; deletes: number };
  displaced?: boolean;
  early?: boolean;
  seenAt?: Map<string, number>;
}

/** Watches every effect from outside, and fails the schedule at the first broken promise. */
export class Oracle {
  readonly #conduct = new Map<Host, Conduct>();
  readonly #claims: { epoch: number; at: number; host: Host; abandonedIn: string | undefined }[] = [];
  readonly #takeovers: { epoch: number; host: Host; displaced: boolean }[] = [];
  readonly #objectors: { host: Host; epoch: number }[] = [];
  readonly #attachedAt = new Map<string, number>();
  readonly #releasedAt = new Map<string, number>();
  /** When the last whole pass of the live database began. It saw every reference older than that. */
  #surveyedAt = 0;

  constructor(readonly world: World) {}

  #of(host: Host): Conduct {
    return this.#conduct.get(host) ?? this.#conduct.set(host, {}).get(host)!;
  }

  #expect(holds: unknown, promise: string, host: Host | undefined, detail = ''): void {
    if (!holds) this.world.fail(promise, `${host?.name ?? 'the application'} ${detail}`);
  }

  attached(key: string): void {
    this.#expect(this.world.bucket.stat(key), 'nothing live is deleted', undefined, `committed the missing ${key}`);
    if (!this.#attachedAt.has(key)) this.#attachedAt.set(key, this.world.clock.now);
  }

  detached(key: string, at = this.world.clock.now): void {
    if ((this.#attachedAt.get(key) ?? Infinity) < this.#surveyedAt) this.#releasedAt.set(key, at);
    this.#attachedAt.delete(key);
  }

  objectDeleted(host: Host, key: string): void {
    const { application, clock, settings, live } = this.world;
    const need = application.need(key);
    this.#expect(!need, 'nothing live is deleted', host, `deleted ${key}, which is ${need}`);
    const isPastGrace = clock.now - (this.#releasedAt.get(key) ?? 0) >= settings.grace;
    this.#expect(isPastGrace, 'a restore within grace is whole', host, `deleted ${key}`);
    const age = clock.now - this.world.bucket.stat(key)!.writtenAt;
    this.#expect(
      age >= Math.max(settings.grace, settings.minAge),
      'a write starts both waits again',
      host,
      `deleted ${key}`,
    );
    this.world.saw(host.database === live ? 'the live database deletes' : 'a copy deletes a true orphan');
  }

  deleteStarted(host: Host, objects: readonly { key: string }[]): void {
    const { clock, settings, bucket } = this.world;
    const { check, claim, early, seenAt } = this.#of(host);
    if (!check || !claim) return this.#expect(false, 'a check comes before any delete', host);
    if (early) this.world.saw('a delete during the listing');
    check.deletes += objects.length;
    this.#expect(check.deletes <= settings.recheckEvery, 'at most recheckEvery deletes follow a check', host);
    this.#expect(clock.now <= check.beganAt + CHECK_LIFETIME, 'no delete starts over 5 s after its check', host);
    const wereSeen = objects.every(({ key }) => clock.now <= (seenAt?.get(key) ?? 0) + MINUTE);
    this.#expect(wereSeen, 'what is deleted was seen in the last minute', host);
    const isOvertaken = this.#claims.some(({ epoch, at }) => epoch > claim.epoch && at < check.beganAt);
    this.#expect(!isOvertaken, 'a check stops at a later claim', host);
    const isContested = claim.breaks.some(
      (epoch) => (bucket.stat(objectionKey(epoch))?.writtenAt ?? Infinity) < check.beganAt,
    );
    this.#expect(!isContested, 'a check stops at an objection', host);
    for (const { epoch, host: taker, displaced } of this.#takeovers) {
      if (taker.database !== host.database) {
        this.#expect(claim.epoch > epoch, 'the old owner starts no delete once a takeover returns', host);
      } else if (displaced) {
        this.#expect(clock.now >= taker.startedAt + settings.grace, 'a takeover starts the grace again', host);
      }
    }
  }

  seen(host: Host, objects: readonly { key: string }[]): void {
    const seenAt = (this.#of(host).seenAt ??= new Map());
    for (const { key } of objects) seenAt.set(key, this.world.clock.now);
  }

  sweepsEarly(host: Host): void {
    this.#of(host).early = true;
  }

  fenceListed(host: Host, askedAt: number, objects: readonly StoredObject[], isFirstPage: boolean): void {
    const conduct = this.#of(host);
    if (conduct.listing && askedAt < conduct.listing.askedAt) return;
    if (isFirstPage) conduct.listing = { askedAt, keys: [], used: false };
    conduct.listing!.keys.push(...objects.map(({ key }) => key));
  }

  rowRead(host: Host): void {
    const conduct = this.#of(host);
    if (!conduct.listing || conduct.listing.used) return;
    conduct.listing.used = true;
    conduct.check = { beganAt: conduct.listing.askedAt, deletes: 0 };
  }

  rowSaved(host: Host, row: FenceRow): void {
    const conduct = this.#of(host);
    const { keys } = conduct.listing!;
    conduct.listing!.used = true;
    conduct.claim = row;
    if (row.tried.length > 0) this.world.saw('an unfinished claim is finished');
    if (host.command === 'collect') {
      const isContested = row.breaks.some((epoch) => keys.includes(objectionKey(epoch)));
      this.#expect(!isContested, 'a contested database makes no claim', host);
      this.#expect(host.database.tables.row || row.epoch === 1, 'a stranger makes no claim', host);
    }
    if (!row.confirmed) return;
    const isHighest = Math.max(...keys.map(claimEpoch)) === row.epoch;
    this.#expect(isHighest, 'only the highest claim is confirmed', host);
    const isOwn = this.#claims.some(({ epoch, host: author }) => epoch === row.epoch && author === host);
    this.#expect(isOwn, 'only its author confirms a claim', host);
  }

  claimCreated(host: Host, epoch: number): void {
    const { bucket, clock, live } = this.world;
    const highest = bucket.highestClaim();
    if (epoch < highest.epoch) this.world.saw('a pruned epoch is created again');
    else if (host.database !== live && host.command === 'collect') this.world.saw('a copy claims first');
    this.#of(host).displaced = !!highest.author && highest.author.database !== host.database;
    const { token, run } = this.#of(host).claim!;
    const abandonedIn = token === host.database.tables.row?.token && run === host.database.run ? undefined : run;
    if (abandonedIn && epoch > highest.epoch) this.world.saw('an abandoned create wins its epoch');
    this.#claims.push({ epoch, at: clock.now, host, abandonedIn });
  }

  reported(host: Host, report: BindingReport | TakeoverReport): void {
    const { world } = this;
    world.saw(`${host.command} is ${report.status}`);
    if (report.fence) world.saw(report.fence.cause);
    this.#expect(report.error?.code !== 'unexpected', 'core throws only its own errors', host, report.error?.message);
    if (report.fence && host.database === world.live) {
      this.#expect(this.#hasRival(host.database), 'only another database fences one', host, report.fence.cause);
    }
    if ('listed' in report) {
      if (report.resumed) world.saw('a resumed scan');
      for (const [reason, count] of Object.entries(report.kept)) if (count > 0) world.saw(`kept as ${reason}`);
      if (report.status === 'complete' && !report.resumed && host.database === world.live) {
        this.#surveyedAt = Math.max(this.#surveyedAt, host.startedAt);
      }
    } else if (report.epoch) {
      const displaced = !!this.#of(host).displaced;
      this.#takeovers.push({ epoch: report.epoch, host, displaced });
      if (displaced) world.saw('a takeover displaces an owner');
    }
  }

  /** An abandoned create of an earlier server run counts, since a copy's would look just the same. */
  #hasRival(database: Database): boolean {
    return (
      this.#claims.some(
        ({ host, abandonedIn }) => host.database !== database || (abandonedIn ?? database.run) !== database.run,
      ) ||
      // A stale copy can stop only a database that has restarted, or that it was copied from before any claim.
      this.#objectors.some(({ host, epoch }) => host.database !== database && (database.hasRestarted || epoch === 0))
    );
  }

  objected(host: Host, epoch: number): void {
    this.#objectors.push({ host, epoch });
  }
}
