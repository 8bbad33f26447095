export interface CheckResult {
  id: string;
  title: string;
  status: 'passed' | 'failed' | 'not_offered';
  /** Why it failed or is not offered, or a note on a pass. */
  detail?: string;
}

export interface ConformanceReport {
  kind: string;
  location: string;
  /** The only folder that the suite touched. */
  prefix: string;
  passed: boolean;
  checks: CheckResult[];
}

const LABELS = { passed: 'passed', failed: 'FAILED', not_offered: 'not offered' };

/** The table, as lines. */
export function formatReport({ location, prefix, passed, checks }: ConformanceReport): string[] {
  const width = Math.max(...checks.map(({ id }) => id.length));
  const count = (status: CheckResult['status']): number => checks.filter((check) => check.status === status).length;
  const row = (label: string, id: string, text: string): string => `${label.padEnd(11)}  ${id.padEnd(width)}  ${text}`;
  return [
    `${location}, under ${prefix}`,
    '',
    ...checks.flatMap(({ id, title, status, detail }) => [
      row(LABELS[status], id, title),
      ...(detail ? [row('', '', `  ${detail}`)] : []),
    ]),
    '',
    `${count('passed')} passed, ${count('failed')} failed, ${count('not_offered')} not offered. ` +
      (passed ? 'Safe to collect on.' : 'Do not collect on this store.'),
  ];
}
