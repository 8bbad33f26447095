import { type BindingConfig, type InspectOptions, SweepfenceError } from '@sweepfence/core';
import { type LedgerOptions, postgresLedger } from '@sweepfence/postgres';
import type { Config } from './config.js';
import type { Context } from './context.js';
import { EXIT, type Outcome } from './outcome.js';

export interface BindingFlags {
  binding?: string[];
  includeReadOnly?: boolean;
}

/** The config's bindings as the library takes them, with each store URL opened. */
export async function collectorOptions(context: Context, flags: BindingFlags): Promise<InspectOptions> {
  const config = await context.config();
  const { bindings } = config;
  if (bindings.length === 0) throw new SweepfenceError('bad_config', 'The config has no `bindings`. Add one.');
  return {
    ledger: postgresLedger(await context.database(), ledgerOptions(config)),
    bindings: await Promise.all(bindings.map((binding, at) => withStore(context, binding, `bindings[${at}]`))),
    only: flags.binding,
    includeReadOnly: flags.includeReadOnly,
    signal: context.signal,
  };
}

export function ledgerOptions({ changelogs }: Config): LedgerOptions {
  return { ignoreTables: changelogs.flatMap(({ table }) => (typeof table === 'string' ? [table] : [])) };
}

async function withStore(context: Context, binding: Record<string, unknown>, name: string): Promise<BindingConfig> {
  const fault = (message: string, cause?: unknown): SweepfenceError =>
    new SweepfenceError('bad_config', `${name}.store: ${message}`, { cause });
  if (binding.store === undefined) throw fault('give a URL such as "s3://my-bucket".');
  if (typeof binding.store !== 'string') return binding as BindingConfig;
  const { provider, prefix } = await context.store(binding.store).catch((error: unknown) => {
    throw error instanceof SweepfenceError && error.code === 'bad_config' ? fault(error.message, error) : error;
  });
  if (prefix && binding.prefix)
    throw fault('the URL has a path, and `prefix` is set too. Give the folder in just one of them.');
  return { ...binding, store: provider, ...(prefix && { prefix }) } as BindingConfig;
}

/** The worst outcome of any binding. */
export function exitOf(
  bindings: readonly { status: string; failed?: number; error?: { code: string } }[],
): NonNullable<Outcome['exit']> {
  if (bindings.some(({ error }) => error?.code === 'bad_usage')) return EXIT.usage;
  // Beside a binding that ran, a wrong table is a failure like any other: exit code 2 says that nothing was done.
  const tried = bindings.filter(({ status }) => status !== 'read_only');
  if (tried.length > 0 && tried.every(({ error }) => error?.code === 'bad_config')) return EXIT.usage;
  if (bindings.some(({ status }) => status === 'failed')) return EXIT.failed;
  if (bindings.some(({ status }) => status === 'fenced')) return EXIT.fenced;
  if (bindings.some(({ status }) => status === 'held')) return EXIT.held;
  return bindings.some(({ failed }) => failed) ? EXIT.failed : EXIT.done;
}
