import { setImmediate } from 'node:timers/promises';

const BURST_MILLISECONDS = 10;

/**
 * Listing and deleting use the synchronous calls, which cost a fraction of a trip through the thread pool.
 * This keeps each run of them short, so that the rest of the process goes on.
 */
export class Burst {
  #end = performance.now() + BURST_MILLISECONDS;

  get isOver(): boolean {
    return performance.now() > this.#end;
  }

  async rest(signal: AbortSignal): Promise<void> {
    await setImmediate();
    signal.throwIfAborted();
    this.#end = performance.now() + BURST_MILLISECONDS;
  }
}
