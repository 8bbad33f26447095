import { isDeepStrictEqual } from 'node:util';
import type { Deviation } from './options.js';
import type { Trial } from './trial.js';

export interface Check {
  readonly id: string;
  readonly title: string;
  /** Resolves with nothing, or with a note, when the check passes. */
  run(trial: Trial): Promise<string | void>;
}

/** The provider leaves this out, as the contract allows. */
export class NotOffered extends Error {}

/** A failure that the author may state as a deviation. Any other failure of the same check still counts. */
export class Deviates extends Error {
  readonly deviation: Deviation;

  constructor(deviation: Deviation, message: string) {
    super(message);
    this.deviation = deviation;
  }
}

export function ensure(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise);
}

export function ensureEqual(actual: unknown, expected: unknown, what: string): void {
  ensure(isDeepStrictEqual(actual, expected), `${what}: expected ${show(expected)}, got ${show(actual)}`);
}

/** Compares without regard to order, and names the first few keys that are wrong. */
export function keyMismatch(actual: readonly string[], expected: readonly string[]): string | undefined {
  const [seen, wanted] = [new Set(actual), new Set(expected)];
  const faults = {
    missed: expected.filter((key) => !seen.has(key)),
    'wrongly showed': [...seen].filter((key) => !wanted.has(key)),
    repeated: actual.toSorted().filter((key, index, sorted) => sorted[index - 1] === key),
  };
  const found = Object.entries(faults).filter(([, keys]) => keys.length);
  return found.map(([fault, keys]) => `${fault} ${show(keys.slice(0, 3))}`).join(' and ') || undefined;
}

export function ensureKeys(actual: readonly string[], expected: readonly string[], what: string): void {
  const mismatch = keyMismatch(actual, expected);
  ensure(!mismatch, `${what} ${mismatch}`);
}

export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}
