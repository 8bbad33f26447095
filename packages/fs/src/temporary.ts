import { randomUUID } from 'node:crypto';
import { lstatSync, unlinkSync } from 'node:fs';

const START = '.sweepfence-';
const NAME = /^\.sweepfence-[0-9a-f-]{36}\.tmp$/;
const ABANDONED_AFTER = 3_600_000;
const MOST_NOTED = 10_000;

export function temporaryName(): string {
  return `${START}${randomUUID()}.tmp`;
}

export function isTemporary(name: string): boolean {
  return name.startsWith(START) && NAME.test(name);
}

/** Temporary files of a killed process. A listing may not write, so it notes them for the next call that does. */
export class Leftovers {
  readonly #paths = new Set<string>();

  note(path: string): void {
    if (this.#paths.size < MOST_NOTED) this.#paths.add(path);
  }

  /** Removing one that is still in use would only fail that write. */
  sweep(): void {
    for (const path of this.#paths) {
      try {
        if (lstatSync(path).mtimeMs < Date.now() - ABANDONED_AFTER) unlinkSync(path);
      } catch {
        // It is gone, or the next listing notes it again.
      }
    }
    this.#paths.clear();
  }
}
