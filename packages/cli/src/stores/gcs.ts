import { createRequire } from 'node:module';
import { type Provider, SweepfenceError } from '@sweepfence/core';
import { gcsProvider } from '@sweepfence/gcs';

// The SDK's CommonJS build loads in little more than half the time.
const { Storage } = createRequire(import.meta.url)('@google-cloud/storage') as typeof import('@google-cloud/storage');

/** Credentials are Application Default Credentials. An emulator gets none. */
export function open(bucket: string): { provider: Provider; close(): void } {
  const emulator = process.env.STORAGE_EMULATOR_HOST?.trim();
  // The SDK takes an empty value for a host, and a bare host for HTTPS, where Google's other SDKs do not.
  if (!emulator) delete process.env.STORAGE_EMULATOR_HOST;
  const apiEndpoint = emulator && !emulator.includes('://') ? `http://${emulator}` : emulator;
  if (apiEndpoint && !URL.canParse(apiEndpoint)) {
    throw new SweepfenceError('bad_config', 'STORAGE_EMULATOR_HOST is no URL. Set it like http://127.0.0.1:9000.');
  }
  return { provider: gcsProvider({ bucket: new Storage({ apiEndpoint }).bucket(bucket) }), close() {} };
}
