import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { S3ClientConfig } from '@aws-sdk/client-s3';
import { s3Provider } from '@sweepfence/s3';
import { s3Client } from '@sweepfence/testing';
import { onTestFinished } from 'vitest';

export const call = { signal: new AbortController().signal };
export const deleting = { ...call, purge: false, permit() {} };
export const purging = { ...deleting, purge: true };

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Answer {
  status?: number;
  headers?: IncomingHttpHeaders;
  body?: string;
}

export const failure = (status: number, code: string, more = ''): Answer => ({
  status,
  body: `<Error><Code>${code}</Code><Message>text</Message>${more}</Error>`,
});

export const listing = (entries: string, fields = '<IsTruncated>false</IsTruncated>'): Answer => ({
  body: `<?xml version="1.0"?>\n<ListBucketResult>${fields}${entries}</ListBucketResult>`,
});

export const allDeleted = ({ body }: Seen): Answer => ({
  body: `<DeleteResult>${[...body.matchAll(/<Key>.*?<\/Key>/g)].map(([key]) => `<Deleted>${key}</Deleted>`).join('')}</DeleteResult>`,
});

/** A provider whose requests `answer` sees first. It may `forward` them to a real bucket. */
export async function proxied(
  answer: (seen: Seen, forward: () => Promise<Answer>) => Answer | Promise<Answer>,
  {
    bucket = 'bucket',
    endpoint = '',
    config = {},
  }: { bucket?: string; endpoint?: string; config?: S3ClientConfig } = {},
) {
  const requests: Seen[] = [];
  async function forward({ method, url: path, headers, body }: Seen): Promise<Answer> {
    const [reply] = (await once(request(endpoint, { method, path, headers, agent: false }).end(body), 'response')) as [
      IncomingMessage,
    ];
    return { status: reply.statusCode, headers: reply.headers, body: String(await buffer(reply)) };
  }
  const server = createServer((incoming, response) => {
    const seen = { method: incoming.method ?? '', url: incoming.url ?? '', headers: incoming.headers, body: '' };
    requests.push(seen);
    buffer(incoming)
      .then(async (sent) => {
        seen.body = String(sent);
        const { status = 200, headers, body } = await answer(seen, () => forward(seen));
        response.writeHead(status, headers).end(body);
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = s3Client(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, config);
  onTestFinished(() => server.close().closeAllConnections());
  return { provider: s3Provider({ client, bucket }), client, requests };
}
