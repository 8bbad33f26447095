import { hasCode, SweepfenceError } from '../errors.js';
import { FENCE_FOLDER, foldersOf } from '../layout.js';
import type { Place } from '../place.js';
import type { NestedProvider, StoredObject } from '../provider.js';
import { Store } from '../store.js';
import { type Claim, claimName, epochOfName, formatClaim, MAX_CLAIM_BYTES, parseClaim } from './claim-object.js';

export const PROBE_FOLDER = 'probe/';
const OBJECTION = /^objections\/(\d{1,16})\.json$/;
const MAX_ENTRIES = 100_000;

/** What the store says about who holds a place. */
export interface Chain {
  /** The highest epoch that has an object, or 0. */
  readonly epoch: number;
  /** That object, if it can be read. */
  readonly claim: Claim | null;
  /** Why the chain cannot be trusted. */
  readonly damage: string | null;
  readonly objections: readonly number[];
}

export interface ListedChain extends Chain {
  /** Every version in the fence folder. */
  readonly entries: readonly StoredObject[];
}

export function isCurrent(entry: StoredObject): boolean {
  return !entry.noncurrent && !entry.deleteMarker;
}

/** The fence folder of one place. */
export class ChainFolder {
  readonly prefix: string;
  readonly #store: Store;
  readonly #place: Place;
  /** A check need not fetch a claim again while the listing shows the very same object. */
  #fetched: { stamp: string; body: Uint8Array } | undefined;

  constructor(store: Store, place: Place) {
    this.#store = store;
    this.#place = place;
    this.prefix = place.prefix + FENCE_FOLDER;
  }

  nameOf(entry: StoredObject): string {
    return entry.key.slice(this.prefix.length);
  }

  async read(): Promise<ListedChain> {
    // A claim that vanishes between the listing and the read was pruned by a later one.
    for (let attempt = 0; attempt < 5; attempt++) {
      const chain = await this.#interpret(
        await this.#store.listAll({ prefix: this.prefix, versions: true }, MAX_ENTRIES),
      );
      if (chain) return chain;
    }
    throw new SweepfenceError('store_unsafe', `${this.#place.name} lists a fence object that it cannot return.`);
  }

  async #interpret(entries: StoredObject[]): Promise<ListedChain | undefined> {
    const objections: number[] = [];
    let epoch = 0;
    let highest: StoredObject | undefined;
    let damage: string | null = null;
    for (const entry of entries.filter(isCurrent)) {
      const name = this.nameOf(entry);
      const named = epochOfName(name);
      const objection = OBJECTION.exec(name);
      if (objection) objections.push(Number(objection[1]));
      else if (named === undefined) {
        if (!entry.key.endsWith('/') && !name.startsWith(PROBE_FOLDER)) damage = `${entry.key} is not a fence object`;
      } else if (named > epoch) [epoch, highest] = [named, entry];
    }
    if (!highest) return { epoch, claim: null, damage, objections, entries };

    const { key, size } = highest;
    const body = size > MAX_CLAIM_BYTES ? new Uint8Array(MAX_CLAIM_BYTES + 1) : await this.#fetch(highest);
    if (!body) return undefined;
    const claim = parseClaim(body, { epoch, namespace: this.#place.namespace });
    if (typeof claim === 'string') return { epoch, claim: null, damage: `${key} ${claim}`, objections, entries };
    if (entries.filter((entry) => entry.key === key && !entry.deleteMarker).length > 1)
      damage = `${key} was written twice`;
    return { epoch, claim, damage, objections, entries };
  }

  async #fetch(entry: StoredObject): Promise<Uint8Array | null> {
    const stamp = JSON.stringify([entry.key, entry.version, entry.writtenAt]);
    if (this.#fetched?.stamp === stamp) return this.#fetched.body;
    const body = await this.#store.get(entry);
    if (body) this.#fetched = { stamp, body };
    return body;
  }

  /** Whether it won shows only in the next `read`: a retry may meet its own first attempt. */
  async create(claim: { epoch: number; token: string; previousToken: string | null }, now: number): Promise<void> {
    const body = formatClaim({
      v: 1,
      namespace_key: this.#place.namespace,
      epoch: claim.epoch,
      token: claim.token,
      previous_token: claim.previousToken,
      claimed_at: new Date(now).toISOString(),
    });
    await this.#store.putIfAbsent(this.prefix + claimName(claim.epoch), body);
  }

  /** The body names no host, since fence objects may be public. */
  async object(epoch: number): Promise<void> {
    await this.#store.putIfAbsent(
      `${this.prefix}objections/${epoch}.json`,
      Buffer.from(JSON.stringify({ v: 1, epoch })),
    );
  }

  /** The nearest folder above the owned prefix that has a claim of its own. */
  async fencedAncestor(): Promise<string | undefined> {
    const own = this.#store;
    const folders = ['', ...foldersOf(this.#place.prefix)].slice(0, -1).reverse();
    const nested: Partial<NestedProvider> = own.provider;
    const enclosing = await own.call(async (options) => (await nested.enclosing?.(options)) ?? []);
    const above = [
      ...folders.map((folder) => ({ store: own, prefix: folder + FENCE_FOLDER })),
      ...enclosing.map((provider) => ({ store: new Store(provider, own), prefix: FENCE_FOLDER })),
    ];
    for (const { store, prefix } of above) {
      const name = store === own ? prefix : `${store.provider.location.replace(/\/$/, '')}/${prefix}`;
      const entries = await store.listAll({ prefix }, MAX_ENTRIES).catch((error: unknown) => {
        if (!hasCode(error, 'store_denied')) throw error;
        const message =
          `A first claim lists ${name} to see that no outer folder is fenced, and that was denied. Allow it, or ` +
          'make the first claim with `sweepfence takeover --acknowledge-previous-owner-gone`.';
        throw new SweepfenceError('store_denied', `${message} (${error.message})`, { cause: error });
      });
      if (entries.some(({ key }) => epochOfName(key.slice(prefix.length)))) return name;
    }
    return undefined;
  }
}
