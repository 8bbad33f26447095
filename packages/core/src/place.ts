import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Binding, type BindingConfig, bindingSchema } from './binding.js';
import { SweepfenceError } from './errors.js';
import type { Provider } from './provider.js';
import type { ReferenceSource } from './reference-source.js';
import { parseSettings } from './settings.js';

type Merged = 'minAge' | 'grace' | 'recheckEvery' | 'purgeVersions' | 'trash' | 'concurrency' | 'requestTimeout';

/** Where a kind of store has another name in URLs. Azure's location names the account, which no `az://` URL does. */
const SCHEMES = new Map([
  ['fs', 'file'],
  ['gcs', 'gs'],
]);

/** One owned prefix in one store. Bindings that reach it share its fence and marks, under the most careful settings. */
export interface Place extends Pick<Binding, Merged | 'namespace' | 'keep' | 'ignoreColumns' | 'logRetention'> {
  /** Names the place in the database. */
  readonly hash: string;
  readonly bindings: readonly Binding[];
  readonly provider: Provider;
  /** Empty, or ending in `/`. */
  readonly prefix: string;
  /** For people. */
  readonly name: string;
  readonly sources: readonly ReferenceSource[];
  readonly rateLimit: number;
}

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Checks the bindings, alone and against each other. */
export function placesOf(configs: readonly BindingConfig[]): Place[] {
  const bindings = parseSettings(z.array(bindingSchema), configs, 'bindings');
  const groups = new Map<string, [Binding, ...Binding[]]>();
  for (const binding of bindings) {
    if (bindings.some((other) => other !== binding && other.id === binding.id)) {
      throw new SweepfenceError('bad_config', `Two bindings have the id "${binding.id}". Give each its own.`);
    }
    const hash = hashOf([binding.store.kind, binding.store.location, binding.prefix, binding.namespace]);
    groups.set(hash, [...(groups.get(hash) ?? []), binding]);
  }
  const places = [...groups].map(([hash, group]) => merge(hash, group));
  for (const inner of places) {
    const outer = places.find((other) => other !== inner && inner.name.startsWith(other.name));
    if (!outer) continue;
    throw new SweepfenceError(
      'bad_config',
      `The binding "${inner.bindings[0]?.id}" (${inner.name}) is nested in "${outer.bindings[0]?.id}" (${outer.name}). ` +
        'Give them separate folders, or the same prefix and namespace.',
    );
  }
  return places;
}

function merge(hash: string, bindings: [Binding, ...Binding[]]): Place {
  const [{ store: provider, prefix: outer, namespace }] = bindings;
  const prefix = [outer, namespace].map((part) => part && `${part}/`).join('');
  const most = (pick: (binding: Binding) => number): number => Math.max(...bindings.map(pick));
  const least = (pick: (binding: Binding) => number): number => Math.min(...bindings.map(pick));
  const sources = bindings.flatMap((binding) => binding.references);
  return {
    hash,
    bindings,
    provider,
    prefix,
    namespace,
    name: `${SCHEMES.get(provider.kind) ?? provider.kind}://${provider.location.replace(/\/$/, '')}/${prefix}`,
    sources: [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()],
    keep: bindings.flatMap((binding) => binding.keep),
    ignoreColumns: bindings.flatMap((binding) => binding.ignoreColumns),
    minAge: most((binding) => binding.minAge),
    grace: most((binding) => binding.grace),
    trash: most((binding) => binding.trash),
    logRetention: most((binding) => binding.logRetention),
    requestTimeout: most((binding) => binding.requestTimeout),
    recheckEvery: least((binding) => binding.recheckEvery),
    concurrency: least((binding) => binding.concurrency),
    rateLimit: least((binding) => binding.rateLimit ?? Number.POSITIVE_INFINITY),
    purgeVersions: bindings.every((binding) => binding.purgeVersions),
  };
}
