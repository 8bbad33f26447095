import { join } from 'node:path';
import { freePort, startServer } from '@sweepfence/testing/server';

export interface DistantBucket {
  endpoint: string;
  stats(): Promise<{ list: number; objects: number; throttled?: number }>;
  stop(): Promise<void>;
}

/** `keysFile` holds one key a line. `server` is another script with the same flags. */
export async function startDistantBucket(
  keysFile: string,
  {
    server = join(import.meta.dirname, 'distant-store.ts'),
    flags = [],
  }: { server?: string | undefined; flags?: string[] } = {},
): Promise<DistantBucket> {
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  const stats = async (): ReturnType<DistantBucket['stats']> => (await fetch(`${endpoint}/_stats`)).json() as never;
  const words = ['--import', import.meta.resolve('tsx'), server, '--port', String(port), '--keys', keysFile, ...flags];
  const stop = await startServer(process.execPath, words, { ready: stats });
  return { endpoint, stats, stop: () => stop() };
}
