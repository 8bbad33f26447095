const SURCHARGE = 0.3;
const ALLOWANCE = 70;

/**
 * Keeps the requests within 1.3 times those of one plain listing, plus 70.
 * A request that may bring less than a full page is paid for before it is sent: the last one of each lane, and each
 * one with a limit. What it does bring is paid back.
 */
export class Budget {
  /** The longest page so far. */
  pageSize = 1;
  readonly #ranges: number;
  #pages = 0;
  #spent = 0;

  constructor(ranges: number) {
    this.#ranges = ranges;
  }

  /** The allowance opens as the bucket proves large, so that a small one takes a handful of requests. */
  get left(): number {
    const allowance = Math.min(ALLOWANCE, this.#ranges + 3 * this.#pages ** 2);
    return allowance + SURCHARGE * this.#pages - this.#spent;
  }

  spend(): void {
    this.#spent++;
  }

  /** A request that a plain listing would have needed too. */
  recordFull(objects: number): void {
    this.pageSize = Math.max(this.pageSize, objects);
    this.#pages++;
  }

  /** A request that was paid for. Its objects count only once the size of a page is known. */
  recordPart(objects: number): void {
    const share = this.pageSize > 1 ? Math.min(1, objects / this.pageSize) : 0;
    this.#pages += share;
    this.#spent -= share;
  }
}
