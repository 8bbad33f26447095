import type { CallOptions, ListPage, ListRequest, ObjectVersion, StoredObject } from '@sweepfence/core';
import { type HttpReply, inclusiveStart, messageOf, storeFault, succeeded } from '@sweepfence/core/internal';
import { type AzureApi, errorCodeOf } from './api.js';
import { blobPath, parseVersion, versionOf } from './blobs.js';
import { parseListing } from './listing.js';

const PAGE = 5000;

/** The reply if the blob is there as asked, and null if not. A missing container is a fault. */
function found(api: AzureApi, reply: HttpReply): HttpReply | null {
  if (succeeded(reply)) return reply;
  const code = errorCodeOf(reply);
  if (code === 'BlobNotFound' || code === 'ConditionNotMet') return null;
  throw api.fault(reply);
}

export async function head(api: AzureApi, blob: string, options: CallOptions): Promise<HttpReply | null> {
  return found(api, await api.send({ method: 'HEAD', path: api.path(blob) }, options));
}

export async function readVersion(
  api: AzureApi,
  method: 'GET' | 'HEAD',
  { key, version }: ObjectVersion,
  options: CallOptions,
): Promise<HttpReply | null> {
  const { etag, id } = parseVersion(version);
  const path = api.path(blobPath(key), { versionid: id });
  return found(api, await api.send({ method, path, headers: { 'if-match': etag } }, options));
}

export async function stat(api: AzureApi, key: string, options: CallOptions): Promise<StoredObject | null> {
  const reply = await head(api, blobPath(key), options);
  if (!reply || reply.header('x-ms-resource-type') === 'directory') return null;
  return {
    key,
    version: versionOf(reply.header('etag') ?? ''),
    size: Number(reply.header('content-length')),
    writtenAt: Date.parse(reply.header('last-modified') ?? ''),
  };
}

async function isHierarchical(api: AzureApi, options: CallOptions): Promise<boolean> {
  const path = api.path('', { restype: 'account', comp: 'properties' });
  return (await api.send({ method: 'GET', path }, options)).header('x-ms-is-hns-enabled') === 'true';
}

export async function list(api: AzureApi, request: ListRequest, options: CallOptions): Promise<ListPage> {
  const { prefix, cursor, limit = PAGE, versions = false } = request;
  const start = inclusiveStart(request.startAfter);
  const path = api.path('', {
    restype: 'container',
    comp: 'list',
    prefix,
    ...(cursor ? { marker: cursor } : { startFrom: start.from }),
    maxresults: Math.min(limit, PAGE),
    include: versions ? 'metadata,versions' : 'metadata',
  });
  const reply = await api.send({ method: 'GET', path }, options);
  // A hierarchical account has no versions, and may refuse to be asked for them.
  if (versions && [400, 409].includes(reply.status) && (await isHierarchical(api, options))) {
    return list(api, { ...request, versions: false }, options);
  }
  if (!succeeded(reply)) throw api.fault(reply);
  try {
    const page = parseListing(reply.body.toString(), versions);
    return { objects: page.objects.filter(({ key }) => start.wanted(key)), cursor: page.cursor };
  } catch (error) {
    throw storeFault('store_unavailable', api.label, `a listing is unreadable: ${messageOf(error)}`, error);
  }
}

/** Only the management API says whether versioning is on. Here it shows in the version ids of blobs. */
export async function keepsVersions(api: AzureApi, options: CallOptions): Promise<boolean> {
  const { objects } = await list(api, { prefix: '', limit: 1000, versions: true }, options);
  if (objects.some(({ version }) => parseVersion(version).id)) return true;
  const path = api.accountPath({ restype: 'service', comp: 'properties' });
  const reply = await api.send({ method: 'GET', path }, options);
  if (!succeeded(reply)) throw api.fault(reply);
  return /<DeleteRetentionPolicy>\s*<Enabled>true</.test(reply.body.toString());
}
