import { type PlanOptions, plan } from '../collect.js';
import type { OrphanEvent } from '../pass/pass.js';
import type { BindingReport, Report } from '../report.js';
import { select } from '../selection.js';
import { DAY } from '../settings.js';
import { type FolderSum, FolderSums, type Sum } from './folder-sums.js';

/** Each band ends just below its bound. */
const AGES: [string, number][] = [
  ['under 1 day', DAY],
  ['1 to 7 days', 7 * DAY],
  ['7 to 30 days', 30 * DAY],
  ['30 to 90 days', 90 * DAY],
  ['90 days to 1 year', 365 * DAY],
  ['over 1 year', Number.POSITIVE_INFINITY],
  ['unknown', Number.NaN],
];
const SIZES: [string, number][] = [
  ['under 10 kB', 1e4],
  ['10 to 100 kB', 1e5],
  ['100 kB to 1 MB', 1e6],
  ['1 to 10 MB', 1e7],
  ['10 to 100 MB', 1e8],
  ['100 MB to 1 GB', 1e9],
  ['over 1 GB', Number.POSITIVE_INFINITY],
];
const LARGEST = 10;

export interface Band extends Sum {
  label: string;
}

/** Where the orphans are. Bands that hold none are left out. */
export interface Breakdown {
  /** The heaviest, three deep. What they leave of their parent lies directly in it, or in lighter folders. */
  folders: FolderSum[];
  /** False if there were so many folders that a sum may be a little short. */
  exact: boolean;
  ages: Band[];
  sizes: Band[];
  /** Labelled `due`, or with the reason for keeping them. */
  verdicts: Band[];
  largest: Pick<OrphanEvent, 'key' | 'size' | 'verdict'>[];
}

export interface DetailedReport extends BindingReport {
  /** Only after a whole listing. */
  breakdown?: Breakdown;
}

class Orphans {
  readonly #now = Date.now();
  readonly #folders: FolderSums;
  readonly #ages = AGES.map(([label]) => emptyBand(label));
  readonly #sizes = SIZES.map(([label]) => emptyBand(label));
  readonly #verdicts = new Map<string, Band>();
  #largest: Breakdown['largest'] = [];

  constructor(prefix: string) {
    this.#folders = new FolderSums(prefix);
  }

  add({ key, size, writtenAt, verdict }: OrphanEvent): void {
    this.#folders.add(key, size, verdict === 'due');
    if (!this.#verdicts.has(verdict)) this.#verdicts.set(verdict, emptyBand(verdict));
    // An age of NaN is below no bound, and so takes the last band.
    const age = this.#ages.at(AGES.findIndex(([, bound]) => this.#now - writtenAt < bound));
    const bands = [age, this.#sizes.at(SIZES.findIndex(([, bound]) => size < bound)), this.#verdicts.get(verdict)];
    for (const band of bands as Band[]) {
      band.objects++;
      band.bytes += size;
    }
    if (size <= (this.#largest[LARGEST - 1]?.size ?? -1)) return;
    this.#largest = [...this.#largest, { key, size, verdict }].sort((a, b) => b.size - a.size).slice(0, LARGEST);
  }

  breakdown(): Breakdown {
    return {
      folders: this.#folders.tree(),
      exact: this.#folders.exact,
      ages: this.#ages.filter(({ objects }) => objects > 0),
      sizes: this.#sizes.filter(({ objects }) => objects > 0),
      verdicts: [...this.#verdicts.values()].sort((a, b) => b.objects - a.objects),
      largest: this.#largest,
    };
  }
}

function emptyBand(label: string): Band {
  return { label, objects: 0, bytes: 0 };
}

/** `plan`, with each binding's orphans summed by folder, age, size and verdict. Its memory does not grow with them. */
export async function planInDetail(options: PlanOptions): Promise<Report<DetailedReport>> {
  const orphans = new Map(select(options).map(({ place, active }) => [active[0]?.id, new Orphans(place.prefix)]));
  const report = await plan({
    ...options,
    onOrphans(id, events) {
      const sums = orphans.get(id);
      for (const event of events) sums?.add(event);
      return options.onOrphans?.(id, events);
    },
  });
  const bindings = report.bindings.map((entry) => {
    const sums = (entry.status === 'complete' || entry.status === 'held') && orphans.get(entry.id);
    return sums ? { ...entry, breakdown: sums.breakdown() } : entry;
  });
  return { ...report, bindings };
}
