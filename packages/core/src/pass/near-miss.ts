import { foldersOf } from '../layout.js';
import type { Reference } from '../ledger.js';
import { type ReferenceSource, sourceName } from '../reference-source.js';
import type { NearMiss } from '../report.js';
import { withoutSecrets } from '../secrets.js';
import { PathFilter } from './path-filter.js';
import { fold, foldedReadings, stemsOf } from './spelling.js';

/** `exact` is for a verdict: wrong about once in a billion. `rough` only puts a verdict off. */
const PRECISION = { exact: { bitsPerPath: 512, depth: 4096 }, rough: { bitsPerPath: 80, depth: 4 } };

export type NearMissFilters<Filter = PathFilter> = Partial<Record<ReferenceSource['match'], Filter | undefined>>;

/** Whether some reference would name a key, were it only spelled another way. */
export async function nearMissTest(...given: Parameters<typeof nearMissFilters>): Promise<(key: string) => boolean> {
  return resemblance(await nearMissFilters(...given));
}

export async function nearMissFilters(
  references: AsyncIterable<readonly Reference[]>,
  options: { count: number; sources: readonly ReferenceSource[]; precision: keyof typeof PRECISION; token: string },
): Promise<NearMissFilters> {
  const { count, sources, precision, token } = options;
  const seed = Number.parseInt(token.slice(-8), 16);
  const sizedFor = (batch: readonly Reference[]): PathFilter => {
    const segments = batch.reduce((sum, { key }) => sum + key.split('/').length, 0) / batch.length;
    const paths = count * Math.max(1, Math.min(segments, PRECISION[precision].depth) / 4);
    return new PathFilter({ ...PRECISION[precision], paths, seed });
  };
  const filters: NearMissFilters = {};
  for await (const batch of references) {
    for (const reference of batch) {
      const source = sources[reference.source] as ReferenceSource;
      const filter = (filters[source.match] ??= sizedFor(batch));
      for (const path of foldedReadings(reference.key, source)) {
        filter.add(path);
        if (isStem(reference, source)) filter.addStem(path);
      }
    }
  }
  return filters;
}

export function resemblance({ exact, prefix }: NearMissFilters): (key: string) => boolean {
  if (!exact && !prefix) return () => false;
  return (key) => {
    const path = fold(key);
    if (exact?.resembles(path)) return true;
    return !!prefix && (foldersAndSelf(path).some((folder) => prefix.resembles(folder)) || prefix.resemblesStem(path));
  };
}

/** Finds, for each of a few keys, a reference that it nearly matches. */
export async function explainNearMisses(
  keys: readonly string[],
  references: AsyncIterable<readonly Reference[]>,
  sources: readonly ReferenceSource[],
): Promise<NearMiss[]> {
  const open = new Map(keys.map((key) => [key, comparedParts(fold(key))]));
  const found: NearMiss[] = [];
  for await (const batch of references) {
    for (const reference of batch) {
      const source = sources[reference.source] as ReferenceSource;
      const meant = foldedReadings(reference.key, source);
      const kind = isStem(reference, source) ? 'stem' : source.match;
      for (const [key, paths] of open) {
        if (!paths[kind].some((path) => meant.some((other) => endsWith(path, other) || endsWith(other, path))))
          continue;
        found.push({ key, reference: withoutSecrets(reference.key), source: sourceName(source) });
        open.delete(key);
      }
      if (open.size === 0) return found;
    }
  }
  return found;
}

function isStem({ key }: Reference, { match }: ReferenceSource): boolean {
  return match === 'prefix' && !/[/\\]$/.test(key);
}

/** What each kind of reference is compared with. */
function comparedParts(path: string): Record<ReferenceSource['match'] | 'stem', string[]> {
  const prefix = foldersAndSelf(path);
  return { exact: [path], prefix, stem: [...prefix, ...stemsOf(path)] };
}

function foldersAndSelf(path: string): string[] {
  return foldersOf(`${path}/`).map((folder) => folder.slice(0, -1));
}

function endsWith(path: string, end: string): boolean {
  return path.endsWith(end) && (path.length === end.length || path[path.length - end.length - 1] === '/');
}
