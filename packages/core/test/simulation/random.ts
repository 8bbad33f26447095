/** Seeded chance. A schedule draws from nothing else. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x2c1b3c6d) ^ 0x5bd1e995;
  }

  #word(): number {
    let word = (this.#state = (this.#state + 0x9e3779b9) | 0);
    word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return (word ^ (word >>> 15)) >>> 0;
  }

  chance(probability: number): boolean {
    return this.#word() / 2 ** 32 < probability;
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return Math.floor(least + (this.#word() / 2 ** 32) * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  weighted<Name extends string>(weights: Partial<Record<Name, number>>): Name {
    const entries = Object.entries(weights) as [Name, number][];
    let left = (this.#word() / 2 ** 32) * entries.reduce((sum, [, weight]) => sum + weight, 0);
    return entries.find(([, weight]) => (left -= weight) < 0)![0];
  }

  token(): string {
    const word = () => this.#word().toString(16).padStart(8, '0');
    return word() + word() + word() + word();
  }
}
