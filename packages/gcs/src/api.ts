import type { Bucket } from '@google-cloud/storage';
import type { CallOptions, SweepfenceError } from '@sweepfence/core';
import {
  type BatchTransport,
  codeOfStatus,
  encodeBatch,
  type HttpReply,
  type HttpRequest,
  messageOf,
  type PermitOptions,
  permittedBody,
  queryOf,
  storeFault,
  succeeded,
} from '@sweepfence/core/internal';
import { Gaxios } from 'gaxios';

interface Credentials {
  /** A plain object until version 9 of the SDK. */
  getRequestHeaders(url: string): Promise<Record<string, string> | Headers>;
}

/** What we read from a `Storage`. Version 9 of the SDK moved the credentials to `storageTransport`. */
interface Client {
  apiEndpoint: string;
  customEndpoint?: boolean;
  useAuthWithCustomEndpoint?: boolean;
  authClient?: Credentials;
  storageTransport?: { authClient: Credentials };
}

interface Problem {
  error?: { message?: string; errors?: { reason?: string }[] };
}

function credentialsOf(client: Client): Credentials | undefined {
  const asked = !client.customEndpoint || client.useAuthWithCustomEndpoint;
  if (!client.storageTransport) return asked ? client.authClient : undefined;
  // Version 9 signs in to every endpoint. An emulator on plain HTTP needs no token, and should get none.
  return asked || client.apiEndpoint.startsWith('https:') ? client.storageTransport.authClient : undefined;
}

/**
 * The JSON API, with the endpoint and credentials of the caller's bucket. The SDK's own requests will not do: they
 * retry by a setting of the whole client, cannot be aborted or batched, and fill in `{{projectId}}` inside keys.
 */
export class GcsApi implements BatchTransport {
  /** Begins each message. */
  readonly label: string;
  readonly #bucket: Bucket;
  readonly #root: URL;
  readonly #credentials: Credentials | undefined;
  readonly #http = new Gaxios();

  constructor(bucket: Bucket) {
    const client = bucket.storage as unknown as Client;
    this.label = `gs://${bucket.name}`;
    this.#bucket = bucket;
    // STORAGE_EMULATOR_HOST is written both with and without the API's path.
    this.#root = new URL(client.apiEndpoint.replace(/\/storage\/v1$/, ''));
    this.#credentials = credentialsOf(client);
  }

  /** `rest` follows the bucket's name. */
  path(rest: string, query: Parameters<typeof queryOf>[0], service = '/storage/v1'): string {
    const { name, userProject } = this.#bucket;
    return `${this.#base()}${service}/b/${encodeURIComponent(name)}${rest}${queryOf({ ...query, userProject })}`;
  }

  async send(request: HttpRequest, { signal, permit }: CallOptions & Partial<PermitOptions>): Promise<HttpReply> {
    signal.throwIfAborted();
    const url = this.#root.origin + request.path;
    const headers = { ...(await this.#authorization(url)), ...request.headers };
    signal.throwIfAborted();
    permit?.();
    // A stream has no length of its own.
    if (permit) headers['content-length'] = String(request.body?.length ?? 0);
    try {
      const response = await this.#http.request<ArrayBuffer>({
        url,
        method: request.method,
        // Google compresses only for a user agent that has "gzip" in it.
        headers: { ...headers, 'user-agent': 'sweepfence (gzip)' },
        body: permit ? permittedBody(request.body, permit) : request.body,
        responseType: 'arraybuffer',
        redirect: 'manual',
        validateStatus: () => true,
        signal,
      });
      const header = (name: string): string | undefined => response.headers.get(name) ?? undefined;
      return { status: response.status, body: Buffer.from(response.data), header };
    } catch (error) {
      signal.throwIfAborted();
      const detail = (error as { code?: string }).code ?? messageOf(error);
      throw storeFault('store_unavailable', this.label, `no answer from ${this.#root.host} (${detail})`, error);
    }
  }

  sendBatch(requests: readonly HttpRequest[], options: PermitOptions): Promise<HttpReply> {
    const path = `${this.#base()}/batch/storage/v1${queryOf({ userProject: this.#bucket.userProject })}`;
    return this.send({ method: 'POST', path, ...encodeBatch(requests) }, options);
  }

  /** The body of a reply that succeeded, or its fault. */
  json<Body>(reply: HttpReply): Body {
    if (!succeeded(reply)) throw this.fault(reply);
    try {
      return JSON.parse(reply.body.toString()) as Body;
    } catch (error) {
      throw storeFault('store_unavailable', this.label, 'the reply is not JSON', error);
    }
  }

  /** A 404 that comes here is the bucket's: callers deal with a missing object first. */
  fault(reply: HttpReply): SweepfenceError {
    let problem: Problem['error'];
    try {
      problem = (JSON.parse(reply.body.toString()) as Problem).error;
    } catch {
      // A proxy's page has nothing to add to the status.
    }
    const reason = problem?.errors?.[0]?.reason ?? '';
    const detail = `${problem?.message ?? 'the request was refused'} (${`${reply.status} ${reason}`.trim()})`;
    if (/^(user)?rateLimitExceeded$/i.test(reason)) return storeFault('store_throttled', this.label, detail);
    if (/^(objectUnderActiveHold|retentionPolicyNotMet)$/.test(reason)) {
      return storeFault('store_failed', this.label, detail);
    }
    return storeFault(reply.status === 404 ? 'store_missing' : codeOfStatus(reply.status), this.label, detail);
  }

  #base(): string {
    return this.#root.pathname.replace(/\/$/, '');
  }

  async #authorization(url: string): Promise<Record<string, string>> {
    try {
      const headers = (await this.#credentials?.getRequestHeaders(url)) ?? {};
      return Symbol.iterator in headers ? Object.fromEntries(headers as Headers) : headers;
    } catch (error) {
      // The token endpoint can be down too: then there is a system error code, or a status that says so.
      const { code, status } = error as { code?: unknown; status?: number };
      const passing =
        /^E(CONN|AI_|TIMEDOUT|PIPE|NOTFOUND)/.test(String(code)) || status === 429 || Number(status) >= 500;
      throw storeFault(passing ? 'store_unavailable' : 'store_denied', this.label, messageOf(error), error);
    }
  }
}
