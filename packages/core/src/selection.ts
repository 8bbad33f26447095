import type { Binding, BindingConfig } from './binding.js';
import { SweepfenceError } from './errors.js';
import type { Ledger } from './ledger.js';
import { type Place, placesOf } from './place.js';
import type { Runtime } from './runtime.js';
import { Store } from './store.js';

/** What every call of the collector takes. */
export interface CollectorOptions {
  ledger: Ledger;
  /** All of them, also those that `only` leaves out: their references still count. */
  bindings: readonly BindingConfig[];
  /** The ids of the bindings to work on. Without it, all. */
  only?: readonly string[] | undefined;
  includeReadOnly?: boolean | undefined;
  signal?: AbortSignal | undefined;
  runtime?: Runtime | undefined;
}

export interface Selection {
  place: Place;
  /** The place's bindings to work on. With none, the place is left alone. */
  active: Binding[];
  /** Asked for, but `readOnly`. */
  skipped: Binding[];
}

export function select({ bindings, only, includeReadOnly }: CollectorOptions): Selection[] {
  const places = placesOf(bindings);
  const ids = places.flatMap((place) => place.bindings.map(({ id }) => id));
  const unknown = only?.find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    throw new SweepfenceError('bad_usage', `There is no binding "${unknown}". The config has: ${ids.join(', ')}.`);
  }
  return places
    .map((place) => {
      const wanted = place.bindings.filter(({ id }) => only?.includes(id) ?? true);
      const skipped = wanted.filter(({ readOnly }) => readOnly && !includeReadOnly);
      return { place, skipped, active: wanted.filter((binding) => !skipped.includes(binding)) };
    })
    .filter(({ active, skipped }) => active.length + skipped.length > 0);
}

/** Due before anything is written to a store. */
export function requireAcknowledgement(selections: readonly Selection[]): void {
  for (const { place, active } of selections) {
    const binding = active.find(({ acknowledgeExclusiveNamespace }) => !acknowledgeExclusiveNamespace);
    if (!binding) continue;
    throw new SweepfenceError(
      'bad_config',
      `The binding "${binding.id}" needs acknowledgeExclusiveNamespace: true. It says that only this database's rows ` +
        `use the files in ${place.name}. \`sweepfence plan\` works without it.`,
    );
  }
}

export function storeOf(place: Place, { signal, runtime }: Pick<CollectorOptions, 'signal' | 'runtime'>): Store {
  return new Store(place.provider, { signal, runtime, requestTimeout: place.requestTimeout });
}
