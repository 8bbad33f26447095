import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { type ErrorCode, SweepfenceError } from '@sweepfence/core';
import { faultOf, messageOf } from '@sweepfence/core/internal';
import type { JobState, Scheduler } from '@sweepfence/postgres';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { metricsOf } from './metrics.js';

/** Well under the ten seconds for which Prometheus waits by default. */
const READ_TIMEOUT = 3000;

type Reply = [status: number, type: string, body: string];

const jsonReply = (status: number, body: object): Reply => [status, 'application/json', `${JSON.stringify(body)}\n`];

/** Serves `/metrics`, `/healthz` and `/livez`. There is no scheduler while the command starts. */
export async function serveMetrics(
  { host, port }: { host: string; port: number },
  scheduler: () => Scheduler | undefined,
): Promise<{ url: string; close(): void }> {
  // Node would take an empty host, as from a variable that is not set, for every interface.
  if (host.trim() === '') throw new SweepfenceError('bad_usage', '--metrics-host is empty. Give an address.');
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });

  let known: JobState[] = [];
  let reading: Promise<ErrorCode | undefined> | undefined;
  /** Yields the fault, if any. Requests share one read, so that no flood of them takes the schedule's connections. */
  function refresh(): Promise<ErrorCode | 'starting' | undefined> {
    reading ??= scheduler()
      ?.state()
      .then(
        (state) => void (known = state),
        (error: unknown) => faultOf(error).code,
      )
      .finally(() => (reading = undefined));
    if (!reading) return Promise.resolve('starting');
    return Promise.race([reading, setTimeout(READ_TIMEOUT, 'database_unavailable' as const, { ref: false })]);
  }

  async function reply(path: string | undefined): Promise<Reply> {
    if (path === '/livez') return jsonReply(200, { status: 'ok' });
    if (path !== '/healthz' && path !== '/metrics')
      return jsonReply(404, { paths: ['/metrics', '/healthz', '/livez'] });
    const fault = await refresh();
    if (path === '/healthz') return jsonReply(fault ? 503 : 200, { status: fault ?? 'ok' });
    const registry = Registry.merge([metricsOf(known, { databaseUp: !fault }), ofProcess]);
    return [200, registry.contentType, await registry.metrics()];
  }

  const server = createServer((request, response) => {
    reply(request.url?.split('?')[0]).then(
      ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const advice = 'Choose another --metrics-host or --metrics-port, or pass --no-metrics.';
    throw new SweepfenceError('bad_usage', `Metrics cannot be served: ${messageOf(cause)}. ${advice}`, { cause });
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/metrics`,
    close: () => server.close().closeAllConnections(),
  };
}
