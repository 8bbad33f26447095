import { createHash, getFips } from 'node:crypto';
import { type DeleteOptions, type DeleteResult, SweepfenceError } from '@sweepfence/core';
import type { Bucket, WireRequest } from './bucket.js';
import { answered, translate } from './errors.js';
import sdk from './sdk.cjs';
import { notS3, readReply } from './xml.js';

/** One object on its way through a delete. */
export interface Target {
  readonly key: string;
  readonly etag: string;
  id: string | undefined;
  /** Whether the request names the ETag. */
  pinned: boolean;
  result: DeleteResult | undefined;
}

export const DELETED: DeleteResult = { status: 'deleted' };
export const CHANGED: DeleteResult = { status: 'changed' };

/** What XML cannot carry, and what a parser may turn into a line feed or trim. Such keys go one by one, in the URL. */
const NOT_FOR_XML = /[\p{Cc}\u2028\ufffe\uffff]|^\s|\s$/u;

export function fitsBatch({ key }: Target): boolean {
  return !NOT_FOR_XML.test(key);
}

export function needsOf({ id }: Target): string {
  return id ? 's3:DeleteObjectVersion, and that the version is not locked' : 's3:DeleteObject and s3:GetObject';
}

export function resultOf(error: SweepfenceError): DeleteResult {
  if (answered(error, 'PreconditionFailed')) return CHANGED;
  return answered(error, 'NoSuchKey', 'NoSuchVersion') ? DELETED : { status: 'failed', error };
}

export async function deleteBatch(bucket: Bucket, targets: Target[], { signal, permit }: DeleteOptions): Promise<void> {
  const Objects = targets.map(({ key, id, etag, pinned }) => ({
    Key: key,
    VersionId: id,
    ETag: pinned ? etag : undefined,
  }));
  const command = new sdk.DeleteObjectsCommand({ Bucket: bucket.name, Delete: { Objects, Quiet: true } });
  // Every server takes Content-MD5, and many refuse the SDK's newer checksums.
  if (!getFips()) {
    command.middlewareStack.add(
      (next) => (args) => {
        const { headers, body } = args.request as WireRequest;
        for (const name of Object.keys(headers)) if (/^x-amz-(sdk-)?checksum-/i.test(name)) delete headers[name];
        headers['content-md5'] = createHash('md5')
          .update(body as string)
          .digest('base64');
        return next(args);
      },
      { step: 'build', priority: 'low' },
    );
  }
  const needs = needsOf(targets[0] as Target);
  const reply = await readReply(bucket, command, { signal, permit, needs });
  if (!reply.root.startsWith('Delete')) throw notS3(bucket.name);

  const failures = new Map(reply.entries.filter(({ tag }) => tag === 'Error').map((entry) => [entry.key, entry]));
  for (const target of targets) {
    const failure = failures.get(target.key);
    failures.delete(target.key);
    const native = failure && { name: failure.code, message: failure.message };
    target.result = native ? resultOf(translate(native, { bucket: bucket.name, needs: needsOf(target) })) : DELETED;
  }
  if (failures.size > 0) {
    throw new SweepfenceError(
      'store_unsafe',
      `s3://${bucket.name}: the server reported a failed delete of a key that was not sent. Run \`sweepfence conformance\` on it.`,
    );
  }
}
