import pMap from 'p-map';
import { hasCode } from '../errors.js';
import { isUsableKey } from '../keys.js';
import { FENCE_FOLDER, foldersOf, TRASH_FOLDER } from '../layout.js';
import { inventBound } from '../listing/bounds.js';
import type { ReferenceSource } from '../reference-source.js';
import type { Store } from '../store.js';
import type { Inspector } from './inspector.js';
import { groupsOf, stemOf, thinned } from './shapes.js';
import { type Spread, spreadKeys } from './spread.js';

const KEYS_PER_ENDING = 8;
/** How many of a source's keys are checked: each costs a request, unless the whole store is known. */
const CHECKED = { complete: 1000, partial: 50 };
const AROUND = { most: 48, keys: 20, milliseconds: 3000 };

export interface MatchRate {
  /** Of this many keys that the source yields, `found` name an object. */
  checked: number;
  found: number;
}

export interface SampledRate extends MatchRate {
  /** The keys that name an object, and those that do not. */
  examples: string[];
  missed: string[];
}

/** Some or all of the keys under a prefix, without our own folders. */
export class KeySample {
  readonly keys = new Set<string>();
  readonly prefix: string;
  /** The store holds no other key. */
  readonly complete: boolean;
  readonly #store: Store;
  readonly #jumps: boolean;
  readonly #endings = new Map<string, string[]>();
  readonly #absent = new Set<string>();

  static async of(store: Store, prefix: string): Promise<KeySample> {
    const spread = await spreadKeys(store, prefix);
    const sample = new KeySample(store, prefix, spread);
    for (const key of spread.keys) sample.#add(key);
    return sample;
  }

  private constructor(store: Store, prefix: string, { complete, jumps }: Spread) {
    this.#jumps = jumps;
    this.#store = store;
    this.prefix = prefix;
    this.complete = complete;
  }

  #add(key: string): void {
    const isOurs = [FENCE_FOLDER, TRASH_FOLDER].some((folder) => `/${key}`.includes(`/${folder}`));
    if (isOurs || !isUsableKey(key) || key.endsWith('/') || this.keys.has(key)) return;
    this.keys.add(key);
    for (const folder of ['', ...foldersOf(key)]) {
      const ending = key.slice(folder.length);
      const keys = this.#endings.get(ending);
      if (!keys) this.#endings.set(ending, [key]);
      else if (keys.length < KEYS_PER_ENDING || folder === '') keys.push(key);
    }
  }

  /** A few keys whose last whole segments are this path. */
  endingIn(path: string): readonly string[] {
    return this.#endings.get(path) ?? [];
  }

  /** The fullest folders near the top, which is where an application's own root tends to be. */
  likelyRoots(most: number): string[] {
    const folders = [...this.keys].flatMap((key) => foldersOf(key.slice(this.prefix.length)).slice(0, 3));
    const fullest = groupsOf(folders, (folder) => folder).map(([folder]) => this.prefix + folder);
    return [this.prefix, ...fullest.slice(0, most)];
  }

  /** Asks the store about keys that the sample lacks, and adds those that exist. */
  async lookUp(keys: Iterable<string>): Promise<void> {
    if (this.complete) return;
    const open = [...new Set(keys)].filter(
      (key) => key.startsWith(this.prefix) && !this.keys.has(key) && !this.#absent.has(key),
    );
    const lookUp = async (key: string): Promise<void> => {
      if (await this.#store.stat(key).catch(noSuchName)) this.#add(key);
      else this.#absent.add(key);
    };
    await pMap(open, lookUp, { concurrency: 32 });
  }

  /** Adds what lies around these keys. Rows lead to where most objects are, which jumping about blindly can miss. */
  async lookAround(keys: readonly string[]): Promise<void> {
    const { provider, runtime } = this.#store;
    if (this.complete || !this.#jumps) return;
    const endAt = runtime.elapsed() + AROUND.milliseconds;
    const look = async (key: string): Promise<void> => {
      // A little before the key, since its thumbnails may sort on either side.
      const text = Array.from(stemOf(key).slice(this.prefix.length), (character) => character.codePointAt(0) as number);
      const startAfter = inventBound(this.prefix, text);
      if (startAfter === undefined || runtime.elapsed() > endAt) return;
      const { objects } = await this.#store.list({ prefix: this.prefix, startAfter, limit: AROUND.keys });
      for (const object of objects.slice(0, AROUND.keys)) this.#add(object.key);
    };
    const own = keys.filter((key) => key.startsWith(this.prefix));
    await pMap(thinned(own, AROUND.most), look, { concurrency: provider.capabilities.listConcurrency ?? 16 });
  }

  async matchRate(inspector: Inspector, source: ReferenceSource): Promise<SampledRate> {
    const all = await inspector.keysOf(source, CHECKED[this.complete ? 'complete' : 'partial'], this.#store.signal);
    // Of prefixes, only a whole folder can be listed on every store.
    const keys = source.match === 'exact' || this.complete ? all : all.filter((key) => key.endsWith('/'));
    if (source.match === 'exact') await this.lookUp(keys);
    const present = source.match === 'exact' ? this.keys : await this.#filled(keys);
    const examples = keys.filter((key) => present.has(key));
    return { checked: keys.length, found: examples.length, examples, missed: keys.filter((key) => !present.has(key)) };
  }

  async #filled(prefixes: readonly string[]): Promise<Set<string>> {
    if (this.complete) {
      const lengths = [...new Set(prefixes.map(({ length }) => length))];
      return new Set([...this.keys].flatMap((key) => lengths.map((length) => key.slice(0, length))));
    }
    const ifFilled = async (prefix: string): Promise<string[]> => {
      const page = prefix.startsWith(this.prefix)
        ? await this.#store.list({ prefix, limit: 1 }).catch(noSuchName)
        : null;
      return page?.objects[0] ? [prefix] : [];
    };
    return new Set((await pMap(prefixes, ifFilled, { concurrency: 16 })).flat());
  }
}

/** A column holds any text, and a store refuses some of it as a name. */
function noSuchName(error: unknown): null {
  if (hasCode(error, 'bad_key', 'store_failed')) return null;
  throw error;
}
