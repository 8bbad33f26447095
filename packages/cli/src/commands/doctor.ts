import { doctor, type Finding } from '@sweepfence/core';
import { postgresInspector } from '@sweepfence/postgres';
import { type BindingFlags, collectorOptions, ledgerOptions } from '../collector.js';
import type { Context } from '../context.js';
import { EXIT, type Outcome } from '../outcome.js';

interface Flags extends BindingFlags {
  strict?: boolean;
  readOnly?: boolean;
  interval?: string;
}

export async function run(context: Context, flags: Flags): Promise<Outcome> {
  const report = await doctor({
    ...(await collectorOptions(context, flags)),
    inspector: postgresInspector(await context.database(), ledgerOptions(await context.config())),
    readOnly: flags.readOnly,
    interval: flags.interval,
  });
  const { findings, ok } = report;
  const total = (wanted: Finding['level']): number => findings.filter(({ level }) => level === wanted).length;
  const lines = findings.flatMap(({ binding, level, check, message }, at) => [
    ...(at === 0 || binding !== findings[at - 1]?.binding ? ['', binding ?? 'database'] : []),
    `  ${(level === 'error' ? 'ERROR' : level).padEnd(7)}  ${check.padEnd(18)}  ${message}`,
  ]);
  return {
    json: report,
    text: [...lines.slice(1), '', `Errors: ${total('error')}. Warnings: ${total('warning')}.`],
    exit: ok && !(flags.strict && total('warning') > 0) ? EXIT.done : EXIT.failed,
  };
}
