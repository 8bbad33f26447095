import { type BucketSettings, GcsBucket, type Generation, gcsError, json, Refusal } from './gcs-bucket.js';
import { type Answer, answerBatch, type HttpServer, partsOf, type Received, serve } from './http.js';

export interface GcsServer extends HttpServer {
  buckets: Map<string, GcsBucket>;
}

const REWRITE_STEP = 1024 * 1024;
const ROUTE = /^(?:\/upload)?\/storage\/v1\/b(?:\/([^/]+)(\/o)?(?:\/([^/]+)(?:\/rewriteTo\/b\/[^/]+\/o\/([^/]+))?)?)?$/;

function resource({ body, generation, ...rest }: Generation): object {
  return { kind: 'storage#object', ...rest, acl: undefined, generation: String(generation), size: String(body.length) };
}

/** A partial response: `a,b(c,d)`. */
function masked(value: object, fields: string | null): object {
  if (!fields) return value;
  const picked = [...fields.matchAll(/(\w+)(?:\(([^)]*)\))?/g)].map(([, name = '', inner]) => {
    const field = (value as Record<string, unknown>)[name];
    return [name, inner && Array.isArray(field) ? field.map((item) => masked(item, inner)) : field];
  });
  return Object.fromEntries(picked);
}

function upload(bucket: GcsBucket, request: Received): object {
  const query = request.url.searchParams;
  const name = query.get('name') ?? '';
  if (query.get('uploadType') === 'media') {
    return resource(bucket.insert({ name, body: request.body, contentType: request.headers['content-type'] }, query));
  }
  const [[, description], [head, content]] = partsOf(request) as [[string, string], [string, string]];
  const { metadata } = JSON.parse(Buffer.from(description, 'latin1').toString()) as Generation;
  const contentType = /content-type: (.*)/i.exec(head)?.[1];
  return resource(bucket.insert({ name, body: Buffer.from(content, 'latin1'), contentType, metadata }, query));
}

function rewrite(bucket: GcsBucket, name: string, to: string, query: URLSearchParams): object {
  const acl = query.get('destinationPredefinedAcl') ?? undefined;
  if (acl && bucket.settings.iamConfiguration?.uniformBucketLevelAccess?.enabled) {
    throw new Refusal(
      400,
      'invalid',
      'Cannot insert legacy ACL for an object when uniform bucket-level access is enabled.',
    );
  }
  const { body, contentType, metadata } = bucket.find(name, query.get('sourceGeneration'));
  const done = Number(query.get('rewriteToken')) + REWRITE_STEP;
  if (done < body.length) return { done: false, rewriteToken: String(done) };
  return { done: true, resource: resource(bucket.insert({ name: to, body, contentType, metadata, acl }, query)) };
}

function route(buckets: GcsServer['buckets'], request: Received, bench: boolean): Answer {
  const { method, url, body } = request;
  const query = url.searchParams;
  const match = ROUTE.exec(url.pathname);
  if (!match) return { status: 404, body: 'Not Found' };
  const [bucketName, objects, name, to] = match.slice(1).map((part) => part && decodeURIComponent(part));
  const ok = (value: object): Answer => json(masked(value, query.get('fields')));
  if (!bucketName) {
    const settings = JSON.parse(String(body)) as BucketSettings;
    buckets.set(settings.name, new GcsBucket(settings));
    return ok(settings);
  }
  const bucket = buckets.get(bucketName);
  if (!bucket) return gcsError(404, 'notFound', 'The specified bucket does not exist.');
  if (!objects) return ok(bucket.settings);
  if (!name && method === 'POST') return ok(upload(bucket, request));
  if (!name) {
    const { items, nextPageToken } = bucket.list(
      query,
      bench ? Infinity : Math.min(Number(query.get('maxResults') ?? 1000), 1000),
    );
    return ok({ kind: 'storage#objects', nextPageToken, items: items.length ? items.map(resource) : undefined });
  }
  if (to) return ok(rewrite(bucket, name, to, query));
  // The documentation leaves open whether a precondition on a missing object gives 404 or 412.
  if (!bench) bucket.require(name, query);
  const object = bucket.find(name, query.get('generation'));
  bucket.require(name, query);
  if (method === 'PATCH') Object.assign(object, JSON.parse(String(body)));
  if (method !== 'DELETE')
    return query.get('alt') === 'media' ? { status: 200, body: object.body } : ok(resource(object));
  bucket.remove(object, query.has('generation'));
  return { status: bench ? 200 : 204 };
}

/**
 * The part of GCS's JSON API that the adapter and the tests use.
 * With `bench` it answers batches with 501 and ignores page sizes, as Google's test bench does.
 */
export async function startGcs({ bench = false } = {}): Promise<GcsServer> {
  const buckets: GcsServer['buckets'] = new Map();
  const server = await serve((request, again) => {
    if (request.url.pathname === '/batch/storage/v1') {
      if (bench) return gcsError(501, 'notImplemented');
      if (partsOf(request).length > 100) return gcsError(400, 'invalid', 'A batch holds at most 100 calls.');
      return answerBatch(request, again, { status: 200, idPrefix: 'response-' });
    }
    try {
      return route(buckets, request, bench);
    } catch (error) {
      if (error instanceof Refusal) return error.answer;
      throw error;
    }
  });
  return Object.assign(server, { buckets });
}
