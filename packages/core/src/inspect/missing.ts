import { z } from 'zod';
import type { Reference } from '../ledger.js';
import { listAndMatch } from '../pass/list.js';
import { danglingReferences } from '../pass/parts.js';
import type { PassEvents } from '../pass/pass.js';
import type { Place } from '../place.js';
import { type ReferenceSource, sourceName } from '../reference-source.js';
import type { Report } from '../report.js';
import { withoutSecrets } from '../secrets.js';
import { type CollectorOptions, select } from '../selection.js';
import { parseSettings } from '../settings.js';
import { type Entry, overPlaces, withDryPass } from './places.js';

export interface MissingReference {
  key: string;
  source: string;
  match: ReferenceSource['match'];
  /** It is a URL, or lies outside the owned prefix, so the listing could not have shown its object. */
  outside: boolean;
}

export interface MissingOptions extends CollectorOptions, Pick<PassEvents, 'onProgress'> {
  /** How many of each kind the report holds. Default 1,000. */
  limit?: number | undefined;
  /** All of them. Each call is waited for. */
  onMissing?: ((id: string, references: MissingReference[]) => void | Promise<void>) | undefined;
}

interface Findings {
  listed: number;
  missing: number;
  outside: number;
  sources: { source: string; missing: number; outside: number }[];
  references: MissingReference[];
}

export type MissingReport = Entry & Partial<Findings>;

export const limitSchema = z.object({ limit: z.int().min(0).max(1_000_000).default(1000) });

/** The references that name no object. It lists the store as `plan` does, and works on a fenced database too. */
export function missing(options: MissingOptions): Promise<Report<MissingReport>> {
  const { limit } = parseSettings(limitSchema, options, '');
  return overPlaces(select({ ...options, includeReadOnly: true }), options, (place, id) =>
    withDryPass(options, place, id, async (pass): Promise<Findings> => {
      await listAndMatch(pass, [{ after: '', through: null }]);
      const sources = place.sources.map((source) => ({ source: sourceName(source), missing: 0, outside: 0 }));
      const shown = { missing: [] as MissingReference[], outside: [] as MissingReference[] };
      const totals = { missing: 0, outside: 0 };
      for await (const batch of danglingReferences(pass)) {
        options.signal?.throwIfAborted();
        const references = batch.map((reference) => {
          const counts = sources[reference.source] as Findings['sources'][number];
          const described = describe(reference, counts.source, place);
          const kind = described.outside ? 'outside' : 'missing';
          counts[kind]++;
          if (++totals[kind] <= limit) shown[kind].push(described);
          return described;
        });
        await options.onMissing?.(id, references);
      }
      return { listed: pass.tally.listed, ...totals, sources, references: [...shown.missing, ...shown.outside] };
    }),
  );
}

function describe({ key, source: index }: Reference, source: string, { prefix, sources }: Place): MissingReference {
  const { match, prepend } = sources[index] as ReferenceSource;
  const isUrl = /^(?:[a-z][a-z0-9+.-]*:)?\/\//i.test(key.startsWith(prepend) ? key.slice(prepend.length) : key);
  const inside = key.startsWith(prefix) || (match === 'prefix' && prefix.startsWith(key));
  // A key may have a question mark of its own, so there only what looks like a query is cut.
  const shown = isUrl ? withoutSecrets(key) : key.replace(/\?[^=/]+=.*/s, '');
  return { key: shown, source, match, outside: isUrl || !inside };
}
