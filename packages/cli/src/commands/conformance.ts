import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { checkConformance, formatReport } from '@sweepfence/conformance';
import type { Provider } from '@sweepfence/core';
import type { Context } from '../context.js';
import { EXIT, type Outcome } from '../outcome.js';
import { openStore } from '../stores/open.js';

export async function run(context: Context, _: object, [url = '']: string[]): Promise<Outcome> {
  const first = await openStore(url);
  const stores = [first];
  const open = async (): Promise<Provider> => {
    const store = await openStore(url);
    stores.push(store);
    return store.provider;
  };
  // A provider cannot remove a folder on disk, so the suite gets one that we can.
  const scratch = first.provider.kind === 'fs' ? `sweepfence-${randomUUID()}` : undefined;
  const prefix = scratch ?? first.prefix;
  try {
    // The adapter is ours, so any deviation is the server's, and the collector copes with it.
    const report = await checkConformance({ open, prefix, deviations: 'any', signal: context.signal });
    return { json: report, text: formatReport(report), exit: report.passed ? EXIT.done : EXIT.failed };
  } finally {
    for (const store of stores) store.close();
    if (scratch) await rm(join(first.provider.location, scratch), { recursive: true, force: true }).catch(() => {});
  }
}
