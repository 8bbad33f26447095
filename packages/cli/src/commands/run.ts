import { once } from 'node:events';
import { type ChangelogConfig, type Scheduler, startScheduler } from '@sweepfence/postgres';
import pg from 'pg';
import { type BindingFlags, collectorOptions } from '../collector.js';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';
import { createLog, logEvent } from '../run/log.js';
import { serveMetrics } from '../run/server.js';

interface Flags extends BindingFlags {
  interval?: string;
  metrics: boolean;
  metricsHost: string;
  metricsPort: number;
  logLevel: string;
}

export async function run(context: Context, flags: Flags): Promise<Outcome> {
  const { signal } = context;
  const config = await context.config();
  const { bindings } = config.bindings.length > 0 ? await collectorOptions(context, flags) : { bindings: [] };
  const pool = await context.database();
  const log = createLog(flags.logLevel);

  // First the port, so that no pass begins in a process that is about to fail.
  let scheduler: Scheduler | undefined;
  const server = flags.metrics
    ? await serveMetrics({ host: flags.metricsHost, port: flags.metricsPort }, () => scheduler)
    : undefined;
  // The schedule's statements are short, so one that gets no answer is on a connection that has died unseen.
  const scheduleConnection = new pg.Pool({ ...pool.options, max: 3, query_timeout: 15_000 }).on('error', () => {});
  try {
    scheduler = await startScheduler(pool, {
      bindings,
      changelogs: config.changelogs as ChangelogConfig[],
      interval: flags.interval ?? config.schedule?.interval,
      only: flags.binding,
      includeReadOnly: flags.includeReadOnly,
      scheduleConnection,
      signal,
      onEvent: (event) => logEvent(log, event),
    });
    log.info({ event: 'ready', metrics: server?.url }, 'The scheduler is running.');
    if (!signal.aborted) await once(signal, 'abort');
    log.info({ event: 'stopping' }, 'Stopping. A second signal ends the process at once.');
    await scheduler.stop();
  } finally {
    server?.close();
    await scheduleConnection.end();
  }
  return { json: { stopped: true }, text: [] };
}
