import { setMaxListeners } from 'node:events';
import pMap from 'p-map';
import { hasCode, messageOf, SweepfenceError } from './errors.js';
import { isUsableKey } from './keys.js';
import type {
  CallOptions,
  DeleteOptions,
  DeleteResult,
  ListPage,
  ListRequest,
  ObjectVersion,
  Provider,
  StoredObject,
} from './provider.js';
import { type Runtime, systemRuntime } from './runtime.js';

const REQUEST_TIMEOUT = 30_000;

/** Throttling passes once we slow down, so it is waited out for longer than an outage. */
const ATTEMPTS = { store_unavailable: 5, store_throttled: 20 };

export interface StoreOptions {
  signal?: AbortSignal | undefined;
  runtime?: Runtime | undefined;
  requestTimeout?: number | undefined;
}

/** A provider with what every adapter would otherwise repeat: validation, deadlines and retries. */
export class Store {
  readonly provider: Provider;
  readonly runtime: Runtime;
  readonly signal: AbortSignal | undefined;
  readonly requestTimeout: number;

  constructor(provider: Provider, options: StoreOptions = {}) {
    this.provider = provider;
    this.runtime = options.runtime ?? systemRuntime;
    // Each request under way listens to it, which must not make Node warn about the caller's signal.
    this.signal = options.signal && AbortSignal.any([options.signal]);
    if (this.signal) setMaxListeners(0, this.signal);
    this.requestTimeout = options.requestTimeout ?? REQUEST_TIMEOUT;
  }

  /** After a retry, `exists` may be our own first attempt: the caller reads the body to tell. */
  putIfAbsent(key: string, body: Uint8Array): Promise<'created' | 'exists'> {
    return this.call((options) => this.provider.putIfAbsent(usable(key), body, options));
  }

  get(object: ObjectVersion): Promise<Uint8Array | null> {
    return this.call((options) => this.provider.get(object, options));
  }

  stat(key: string): Promise<StoredObject | null> {
    return this.call((options) => this.provider.stat(usable(key), options));
  }

  async list(request: ListRequest): Promise<ListPage> {
    const page = await this.call((options) => this.provider.list(request, options));
    const stray = page.objects.find((object) => !object.key.startsWith(request.prefix));
    if (stray) throw unsafe(`listed ${JSON.stringify(stray.key)} under the prefix ${JSON.stringify(request.prefix)}`);
    return page;
  }

  /** One listing from start to end. Only an absent cursor ends it: empty pages carry cursors too. */
  async *pages(request: ListRequest): AsyncGenerator<ListPage> {
    // Comparing with a cursor that moves up at each power of two finds any cycle in constant memory.
    let landmark: string | undefined;
    let cursor = request.cursor;
    for (let count = 1; ; count++) {
      const page = await this.list({ ...request, cursor });
      if (page.cursor && (page.cursor === cursor || page.cursor === landmark)) throw unsafe('repeated a page cursor');
      yield page;
      cursor = page.cursor;
      if (!cursor) return;
      if ((count & (count - 1)) === 0) landmark = cursor;
    }
  }

  /** For our own small folders. */
  async listAll(request: ListRequest, most: number): Promise<StoredObject[]> {
    const objects: StoredObject[] = [];
    for await (const page of this.pages(request)) {
      objects.push(...page.objects);
      if (objects.length > most) throw unsafe(`holds over ${most} objects in ${request.prefix}`);
    }
    return objects;
  }

  /** Splits deletes into requests of about this size that the provider takes: none names a key twice. */
  requestsOf<Target extends ObjectVersion>(targets: readonly Target[], size: number): Target[][] {
    const most = Math.min(size, this.provider.capabilities.deleteBatch);
    const requests: Target[][] = [];
    const nextFor = new Map<string, number>();
    let open = 0;
    for (const target of targets) {
      let at = Math.max(open, nextFor.get(target.key) ?? 0);
      while (requests[at]?.length === most) at++;
      (requests[at] ??= []).push(target);
      nextFor.set(target.key, at + 1);
      while (requests[open]?.length === most) open++;
    }
    return requests;
  }

  /** Removes versions of our own fence objects for good, older ones first. Throws if any stays. */
  async purge(entries: readonly StoredObject[]): Promise<void> {
    const purgeAll = (batch: StoredObject[]): Promise<void> =>
      this.call(async () => {
        for (const result of await this.delete(batch, { purge: true, permit() {} })) {
          if (result.status === 'failed') throw result.error;
        }
      });
    for (const older of [true, false]) {
      const some = entries.filter(({ noncurrent = false }) => noncurrent === older);
      await pMap(this.requestsOf(some, 1000), purgeAll, { concurrency: 8 });
    }
  }

  /**
   * One attempt, since a retry may need a new fence check. It outlasts `signal`, so that a stopped pass still learns
   * what it deleted. A throw leaves the fate of every object unknown.
   */
  async delete(objects: readonly ObjectVersion[], options: Omit<DeleteOptions, 'signal'>): Promise<DeleteResult[]> {
    options.permit();
    const results = await this.attempt(({ signal }) => this.provider.delete(objects, { ...options, signal }), {});
    if (results.length !== objects.length) throw unsafe(`gave ${results.length} results for ${objects.length} deletes`);
    return results;
  }

  /** Any request that is safe to repeat. */
  async call<Result>(request: (options: CallOptions) => Promise<Result>, timeout?: number): Promise<Result> {
    for (let attempts = 1; ; attempts++) {
      try {
        return await this.attempt(request, { stop: this.signal, timeout });
      } catch (error) {
        if (!shouldRetry(error, attempts)) throw error;
        await this.backOff(attempts);
      }
    }
  }

  backOff(attempts: number): Promise<void> {
    const jitter = 0.5 + Number.parseInt(this.runtime.token().slice(-2), 16) / 512;
    return this.runtime.sleep(Math.min(50 * 2 ** attempts, 5000) * jitter, this.signal);
  }

  /** Settles at the deadline even if the adapter ignores its signal. */
  async attempt<Result>(
    request: (options: CallOptions) => Promise<Result>,
    { stop, timeout = this.requestTimeout }: { stop?: AbortSignal | undefined; timeout?: number | undefined },
  ): Promise<Result> {
    stop?.throwIfAborted();
    const controller = new AbortController();
    const ended = new Promise<never>((_, reject) => {
      controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
    });
    const onStop = (): void => controller.abort(stop?.reason);
    const timer = setTimeout(() => {
      const message = `${this.provider.location} gave no answer in ${timeout / 1000} s. Check the endpoint and the network.`;
      controller.abort(new SweepfenceError('store_unavailable', message));
    }, timeout);
    stop?.addEventListener('abort', onStop);
    try {
      return await Promise.race([ended, request({ signal: controller.signal })]);
    } catch (error) {
      controller.signal.throwIfAborted();
      if (error instanceof SweepfenceError) throw error;
      throw new SweepfenceError('store_failed', `${this.provider.location}: ${messageOf(error)}`, { cause: error });
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener('abort', onStop);
    }
  }
}

export function shouldRetry(error: unknown, attempts: number): boolean {
  return (
    hasCode(error, 'store_unavailable', 'store_throttled') && attempts < ATTEMPTS[error.code as keyof typeof ATTEMPTS]
  );
}

function usable(key: string): string {
  if (isUsableKey(key)) return key;
  throw new SweepfenceError('bad_key', `${JSON.stringify(key)} is empty, too long, or not valid text.`);
}

function unsafe(what: string): SweepfenceError {
  return new SweepfenceError('store_unsafe', `The store ${what}. Run \`sweepfence conformance\` on it.`);
}
