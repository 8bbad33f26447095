import type { FenceRow } from '../fence/row.js';
import type { PassLedger } from '../ledger.js';
import type { EarlyRules } from '../pass/early.js';
import type { NearMissFilters } from '../pass/near-miss.js';
import type { Pass } from '../pass/pass.js';
import { type PackedFilter, PathFilter } from '../pass/path-filter.js';
import { hashOf, type Place } from '../place.js';

/** Raise it whenever scratch space, or a rule that workers apply, changes. */
const PROTOCOL = 1;

/** What the coordinator has settled for the whole pass. Each worker brings its own config, to compare. */
export interface Terms extends Pick<Pass, 'traits' | 'cutoffs' | 'settling' | 'memory'> {
  readonly claim: FenceRow;
  readonly settings: Record<string, string>;
  readonly times: Pick<PassLedger, 'now' | 'scanStartedAt' | 'marksSettledThrough'>;
  readonly unreported: readonly string[];
  /** Those that an earlier pass found in this scan. */
  readonly shielded: readonly string[];
  readonly early: EarlyRules | null;
}

type Packed = Omit<Terms, 'early'> & {
  early: { causes: EarlyRules['causes']; filters: NearMissFilters<PackedFilter> } | null;
};

export function packTerms(pass: Pass, early: EarlyRules | null, unreported: readonly string[]): string {
  const { traits, cutoffs, settling, memory, place } = pass;
  const { now, scanStartedAt, marksSettledThrough } = pass.ledger;
  const { exact, prefix } = early?.filters ?? {};
  return JSON.stringify({
    claim: pass.claim as FenceRow,
    settings: settingsOf(place),
    times: { now, scanStartedAt, marksSettledThrough },
    traits,
    cutoffs,
    settling,
    memory,
    unreported,
    shielded: pass.tally.shielded,
    early: early && { causes: early.causes, filters: { exact: exact?.pack(), prefix: prefix?.pack() } },
  } satisfies Packed);
}

export function unpackTerms(text: string): Terms {
  const { early, ...terms } = JSON.parse(text) as Packed;
  const { exact, prefix } = early?.filters ?? {};
  const filters = { exact: exact && PathFilter.unpack(exact), prefix: prefix && PathFilter.unpack(prefix) };
  return { ...terms, early: early && { causes: early.causes, filters } };
}

/** The names of the settings in which this place is not the coordinator's. */
export function differences(place: Place, { settings }: Terms): string[] {
  const own = settingsOf(place);
  return Object.keys({ ...settings, ...own }).filter((name) => own[name] !== settings[name]);
}

/** Whatever a place has is in here, so that a new setting cannot be forgotten. */
function settingsOf({ hash, name, provider, bindings, sources, ...rest }: Place): Record<string, string> {
  const settings = {
    ...rest,
    store: [provider.kind, provider.location],
    references: sources,
    'the bindings on this folder': bindings.map(({ id }) => id),
    'the version of Sweepfence': PROTOCOL,
  };
  return Object.fromEntries(Object.entries(settings).map(([setting, value]) => [setting, hashOf([value])]));
}
