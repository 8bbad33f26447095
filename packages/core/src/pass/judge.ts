import type { PartKind, PartName } from '../ledger.js';
import { type HoldCause, SAMPLES } from '../report.js';
import { describeHold, type Evidence, holdCauses, holds } from './holds.js';
import type { Memory } from './memory.js';
import { explainNearMisses, nearMissTest } from './near-miss.js';
import { type Orphan, packOrphans, unpackOrphans } from './orphan.js';
import { consume, danglingReferences } from './parts.js';
import type { OrphanEvent, Pass } from './pass.js';
import { noTally, recount, type Tally } from './tally.js';
import { deservesMark, dueAtOf, type Facts, type Verdict, verdictOf } from './verdict.js';
import { sweepUploads } from './uploads.js';
import { Waves } from './waves.js';

const RIPE: PartKind[] = ['early', 'ripe'];
/** So few are each looked at again just before they go, which costs a moment. */
const FEW = 500;

/** With the listing complete, gives every saved orphan its verdict: marks it, keeps it or deletes it. */
export async function judge(pass: Pass): Promise<Memory> {
  const { tally, place, cutoffs } = pass;
  const facts: Facts = {
    ...cutoffs,
    settling: pass.settling,
    shielded: new Set(tally.shielded),
    newest: place.grace > 0 ? tally.newest : null,
    isNearMiss:
      tally.orphaned > 0 && tally.missing > 0
        ? await nearMissTest(danglingReferences(pass), {
            count: tally.missing,
            sources: place.sources,
            precision: 'exact',
            token: pass.id,
          })
        : () => false,
  };
  const judgement = new Judgement(pass, facts, tally.orphaned > 0 ? await pass.mentions() : new Map());
  await judgement.weigh();
  await judgement.apply();
  const memory = await judgement.conclude();
  return { ...memory, uploadsSeenAt: await sweepUploads(pass, { ...facts, isNearMiss: () => false }) };
}

class Judgement {
  readonly #pass: Pass;
  readonly #facts: Facts;
  readonly #mentions: ReadonlyMap<string, string>;
  #evidence: Evidence;
  #causes: HoldCause[] = [];
  /** A few keys for each cause that holds a due orphan, or one that is still waiting. */
  readonly #heldDue = new Map<HoldCause, string[]>();
  readonly #heldWaiting = new Map<HoldCause, string[]>();
  /** A few keys for each undeclared column. */
  readonly #namedDue = new Map<string, string[]>();
  readonly #namedWaiting = new Map<string, string[]>();
  readonly #nearMisses: string[] = [];

  constructor(pass: Pass, facts: Facts, mentions: ReadonlyMap<string, string>) {
    this.#pass = pass;
    this.#facts = facts;
    this.#mentions = mentions;
    this.#evidence = { ...pass.tally, columns: [] };
  }

