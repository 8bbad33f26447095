import pMap from 'p-map';
import { compareKeys } from '../keys.js';
import type { StoredObject } from '../provider.js';
import type { Store } from '../store.js';

const SHORT_PAGE = 100;

export interface LookUp {
  /** The store lists in order, and honours a start key. */
  readonly ordered: boolean;
  readonly concurrency: number;
  readonly versions: boolean;
  /** The start of a listed key that is compared. It lies in the same folder as the key. */
  readonly stemOf?: (key: string) => string;
}

/** The listed entries of each stem. A store lists only whole folders, so this lists as little of them as it can. */
export async function lookUp(
  store: Store,
  stems: readonly string[],
  { ordered, concurrency: asked, versions, stemOf = (key) => key }: LookUp,
): Promise<Map<string, StoredObject[]>> {
  const found = new Map(stems.map((stem) => [stem, [] as StoredObject[]]));
  const concurrency = Math.min(asked, store.provider.capabilities.listConcurrency ?? asked);
  const longest = ordered ? Math.ceil(found.size / concurrency) : found.size;
  const folders = new Map<string, string[][]>();
  for (const stem of [...found.keys()].sort(compareKeys)) {
    const folder = stem.slice(0, stem.lastIndexOf('/', stem.length - 2) + 1);
    const runs = folders.get(folder) ?? [];
    const last = runs.at(-1);
    if (last && last.length < longest) last.push(stem);
    else folders.set(folder, [...runs, [stem]]);
  }

  const walk = async ({ prefix, run }: { prefix: string; run: string[] }): Promise<void> => {
    const open = new Set(run);
    while (open.size > 0) {
      const [first = ''] = open;
      const start = ordered && justBelow(first);
      const request = { prefix, versions, startAfter: start && start !== prefix ? start : undefined };
      let skipping = false;
      for await (const page of store.pages({ ...request, limit: ordered && open.size < 10 ? SHORT_PAGE : undefined })) {
        const hits = page.objects.filter(({ key }) => open.has(stemOf(key)));
        for (const object of hits) found.get(stemOf(object.key))?.push(object);
        const reached = ordered && page.objects.at(-1);
        if (!reached) continue;
        for (const stem of open) if (compareKeys(stem, stemOf(reached.key)) < 0) open.delete(stem);
        // While pages hold what is wanted, the next probably does too. Otherwise start again, further on.
        skipping = open.size === 0 || (hits.length === 0 && !open.has(first));
        if (skipping) break;
      }
      if (!skipping) return;
    }
  };
  const walks = [...folders].flatMap(([prefix, runs]) => runs.map((run) => ({ prefix, run })));
  await pMap(walks, walk, { concurrency });
  return found;
}

/** A start key is exclusive. This one has no character that a server might refuse, and skips the likely neighbours. */
function justBelow(stem: string): string {
  const characters = Array.from(stem);
  const last = characters.pop() ?? '';
  return characters.join('') + (/[1-9b-zB-Z]/.test(last) ? `${String.fromCharCode(last.charCodeAt(0) - 1)}~` : '');
}
