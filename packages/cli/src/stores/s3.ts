import { createRequire } from 'node:module';
import { type Provider, SweepfenceError } from '@sweepfence/core';
import { s3Provider } from '@sweepfence/s3';

// Twice as quick as `import`, which first scans the SDK's source for exports.
const { S3Client } = createRequire(import.meta.url)('@aws-sdk/client-s3') as typeof import('@aws-sdk/client-s3');

export async function open(bucket: string): Promise<{ provider: Provider; close(): void }> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  // The collector bounds its own requests, and a delete must not queue behind listings.
  const agent = { maxSockets: Number.POSITIVE_INFINITY };
  const client = new S3Client({ cacheEndpoints: true, requestHandler: { httpAgent: agent, httpsAgent: agent } });
  // From the environment or the profile.
  const endpoint = await client.config.serviceConfiguredEndpoint?.();
  if (endpoint) {
    if (!/^https?:\/\/[^\s@?#]+$/i.test(endpoint) || !URL.canParse(endpoint)) {
      const message =
        'The S3 endpoint must look like https://host:9000, with no credentials. Check AWS_ENDPOINT_URL, or endpoint_url in the AWS profile.';
      throw new SweepfenceError('bad_config', message);
    }
    client.config.forcePathStyle = true;
  }
  return { provider: s3Provider({ client, bucket }), close: () => client.destroy() };
}
