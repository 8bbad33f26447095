import { once } from 'node:events';
import { type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { S3ClientConfig } from '@aws-sdk/client-s3';
import { s3Provider } from '@sweepfence/s3';
import { s3Client } from '@sweepfence/testing';
import { serve, type Answer as WholeAnswer } from '@sweepfence/testing/http';
import { forThisTest } from '@sweepfence/testing/test-store';

export const call = { signal: new AbortController().signal };
export const deleting = { ...call, purge: false, permit() {} };
export const purging = { ...deleting, purge: true };

/** A request, in text. */
interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** The status is 200 unless it is given. */
type Answer = Partial<WholeAnswer>;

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
  const server = await forThisTest(
    serve(async ({ method, path: url, headers, body }) => {
      const seen = { method, url, headers, body: String(body) };
      requests.push(seen);
      return { status: 200, ...(await answer(seen, () => forward(seen))) };
    }),
  );
  const client = s3Client(server.endpoint, config);
  return { provider: s3Provider({ client, bucket }), client, requests };
}
