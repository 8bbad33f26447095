import type { Part, PartName, Reference } from '../ledger.js';
import type { Pass } from './pass.js';
import { addTally, type Tally } from './tally.js';

/** Trades parts that are dealt with for their tally, in one step, so that a resumed pass counts each exactly once. */
export async function consume(pass: Pass, names: readonly PartName[], tally: Tally, receipt?: Part): Promise<void> {
  const [first] = names;
  if (!first) return;
  const part: Part = { kind: 'tally', key: `${first.kind} ${first.key}`, body: JSON.stringify(tally) };
  if (pass.check) await pass.ledger.scan.put(receipt ? [part, receipt] : [part], names);
  addTally(pass.tally, tally);
  pass.onProgress();
}

export async function* danglingReferences({ ledger }: Pass): AsyncGenerator<Reference[]> {
  for await (const parts of ledger.scan.read('dangling')) {
    for (const { body } of parts) yield JSON.parse(body) as Reference[];
  }
}
