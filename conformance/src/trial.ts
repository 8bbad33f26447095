import type { DeleteResult, ListRequest, ObjectVersion, Provider, StoredObject } from '@sweepfence/core';
import { type Store, shouldRetry } from '@sweepfence/core/internal';
import pMap from 'p-map';
import { ensure, ensureEqual, show } from './check.js';
import type { Application, ConformanceOptions } from './options.js';

export type Clients = readonly [Store, Store, ...Store[]];

/** One check's own folder. Names are relative to it. One client writes, and another looks at what it did. */
export class Trial {
  readonly prefix: string;
  readonly clients: Clients;
  readonly writer: Store;
  readonly reader: Store;
  readonly provider: Provider;
  readonly options: ConformanceOptions;
  readonly application: Application;

  constructor(prefix: string, clients: Clients, options: ConformanceOptions) {
    this.prefix = prefix;
    this.clients = clients;
    [this.writer, this.reader] = clients;
    this.provider = this.writer.provider;
    this.options = options;
    this.application = options.application ?? {};
  }

  within(folder: string): Trial {
    return new Trial(`${this.prefix}${folder}/`, this.clients, this.options);
  }

  key(name: string): string {
    return this.prefix + name;
  }

  nameOf({ key }: { key: string }): string {
    return key.slice(this.prefix.length);
  }

  async write(name: string, body = 'x'): Promise<void> {
    await this.writer.putIfAbsent(this.key(name), Buffer.from(body));
  }

  async writeAll(names: readonly string[]): Promise<void> {
    await pMap(names, (name) => this.write(name), { concurrency: 8, stopOnError: false }).catch(
      (error: AggregateError) => Promise.reject(error.errors[0]),
    );
  }

  async create(name: string, body?: string): Promise<StoredObject> {
    await this.write(name, body);
    return this.stat(name);
  }

  /** Gives the key new content, in the application's way if there is one. */
  async replace(old: ObjectVersion, body: string): Promise<StoredObject> {
    if (!this.application.write) await this.remove(old);
    await this.application.write?.(old.key, Buffer.from(body));
    return this.create(this.nameOf(old), body);
  }

  async stat(name: string): Promise<StoredObject> {
    const object = await this.reader.stat(this.key(name));
    ensure(object, `stat did not find ${show(name)}`);
    ensureEqual(this.nameOf(object), name, 'the key from stat');
    return object;
  }

  async read(object: ObjectVersion): Promise<string | null> {
    const body = await this.reader.get(object);
    return body && Buffer.from(body).toString();
  }

  /** The current content, or null. */
  async content(name: string): Promise<string | null> {
    const object = await this.reader.stat(this.key(name));
    return object && this.read(object);
  }

  async list(request: Omit<ListRequest, 'prefix'> = {}): Promise<StoredObject[]> {
    const objects: StoredObject[] = [];
    for await (const page of this.reader.pages({ ...request, prefix: this.prefix })) {
      objects.push(...page.objects);
      ensure(objects.length < 100_000, 'a listing did not end');
    }
    return objects;
  }

  async names(request?: Omit<ListRequest, 'prefix'>): Promise<string[]> {
    return (await this.list(request)).map((object) => this.nameOf(object));
  }

  /** In as few calls as the provider allows. No key may come twice. */
  async delete(objects: readonly ObjectVersion[], purge = false): Promise<DeleteResult[]> {
    const batches = this.writer.requestsOf(objects, objects.length);
    return (await pMap(batches, (batch) => this.#deleteBatch(batch, purge), { concurrency: 4 })).flat();
  }

  async #deleteBatch(objects: readonly ObjectVersion[], purge: boolean): Promise<DeleteResult[]> {
    const versions = objects.map(({ key, version }) => ({ key, version }));
    for (let attempts = 1; ; attempts++) {
      try {
        const results = await this.writer.delete(versions, { purge, permit() {} });
        if (!results.some((result) => result.status === 'failed' && shouldRetry(result.error, attempts)))
          return results;
      } catch (error) {
        if (!shouldRetry(error, attempts)) throw error;
      }
      await this.writer.backOff(attempts);
    }
  }

  /** The `others` go in the same call. */
  async deleteOne(object: ObjectVersion, purge = false, others: ObjectVersion[] = []): Promise<'deleted' | 'changed'> {
    const [result] = (await this.delete([object, ...others], purge)) as [DeleteResult];
    if (result.status === 'failed') throw result.error;
    return result.status;
  }

  async remove(object: ObjectVersion, purge = false): Promise<void> {
    ensureEqual(await this.deleteOne(object, purge), 'deleted', `the delete of ${show(this.nameOf(object))}`);
  }
}

export function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, index) => String(index).padStart(4, '0'));
}
