import { keepMatcher } from '../keep.js';
import { type ReferenceSourceConfig, referenceSourceSchema } from '../reference-source.js';
import type { Column, Inspector } from './inspector.js';
import type { KeySample } from './key-sample.js';

export interface KeptPattern {
  pattern: string;
  remark: string;
}

export interface Note {
  kind: 'derived' | 'hidden_columns' | 'empty_columns' | 'mostly_unreferenced' | 'layout_unproven' | 'partial_sample';
  message: string;
}

/** The binding as far as it is worked out, and the evidence for it. */
export class Draft {
  readonly sources: { source: ReferenceSourceConfig; remark: string | undefined; objects: number }[] = [];
  readonly keep: KeptPattern[] = [];
  readonly notes: Note[] = [];
  readonly layouts = new Set<string>();
  /** The sampled keys that a source names. */
  readonly referenced = new Set<string>();
  /** The columns that a known layout accounts for. */
  readonly settled = new Set<string>();
  /** Folders whose every object is the application's, even where no row names any. */
  readonly owned: string[] = [];
  readonly inspector: Inspector;
  readonly sample: KeySample;
  readonly columns: readonly Column[];
  readonly signal: AbortSignal | undefined;

  constructor(inspector: Inspector, sample: KeySample, columns: readonly Column[], signal: AbortSignal | undefined) {
    this.inspector = inspector;
    this.sample = sample;
    this.columns = columns;
    this.signal = signal;
  }

  /** The sampled keys that this source names, in any row. */
  named(source: ReferenceSourceConfig): Promise<Set<string>> {
    return this.inspector.named(referenceSourceSchema.parse(source), [...this.sample.keys], this.signal);
  }

  keysOf(source: ReferenceSourceConfig, most: number): Promise<string[]> {
    return this.inspector.keysOf(referenceSourceSchema.parse(source), most, this.signal);
  }

  async add(given: ReferenceSourceConfig, remark?: string, named?: Set<string>): Promise<void> {
    const isSet = ([, value]: [string, unknown]): boolean => (Array.isArray(value) ? value.length > 0 : !!value);
    const source: ReferenceSourceConfig = Object.fromEntries(Object.entries(given).filter(isSet));
    if (this.sources.some((other) => JSON.stringify(other.source) === JSON.stringify(source))) return;
    const keys = named ?? (await this.named(source));
    for (const key of keys) this.referenced.add(key);
    this.sources.push({ source, remark, objects: keys.size });
  }

  isSource({ table, name }: Column): boolean {
    return this.sources.some(({ source }) => source.table === table && source.column === name);
  }

  protect(pattern: string, remark: string): void {
    if (!this.keep.some((kept) => kept.pattern === pattern)) this.keep.push({ pattern, remark });
  }

  /** The sampled keys that the binding, as it stands, would call orphans. */
  orphans(): string[] {
    const patterns = this.keep.map(({ pattern }) => pattern);
    const isKept = keepMatcher(patterns, this.sample.prefix);
    return [...this.sample.keys].filter((key) => !this.referenced.has(key) && !isKept(key));
  }
}

/** `"a", "b" and 3 more`. */
export function someOf(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).map((name) => JSON.stringify(name));
  return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
