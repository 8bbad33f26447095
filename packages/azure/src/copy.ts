import { setTimeout as sleep } from 'node:timers/promises';
import type { CallOptions, CopyResult, ObjectVersion } from '@sweepfence/core';
import { storeFault, succeeded } from '@sweepfence/core/internal';
import type { AzureApi } from './api.js';
import { parseVersion, strictBlobPath } from './blobs.js';
import { head, readVersion } from './read.js';

function pathOf(url: string): string {
  return URL.canParse(url) ? decodeURIComponent(new URL(url).pathname) : '';
}

/**
 * Waits for a copy from `source` to end, and says whether the target then holds a blob. While a copy runs, and after
 * it fails, the target is an empty blob. That must never pass for a copy, here or on a later attempt.
 */
async function settle(api: AzureApi, source: string, target: string, options: CallOptions): Promise<boolean> {
  for (let pause = 50; ; pause = Math.min(pause * 2, 2000)) {
    const blob = await head(api, target, options);
    if (!blob) return false;
    const status = blob.header('x-ms-copy-status') ?? 'success';
    if (status === 'success' || pathOf(blob.header('x-ms-copy-source') ?? '') !== pathOf(source)) return true;
    if (status !== 'pending') {
      const headers = { 'if-match': blob.header('etag') ?? '""' };
      const reply = await api.send({ method: 'DELETE', path: api.path(target), headers }, options);
      if (!succeeded(reply)) throw api.fault(reply);
      const reason = blob.header('x-ms-copy-status-description') ?? status;
      throw storeFault('store_unavailable', api.label, `a copy did not finish: ${reason}`);
    }
    await sleep(pause, undefined, options);
  }
}

/** Copy Blob takes any size, and brings the content type and metadata. Access is the container's, never a blob's. */
export async function copy(api: AzureApi, from: ObjectVersion, to: string, options: CallOptions): Promise<CopyResult> {
  const { etag, id } = parseVersion(from.version);
  // Strict for the source too, as a copy that could not be restored to its key must not pass for one.
  const source = api.url(api.path(strictBlobPath(from.key), { versionid: id }));
  const target = strictBlobPath(to);
  const headers = { 'x-ms-copy-source': source, 'x-ms-source-if-match': etag, 'if-none-match': '*' };
  const reply = await api.send({ method: 'PUT', path: api.path(target), headers }, options);
  if (succeeded(reply)) {
    if (reply.header('x-ms-copy-status') === 'success' || (await settle(api, source, target, options))) return 'copied';
    throw storeFault('store_unavailable', api.label, 'a copy was deleted before it finished');
  }
  // The codes do not always say whose condition failed, so look at both.
  if ([404, 409, 412].includes(reply.status)) {
    if (await settle(api, source, target, options)) return 'exists';
    if (!(await readVersion(api, 'HEAD', from, options))) return 'changed';
  }
  throw api.fault(reply);
}
