import {
  type Capabilities,
  type CopyResult,
  compareKeys,
  type DeleteOptions,
  type DeleteResult,
  type ListPage,
  type ListRequest,
  type ObjectVersion,
  type Provider,
  type StoredObject,
} from '@sweepfence/core';

/** An unversioned store in memory, for tests that step in between requests. */
export class MemoryProvider implements Provider {
  readonly kind = 'memory';
  location = 'memory';
  capabilities: Capabilities = { orderedListing: true, conditionalDelete: true, deleteBatch: 1000 };
  pageSize = 1000;
  now = (): number => Date.now();
  readonly objects = new Map<string, StoredObject & { body: Uint8Array }>();
  #order: string[] | undefined;
  #writes = 0;

  /** As the application would, overwriting. */
  write(key: string, writtenAt = this.now(), body: Uint8Array = Buffer.from('x')): void {
    if (!this.objects.has(key)) this.#order = undefined;
    this.objects.set(key, { key, version: `v${++this.#writes}`, size: body.length, writtenAt, body });
  }

  async putIfAbsent(key: string, body: Uint8Array): Promise<'created' | 'exists'> {
    if (this.objects.has(key)) return 'exists';
    this.write(key, this.now(), body);
    return 'created';
  }

  async get({ key, version }: ObjectVersion): Promise<Uint8Array | null> {
    const object = this.objects.get(key);
    return object?.version === version ? object.body : null;
  }

  async stat(key: string): Promise<StoredObject | null> {
    return this.#describe(key)[0] ?? null;
  }

  async list({ prefix, startAfter = '', cursor = startAfter, limit = this.pageSize }: ListRequest): Promise<ListPage> {
    this.#order ??= [...this.objects.keys()].sort(compareKeys);
    const objects: StoredObject[] = [];
    for (const key of this.#order) {
      if (!key.startsWith(prefix) || compareKeys(key, cursor) <= 0) continue;
      if (objects.length === Math.min(limit, this.pageSize)) return { objects, cursor: objects.at(-1)?.key };
      objects.push(...this.#describe(key));
    }
    return { objects };
  }

  async delete(objects: readonly ObjectVersion[], { permit }: DeleteOptions): Promise<DeleteResult[]> {
    permit();
    return objects.map(({ key, version }) => {
      if ((this.objects.get(key)?.version ?? version) !== version) return { status: 'changed' };
      this.objects.delete(key);
      return { status: 'deleted' };
    });
  }

  async copy(from: ObjectVersion, to: string): Promise<CopyResult> {
    const body = await this.get(from);
    if (!body) return 'changed';
    return (await this.putIfAbsent(to, body)) === 'created' ? 'copied' : 'exists';
  }

  #describe(key: string): StoredObject[] {
    const object = this.objects.get(key);
    return object ? [{ key, version: object.version, size: object.size, writtenAt: object.writtenAt }] : [];
  }
}
