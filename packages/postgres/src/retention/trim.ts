import { type Connection, type Database, openDatabase } from '../database.js';
import { requireSchema } from '../migrate.js';
import type { Changelog } from './changelog.js';
import type { ChangelogReport, TrimReport } from './report.js';
import { resolveChangelogs } from './resolve.js';
import { runChangelog } from './run.js';
import { type ChangelogConfig, parseChangelogs, type Settings } from './settings.js';

export interface TrimOptions {
  changelogs: readonly ChangelogConfig[];
  /** Counts what would go, and writes nothing. */
  dryRun?: boolean | undefined;
  /** Rolls back the running batch. The report still counts the earlier ones. */
  signal?: AbortSignal | undefined;
}

/**
 * One run on each changelog. It throws only before the first has begun: for a bad setting, or a database that cannot
 * be used. Any later fault is in that changelog's report.
 */
export async function trim(connection: Connection, options: TrimOptions): Promise<TrimReport> {
  const settings = parseChangelogs(options.changelogs);
  const database = openDatabase(connection);
  const changelogs: ChangelogReport[] = [];
  for (const changelog of await findChangelogs(database, settings, options.signal)) {
    changelogs.push(await runChangelog(database, changelog, options));
  }
  return { dryRun: options.dryRun ?? false, changelogs };
}

export async function findChangelogs(database: Database, all: Settings[], signal?: AbortSignal): Promise<Changelog[]> {
  if (all.length === 0) return [];
  return database.transaction(
    async (sql) => {
      await requireSchema(sql);
      return resolveChangelogs(sql, all);
    },
    { readOnly: true, settings: { jit: 'off' }, signal },
  );
}
