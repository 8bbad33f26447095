import { type ChangelogConfig, type ChangelogReport, trim } from '@sweepfence/postgres';
import type { Context } from '../context.js';
import { EXIT, type Outcome } from '../outcome.js';
import { count } from '../terminal.js';

export async function run(context: Context, { dryRun }: { dryRun?: boolean }): Promise<Outcome> {
  const changelogs = (await context.config()).changelogs as ChangelogConfig[];
  const report = await trim(await context.database(), { changelogs, dryRun, signal: context.signal });
  const faults = report.changelogs.flatMap(({ error }) => error ?? []);
  return {
    json: report,
    text: changelogs.length
      ? report.changelogs.flatMap(describe)
      : ['The config has no `changelogs`, so nothing is trimmed.'],
    exit: faults.some(({ code }) => code === 'bad_config') ? EXIT.usage : faults.length ? EXIT.failed : EXIT.done,
  };
}

function describe(report: ChangelogReport): string[] {
  const { id, result, deleted, wouldDelete, heldBy, staleConsumers } = report;
  const amount = wouldDelete ?? deleted;
  const rows = `${wouldDelete === undefined ? 'deleted' : 'would delete'} ${count(amount)} ${amount === 1 ? 'row' : 'rows'}`;
  const notes = [
    report.error?.message ?? report.detail,
    ...(report.createIndex ?? []),
    report.more && 'It used up `maxBatches`. The next run goes on.',
    heldBy !== null && result !== 'skipped_no_consumers' && `The oldest position is that of "${heldBy}".`,
    staleConsumers.length > 0 && `Stale, and still counted: ${staleConsumers.map((name) => `"${name}"`).join(', ')}.`,
  ];
  return [
    `${id}: ${result === 'deleted' ? rows : amount > 0 ? `${rows} (${result})` : result}`,
    ...notes.flatMap((note) => (note ? `  ${note}` : [])),
  ];
}
