import type { ContainerClient } from '@azure/storage-blob';
import { type CallOptions, type Provider, SweepfenceError } from '@sweepfence/core';
import { DeleteSender, succeeded } from '@sweepfence/core/internal';
import { AzureApi, errorCodeOf, serviceClientOf } from './api.js';
import { strictBlobPath } from './blobs.js';
import { copy } from './copy.js';
import { deleteBlobs } from './delete.js';
import { keepsVersions, list, readVersion, stat } from './read.js';

export interface AzureOptions {
  /** As in `service.getContainerClient(name)`. It is read, and never changed. */
  container: ContainerClient;
}

/** The last is what a leased blob answers, before its condition is looked at. */
const EXISTS = ['BlobAlreadyExists', 'ConditionNotMet', 'LeaseIdMissing'];

async function putIfAbsent(
  api: AzureApi,
  key: string,
  body: Uint8Array,
  options: CallOptions,
): Promise<'created' | 'exists'> {
  const headers = { 'x-ms-blob-type': 'BlockBlob', 'content-type': 'application/octet-stream', 'if-none-match': '*' };
  const path = api.path(strictBlobPath(key));
  const reply = await api.send({ method: 'PUT', path, headers, body: Buffer.from(body) }, options);
  if (succeeded(reply)) return 'created';
  if (EXISTS.includes(errorCodeOf(reply) ?? '')) return 'exists';
  throw api.fault(reply);
}

/** There is no `expiryRules`: lifecycle policies belong to the management API, which a container client cannot reach. */
export function azureProvider({ container }: AzureOptions): Provider {
  const client = serviceClientOf(container);
  if (!client?.pipeline || !container.containerName || 'name' in container) {
    throw new SweepfenceError(
      'bad_config',
      'azureProvider: container must be a ContainerClient of @azure/storage-blob 12.23 or later, as in service.getContainerClient(name).',
    );
  }
  const api = new AzureApi(container, client);
  const sender = new DeleteSender(api);
  // Containers of one name in two accounts are two places. A custom domain hides the account, unless a key names it.
  const account = (container.credential as { accountName?: string }).accountName || container.accountName;
  return {
    kind: 'azure',
    location: account ? `${account}/${container.containerName}` : container.containerName,
    capabilities: { orderedListing: true, conditionalDelete: true, deleteBatch: 256 },
    putIfAbsent: (key, body, options) => putIfAbsent(api, key, body, options),
    get: async (object, options) => (await readVersion(api, 'GET', object, options))?.body ?? null,
    stat: (key, options) => stat(api, key, options),
    list: (request, options) => list(api, request, options),
    delete: (objects, options) => deleteBlobs(api, sender, objects, options),
    copy: (from, to, options) => copy(api, from, to, options),
    keepsVersions: (options) => keepsVersions(api, options),
  };
}
