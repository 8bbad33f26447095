// An unversioned S3 bucket in memory, on loopback, that answers as late as a distant one would. It is a yardstick for
// timing, and speaks only as much S3 as a pass, s5cmd and rclone need.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { compareKeys } from '@sweepfence/core';

const string = (value: string) => ({ type: 'string', default: value }) as const;
const { values: flags } = parseArgs({
  options: {
    port: string('0'),
    keys: string(''),
    latency: string('25'),
    'per-key': string('0.1'),
    throttle: string('Infinity'),
  },
});

interface Stored {
  body: string;
  etag: string;
  time: string;
}

interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: string;
  keys?: number;
}

function stored(body: string, age = 0): Stored {
  const time = new Date(Math.floor((Date.now() - age) / 1000) * 1000).toISOString();
  return { body, time, etag: `"${createHash('md5').update(body).digest('hex')}"` };
}

const seeded = stored('x', 30 * 86_400_000);
const order = readFileSync(flags.keys, 'utf8').split('\n').filter(Boolean).sort(compareKeys);
const objects = new Map(order.map((key) => [key, seeded]));
const stats = { list: 0, throttled: 0 };
const second = { number: 0, deletes: 0 };

function firstAbove(key: string): number {
  let [low, high] = [0, order.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareKeys(order[middle] as string, key) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const escaped = (value: string): string => value.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const unescaped = (value: string): string =>
  value.replace(/&#?(\w+);/g, (_, name: string) => ENTITIES[name] ?? String.fromCodePoint(Number(`0${name}`)));
const xml = (root: string, body: string): Reply => ({
  body: `<?xml version="1.0" encoding="UTF-8"?><${root}>${body}</${root}>`,
});
const failure = (status: number, code: string): Reply => ({ status, ...xml('Error', `<Code>${code}</Code>`) });

function list(query: URLSearchParams): Reply {
  const prefix = query.get('prefix') ?? '';
  const token = query.get('continuation-token');
  const after = token
    ? Buffer.from(token, 'hex').toString()
    : (query.get('start-after') ?? query.get('key-marker') ?? query.get('marker') ?? '');
  const limit = Math.min(Number(query.get('max-keys') ?? 1000), 1000);
  const encoded = query.has('encoding-type');
  const show = encoded ? (key: string) => encodeURIComponent(key).replaceAll('%2F', '/') : escaped;
  const [root, tag, more] = query.has('versions')
    ? ['ListVersionsResult', 'Version', '<VersionId>null</VersionId><IsLatest>true</IsLatest>']
    : ['ListBucketResult', 'Contents', ''];
  let [body, last, keys, truncated] = ['', '', 0, false];
  for (let at = firstAbove(compareKeys(after, prefix) > 0 ? after : prefix); order[at]?.startsWith(prefix); at++) {
    const object = objects.get(order[at] as string);
    if (!object) continue;
    if ((truncated = keys === limit)) break;
    keys++;
    last = order[at] as string;
    body += `<${tag}><Key>${show(last)}</Key>${more}<LastModified>${object.time}</LastModified><ETag>${object.etag.replaceAll('"', '&quot;')}</ETag><Size>${object.body.length}</Size><StorageClass>STANDARD</StorageClass></${tag}>`;
  }
  stats.list++;
  const next = `<NextContinuationToken>${Buffer.from(last).toString('hex')}</NextContinuationToken><NextMarker>${show(last)}</NextMarker><NextKeyMarker>${show(last)}</NextKeyMarker>`;
  const head = `<IsTruncated>${truncated}</IsTruncated>${truncated ? next : ''}${encoded ? '<EncodingType>url</EncodingType>' : ''}`;
  return { ...xml(root, head + body), keys };
}

function deleteMany(request: string): Reply {
  const entries = request.split('<Object>').slice(1);
  const now = Math.floor(Date.now() / 1000);
  if (second.number !== now) Object.assign(second, { number: now, deletes: 0 });
  if (second.deletes + entries.length > Number(flags.throttle)) {
    stats.throttled++;
    return failure(503, 'SlowDown');
  }
  second.deletes += entries.length;
  const results = entries.map((entry) => {
    const [key = '', etag] = ['Key', 'ETag'].map((name) => unescaped(entry.split(`<${name}>`)[1]?.split('<')[0] ?? ''));
    if (etag && objects.has(key) && !objects.get(key)?.etag.includes(etag)) {
      return `<Error><Key>${escaped(key)}</Key><Code>PreconditionFailed</Code></Error>`;
    }
    objects.delete(key);
    return request.includes('<Quiet>true') ? '' : `<Deleted><Key>${escaped(key)}</Key></Deleted>`;
  });
  return { ...xml('DeleteResult', results.join('')), keys: entries.length };
}

function onBucket(method: string, query: URLSearchParams, body: string): Reply {
  if (method === 'POST') return deleteMany(body);
  if (method !== 'GET') return {};
  if (query.has('versioning')) return xml('VersioningConfiguration', '');
  if (query.has('uploads')) return xml('ListMultipartUploadsResult', '<IsTruncated>false</IsTruncated>');
  return list(query);
}

function onObject(method: string, key: string, headers: IncomingHttpHeaders, body: string): Reply {
  const object = objects.get(key);
  const refused =
    headers['if-none-match'] === '*' || (headers['if-match'] && !object?.etag.includes(headers['if-match']));
  if (object && refused) return failure(412, 'PreconditionFailed');
  if (method === 'DELETE') {
    objects.delete(key);
    return { status: 204 };
  }
  if (method === 'PUT') {
    const at = firstAbove(key);
    if (order[at - 1] !== key) order.splice(at, 0, key);
    objects.set(key, stored(body));
    return { headers: { etag: stored(body).etag } };
  }
  if (!object) return failure(404, 'NoSuchKey');
  return { headers: { etag: object.etag, 'last-modified': new Date(object.time).toUTCString() }, body: object.body };
}

async function answer(method: string, url: string, headers: IncomingHttpHeaders, body: string): Promise<Reply> {
  const [path = '', query] = url.split('?');
  if (path === '/_stats') return { body: JSON.stringify({ ...stats, objects: objects.size }) };
  const key = decodeURIComponent(path.split('/').slice(2).join('/'));
  const reply = key ? onObject(method, key, headers, body) : onBucket(method, new URLSearchParams(query), body);
  await sleep(Number(flags.latency) + (reply.keys ?? 0) * Number(flags['per-key']));
  return reply;
}

createServer((request, response) => {
  text(request)
    .then((body) => answer(request.method ?? '', request.url ?? '', request.headers, body))
    .then(({ status = 200, headers, body = '' }) =>
      response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body),
    )
    .catch(() => response.destroy());
}).listen(Number(flags.port), '127.0.0.1');
