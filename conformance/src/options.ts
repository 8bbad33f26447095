import type { Provider } from '@sweepfence/core';

/** The checks that a store may fail and still be safe: the collector finds out, or is only made to keep more. */
export type Deviation =
  'delete-version' | 'order' | 'order-unicode' | 'start-key' | 'start-text' | 'version-listing' | 'key-beside-folder';

export interface ConformanceOptions {
  /** Called several times. Each call gives a client of its own, on the same store. */
  open(): Provider | Promise<Provider>;
  /** The folder in which the suite makes its own, with a random name. */
  prefix?: string | undefined;
  /** What the store is known to get wrong, each with the reason to show. `'any'` accepts whichever are found. */
  deviations?: Partial<Record<Deviation, string>> | 'any' | undefined;
  /** A provider for a bucket that does not exist. */
  openMissing?: (() => Provider | Promise<Provider>) | undefined;
  application?: Application | undefined;
  /** No further check starts. Those under way end, and the suite cleans up. */
  signal?: AbortSignal | undefined;
}

/** What an application can do to the store and a provider cannot. Each one widens a check. */
export interface Application {
  /** Overwrites. */
  write?(key: string, body: Uint8Array, attributes?: Attributes): Promise<void>;
  attributes?(key: string): Promise<Attributes>;
  /** Makes the store refuse to delete this object, as a hold or a lease does, and returns the undo. */
  lock?(key: string): Promise<() => Promise<void>>;
  /** Begins a multipart upload and leaves it open. */
  beginUpload?(key: string): Promise<void>;
}

export interface Attributes {
  contentType: string | undefined;
  metadata: Record<string, string>;
}
