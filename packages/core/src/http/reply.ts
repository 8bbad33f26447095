import { type ErrorCode, SweepfenceError } from '../errors.js';

export interface HttpRequest {
  readonly method: 'GET' | 'HEAD' | 'POST' | 'PUT' | 'DELETE';
  /** With the query, and already percent-encoded. */
  readonly path: string;
  readonly headers?: Record<string, string>;
  readonly body?: Buffer;
}

export interface HttpReply {
  readonly status: number;
  readonly body: Buffer;
  /** The name is in lower case. */
  header(name: string): string | undefined;
}

export function succeeded({ status }: HttpReply): boolean {
  return status >= 200 && status < 300;
}

/** `URLSearchParams` writes a space as `+`, which some servers sign or read as a plus. */
export function queryOf(parameters: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return pairs.length ? `?${pairs.join('&')}` : '';
}

/**
 * For a reply that carries no code of the service's own, or none that says more. A 503 is not taken for throttling,
 * which would say that nothing was deleted: GCS sends it for a batch that it has half done, and so may any gateway.
 */
export function codeOfStatus(status: number): ErrorCode {
  if (status === 401 || status === 403) return 'store_denied';
  if (status === 429) return 'store_throttled';
  if (status === 501) return 'store_unsupported';
  return status === 408 || status >= 500 ? 'store_unavailable' : 'store_failed';
}

const ADVICE: Partial<Record<ErrorCode, string>> = {
  store_denied: 'Check the credentials and their permissions.',
  store_missing: 'Check the name, or create it.',
  store_unavailable: 'If this goes on, check the endpoint and the network.',
  store_throttled: 'If this goes on, lower the concurrency.',
};

export function storeFault(code: ErrorCode, location: string, detail: string, cause?: unknown): SweepfenceError {
  const message = `${location}: ${detail.trim().replace(/\.?$/, '.')} ${ADVICE[code] ?? ''}`.trim();
  return new SweepfenceError(code, message, cause === undefined ? undefined : { cause });
}
