import { setTimeout } from 'node:timers/promises';
import type { Fault } from '@sweepfence/core';
import { DAY, faultOf } from '@sweepfence/core/internal';
import { type Connection, type Database, openDatabase } from '../database.js';
import type { Changelog } from './changelog.js';
import { blankReport, type ChangelogReport, TRIM_RESULTS, type TrimResult } from './report.js';
import { runChangelog } from './run.js';
import { type ChangelogConfig, parseChangelogs, type Settings } from './settings.js';
import { findChangelogs } from './trim.js';

const SHORTEST_PAUSE = 1000;

export interface CleanerOptions {
  /** With none, the cleaner is off. */
  changelogs: readonly ChangelogConfig[] | undefined;
  /** Called once, if a bad setting has turned the cleaner off. */
  onWarning: (fault: Fault) => unknown;
  onRun?: ((report: ChangelogReport) => unknown) | undefined;
  signal?: AbortSignal | undefined;
}

/** Counters since the cleaner started, and gauges as of the last run that could read them. */
export interface ChangelogMetrics
  extends Pick<ChangelogReport, 'id' | 'lastSuccessAt' | 'oldestPositionAgeSeconds' | 'staleConsumers'> {
  rowsDeleted: number;
  runs: Record<TrimResult, number>;
}

export interface Cleaner {
  metrics(): { disabled: Fault | null; changelogs: ChangelogMetrics[] };
  /** Cancels the running batch. Once it resolves, the cleaner holds no connection and will ask for none. */
  stop(): Promise<void>;
}

/** Trims each changelog now, and then once per `interval`. Nothing that goes wrong in it reaches the application. */
export function startCleaner(connection: Connection, options: CleanerOptions): Cleaner {
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(options.signal ? [options.signal] : [])]);
  const metrics = new Map<string, ChangelogMetrics>();
  let disabled: Fault | null = null;

  const work = async (): Promise<Fault | undefined> => {
    const all = parseChangelogs(options.changelogs ?? []);
    for (const { id } of all) metrics.set(id, blankMetrics(id));
    const dueAt = new Map(all.map((settings) => [settings, 0]));
    while (all.length > 0 && !signal.aborted) {
      const due = all.filter((settings) => (dueAt.get(settings) as number) <= performance.now());
      for await (const [settings, report] of runEach(openDatabase(connection), all, due, signal)) {
        const counted = metrics.get(settings.id) as ChangelogMetrics;
        counted.rowsDeleted += report.deleted;
        if (signal.aborted) return undefined;
        record(counted, report);
        if (report.error?.code === 'bad_config') return report.error;
        void contain(() => options.onRun?.(report));
        dueAt.set(settings, performance.now() + Math.max(report.nextRunInSeconds * 1000, SHORTEST_PAUSE));
      }
      // A timer cannot hold more than 24 days.
      const pause = Math.min(DAY, Math.max(1, Math.min(...dueAt.values()) - performance.now()));
      await setTimeout(pause, undefined, { signal, ref: false }).catch(() => {});
    }
    return undefined;
  };

  const ended = work()
    .catch(faultOf)
    .then((fault) => {
      disabled = fault ?? null;
      if (fault) void contain(() => options.onWarning(fault));
    });

  return {
    metrics: () => structuredClone({ disabled, changelogs: [...metrics.values()] }),
    stop() {
      stopping.abort();
      return ended;
    },
  };
}

/** All are looked up each time, since a migration may have changed a table, or made two of them overlap. */
async function* runEach(
  database: Database,
  all: Settings[],
  due: Settings[],
  signal: AbortSignal,
): AsyncGenerator<[Settings, ChangelogReport]> {
  if (due.length === 0) return;
  const found = await findChangelogs(database, all, signal).catch(faultOf);
  for (const settings of due) {
    const report = Array.isArray(found)
      ? await runChangelog(database, found[all.indexOf(settings)] as Changelog, { signal })
      : { ...blankReport(settings.id, settings.interval), error: found };
    yield [settings, report];
  }
}

function blankMetrics(id: string): ChangelogMetrics {
  const runs = Object.fromEntries(TRIM_RESULTS.map((result) => [result, 0])) as ChangelogMetrics['runs'];
  return { id, rowsDeleted: 0, runs, lastSuccessAt: null, oldestPositionAgeSeconds: null, staleConsumers: [] };
}

function record(metrics: ChangelogMetrics, report: ChangelogReport): void {
  metrics.runs[report.result]++;
  metrics.lastSuccessAt = report.lastSuccessAt ?? metrics.lastSuccessAt;
  if (report.error && report.heldBy === null) return;
  metrics.oldestPositionAgeSeconds = report.oldestPositionAgeSeconds;
  metrics.staleConsumers = [...report.staleConsumers];
}

/** A listener's fault must end neither the cleaner nor the process. */
async function contain(listener: () => unknown): Promise<void> {
  try {
    await listener();
  } catch {}
}
