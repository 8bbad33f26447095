import { randomUUID } from 'node:crypto';
import { MIMEType } from 'node:util';
import pMap from 'p-map';
import { SweepfenceError } from '../errors.js';
import type { DeleteOptions } from '../provider.js';
import { codeOfStatus, type HttpReply, type HttpRequest, succeeded } from './reply.js';

export type PermitOptions = Pick<DeleteOptions, 'signal' | 'permit'>;

/** Each method calls `permit` just before its request leaves, as `permittedBody` does, and resolves with whatever status came back. */
export interface BatchTransport {
  send(request: HttpRequest, options: PermitOptions): Promise<HttpReply>;
  sendBatch(requests: readonly HttpRequest[], options: PermitOptions): Promise<HttpReply>;
}

/** The `multipart/mixed` form that GCS and Azure share. Each part's Content-ID is its index. */
export function encodeBatch(requests: readonly HttpRequest[]): Required<Pick<HttpRequest, 'headers' | 'body'>> {
  const boundary = `batch_${randomUUID()}`;
  const parts = requests.map(({ method, path, headers = {} }, index) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    return (
      `--${boundary}\r\nContent-Type: application/http\r\nContent-Transfer-Encoding: binary\r\n` +
      `Content-ID: ${index}\r\n\r\n${method} ${path} HTTP/1.1\r\n${lines.join('')}\r\n`
    );
  });
  return {
    headers: { 'content-type': `multipart/mixed; boundary=${boundary}` },
    body: Buffer.from(`${parts.join('')}--${boundary}--\r\n`),
  };
}

const PART = /^([^]*?)\r?\n\r?\nHTTP\/1\.[01] (\d{3})([^]*?)(?:\r?\n\r?\n([^]*))?$/;

function headerIn(lines: string, name: string): string | undefined {
  const line = lines.split('\n').find((text) => text.toLowerCase().startsWith(`${name}:`));
  return line?.slice(name.length + 1).trim();
}

/** Replies by Content-ID, since their order is not promised. One without an id speaks of the whole batch. */
function decodeBatch(reply: HttpReply): Map<number | undefined, HttpReply> {
  const type = reply.header('content-type');
  const boundary = type?.startsWith('multipart/') && new MIMEType(type).params.get('boundary');
  const replies = new Map<number | undefined, HttpReply>();
  if (!succeeded(reply) || !boundary) return replies.set(undefined, reply);
  // What follows the last boundary is the closing `--`, or a part that was cut off.
  for (const part of reply.body.toString().split(`--${boundary}`).slice(1, -1)) {
    const [, outer = '', status, headers = '', body = ''] = PART.exec(part) ?? [];
    // GCS puts `response-` before the id, and may add angle brackets.
    const id = /(\d+)>?$/.exec(headerIn(outer, 'content-id') ?? '')?.[1];
    if (!status) continue;
    replies.set(id === undefined ? undefined : Number(id), {
      status: Number(status),
      body: Buffer.from(body),
      header: (name) => headerIn(headers, name),
    });
  }
  return replies;
}

const SINGLES_AT_ONCE = 8;

/** The server's reply to one delete, or the reason why it was never sent. */
export type DeleteAnswer = HttpReply | SweepfenceError;

/** Sends deletes as one batch, or one by one to a server that turns batches down. */
export class DeleteSender {
  readonly #transport: BatchTransport;
  #batching = true;

  constructor(transport: BatchTransport) {
    this.#transport = transport;
  }

  /** Each item with its answer, in order. It throws if the fate of any request is unknown. */
  async send<Item>(
    items: readonly Item[],
    requestFor: (item: Item) => HttpRequest,
    options: PermitOptions,
  ): Promise<[Item, DeleteAnswer][]> {
    const planned = items.map((item) => {
      try {
        return requestFor(item);
      } catch (error) {
        if (error instanceof SweepfenceError) return error;
        throw error;
      }
    });
    const requests = planned.filter((request): request is HttpRequest => !(request instanceof SweepfenceError));
    const answers = (await this.#sendAll(requests, options)).values();
    return planned.map((plan, at) => [
      items[at] as Item,
      plan instanceof SweepfenceError ? plan : (answers.next().value as DeleteAnswer),
    ]);
  }

  async #sendAll(requests: readonly HttpRequest[], options: PermitOptions): Promise<DeleteAnswer[]> {
    if (requests.length < 2 || !this.#batching) return this.#singly(requests, options);
    const answer = await orRefusal(options, (guarded) => this.#transport.sendBatch(requests, guarded));
    if (answer instanceof SweepfenceError) return requests.map(() => answer);
    const replies = decodeBatch(answer);
    const whole = replies.get(undefined);
    if (!whole) return requests.map((_, index) => replies.get(index) ?? unanswered());
    if (['store_throttled', 'store_unavailable'].includes(codeOfStatus(whole.status))) return requests.map(() => whole);

    // A 404 here says nothing of any object, and a 403 may concern batches alone. Single requests tell.
    const singles = await this.#singly(requests, options);
    if (singles.some((reply) => !(reply instanceof SweepfenceError) && succeeded(reply))) this.#batching = false;
    return singles;
  }

  async #singly(requests: readonly HttpRequest[], options: PermitOptions): Promise<DeleteAnswer[]> {
    // After a fault nothing more starts, and the call ends only once no delete is under way.
    const faults: unknown[] = [];
    const send = (request: HttpRequest): Promise<DeleteAnswer | void> | undefined =>
      faults.length
        ? undefined
        : orRefusal(options, (guarded) => this.#transport.send(request, guarded)).catch((e) => void faults.push(e));
    const answers = await pMap(requests, send, { concurrency: SINGLES_AT_ONCE });
    if (faults.length) throw faults[0];
    return answers as DeleteAnswer[];
  }
}

/** Tells the refusal of `permit`, after which the object is known to stay, from a fault on the way. */
async function orRefusal(
  { signal, permit }: PermitOptions,
  send: (options: PermitOptions) => Promise<HttpReply>,
): Promise<DeleteAnswer> {
  let refusal: unknown;
  const watched = (): void => {
    try {
      permit();
    } catch (error) {
      refusal = error;
      throw error;
    }
  };
  try {
    return await send({ signal, permit: watched });
  } catch (error) {
    if (refusal instanceof SweepfenceError) return refusal;
    throw refusal ?? error;
  }
}

function unanswered(): never {
  throw new SweepfenceError('store_unavailable', 'The reply to a batch of deletes was incomplete.');
}
