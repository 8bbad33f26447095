import type { DeleteOptions, DeleteResult, ListPage, ListRequest, ObjectVersion, StoredObject } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { MemoryProvider } from '@sweepfence/testing/memory-provider';

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
const keyOf = (index: number): string =>
  `uploads/${hex(index * 97, 10)}-${hex((index * 40_503) % 2 ** 32, 8)}/original.jpg`;

/** The same keys in SQL, from `n`. */
export const KEY_SQL = `'uploads/' || lpad(to_hex(n * 97), 10, '0') || '-' || lpad(to_hex(n * 40503 % 4294967296), 8, '0') || '/original.jpg'`;

/** Millions of objects that cost one bit each, and no time to reach. The fence's own objects are really stored. */
export class GeneratedStore extends MemoryProvider {
  requests = { list: 0, stat: 0 };
  readonly #count: number;
  readonly #gone: Uint8Array;
  readonly #writtenAt = Date.now() - 30 * DAY;

  constructor(count: number) {
    super();
    this.#count = count;
    this.#gone = new Uint8Array(Math.ceil(count / 8));
  }

  #object(index: number): StoredObject | null {
    if ((this.#gone[index >> 3] as number) & (1 << (index & 7))) return null;
    return { key: keyOf(index), version: hex(index, 32), size: 50_000, writtenAt: this.#writtenAt };
  }

  override async list(request: ListRequest): Promise<ListPage> {
    if (request.prefix !== '') return super.list(request);
    this.requests.list++;
    await new Promise(setImmediate);
    const after = request.cursor ?? request.startAfter ?? '';
    let [index, high] = [0, this.#count];
    while (index < high) {
      const middle = (index + high) >>> 1;
      if (keyOf(middle) <= after) index = middle + 1;
      else high = middle;
    }
    const objects: StoredObject[] = [];
    for (; index < this.#count && objects.length < Math.min(request.limit ?? 1000, 1000); index++) {
      const object = this.#object(index);
      if (object) objects.push(object);
    }
    return { objects, cursor: index < this.#count ? objects.at(-1)?.key : undefined };
  }

  override async stat(key: string): Promise<StoredObject | null> {
    if (!key.startsWith('uploads/')) return super.stat(key);
    this.requests.stat++;
    return this.#object(indexOf(key));
  }

  override async delete(objects: readonly ObjectVersion[], options: DeleteOptions): Promise<DeleteResult[]> {
    if (!objects[0]?.key.startsWith('uploads/')) return super.delete(objects, options);
    return objects.map(({ key }) => {
      const index = indexOf(key);
      if (index % 2 === 0) throw new Error(`${key} is referenced.`);
      this.#gone[index >> 3] = (this.#gone[index >> 3] as number) | (1 << (index & 7));
      return { status: 'deleted' };
    });
  }
}

function indexOf(key: string): number {
  return Number.parseInt(key.slice(8, 18), 16) / 97;
}
