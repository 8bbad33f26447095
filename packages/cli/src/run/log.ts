import type { BindingReport } from '@sweepfence/core';
import type { ChangelogReport, ScheduleEvent } from '@sweepfence/postgres';
import pino, { type Level, type Logger } from 'pino';
import { printable } from '../terminal.js';

/** One JSON object a line, on stderr. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      hooks: { streamWrite: (line) => `${printable(line.trimEnd())}\n` },
    },
    pino.destination({ dest: 2, sync: true }),
  );
}

export function logEvent(log: Logger, event: ScheduleEvent): void {
  const about = { event: event.type, ...('job' in event && event.job) };
  switch (event.type) {
    case 'warning':
      return log.warn(about, event.message);
    case 'started':
      return log.info(about, event.job.kind === 'collect' ? 'A pass has begun.' : 'A trim has begun.');
    case 'stopped':
      return log.info({ ...about, deleted: event.deleted }, 'The trim was stopped.');
    case 'unreachable':
      return log.error({ ...about, error: event.error }, event.error.message);
    case 'reachable':
      return log.info(about, 'The database answers again.');
    case 'ended': {
      const { report, nextAt } = event;
      const [level, message] = 'status' in report ? describePass(report) : describeTrim(report);
      return log[level]({ ...about, ...report, nextAt }, message);
    }
  }
}

function describePass({ status, error, fence, hold, warnings }: BindingReport): [Level, string] {
  const level = status === 'failed' ? 'error' : status === 'complete' && !warnings ? 'info' : 'warn';
  const sentences = [`The pass ended: ${status}.`, error?.message, fence?.detail, hold?.detail, ...(warnings ?? [])];
  return [level, sentences.filter(Boolean).join(' ')];
}

function describeTrim({ result, error, detail, staleConsumers }: ChangelogReport): [Level, string] {
  const stale = staleConsumers.length > 0 && 'Stale consumers still hold rows back.';
  const level = error
    ? 'error'
    : stale || ['skipped_no_index', 'skipped_no_consumers'].includes(result)
      ? 'warn'
      : 'info';
  return [level, [`The trim ended: ${result}.`, error?.message, detail, stale].filter(Boolean).join(' ')];
}
