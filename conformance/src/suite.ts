import { randomUUID } from 'node:crypto';
import { type Provider, SweepfenceError } from '@sweepfence/core';
import { messageOf, Store } from '@sweepfence/core/internal';
import pMap, { pMapSkip } from 'p-map';
import { type Check, Deviates, NotOffered } from './check.js';
import { callChecks } from './checks/calls.js';
import { createChecks } from './checks/create.js';
import { deleteChecks } from './checks/delete.js';
import { keyChecks } from './checks/keys.js';
import { listChecks } from './checks/list.js';
import { optionalChecks } from './checks/optional.js';
import { orderChecks } from './checks/order.js';
import { readChecks } from './checks/read.js';
import { versionChecks } from './checks/versions.js';
import { cleanUp } from './clean-up.js';
import type { ConformanceOptions } from './options.js';
import { type CheckResult, type ConformanceReport, formatReport } from './report.js';
import { type Clients, Trial } from './trial.js';

const CHECKS = [
  createChecks,
  readChecks,
  listChecks,
  versionChecks,
  orderChecks,
  deleteChecks,
  keyChecks,
  callChecks,
  optionalChecks,
];
const CLIENTS = 4;

function verdict(error: unknown, { deviations = {} }: ConformanceOptions): Pick<CheckResult, 'status' | 'detail'> {
  const detail = messageOf(error);
  if (error instanceof NotOffered) return { status: 'not_offered', detail };
  if (!(error instanceof Deviates)) return { status: 'failed', detail };
  if (deviations === 'any') return { status: 'not_offered', detail };
  const reason = deviations[error.deviation];
  if (reason) return { status: 'not_offered', detail: `${reason}: ${detail}` };
  return { status: 'failed', detail: `${detail}. If the store is to blame, state "${error.deviation}" in deviations` };
}

async function attempt(check: Check, trial: Trial): Promise<CheckResult> {
  const { id, title } = check;
  try {
    const detail = await check.run(trial);
    return { id, title, status: 'passed', ...(detail ? { detail } : {}) };
  } catch (error) {
    return { id, title, ...verdict(error, trial.options) };
  }
}

/** Runs every check in a folder of its own making, and removes that. It throws if the store cannot be listed at all. */
export async function checkConformance(options: ConformanceOptions): Promise<ConformanceReport> {
  const folders = (options.prefix ?? '').split('/').filter(Boolean);
  const prefix = `${[...folders, `sweepfence-conformance-${randomUUID()}`].join('/')}/`;
  const providers: Provider[] = [];
  while (providers.length < CLIENTS) providers.push(await options.open());
  const root = new Trial(prefix, providers.map((provider) => new Store(provider)) as unknown as Clients, options);
  const { signal } = options;

  const { kind, location, capabilities } = root.provider;
  if (!(Number.isInteger(capabilities.deleteBatch) && capabilities.deleteBatch > 0)) {
    throw new SweepfenceError('store_unsafe', 'capabilities.deleteBatch must be a whole number above 0.');
  }
  // Whatever is under the prefix at the end gets purged, so the store must first show that nothing is.
  if ((await new Store(root.provider, { signal }).list({ prefix })).objects.length) {
    throw new SweepfenceError('store_unsafe', `${location} lists objects in a folder that was never written to.`);
  }

  // A running check is never cut short, since an aborted write could land after the clean-up.
  const run = (check: Check) => (signal?.aborted ? pMapSkip : attempt(check, root.within(check.id)));
  const checks = await pMap(CHECKS.flat(), run, { concurrency: 6 });
  checks.push(await attempt(cleanUp, root));
  signal?.throwIfAborted();
  return { kind, location, prefix, passed: checks.every(({ status }) => status !== 'failed'), checks };
}

/** The body of one test, under any runner. It prints the table, and throws if a check failed. */
export async function assertConformance(
  options: ConformanceOptions & { print?: (table: string) => void },
): Promise<void> {
  const report = await checkConformance(options);
  // oxlint-disable-next-line no-console -- The table is what the caller asked for.
  (options.print ?? console.log)(formatReport(report).join('\n'));
  const failures = report.checks.filter(({ status }) => status === 'failed');
  if (report.passed) return;
  const lines = failures.map(({ id, detail }) => `\n  ${id}: ${detail}`).join('');
  throw new SweepfenceError('store_unsafe', `${report.location} breaks the provider contract:${lines}`);
}
