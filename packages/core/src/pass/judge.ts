import type { PartKind, PartName } from '../ledger.js';
import { conclude } from './conclude.js';
import { type Evidence, holdCauses } from './holds.js';
import type { Memory } from './memory.js';
import { nearMissTest } from './near-miss.js';
import { type Orphan, packOrphans, unpackOrphans } from './orphan.js';
import { consume, danglingReferences } from './parts.js';
import type { Pass } from './pass.js';
import { type Grounds, sortOrphans } from './sort.js';
import { noTally } from './tally.js';
import { sweepUploads } from './uploads.js';
import { type Facts, verdictOf } from './verdict.js';
import { Waves } from './waves.js';

const RIPE: PartKind[] = ['early', 'ripe'];
/** So few are each looked at again just before they go, which costs a moment. */
const FEW = 128;

/**
 * With the listing complete, gives every saved orphan its verdict: marks it, keeps it or deletes it.
 * All that it learns goes into tallies, so that a judgement that is interrupted goes on under the same holds.
 */
export async function judge(pass: Pass): Promise<Memory> {
  const { tally, place, cutoffs } = pass;
  const facts: Facts = {
    ...cutoffs,
    settling: pass.settling,
    shielded: new Set(tally.shielded),
    newest: place.grace > 0 ? tally.newest : null,
    isNearMiss: tally.orphaned > 0 ? await exactNearMissTest(pass) : () => false,
  };
  const mentions = tally.orphaned > 0 ? await pass.mentions() : new Map<never, never>();
  const evidence = await weigh(pass, { facts, mentions });
  const grounds = { facts, mentions, causes: holdCauses(evidence, pass.memory) };
  await sweepRipe(pass, grounds, evidence);
  await markUnripe(pass, grounds);
  const memory = await conclude(pass, grounds, evidence);
  return { ...memory, uploadsSeenAt: await sweepUploads(pass, { ...facts, isNearMiss: () => false }) };
}

async function exactNearMissTest(pass: Pass): Promise<Facts['isNearMiss']> {
  let count = 0;
  for await (const references of danglingReferences(pass)) count += references.length;
  if (count === 0) return () => false;
  return nearMissTest(danglingReferences(pass), {
    count,
    sources: pass.place.sources,
    precision: 'exact',
    token: pass.id,
  });
}

async function* saved(pass: Pass, kinds: PartKind[]): AsyncGenerator<{ name: PartName; orphans: Orphan[] }[]> {
  for (const kind of kinds) {
    for await (const parts of pass.ledger.scan.read(kind)) {
      pass.store.signal?.throwIfAborted();
      yield parts.map(({ key, body }) => ({ name: { kind, key }, orphans: unpackOrphans(body, pass.id) }));
    }
  }
}

/** Holds depend on all that is due, so that is counted before any of it goes. */
async function weigh(pass: Pass, { facts, mentions }: Omit<Grounds, 'causes'>): Promise<Evidence> {
  const { listed, referenced, samples } = pass.tally;
  const columns = new Set(Object.keys(samples.namedDue));
  let { due } = pass.tally;
  for await (const parts of saved(pass, RIPE)) {
    for (const orphan of parts.flatMap(({ orphans }) => orphans)) {
      if (verdictOf(orphan, facts) !== 'due') continue;
      due++;
      const mention = mentions.get(orphan.key);
      if (mention) columns.add(mention.column);
    }
  }
  return { listed, referenced, due, columns: [...columns] };
}

async function sweepRipe(pass: Pass, grounds: Grounds, evidence: Evidence): Promise<void> {
  const options = { alwaysLook: evidence.due <= FEW, due: evidence.due - pass.tally.due };
  const waves = pass.crew?.waves(options) ?? new Waves(pass, options);
  try {
    for await (const parts of saved(pass, RIPE)) {
      for (const { name, orphans } of parts) {
        const tally = noTally();
        const due = await sortOrphans(pass, grounds, orphans, tally);
        if (due.length > 0) await waves.offer({ name, due: packOrphans(due, pass.id), count: due.length, tally });
        else await consume(pass, [name], tally);
      }
    }
    await waves.drain();
  } finally {
    await waves.stop();
  }
}

async function markUnripe(pass: Pass, grounds: Grounds): Promise<void> {
  // These were not weighed, so none may count as due, even one that has ripened since a resumed scan listed it.
  const waiting = { ...grounds, facts: { ...grounds.facts, markedThrough: 0 } };
  for await (const parts of saved(pass, ['unripe'])) {
    const tally = noTally();
    const [names, orphans] = [parts.map(({ name }) => name), parts.flatMap((part) => part.orphans)];
    await sortOrphans(pass, waiting, orphans, tally);
    await consume(pass, names, tally);
  }
}
