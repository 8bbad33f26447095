import { PREFIX } from './bucket.js';
import type { Database } from './database.js';
import { DAY, MINUTE, SECOND } from './scheduler.js';
import type { World } from './world.js';

export const KEPT = `${PREFIX}static/logo`;
/** In use, though no reference names them exactly: kept, spelled otherwise, and under another database's fence. */
const ODDITIES = [
  KEPT,
  `${PREFIX}misspelt`,
  `${PREFIX}inner/a`,
  `${PREFIX}inner/_collector-fence/0000000000000001.json`,
];

/** Uploads, attaches and detaches on the live database, and so knows which objects it needs. */
export class Application {
  /** Objects that are uploaded, or promised by a write intent, and not yet attached. */
  readonly #uploading = new Set<string>();
  /** While it moves to a restored database. */
  stopped = false;

  constructor(readonly world: World) {}

  populate(): void {
    const { bucket, settings, random, clock, live } = this.world;
    for (let count = 0; count < settings.orphans; count++) {
      bucket.write(this.#newKey(), { writtenAt: clock.now - 30 * DAY });
    }
    for (let count = settings.large ? 40 : random.between(2, 4); count > 0; count--) this.addFile(clock.now - 20 * DAY);
    if (!settings.oddities) return;
    for (const key of ODDITIES) bucket.write(key, { writtenAt: clock.now - 30 * DAY });
    live.tables.references.add(`/${PREFIX}Misspelt`);
  }

  addFile(writtenAt = this.world.clock.now): void {
    const key = this.#newKey();
    this.world.bucket.write(key, { writtenAt });
    this.#refer(key);
  }

  /** Why the object must not be deleted, if it must not. */
  need(key: string): string | undefined {
    const { live } = this.world;
    if (live.tables.references.has(key)) return 'referenced';
    if (this.#uploading.has(key)) return 'about to be attached';
    if (ODDITIES.includes(key)) return 'in use under another name';
    return [...live.open].some((transaction) => transaction.key === key)
      ? 'attached by an open transaction'
      : undefined;
  }

  orphans(): string[] {
    return this.world.bucket.files().filter((key) => !this.need(key));
  }

  upload(): Promise<void> {
    return this.#uploadAndAttach(this.#newKey(), this.world.assumptions.longestUpload());
  }

  async rewrite(): Promise<void> {
    const { bucket, settings, random, assumptions } = this.world;
    const key = this.#oldOrphan();
    const sameVersion = settings.contentVersions && random.chance(0.7);
    if (!key || !assumptions.mayRewrite(key, sameVersion)) return;
    this.world.saw(sameVersion ? 'a rewrite keeps its version' : 'a rewrite');
    await this.#uploadAndAttach(key, assumptions.longestUpload(), sameVersion ? bucket.stat(key)?.version : undefined);
  }

  /** `retain` with an interval, and then an upload that may outlast both waits. */
  async intent(): Promise<void> {
    const { live, clock, random, settings, bucket } = this.world;
    const key = random.chance(0.7) ? this.#oldOrphan() : this.#newKey();
    if (!key || live.isDeleting(key)) return;
    const length = random.pick([10 * MINUTE, 1.5 * (settings.grace + settings.minAge)]);
    this.world.log('application', `retains ${key} for ${length / MINUTE} min`);
    if (live.isTombstone(key)) this.world.saw('a write intent clears a tombstone');
    live.tables.retained.push({ key, until: clock.now + length });
    await this.#uploadAndAttach(key, length - MINUTE, settings.contentVersions ? bucket.stat(key)?.version : undefined);
  }

  /** Looks, and a moment later inserts a row through the guard. */
  async attach(): Promise<void> {
    const { live, clock, random, settings, bucket, assumptions } = this.world;
    const key = this.#oldOrphan();
    if (!key || !bucket.stat(key)) return;
    if (random.chance(0.3)) await clock.sleep(random.between(1, 2 * SECOND));
    if (this.stopped || !assumptions.mayUseOldOrphans()) return;
    await this.#guardedInsert(live, key, random.pick([0, 0, 0, 5 * SECOND, 20 * MINUTE, 2 * settings.grace]));
  }

  unguardedAttach(): void {
    const key = this.#oldOrphan();
    if (!key || !this.world.bucket.stat(key) || !this.world.assumptions.mayAttachUnguarded(key)) return;
    this.world.log('application', `attaches ${key} with no guard`);
    this.#refer(key);
  }

  detach(): void {
    const { live, random, oracle } = this.world;
    const keys = [...live.tables.references].filter((each) => each.startsWith(PREFIX));
    const key = random.chance(0.5) ? keys.at(-1) : random.pick(keys);
    if (!key) return;
    this.world.log('application', `detaches ${key}`);
    live.tables.references.delete(key);
    oracle.detached(key);
  }

  /** What it had begun on the old database is lost with that. */
  moveTo(restored: Database): void {
    const { world } = this;
    this.#uploading.clear();
    world.live.open.clear();
    world.live = restored;
  }

  async #uploadAndAttach(key: string, longest: number, version?: string): Promise<void> {
    const { live, bucket, clock, random } = this.world;
    this.world.log('application', `uploads ${key}`);
    bucket.write(key, { version });
    this.#uploading.add(key);
    await clock.sleep(random.pick([SECOND, random.between(1, longest), longest]));
    if (live !== this.world.live) return;
    this.#uploading.delete(key);
    if (!this.stopped && random.chance(0.7)) await this.#guardedInsert(live, key, 0);
  }

  /** As `sweepfence.attach` does. */
  async #guardedInsert(database: Database, key: string, openFor: number): Promise<void> {
    const { world } = this;
    const { tables, open } = database;
    if (database !== world.live) return;
    const hasIntent = tables.retained.some((row) => row.key === key && row.until !== null);
    if (database.isDeleting(key) || (database.isTombstone(key) && !hasIntent)) {
      world.log('application', `is refused ${key} by the guard`);
      return world.saw(database.isDeleting(key) ? 'the guard says deleting' : 'the guard says deleted');
    }
    const transaction = { id: world.serial(), key, locks: tables.marks.has(key) };
    world.log('application', `inserts a row for ${key}`);
    open.add(transaction);
    if (openFor) await world.clock.sleep(openFor);
    if (!open.delete(transaction)) return;
    if (openFor && world.random.chance(0.2)) return world.log('application', `rolls back ${key}`);
    world.log('application', `commits ${key}`);
    if (transaction.locks) tables.retained.push({ key, until: null });
    if (transaction.locks) world.saw('the guard voids a mark');
    this.#refer(key);
  }

  #refer(key: string): void {
    this.world.live.tables.references.add(key);
    this.world.oracle.attached(key);
  }

  /** By preference one that a pass is deleting or has just deleted, and then one with a mark. */
  #oldOrphan(): string | undefined {
    const { live, random, assumptions, bucket } = this.world;
    if (!assumptions.mayUseOldOrphans()) return undefined;
    const watched = this.world.spotlight.filter((key) => !this.need(key) && bucket.stat(key));
    if (watched.length > 0 && random.chance(0.7)) return random.pick(watched);
    const marked = [...live.tables.marks.keys()].filter((key) => !this.need(key));
    const condemned = marked.filter((key) => live.isTombstone(key));
    if (condemned.length > 0 && random.chance(0.4)) return random.pick(condemned);
    return random.pick(marked.length > 0 && random.chance(0.8) ? marked : this.orphans());
  }

  #newKey(): string {
    return `${PREFIX}${this.world.random.between(0x100, 0xfff).toString(16)}-${this.world.serial()}`;
  }
}
