import { SweepfenceError } from '@sweepfence/core';
import { type GuardedBinding, installGuards, uninstallGuards } from '@sweepfence/postgres';
import type { BindingFlags } from '../collector.js';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';

export async function install(context: Context, { binding: only }: BindingFlags): Promise<Outcome> {
  const bindings = (await context.config()).bindings as GuardedBinding[];
  const unknown = only?.find((id) => !bindings.some((binding) => binding.id === id));
  if (unknown !== undefined) throw new SweepfenceError('bad_usage', `The config has no binding "${unknown}".`);
  const report = await installGuards(
    await context.database(),
    bindings.filter(({ id }) => only?.includes(id) ?? true),
  );
  const text = [
    ...report.guarded.map(({ binding, source }) => `${binding}: ${source} is guarded.`),
    ...report.unguarded.map(
      ({ binding, source, reason }) =>
        `${binding}: ${source} is NOT guarded, as ${reason}. Call retain where its rows are written.`,
    ),
    `Removed ${report.removed} guards that the config no longer asks for.`,
  ];
  return { json: report, text: report.removed > 0 || text.length === 1 ? text : text.slice(0, -1) };
}

export async function uninstall(context: Context, { binding }: BindingFlags): Promise<Outcome> {
  const report = await uninstallGuards(await context.database(), binding);
  return { json: report, text: [`Removed ${report.removed} guards.`] };
}
