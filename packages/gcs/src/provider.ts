import type { Bucket } from '@google-cloud/storage';
import {
  type CallOptions,
  type CopyResult,
  type DeleteOptions,
  type DeleteResult,
  type ExpiryRule,
  type ListPage,
  type ListRequest,
  type ObjectVersion,
  type Provider,
  type StoredObject,
  SweepfenceError,
} from '@sweepfence/core';
import {
  type DeleteAnswer,
  DeleteSender,
  type HttpReply,
  type HttpRequest,
  inclusiveStart,
  succeeded,
} from '@sweepfence/core/internal';
import pMap from 'p-map';
import { GcsApi } from './api.js';
import {
  checkedKey,
  describe,
  describeVersion,
  generationOf,
  OBJECT_FIELDS,
  type ObjectResource,
  objectPath,
} from './objects.js';
import { BUCKET_FIELDS, type BucketResource, expiryRules, keepsVersions } from './settings.js';

export interface GcsOptions {
  /** As in `new Storage().bucket(name)`. It is read, and never changed. */
  bucket: Bucket;
}

export function gcsProvider({ bucket }: GcsOptions): Provider {
  if (typeof bucket?.storage?.apiEndpoint !== 'string') {
    throw new SweepfenceError('bad_config', 'gcsProvider: bucket must be a Bucket, as in new Storage().bucket(name).');
  }
  return gcsStore(new GcsApi(bucket), bucket.name);
}

const PAGE = 1000;

function gcsStore(api: GcsApi, bucketName: string): Provider {
  const deletes = new DeleteSender(api);
  const get = (rest: string, query: Record<string, string | number | undefined>, { signal }: CallOptions) =>
    api.send({ method: 'GET', path: api.path(rest, query) }, { signal });
  const settings = async (options: CallOptions): Promise<BucketResource> =>
    api.json(await get('', { fields: BUCKET_FIELDS }, options));
  let bucketSeen = false;
  let uniformAccess = false;

  /** A missing object and a missing bucket have the same error code. Only a listing tells them apart. */
  async function isAbsent(reply: HttpReply, options: CallOptions): Promise<boolean> {
    if (reply.status === 404 && !bucketSeen) {
      // Credentials for one folder are denied this listing, which shows a bucket just as well.
      const listing = await get('/o', { maxResults: 1, fields: 'kind' }, options);
      if (listing.status !== 403) api.json(listing);
    }
    bucketSeen ||= reply.status === 404 || succeeded(reply);
    return reply.status === 404;
  }

  async function stat(key: string, options: CallOptions): Promise<StoredObject | null> {
    const reply = await get(objectPath(key), { fields: OBJECT_FIELDS }, options);
    return (await isAbsent(reply, options)) ? null : describe(api.json(reply));
  }

  return {
    kind: 'gcs',
    location: bucketName,
    capabilities: { orderedListing: true, conditionalDelete: true, deleteBatch: 100 },
    stat,

    async putIfAbsent(key: string, body: Uint8Array, options: CallOptions): Promise<'created' | 'exists'> {
      const query = { uploadType: 'media', name: checkedKey(key), ifGenerationMatch: 0, fields: 'name' };
      const path = api.path('/o', query, '/upload/storage/v1');
      const headers = { 'content-type': 'application/octet-stream' };
      const reply = await api.send({ method: 'POST', path, headers, body: Buffer.from(body) }, options);
      if (reply.status === 412) return 'exists';
      api.json(reply);
      return 'created';
    },

    async get(object: ObjectVersion, options: CallOptions): Promise<Uint8Array | null> {
      const reply = await get(objectPath(object.key), { alt: 'media', generation: generationOf(object) }, options);
      if (await isAbsent(reply, options)) return null;
      if (!succeeded(reply)) throw api.fault(reply);
      return reply.body;
    },

    async list({ prefix, startAfter, cursor, limit, versions }: ListRequest, options: CallOptions): Promise<ListPage> {
      const start = inclusiveStart(startAfter);
      const query = {
        prefix,
        startOffset: start.from,
        pageToken: cursor,
        maxResults: Math.min(limit ?? PAGE, PAGE),
        versions: versions ? 'true' : undefined,
        fields: `nextPageToken,items(${OBJECT_FIELDS})`,
        prettyPrint: 'false',
      };
      const page = api.json<{ items?: ObjectResource[]; nextPageToken?: string }>(await get('/o', query, options));
      bucketSeen = true;
      const items = (page.items ?? []).filter(({ name }) => start.wanted(name));
      return { objects: items.map(versions ? describeVersion : describe), cursor: page.nextPageToken || undefined };
    },

    async delete(objects: readonly ObjectVersion[], options: DeleteOptions): Promise<DeleteResult[]> {
      // `generation` removes that one for good. A precondition removes the live one, which versioning then keeps.
      const pin = options.purge ? 'generation' : 'ifGenerationMatch';
      const request = (object: ObjectVersion): HttpRequest => ({
        method: 'DELETE',
        path: api.path(objectPath(object.key), { [pin]: generationOf(object) }),
      });
      const result = async ([{ key }, answer]: [ObjectVersion, DeleteAnswer]): Promise<DeleteResult> => {
        if (answer instanceof SweepfenceError) return { status: 'failed', error: answer };
        if ((await isAbsent(answer, options)) || succeeded(answer)) return { status: 'deleted' };
        // A precondition also fails where there is no live object to compare with.
        if (answer.status === 412) return { status: (await stat(key, options)) ? 'changed' : 'deleted' };
        return { status: 'failed', error: api.fault(answer) };
      };
      return pMap(await deletes.send(objects, request, options), result, { concurrency: 8 });
    },

    async copy(from: ObjectVersion, to: string, options: CallOptions): Promise<CopyResult> {
      const rest = `${objectPath(from.key)}/rewriteTo/b/${encodeURIComponent(bucketName)}${objectPath(to)}`;
      const pins = { sourceGeneration: generationOf(from), ifGenerationMatch: 0, fields: 'done,rewriteToken' };
      // Without this the copy gets the bucket's default ACL, which may be public. Uniform access refuses any ACL.
      let destinationPredefinedAcl = uniformAccess ? undefined : 'projectPrivate';
      let rewriteToken: string | undefined;
      for (;;) {
        const path = api.path(rest, { ...pins, destinationPredefinedAcl, rewriteToken });
        const reply = await api.send({ method: 'POST', path }, options);
        if (
          reply.status === 400 &&
          destinationPredefinedAcl &&
          /uniform bucket.level access/i.test(String(reply.body))
        ) {
          [uniformAccess, destinationPredefinedAcl] = [true, undefined];
          continue;
        }
        if (await isAbsent(reply, options)) return 'changed';
        // An organisation's policy also answers 412.
        if (reply.status === 412 && (await stat(to, options))) return 'exists';
        const progress = api.json<{ done?: boolean; rewriteToken?: string }>(reply);
        if (progress.done) return 'copied';
        rewriteToken = progress.rewriteToken;
        if (!rewriteToken) throw new SweepfenceError('store_failed', `${api.label} left a copy unfinished.`);
      }
    },

    keepsVersions: async (options: CallOptions): Promise<boolean> => keepsVersions(await settings(options)),
    expiryRules: async (options: CallOptions): Promise<ExpiryRule[]> => expiryRules(await settings(options)),
  };
}
