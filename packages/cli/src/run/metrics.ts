import type { Status } from '@sweepfence/core';
import { type CollectState, type JobState, TRIM_RESULTS, type TrimState } from '@sweepfence/postgres';
import { Counter, Gauge, Registry } from 'prom-client';

const STATUSES: Status[] = ['complete', 'partial', 'fenced', 'held', 'failed', 'busy'];

/** A value that is not known has no series. */
type Value = number | null | undefined;

/** With a `label`, `read` yields a value for each of the label's values. A name that ends in `_total` is a counter. */
type Metric<State> = { name: string; help: string } & (
  | { label?: undefined; read(state: State): Value }
  | { label: string; read(state: State): Record<string, Value> | undefined }
);

const seconds = (time: string | null | undefined): Value => (time ? Date.parse(time) / 1000 : undefined);

/** Every value has a series from the start, since `increase` misses the first step of one that has just appeared. */
const each = (names: readonly string[], read: (name: string) => number): Record<string, number> =>
  Object.fromEntries(names.map((name) => [name, read(name)]));

const OF_JOB: Metric<JobState>[] = [
  { name: 'interval_seconds', help: 'The interval that is kept to.', read: (job) => job.intervalSeconds },
  { name: 'running', help: '1 while any replica has the turn.', read: (job) => Number(job.running) },
  { name: 'next_timestamp_seconds', help: 'When the next turn is due.', read: (job) => seconds(job.nextAt) },
  { name: 'last_timestamp_seconds', help: 'When the last run ended.', read: (job) => seconds(job.last?.endedAt) },
  {
    name: 'last_duration_seconds',
    help: 'How long the last run took.',
    read: ({ last }) => last && (Date.parse(last.endedAt) - Date.parse(last.startedAt)) / 1000,
  },
  {
    name: 'last_success_timestamp_seconds',
    help: 'When a run last succeeded, or 0.',
    read: (job) => seconds(job.lastSuccessAt) ?? 0,
  },
];

const OF_BINDING: Metric<CollectState>[] = [
  ...OF_JOB,
  {
    name: 'status',
    help: '1 for the status of the last pass.',
    label: 'status',
    read: ({ last }) => each(STATUSES, (status) => Number(last?.report.status === status)),
  },
  {
    name: 'cause',
    help: '1 for the cause of the last pass being fenced, held or failed.',
    label: 'cause',
    read({ last }) {
      const cause = last?.report.fence?.cause ?? last?.report.hold?.cause ?? last?.report.error?.code;
      return cause ? { [cause]: 1 } : {};
    },
  },
];

const FIGURES = {
  listed: ['listed_objects', 'Objects'],
  listedBytes: ['listed_bytes', 'Bytes'],
  referenced: ['referenced_objects', 'Referenced objects'],
  orphaned: ['orphaned_objects', 'Orphans, deleted or kept,'],
  orphanedBytes: ['orphaned_bytes', 'Bytes of orphans, deleted or kept,'],
  due: ['due_objects', 'Orphans that were due'],
  missing: ['missing_references', 'References that named no object'],
} as const;

const OF_PLACE: Metric<CollectState>[] = [
  {
    name: 'passes_total',
    help: 'Scheduled passes, by how they ended.',
    label: 'status',
    read: ({ turns }) => each([...STATUSES, 'abandoned'], (status) => turns[status] ?? 0),
  },
  { name: 'deleted_objects_total', help: 'Objects that scheduled passes deleted.', read: (job) => job.totals.deleted },
  { name: 'deleted_bytes_total', help: 'Bytes that scheduled passes deleted.', read: (job) => job.totals.deletedBytes },
  { name: 'failed_deletes_total', help: 'Deletes of scheduled passes that failed.', read: (job) => job.totals.failed },
  ...Object.entries(FIGURES).map(([field, [name, what]]) => ({
    name,
    help: `${what} in the last whole pass.`,
    read: ({ measured }: CollectState) => measured?.[field as keyof typeof FIGURES],
  })),
  {
    name: 'kept_objects',
    help: 'Objects that the last whole pass kept.',
    label: 'reason',
    read: (job) => job.measured?.kept,
  },
];

const OF_CHANGELOG: Metric<TrimState>[] = [
  ...OF_JOB,
  {
    name: 'result',
    help: '1 for the result of the last run.',
    label: 'result',
    read: ({ last }) => each(TRIM_RESULTS, (result) => Number(last?.report.result === result)),
  },
  {
    name: 'runs_total',
    help: 'Scheduled runs, by how they ended.',
    label: 'result',
    read: ({ turns }) => each([...TRIM_RESULTS, 'stopped', 'abandoned'], (result) => turns[result] ?? 0),
  },
  { name: 'deleted_rows_total', help: 'Rows that scheduled runs deleted.', read: (job) => job.totals.deleted },
  {
    name: 'oldest_position_age_seconds',
    help: 'The age of the oldest consumer position, at the last run that could read it.',
    read: (job) => job.measured?.oldestPositionAgeSeconds,
  },
  {
    name: 'stale_consumers',
    help: 'Consumers that have gone silent.',
    read: (job) => job.measured?.staleConsumers.length,
  },
];

/** Built afresh for each scrape, from the database's state alone, so that no replica has a view of its own. */
export function metricsOf(jobs: readonly JobState[], { databaseUp }: { databaseUp: boolean }): Registry {
  const registry = new Registry();
  const registers = [registry];
  const help = '1 if the schedule could be read for this scrape. If not, the other values are the last that could.';
  new Gauge({ name: 'sweepfence_database_up', help, registers }).set(Number(databaseUp));

  function add<State>(kind: string, idLabel: string, metrics: Metric<State>[], states: [string, State][]): void {
    for (const metric of metrics) {
      const { label } = metric;
      const name = `sweepfence_${kind}_${metric.name}`;
      const settings = { name, help: metric.help, labelNames: label ? [idLabel, label] : [idLabel], registers };
      const series = name.endsWith('_total') ? new Counter(settings) : new Gauge(settings);
      for (const [id, state] of states) {
        const values = metric.label === undefined ? { '': metric.read(state) } : (metric.read(state) ?? {});
        for (const [key, value] of Object.entries(values)) {
          if (typeof value === 'number') series.inc({ [idLabel]: id, ...(label && { [label]: key }) }, value);
        }
      }
    }
  }

  const places = jobs.filter((job) => job.kind === 'collect');
  const bindings = places.flatMap((job) => job.bindings.map((id): [string, CollectState] => [id, job]));
  add('collect', 'binding', OF_BINDING, bindings);
  // Bindings that share a place share its counts. They stand under the first alone, so that a sum is right.
  const firsts = bindings.filter(([id, job]) => id === job.bindings[0]);
  add('collect', 'binding', OF_PLACE, firsts);
  const changelogs = jobs.filter((job) => job.kind === 'trim').map((job): [string, TrimState] => [job.changelog, job]);
  add('trim', 'changelog', OF_CHANGELOG, changelogs);
  return registry;
}
