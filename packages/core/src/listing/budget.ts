const SURCHARGE = 0.3;
const ALLOWANCE = 70;
/** The allowance opens by this much with each reply that leaves more to list, so a small bucket takes few requests. */
const OPENING = 6;

/**
 * Keeps the requests within 1.3 times those of one plain listing, plus 70.
 * A request that may bring less than a full page is paid for before it is sent: the last one of each lane, and each
 * one with a limit. What it does bring is paid back.
 */
export class Budget {
  /** The longest page so far. */
  pageSize = 0;
  #allowance: number;
  /** How many requests a plain listing would have needed for the objects so far. */
  #pages = 0;
  #spent = 0;

  constructor(ranges: number) {
    this.#allowance = ranges;
  }

  get left(): number {
    return Math.min(ALLOWANCE, this.#allowance) + SURCHARGE * this.#pages - this.#spent;
  }

  trySpend(): boolean {
    if (this.left < 1) return false;
    this.#spent++;
    return true;
  }

  /** `objects` leaves out those past the lane's end. `last`: the reply ended its lane. */
  record({ objects, limited, last }: { objects: number; limited: boolean; last: boolean }): void {
    if (!last) this.#allowance += OPENING;
    if (!limited && !last) {
      this.pageSize = Math.max(this.pageSize, objects);
      this.#pages++;
      return;
    }
    const share = this.pageSize > 0 ? Math.min(1, objects / this.pageSize) : 0;
    this.#pages += share;
    // A request that is both was paid for twice.
    this.#spent -= share + (limited && last ? 1 : 0);
  }
}
