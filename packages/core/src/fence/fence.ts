import { messageOf, SweepfenceError, superseded } from '../errors.js';
import type { FenceLedger, FenceReading, FenceTransaction } from '../ledger.js';
import type { Place } from '../place.js';
import type { StoredObject } from '../provider.js';
import { DAY } from '../settings.js';
import type { Store } from '../store.js';
import { type Chain, ChainFolder, type ListedChain, PROBE_FOLDER } from './chain.js';
import { epochOfName } from './claim-object.js';
import { decide, isContested, objectionEpochs } from './decide.js';
import { intentOf } from './intent.js';
import { nextPause } from './pause.js';
import { probeStore } from './probe.js';
import { type FenceCause, Fenced, refusal } from './refusal.js';
import { type FenceRow, isSameRun, type Traits } from './row.js';

/** No delete request starts later than this after its check began. */
export const CHECK_LIFETIME = 5000;
const TRAITS_LIFETIME = 30 * DAY;

/** The claim and the check of one place. A refusal is thrown as `Fenced`, and a sibling's claim as `superseded`. */
export class Fence {
  readonly folder: ChainFolder;
  readonly warnings: string[] = [];
  readonly #ledger: FenceLedger;
  readonly #store: Store;
  readonly #place: Place;

  constructor(ledger: FenceLedger, store: Store, place: Place) {
    this.#ledger = ledger;
    this.#store = store;
    this.#place = place;
    this.folder = new ChainFolder(store, place);
  }

  /** What a claim would find. It writes nothing, or at most an objection. */
  inspect(options: { objecting: boolean }): Promise<FenceReading> {
    return this.#ledger.locked(async (transaction) => {
      await this.#decide(transaction, options);
      return { row: transaction.row, server: transaction.server };
    });
  }

  async claim(): Promise<FenceRow> {
    let probed: Omit<Traits, 'probedAt'> | undefined;
    for (let attempt = 0; attempt < 5; attempt++) {
      const intent = await this.#ledger.locked(async (transaction) => {
        const { row, server } = transaction;
        const { chain, breaks } = await this.#decide(transaction, { objecting: true });
        const traits = probed ? { ...probed, probedAt: server.now } : row?.traits;
        if (!traits || server.now - traits.probedAt > TRAITS_LIFETIME) return undefined;
        const pause = nextPause(row, server, this.#place.grace);
        const next = intentOf(transaction, chain, { token: this.#store.runtime.token(), breaks, pause, traits });
        await transaction.save(next);
        return next;
      });
      if (!intent) {
        probed = await probeStore(this.#store, this.folder.prefix);
        continue;
      }
      const chain = await this.fulfil(intent);
      if (!chain) continue;
      await this.#prune(chain, intent);
      return { ...intent, confirmed: true };
    }
    throw superseded();
  }

  /**
   * Creates the object of a committed intent and confirms the row. Undefined: an earlier attempt of ours landed
   * first, so the epoch is ours under another token. `mend` may remove damage once the claim is seen to be ours.
   */
  fulfil(intent: FenceRow, mend?: (chain: ListedChain) => Promise<ListedChain>): Promise<ListedChain | undefined> {
    return this.#ledger.locked(async (transaction) => {
      const { row, server } = transaction;
      if (row?.token !== intent.token || !isSameRun(row, server)) throw superseded();
      await this.folder.create(intent, server.now);
      // Pruning makes old epochs creatable again, so a successful create proves nothing: ours must be the highest.
      let chain = await this.folder.read();
      if (mend && chain.claim?.token === intent.token) chain = await mend(chain);
      if (chain.damage !== null) throw await this.#refuse(transaction, 'fence_unreadable', chain);
      if (chain.claim?.epoch === intent.epoch && intent.tried.includes(chain.claim.token)) return undefined;
      if (!bears(chain, intent)) throw await this.#refuse(transaction, 'claim_lost', chain);
      if (isContested(row.breaks, chain)) throw await this.#refuse(transaction, 'contested', chain);
      await transaction.save({ ...intent, confirmed: true });
      return chain;
    });
  }

  /** Returns only if the claim still stands. The store is read first, so that no claim slips in between the reads. */
  async check(claim: FenceRow): Promise<void> {
    const stands = (chain: Chain, { row, server }: FenceReading): boolean =>
      bears(chain, claim) &&
      !isContested(claim.breaks, chain) &&
      row?.token === claim.token &&
      isSameRun(claim, server);
    if (stands(await this.folder.read(), await this.#ledger.read())) return;
    // A sibling host may be between its two writes. Under the lock, row and store agree unless a stranger has claimed.
    await this.#ledger.locked(async (transaction) => {
      const { row, server } = transaction;
      const chain = await this.folder.read();
      if (stands(chain, transaction)) return;
      const decision = decide(row, chain, server);
      if (decision.action === 'refuse') throw await this.#refuse(transaction, decision.cause, chain);
      if (!row || !isSameRun(row, server)) {
        throw new SweepfenceError('database_unavailable', 'The database restarted during the pass. Run it again.');
      }
      throw superseded();
    });
  }

  async #decide(
    transaction: FenceTransaction,
    { objecting }: { objecting: boolean },
  ): Promise<{ chain: Chain; breaks: readonly number[] }> {
    const { row, server } = transaction;
    const chain = await this.folder.read();
    const first = !row && chain.epoch === 0 && chain.damage === null;
    const ancestor = first && (await this.folder.fencedAncestor());
    if (ancestor) {
      const meaning = `This folder lies inside another that is fenced, at ${ancestor}.`;
      throw await this.#refuse(transaction, 'claimed_elsewhere', chain, { objecting, meaning });
    }
    const decision = decide(row, chain, server);
    if (decision.action === 'refuse') throw await this.#refuse(transaction, decision.cause, chain, { objecting });
    return { chain, breaks: decision.breaks };
  }

  async #refuse(
    transaction: FenceTransaction,
    cause: FenceCause,
    chain: Chain,
    { objecting = true, meaning }: { objecting?: boolean; meaning?: string } = {},
  ): Promise<Fenced> {
    // Had the lock been lost while the store answered, the chain could hold a sibling's claim, and our row be stale.
    await transaction.requireLock();
    const epochs = objecting ? objectionEpochs(cause, transaction.row) : [];
    for (const epoch of epochs.filter((wanted) => !chain.objections.includes(wanted))) {
      await this.folder.object(epoch).catch((error: unknown) => {
        this.warnings.push(
          `The objection could not be written, so the other database is not stopped: ${messageOf(error)}`,
        );
      });
    }
    return new Fenced(refusal(cause, transaction.row, chain, meaning));
  }

  async #prune({ entries }: ListedChain, { epoch }: FenceRow): Promise<void> {
    const newest = entries.reduce((time, { writtenAt }) => (writtenAt > time ? writtenAt : time), 0);
    const isOld = (entry: StoredObject): boolean => {
      const name = this.folder.nameOf(entry);
      return name.startsWith(PROBE_FOLDER) ? entry.writtenAt < newest - DAY : (epochOfName(name) ?? epoch) < epoch - 1;
    };
    await this.#store.purge(entries.filter(isOld)).catch((error: unknown) => {
      this.warnings.push(`Old fence objects could not be removed: ${messageOf(error)}`);
    });
  }
}

function bears({ claim, damage }: Chain, { epoch, token }: FenceRow): boolean {
  return damage === null && claim?.epoch === epoch && claim.token === token;
}