  async *#read(kinds: PartKind[]): AsyncGenerator<{ name: PartName; orphans: Orphan[] }[]> {
    for (const kind of kinds) {
      for await (const parts of this.#pass.ledger.scan.read(kind)) {
        this.#pass.store.signal?.throwIfAborted();
        yield parts.map(({ key, body }) => ({ name: { kind, key }, orphans: unpackOrphans(body, this.#pass.id) }));
      }
    }
  }

  /** Holds depend on all that is due, so that is counted before any of it goes. */
  async weigh(): Promise<void> {
    let { due } = this.#evidence;
    for await (const parts of this.#read(RIPE)) {
      for (const orphan of parts.flatMap(({ orphans }) => orphans)) {
        if (verdictOf(orphan, this.#facts) !== 'due') continue;
        due++;
        sample(this.#namedDue, this.#mentions.get(orphan.key), orphan.key);
      }
    }
    this.#evidence = { ...this.#evidence, due, columns: [...this.#namedDue.keys()] };
    this.#causes = holdCauses(this.#evidence, this.#pass.memory);
  }

  async apply(): Promise<void> {
    const pass = this.#pass;
    const options = { alwaysLook: this.#evidence.due <= FEW, due: this.#evidence.due - pass.tally.due };
    const waves = pass.crew?.waves(options) ?? new Waves(pass, options);
    try {
      for await (const parts of this.#read(RIPE)) {
        for (const { name, orphans } of parts) {
          const tally = noTally();
          const due = await this.#sort(orphans, tally, true);
          if (due.length > 0) await waves.offer({ name, due: packOrphans(due, pass.id), count: due.length, tally });
          else await consume(pass, [name], tally);
        }
      }
      await waves.drain();
    } finally {
      await waves.stop();
    }
    for await (const parts of this.#read(['unripe'])) {
      const tally = noTally();
      await this.#sort(
        parts.flatMap(({ orphans }) => orphans),
        tally,
        false,
      );
      await consume(
        pass,
        parts.map(({ name }) => name),
        tally,
      );
    }
  }

  /** Counts and marks what stays, and returns what is to go. */
  async #sort(orphans: readonly Orphan[], tally: Tally, weighed: boolean): Promise<Orphan[]> {
    const { memory, check, ledger, onOrphans, place } = this.#pass;
    const going: Orphan[] = [];
    const unmarked: Orphan[] = [];
    const wronglyMarked: string[] = [];
    const events: OrphanEvent[] = [];
    for (const orphan of orphans) {
      const { key, size, writtenAt, markedAt } = orphan;
      const found = verdictOf(orphan, this.#facts);
      const verdict: Verdict = found === 'due' && !weighed ? 'in_grace' : found;
      const holding = deservesMark(verdict) ? this.#causes.filter((cause) => holds(cause, orphan, memory)) : [];
      for (const cause of holding) sample(verdict === 'due' ? this.#heldDue : this.#heldWaiting, cause, key);
      const dueAt = dueAtOf(orphan, verdict, place, ledger.now);

      if (!deservesMark(verdict)) {
        if (markedAt !== null) wronglyMarked.push(key);
      } else if (markedAt === null) unmarked.push(orphan);

      if (verdict === 'protected') {
        recount(tally, orphan, verdict);
        continue;
      }
      if (verdict !== 'due') {
        tally.kept[verdict]++;
        if (dueAt !== null) tally.nextDueAt = Math.min(tally.nextDueAt ?? dueAt, dueAt);
        if (verdict !== 'near_miss') sample(this.#namedWaiting, this.#mentions.get(key), key);
        else if (this.#nearMisses.length < SAMPLES) this.#nearMisses.push(key);
      } else if (check && holding.length === 0) going.push(orphan);
      else {
        tally.due++;
        tally.dueBytes += size;
        if (holding.length > 0) tally.kept.held++;
      }
      const shown = verdict === 'due' && holding.length > 0 ? 'held' : verdict;
      if (onOrphans) events.push({ key, size, writtenAt, markedAt, dueAt, verdict: shown });
    }
    tally.marked += unmarked.length;
    if (check && wronglyMarked.length > 0) await ledger.marks.clear(wronglyMarked);
    if (check && unmarked.length > 0) await ledger.marks.add(unmarked);
    await onOrphans?.(events);
    return going;
  }

  /** Writes the notes of the report, and returns what the next pass is to remember. */
  async conclude(): Promise<Memory> {
    const pass = this.#pass;
    const { memory, notes, cutoffs } = pass;
    if (this.#nearMisses.length > 0) {
      notes.nearMisses = await explainNearMisses(this.#nearMisses, danglingReferences(pass), pass.place.sources);
    }
    for (const [column, keys] of this.#namedWaiting) {
      if (this.#namedDue.has(column)) continue;
      notes.warnings.push(
        `${column} is not a source, yet it names orphans such as ${JSON.stringify(keys[0])}. ` +
          'Add it to `references` or `ignoreColumns`, or the pass will be held when they fall due.',
      );
    }

    // Two causes point at the config, and are worth a stop before anything is due.
    const cause = this.#causes.find(
      (each) =>
        this.#heldDue.has(each) ||
        (each === 'nothing_referenced' && this.#heldWaiting.has(each)) ||
        (each === 'source_removed' && !memory.removal?.approved),
    );
    if (cause) {
      const named =
        cause === 'undeclared_reference' ? [...this.#namedDue.values()].flat().slice(0, SAMPLES) : undefined;
      notes.hold = describeHold(
        cause,
        this.#evidence,
        memory,
        named ?? this.#heldDue.get(cause) ?? this.#heldWaiting.get(cause) ?? [],
      );
    }

    const stillHolds = this.#heldDue.has('source_removed') || this.#heldWaiting.has('source_removed');
    const removal = memory.removal?.approved && !stillHolds ? null : memory.removal;
    const writtenThrough = Math.min(cutoffs.writtenThrough, this.#facts.newest ?? Number.POSITIVE_INFINITY);
    // Nothing is due during a pause, so there is nothing to approve.
    const markedThrough = pass.settling ? 0 : cutoffs.markedThrough;
    return {
      ...memory,
      removal: removal && { ...removal, through: removal.through ?? (await pass.ledger.clock()) },
      held: cause ? { cause, markedThrough, writtenThrough } : null,
      listing: { listed: pass.tally.listed, shielded: [...this.#facts.shielded], newest: pass.tally.newest },
    };
  }
}

function sample<Name>(samples: Map<Name, string[]>, name: Name | undefined, key: string): void {
  if (name === undefined) return;
  const keys = samples.get(name) ?? [];
  if (keys.length < SAMPLES) samples.set(name, [...keys, key]);
}
