import type { SweepfenceError } from './errors.js';

/**
 * One object store. An adapter translates requests and errors, and nothing more.
 *
 * Core has already validated every key, and owns retries, deadlines, batching and concurrency.
 * The adapter owes one attempt per call, keys exactly as given (or `bad_key`), a prompt end once `signal` aborts,
 * and faults as `SweepfenceError` with a `store_` code.
 */
export interface Provider {
  /** With `location`, this names the place in the database. Neither may change once a namespace is claimed. */
  readonly kind: string;
  /** The bucket, container or folder. It is printed and stored, so it holds no secret. */
  readonly location: string;
  readonly capabilities: Capabilities;

  /** Atomic: of racing writers one creates, the others change nothing, and no reader sees part of the body. */
  putIfAbsent(key: string, body: Uint8Array, options: CallOptions): Promise<'created' | 'exists'>;
  /** The body of exactly this version, which came from `stat` or either kind of listing, or null if it is gone. */
  get(object: ObjectVersion, options: CallOptions): Promise<Uint8Array | null>;
  /** The current object, with the `version` that a plain listing gives it, or null. */
  stat(key: string, options: CallOptions): Promise<StoredObject | null>;
  /** One page. It reflects every write and delete that finished before the call. */
  list(request: ListRequest, options: CallOptions): Promise<ListPage>;
  /** One result per object, in order. Core sends at most `deleteBatch` objects, and no key twice. */
  delete(objects: readonly ObjectVersion[], options: DeleteOptions): Promise<DeleteResult[]>;

  /**
   * Needed for `trash` and `restore`. Copies one version inside the store, at any size, with its content type and
   * metadata. It never overwrites, and grants no public access of its own. `changed`: that version is gone.
   */
  copy?(from: ObjectVersion & { size: number }, to: string, options: CallOptions): Promise<CopyResult>;
  /** Whether a plain delete leaves the bytes behind, as a version or a soft-deleted object. */
  keepsVersions?(options: CallOptions): Promise<boolean>;
  /** The enabled lifecycle rules that remove objects. */
  expiryRules?(options: CallOptions): Promise<ExpiryRule[]>;
  /** Multipart uploads that were begun and neither completed nor aborted. */
  listUploads?(request: Pick<ListRequest, 'prefix' | 'cursor'>, options: CallOptions): Promise<UploadPage>;
  /** An upload that is already gone is no error. */
  abortUpload?(upload: Upload, options: CallOptions): Promise<void>;
}

/** A store that can lie inside others, as a folder does. A first claim looks for a fence in each of them. */
export interface NestedProvider extends Provider {
  enclosing(options: CallOptions): Promise<Provider[]>;
}

/** What the adapter expects of its store. The collector tests the first two before it relies on them. */
export interface Capabilities {
  /** Listings come in UTF-8 byte order and honour `startAfter`, which may be any text under the prefix. */
  readonly orderedListing: boolean;
  /** A delete spares an object whose version differs from the one named. */
  readonly conditionalDelete: boolean;
  /** The most objects in one `delete` call. */
  readonly deleteBatch: number;
  /** The most listings that are worth running at once, for a store that gains nothing from more. */
  readonly listConcurrency?: number;
}

export interface CallOptions {
  readonly signal: AbortSignal;
}

export interface ObjectVersion {
  readonly key: string;
  /** Opaque. It differs whenever the content does. */
  readonly version: string;
}

export interface StoredObject extends ObjectVersion {
  readonly size: number;
  /** Milliseconds since 1970, or NaN if the store gave no readable time. `stat` may round it down to a second. */
  readonly writtenAt: number;
  /** In a listing of versions: an older version, or one that a delete left behind. */
  readonly noncurrent?: boolean;
  /** In a listing of versions: a record of a delete, with no body. */
  readonly deleteMarker?: boolean;
  /** In a listing: this is no object but a link to that key, or to that folder if it ends in `/`. Both are kept. */
  readonly linksTo?: string | undefined;
}

export interface ListRequest {
  /** Empty, or whole segments that end in `/`. */
  readonly prefix: string;
  /** Exclusive. Sent only where `orderedListing` is declared, and unchanged on every page of one listing. */
  readonly startAfter?: string | undefined;
  readonly cursor?: string | undefined;
  /** A wish: pages may be shorter, longer or empty. Without it, ask for the store's largest page. */
  readonly limit?: number | undefined;
  /** Every version and delete marker, each key's together. A store without versions lists its objects. */
  readonly versions?: boolean | undefined;
}

export interface ListPage {
  readonly objects: readonly StoredObject[];
  /** Opaque, and absent only on the last page. */
  readonly cursor?: string | undefined;
}

export interface DeleteOptions extends CallOptions {
  /**
   * False: remove the current object if it still has this version, in the way that leaves it recoverable.
   * True: remove for good exactly this version, which came from a listing of versions.
   */
  readonly purge: boolean;
  /**
   * Call this just before each request that deletes. It throws once the fence check is too old: send nothing more,
   * and let the error through or return it as the result of each object that is left.
   */
  readonly permit: () => void;
}

export type DeleteResult =
  /** Also for an object that was already gone. */
  | { readonly status: 'deleted' }
  /** The key holds another version, which stays. */
  | { readonly status: 'changed' }
  | { readonly status: 'failed'; readonly error: SweepfenceError };

export type CopyResult = 'copied' | 'exists' | 'changed';

export interface ExpiryRule {
  readonly id: string;
  readonly prefix: string;
  readonly expires: 'current' | 'noncurrent';
}

export interface Upload {
  readonly key: string;
  readonly id: string;
  readonly startedAt: number;
}

export interface UploadPage {
  readonly uploads: readonly Upload[];
  readonly cursor?: string | undefined;
}
