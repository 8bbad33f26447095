import { close, constants, openSync, statfsSync } from 'node:fs';
import { promisify } from 'node:util';

const EXT4 = 0xef53;
/** Linux's handle that only names a file: it needs no right to read, and opens nothing. */
const O_PATH = 0o10000000;
const closeInPool = promisify(close);

/**
 * ext4 frees a file's blocks when its last name or handle goes, and makes the caller wait for the disk. With a handle
 * held across the unlink, that wait moves to the thread pool. NFS would rename such a file, so others get no handle.
 */
export class Handles {
  readonly #wanted: boolean;
  readonly #closing: Promise<void>[] = [];

  constructor(root: string) {
    this.#wanted = process.platform === 'linux' && statfsSync(root).type === EXT4;
  }

  holding<Result>(path: string, work: () => Result): Result {
    const handle = this.#open(path);
    try {
      return work();
    } finally {
      if (handle !== undefined) this.#closing.push(closeInPool(handle));
    }
  }

  async closed(): Promise<void> {
    await Promise.all(this.#closing);
  }

  /** Whatever is wrong with the path, the look that follows reports it. */
  #open(path: string): number | undefined {
    try {
      return this.#wanted ? openSync(path, O_PATH | constants.O_NOFOLLOW) : undefined;
    } catch {
      return undefined;
    }
  }
}
