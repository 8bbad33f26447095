import type { Part } from '../ledger.js';
import type { Pass } from '../pass/pass.js';
import type { Tally } from '../pass/tally.js';
import { SAMPLES } from '../report.js';

/** Saved in one step with the removal of the parts that it is for, so that a repeated job counts no delete twice. */
interface Receipt extends Pick<Tally, 'deleted' | 'deletedBytes' | 'failed'> {
  pass: string;
  failures: Pass['notes']['failures'];
}

/** Each call accounts for what the worker has done since the one before. */
export function receiptWriter(pass: string, worker: () => Pass): () => Part {
  let last = { deleted: 0, deletedBytes: 0, failed: 0 };
  return () => {
    const { tally, notes } = worker();
    const receipt: Receipt = {
      pass,
      deleted: tally.deleted - last.deleted,
      deletedBytes: tally.deletedBytes - last.deletedBytes,
      failed: tally.failed - last.failed,
      failures: notes.failures.splice(0),
    };
    last = { ...tally };
    return receiptPart(worker(), receipt);
  };
}

export function receiptPart({ store }: Pass, receipt: Receipt): Part {
  return { kind: 'receipt', key: store.runtime.token(), body: JSON.stringify(receipt) };
}

/** Other passes have told of their own deletes. */
export async function addReceipts({ ledger, tally, notes }: Pass, passes: readonly string[]): Promise<void> {
  notes.failures.length = 0;
  for await (const parts of ledger.scan.read('receipt')) {
    for (const { body } of parts) {
      const receipt = JSON.parse(body) as Receipt;
      if (!passes.includes(receipt.pass)) continue;
      tally.deleted += receipt.deleted;
      tally.deletedBytes += receipt.deletedBytes;
      tally.failed += receipt.failed;
      notes.failures.push(...receipt.failures.slice(0, SAMPLES - notes.failures.length));
    }
  }
}

/** The tally of orphans that were taken out of their parts, which stay. */
export function looseTally({ store }: Pass, tally: Tally): Part {
  return { kind: 'tally', key: store.runtime.token(), body: JSON.stringify(tally) };
}
