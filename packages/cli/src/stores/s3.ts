import { S3Client } from '@aws-sdk/client-s3';
import type { Provider } from '@sweepfence/core';
import { s3Provider } from '@sweepfence/s3';

export function open(bucket: string): { provider: Provider; close(): void } {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  // The collector bounds its own requests.
  const agent = { maxSockets: Number.POSITIVE_INFINITY };
  const client = new S3Client({
    forcePathStyle: Boolean(process.env.AWS_ENDPOINT_URL_S3 || process.env.AWS_ENDPOINT_URL),
    requestHandler: { httpAgent: agent, httpsAgent: agent },
  });
  return { provider: s3Provider({ client, bucket }), close: () => client.destroy() };
}
