import { SweepfenceError } from '@sweepfence/core';
import type { Bucket } from './bucket.js';

/** What the replies to all three kinds of listing share. */
interface Reply {
  IsTruncated?: boolean | undefined;
  EncodingType?: string | undefined;
}

export function cursorOf(bucket: Bucket, { IsTruncated }: Reply, next: object | undefined): string | undefined {
  if (IsTruncated === false) return undefined;
  if (next) return JSON.stringify(next);
  if (IsTruncated) {
    const message = `s3://${bucket.name}: the server cut a listing short and gave no way to go on. It must support ListObjectsV2.`;
    throw new SweepfenceError('store_unsupported', message);
  }
  const message = `s3://${bucket.name}: the answer is no listing. Check that AWS_ENDPOINT_URL names the S3 port, with no bucket in it.`;
  throw new SweepfenceError('store_failed', message);
}

/** The SDK leaves keys encoded. A server that ignores `EncodingType` says so by leaving it out of the reply. */
export function decodeKey(bucket: Bucket, { EncodingType }: Reply, text = ''): string {
  if (EncodingType !== 'url' || !(text.includes('%') || text.includes('+'))) return text;
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch (cause) {
    const message = `s3://${bucket.name}: the server listed ${JSON.stringify(text)}, which is not URL-encoded UTF-8 as it claims. Rename that object.`;
    throw new SweepfenceError('store_unsafe', message, { cause });
  }
}
