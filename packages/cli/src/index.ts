import type { BindingConfig } from '@sweepfence/core';
import type { ChangelogConfig } from '@sweepfence/postgres';

/** The default export of `sweepfence.config.ts`. */
export interface Config {
  database?: string | undefined;
  bindings?: (Omit<BindingConfig, 'store'> & { store: string | BindingConfig['store'] })[];
  changelogs?: ChangelogConfig[];
  schedule?: { interval?: string | undefined };
}
