import { faultOf } from '@sweepfence/core/internal';
import type { Database } from '../database.js';
import type { Changelog } from '../retention/changelog.js';
import { blankReport, type ChangelogReport } from '../retention/report.js';
import { runChangelog } from '../retention/run.js';
import type { Settings } from '../retention/settings.js';
import { findChangelogs } from '../retention/trim.js';
import type { Job } from './job.js';
import { SHORTEST_INTERVAL } from './timing.js';

/** One run on one changelog. All are looked up each time, since a migration may have made two of them overlap. */
export function trimJob(database: Database, all: Settings[], settings: Settings): Job {
  const { id, table, interval } = settings;
  return {
    key: `trim ${JSON.stringify([id, table])}`,
    name: { kind: 'trim', changelog: id },
    interval: Math.max(interval, SHORTEST_INTERVAL),
    async run(signal) {
      const report = await findChangelogs(database, all, signal).then(
        (found) => runChangelog(database, found[all.indexOf(settings)] as Changelog, { signal }),
        (error: unknown): ChangelogReport => ({ ...blankReport(id, interval), error: faultOf(error) }),
      );
      const { result, deleted, error, heldBy, nextRunInSeconds } = report;
      const wait = Math.max(Math.ceil(nextRunInSeconds * 1000), SHORTEST_INTERVAL);
      // A run that was told to stop has found no fault, and must raise no alert.
      const stopped = error !== undefined && signal.aborted;
      return {
        report,
        result: stopped ? 'stopped' : result,
        totals: { deleted },
        succeeded: result === 'deleted' || result === 'nothing_to_delete',
        measured: !error || heldBy !== null,
        again: stopped ? 0 : error ? 'back_off' : wait,
      };
    },
  };
}
