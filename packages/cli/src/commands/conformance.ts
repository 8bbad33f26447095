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
  try {
    // The adapter is ours, so any deviation is the server's, and the collector copes with it.
    const report = await checkConformance({ open, prefix: first.prefix, deviations: 'any', signal: context.signal });
    return { json: report, text: formatReport(report), exit: report.passed ? EXIT.done : EXIT.failed };
  } finally {
    for (const store of stores) store.close();
  }
}
