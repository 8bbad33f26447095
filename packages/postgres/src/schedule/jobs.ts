import { type BindingConfig, type CollectorOptions, SweepfenceError } from '@sweepfence/core';
import { duration, formatDuration, parseSettings, requireAcknowledgement, select } from '@sweepfence/core/internal';
import { type Connection, openDatabase } from '../database.js';
import { postgresLedger } from '../ledger/ledger.js';
import { type ChangelogConfig, parseChangelogs, type Settings } from '../retention/settings.js';
import { collectJob } from './collect-job.js';
import type { Job } from './job.js';
import { SHORTEST_INTERVAL } from './timing.js';
import { trimJob } from './trim-job.js';

export interface JobOptions extends Pick<CollectorOptions, 'only' | 'includeReadOnly'> {
  bindings?: readonly BindingConfig[] | undefined;
  changelogs?: readonly ChangelogConfig[] | undefined;
  /** From the start of one collection to the start of the next: `1d` unless given, and at most a third of the grace. */
  interval?: string | undefined;
}

const intervalSchema = duration
  .refine((length) => length >= SHORTEST_INTERVAL, 'give a second or more.')
  .prefault('1d');

/** Checks every setting that can be checked without the database. */
export function jobsOf(
  connection: Connection,
  { bindings = [], only, includeReadOnly, ...options }: JobOptions,
): { jobs: Job[]; changelogs: Settings[]; warnings: string[] } {
  const interval = parseSettings(intervalSchema, options.interval, 'interval');
  const changelogs = parseChangelogs(options.changelogs ?? []);
  if (bindings.length + changelogs.length === 0) {
    throw new SweepfenceError('bad_config', 'There is nothing to schedule. Add `bindings` or `changelogs`.');
  }
  const ledger = postgresLedger(connection, { ignoreTables: changelogs.map(({ table }) => table) });
  const collector = { ledger, bindings, only, includeReadOnly };
  const selections = select(collector);
  requireAcknowledgement(selections);

  const jobs = changelogs.map((settings) => trimJob(openDatabase(connection), changelogs, settings));
  const warnings: string[] = [];
  for (const { place, active, skipped } of selections) {
    warnings.push(...skipped.map(({ id }) => `The binding "${id}" is readOnly, so it gets no pass of its own.`));
    const ids = active.map(({ id }) => id);
    if (ids.length === 0) continue;
    const job = collectJob(collector, place, ids, interval);
    jobs.push(job);
    if (job.interval === interval) continue;
    warnings.push(
      `The binding "${ids[0]}" is collected every ${formatDuration(job.interval)}, and not every ` +
        `${formatDuration(interval)}: a copy of this database is stopped in time only if passes are well under half ` +
        'a grace apart. To collect less often, lengthen `grace`.',
    );
  }
  return { jobs, changelogs, warnings };
}
