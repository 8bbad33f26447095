import { z } from 'zod';
import { bindingSchema } from '../binding.js';
import { hasCode } from '../errors.js';
import type { Provider } from '../provider.js';
import { type ReferenceSourceConfig, referenceSourceSchema, sourceName } from '../reference-source.js';
import { parseSettings } from '../settings.js';
import { Store } from '../store.js';
import { addDirectSources, addLastResorts } from './direct.js';
import { keepDoubtful } from './doubts.js';
import { Draft, type KeptPattern, type Note, someOf } from './draft.js';
import { addEmbeddedSources } from './embedded.js';
import { FILE_COLUMN, lookUpStrays } from './hits.js';
import { type Column, columnName, type Inspector, isHiddenText, isText } from './inspector.js';
import { KeySample, type MatchRate } from './key-sample.js';
import { addKnownLayouts } from './known.js';
import { keepDerived, keepForeignFolders, noteThinFolders } from './leftovers.js';
import { phrasesOf } from './phrases.js';
import { baseOf } from './shapes.js';

const MOST_SPARSE_COLUMNS = 40;

export interface DiscoverOptions {
  inspector: Inspector;
  store: Provider;
  prefix?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface DiscoveredSource extends MatchRate {
  source: ReferenceSourceConfig;
  /** As reports call it. */
  name: string;
  /** How many of the sampled objects it names. */
  objects: number;
  remark?: string | undefined;
}

export interface Discovery {
  prefix: string;
  /** The well-known applications that were recognised. */
  layouts: string[];
  references: DiscoveredSource[];
  keep: KeptPattern[];
  /** What a person should look at. */
  notes: Note[];
  /** With `complete`, these are all the objects under the prefix. */
  sample: { objects: number; referenced: number; orphaned: number; complete: boolean };
}

/** Works out a binding's `references` and `keep` from samples of the store and the database. It only reads. */
export async function discover(options: DiscoverOptions): Promise<Discovery> {
  const { inspector, signal } = options;
  const { store, prefix } = parseSettings(
    z.object(bindingSchema.shape).pick({ store: true, prefix: true }),
    options,
    '',
  );
  const columns = await inspector.columns(signal);
  const sampled = columns.filter((column) => (isText(column) || column.kind === 'uuid') && !column.hidden);
  const [sample, values] = await Promise.all([
    KeySample.of(new Store(store, { signal }), prefix && `${prefix}/`),
    inspector.sample(sampled, signal),
  ]);
  const draft = new Draft(inspector, sample, columns, signal);
  await fillSparseColumns(draft, values);
  const texts = [...values].filter(([column]) => isText(column));
  const phrases = new Map(texts.map(([column, some]) => [column, phrasesOf(column, some)]));

  await lookUpStrays(draft, phrases);
  await addKnownLayouts(draft);
  const known = draft.sources.length;
  await addDirectSources(draft, phrases);
  if (!sample.complete) await widenSources(draft, values);
  await addEmbeddedSources(draft, values);
  await addLastResorts(draft, phrases);
  await searchForOrphans(draft, [...phrases.keys()]);
  keepForeignFolders(draft);
  keepDerived(draft, sample.complete ? [] : await someFiles(draft));
  // A well-known application names its files in no other way.
  if (draft.sources.length > known) await keepDoubtful(draft, values);
  noteThinFolders(draft);
  noteColumns(draft, values);

  // Match rates look more keys up, so the sample is counted first.
  const { size: objects } = sample.keys;
  const counts = { objects, referenced: draft.referenced.size, orphaned: draft.orphans().length };
  const references: DiscoveredSource[] = [];
  for (const entry of draft.sources) {
    const source = referenceSourceSchema.parse(entry.source);
    const rate = sample.matchRate(inspector, source);
    const { checked, found } = await rate.catch(ifUnreadable({ checked: 0, found: 0 }));
    references.push({ ...entry, name: sourceName(source), checked, found });
  }
  const { layouts, keep, notes } = draft;
  return { prefix, layouts: [...layouts], references, keep, notes, sample: { ...counts, complete: sample.complete } };
}

function ifUnreadable<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (hasCode(error, 'reference_failed')) return value;
    throw error;
  };
}

/** A sample of a large table misses a column that few rows fill. */
async function fillSparseColumns(draft: Draft, values: Map<Column, string[]>): Promise<void> {
  const sparse = [...values].filter(
    ([{ kind, name }, some]) => kind !== 'uuid' && some.length < 5 && FILE_COLUMN.test(name),
  );
  for (const [column, some] of sparse.slice(0, MOST_SPARSE_COLUMNS)) {
    const more = await draft.keysOf({ table: column.table, column: column.name }, 200).catch(ifUnreadable([]));
    values.set(column, [...new Set([...some, ...(column.kind === 'text' ? more : [JSON.stringify(more)])])]);
  }
}

/** A wide schema leaves each column few values, too few to meet their thumbnails in the sample of a large store. */
async function widenSources(draft: Draft, values: Map<Column, string[]>): Promise<void> {
  const columns = [...values.keys()];
  for (const group of [
    columns.filter((column) => draft.isSource(column)),
    columns.filter(({ kind }) => kind === 'uuid'),
  ]) {
    if (columns.length <= 10 || group.length === 0) continue;
    for (const [column, more] of await draft.inspector.sample(group, draft.signal))
      values.set(column, [...(values.get(column) ?? []), ...more]);
  }
}

/** One row in thousands may name a file, which no sample of values shows. So the orphans are looked for by name. */
async function searchForOrphans(draft: Draft, columns: readonly Column[]): Promise<void> {
  const names = draft.orphans().map(baseOf);
  if (names.length === 0) return;
  const others = columns.filter((column) => !draft.settled.has(columnName(column)));
  const found = await draft.inspector.search(
    others.filter((column) => !draft.isSource(column)),
    names,
    draft.signal,
  );
  const phrases = new Map([...found].map(([column, some]) => [column, phrasesOf(column, some)]));
  await addDirectSources(draft, phrases);
}

async function someFiles(draft: Draft): Promise<string[]> {
  const files: string[] = [];
  for (const { source, objects } of draft.sources) {
    if (source.match !== 'prefix' && objects > 0) files.push(...(await draft.keysOf(source, 5000)));
  }
  return files;
}

function noteColumns({ columns, notes, sample, settled }: Draft, values: ReadonlyMap<Column, string[]>): void {
  const hidden = columns.filter(isHiddenText).map(columnName);
  if (hidden.length > 0) {
    const message = `This role cannot see all rows of ${someOf(hidden, 5)}. If any of them names files, add it as a source, or run init as a role with USAGE on their schema, SELECT and BYPASSRLS.`;
    notes.push({ kind: 'hidden_columns', message });
  }
  const empty = columns
    .filter(isText)
    .filter(
      (column) =>
        !column.hidden && FILE_COLUMN.test(column.name) && !values.get(column)?.some((value) => value.length > 2),
    )
    .map(columnName)
    .filter((name) => !settled.has(name));
  if (empty.length > 0) {
    const message = `Nothing is in ${someOf(empty, 10)} yet. Add as a source any that will name files.`;
    notes.push({ kind: 'empty_columns', message });
  }
  if (!sample.complete) {
    const message =
      'The store was sampled, so a small folder may have been missed. Look through the orphans that `sweepfence plan` finds.';
    notes.push({ kind: 'partial_sample', message });
  }
}
