import { buffer } from 'node:stream/consumers';
import {
  createHttpHeaders,
  createPipelineRequest,
  type Pipeline,
  type PipelinePolicy,
  type PipelineRequest,
  type PipelineResponse,
} from '@azure/core-rest-pipeline';
import type { ContainerClient } from '@azure/storage-blob';
import { type CallOptions, type ErrorCode, SweepfenceError } from '@sweepfence/core';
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
} from '@sweepfence/core/internal';

/** The generated client inside every `ContainerClient`. */
interface ServiceClient {
  readonly pipeline: Pipeline;
  sendRequest(request: PipelineRequest): Promise<PipelineResponse>;
}

export type Query = Parameters<typeof queryOf>[0];

/** The first that has `startFrom`. An older SDK's own version has not. */
const API_VERSION = '2026-02-06';
const SIGNERS = ['storageSharedKeyCredentialPolicy', 'bearerTokenAuthenticationPolicy'];
const ANY_STATUS = new Set([Number.POSITIVE_INFINITY]);

const CODES: Record<string, ErrorCode> = {
  ContainerNotFound: 'store_missing',
  ContainerBeingDeleted: 'store_missing',
  ResourceNotFound: 'store_missing',
  InvalidAuthenticationInfo: 'store_denied',
  OperationNotAllowedOnRootBlob: 'store_failed',
  ServerBusy: 'store_throttled',
};

export function serviceClientOf(container: ContainerClient): ServiceClient | undefined {
  return (container as unknown as { storageClientContext?: ServiceClient } | undefined)?.storageClientContext;
}

function withPipeline(client: ServiceClient, pipeline: Pipeline): ServiceClient {
  return Object.create(client, { pipeline: { value: pipeline } }) as ServiceClient;
}

/** The permit comes last of all, since getting a token takes time, and a challenge sends the request again. */
function withPermit(client: ServiceClient, permit: () => void): ServiceClient {
  const pipeline = client.pipeline.clone();
  const policy: PipelinePolicy = {
    name: 'sweepfencePermit',
    async sendRequest(request, next) {
      permit();
      return next({ ...request, body: permittedBody(request.body, permit) });
    },
  };
  pipeline.addPolicy(policy, { afterPhase: 'Sign' });
  return withPipeline(client, pipeline);
}

export function errorCodeOf(reply: HttpReply): string | undefined {
  return reply.header('x-ms-error-code');
}

/**
 * The REST API, through a copy of the caller's pipeline: the same credentials, proxy and policies, without the
 * retries. The SDK's own methods would retry, build a client for each blob, and map every field of a listing.
 */
export class AzureApi implements BatchTransport {
  /** Begins each message. */
  readonly label: string;
  readonly #url: URL;
  readonly #client: ServiceClient;
  readonly #signer: PipelinePolicy | undefined;

  constructor(container: ContainerClient, client: ServiceClient) {
    this.label = `az://${container.containerName}`;
    this.#url = new URL(container.url);
    const pipeline = client.pipeline.clone();
    pipeline.removePolicy({ phase: 'Retry' });
    this.#signer = pipeline.getOrderedPolicies().find(({ name }) => SIGNERS.includes(name));
    this.#client = withPipeline(client, pipeline);
  }

  /** `rest` follows the container's name. The result holds the SAS, if there is one, and must stay out of messages. */
  path(rest: string, query: Query = {}): string {
    return this.#url.pathname.replace(/\/$/, '') + rest + this.#search(query);
  }

  accountPath(query: Query): string {
    return this.#url.pathname.replace(/[^/]+\/?$/, '') + this.#search(query);
  }

  url(path: string): string {
    return this.#url.origin + path;
  }

  async send(request: HttpRequest, options: CallOptions & Partial<PermitOptions>): Promise<HttpReply> {
    options.signal.throwIfAborted();
    const client = options.permit ? withPermit(this.#client, options.permit) : this.#client;
    const headers = { 'x-ms-version': API_VERSION, ...request.headers };
    try {
      const response = await client.sendRequest(this.#request({ ...request, headers }, options.signal));
      const stream = response.readableStreamBody;
      const body = stream ? await buffer(stream) : Buffer.from(response.bodyAsText ?? '');
      return { status: response.status, body, header: (name) => response.headers.get(name) };
    } catch (error) {
      options.signal.throwIfAborted();
      throw this.#unsent(error);
    }
  }

  async sendBatch(requests: readonly HttpRequest[], options: PermitOptions): Promise<HttpReply> {
    const signed: HttpRequest[] = [];
    try {
      for (const request of requests) signed.push({ ...request, headers: await this.#sign(request, options.signal) });
    } catch (error) {
      options.signal.throwIfAborted();
      throw this.#unsent(error);
    }
    const path = this.path('', { restype: 'container', comp: 'batch' });
    return this.send({ method: 'POST', path, ...encodeBatch(signed) }, options);
  }

  fault(reply: HttpReply): SweepfenceError {
    const code = errorCodeOf(reply) ?? '';
    // Only the first line: the rest of an error can quote the request, SAS and all.
    const message = /<Message>([^\n<]*)/.exec(reply.body.toString())?.[1] ?? 'the request was refused.';
    const detail = `${message.replace(/\.$/, '')} (${`${reply.status} ${code}`.trim()})`;
    return storeFault(CODES[code] ?? codeOfStatus(reply.status), this.label, detail);
  }

  #search(query: Query): string {
    const own = queryOf(query);
    return own && this.#url.search ? `${this.#url.search}&${own.slice(1)}` : own || this.#url.search;
  }

  #request({ method, path, headers = {}, body }: HttpRequest, abortSignal: AbortSignal): PipelineRequest {
    const sized = method === 'GET' || method === 'HEAD' ? headers : { ...headers, 'content-length': body?.length ?? 0 };
    return createPipelineRequest({
      url: this.url(path),
      method,
      headers: createHttpHeaders(sized),
      body: body?.length ? body : undefined,
      abortSignal,
      allowInsecureConnection: true,
      streamResponseStatusCodes: method === 'HEAD' ? undefined : ANY_STATUS,
    });
  }

  /** Each part of a batch is authorised by itself. The caller's policy does that, and nothing is sent. */
  async #sign(part: HttpRequest, signal: AbortSignal): Promise<Record<string, string>> {
    const request = this.#request(part, signal);
    await this.#signer?.sendRequest(request, async () => ({ request, status: 202, headers: request.headers }));
    return request.headers.toJSON({ preserveCase: true });
  }

  #unsent(error: unknown): SweepfenceError {
    if (error instanceof SweepfenceError) return error;
    const { code, name } = error as { code?: string; name?: string };
    if (/Credential|Authentication/.test(name ?? '')) {
      return storeFault('store_denied', this.label, `could not sign in: ${messageOf(error)}`, error);
    }
    if (!code && name !== 'RestError') return storeFault('store_failed', this.label, messageOf(error), error);
    // The native error holds the request, so only its code is passed on.
    return storeFault('store_unavailable', this.label, `no answer from ${this.#url.host} (${code ?? name})`);
  }
}
