import { createHash, getFips } from 'node:crypto';
import { type DeleteOptions, type DeleteResult, SweepfenceError } from '@sweepfence/core';
import type { Bucket, WireRequest } from './bucket.js';
import { answered, translate } from './errors.js';
import sdk from './sdk.cjs';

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
  if (targets.length === 0) return;
  const Objects = targets.map(({ key, id, etag, pinned }) => ({
    Key: key,
    VersionId: id,
    ETag: pinned ? etag : undefined,
  }));
  const command = new sdk.DeleteObjectsCommand({ Bucket: bucket.name, Delete: { Objects } });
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
  const reply = await bucket.send(command, { signal, permit, needs: needsOf(targets[0] as Target) });
  const deleted = new Set(reply.Deleted?.map(({ Key }) => Key));
  const failures = new Map(reply.Errors?.map(({ Key, Code, Message }) => [Key, { name: Code, message: Message }]));
  for (const target of targets) {
    const failure = failures.get(target.key);
    if (failure) target.result = resultOf(translate(failure, { bucket: bucket.name, needs: needsOf(target) }));
    else target.result = deleted.has(target.key) ? DELETED : unanswered(bucket, target);
  }
}

function unanswered(bucket: Bucket, { key }: Target): DeleteResult {
  const message = `s3://${bucket.name}: the server did not say whether it deleted ${JSON.stringify(key)}. Run \`sweepfence conformance\` on it.`;
  return { status: 'failed', error: new SweepfenceError('store_unavailable', message) };
}
