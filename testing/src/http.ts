import { once } from 'node:events';
import { Agent, createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Received {
  method: string;
  url: URL;
  /** With the query, as it was sent: a URL resolves `..` segments. */
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Answer {
  status: number;
  headers?: IncomingHttpHeaders | undefined;
  body?: string | Buffer | undefined;
}

/** `'drop'` closes the connection. Nothing lets the server answer as usual. */
export type Intercept = (request: Received) => Answer | 'drop' | undefined | Promise<Answer | 'drop' | undefined>;

export interface HttpServer {
  endpoint: string;
  requests: Received[];
  /** Sees each request first, and each part of a batch. */
  intercept?: Intercept | undefined;
  stop(): Promise<void>;
}

/** A server on loopback in this process. `again` handles one part of a batch. */
export async function serve(
  handle: (request: Received, again: (part: Received) => Promise<Answer>) => Answer | Promise<Answer>,
): Promise<HttpServer> {
  async function answer(request: Received): Promise<Answer> {
    const early = await server.intercept?.(request);
    if (early === 'drop') throw early;
    return early ?? handle(request, answer);
  }
  const http = createServer((incoming, response) => {
    buffer(incoming)
      .then(async (body) => {
        const { method = '', url: path = '', headers } = incoming;
        const request = { method, url: new URL(server.endpoint + path), path, headers, body };
        server.requests.push(request);
        const reply = await answer(request);
        response.writeHead(reply.status, reply.headers).end(reply.body);
      })
      .catch((error: unknown) => (error === 'drop' ? response.destroy() : response.writeHead(418).end(String(error))));
  });
  http.keepAliveTimeout = 120_000;
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const server: HttpServer = {
    endpoint: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    requests: [],
    async stop() {
      http.close().closeAllConnections();
      await once(http, 'close');
    },
  };
  return server;
}

/** Each part of a multipart body, as its headers and its content. */
export function partsOf({ headers, body }: Received): [head: string, content: string][] {
  const boundary = /boundary="?([^";]+)/.exec(headers['content-type'] ?? '')?.[1];
  return `\r\n${body.toString('latin1')}`
    .split(`\r\n--${boundary}`)
    .slice(1, -1)
    .map((part) => [part.slice(0, part.indexOf('\r\n\r\n')), part.slice(part.indexOf('\r\n\r\n') + 4)]);
}

/** Answers last part first, since neither cloud promises an order. */
export async function answerBatch(
  request: Received,
  again: (part: Received) => Promise<Answer>,
  { status, idPrefix }: { status: number; idPrefix: string },
): Promise<Answer> {
  let body = '';
  for (const [head, content] of partsOf(request).reverse()) {
    const [line = '', ...lines] = content.trim().split('\r\n');
    const [method = '', path = ''] = line.split(' ');
    const headers = Object.fromEntries(
      lines.map((text) => text.split(': ')).map(([n = '', v]) => [n.toLowerCase(), v]),
    );
    const reply = await again({
      method,
      url: new URL(request.url.origin + path),
      path,
      headers,
      body: Buffer.alloc(0),
    });
    const replyHeaders = Object.entries(reply.headers ?? {}).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    body += `--reply\r\nContent-Type: application/http\r\nContent-ID: ${idPrefix}${/Content-ID: (.*)/i.exec(head)?.[1]}\r\n\r\n`;
    body += `HTTP/1.1 ${reply.status} Status\r\n${replyHeaders.join('')}\r\n${String(reply.body ?? '')}\r\n`;
  }
  return { status, headers: { 'content-type': 'multipart/mixed; boundary=reply' }, body: `${body}--reply--\r\n` };
}

/** A permit that ends while the next new connection is being made. */
export async function permitUntilConnecting(refusal: Error): Promise<() => void> {
  const { onTestFinished, vi } = await import('vitest');
  const connecting = vi.spyOn(Agent.prototype, 'createConnection');
  onTestFinished(() => connecting.mockRestore());
  return () => {
    if (connecting.mock.calls.length > 0) throw refusal;
  };
}
