import type { BindingConfig } from '@sweepfence/core';

/** The default export of `sweepfence.config.ts`. */
export interface Config {
  database?: string | undefined;
  bindings?: (Omit<BindingConfig, 'store'> & { store: string | BindingConfig['store'] })[];
  changelogs?: Record<string, unknown>[];
  schedule?: { interval?: string | undefined };
}
