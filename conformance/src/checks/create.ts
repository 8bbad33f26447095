import { Store } from '@sweepfence/core/internal';
import { type Check, ensure, ensureEqual } from '../check.js';
import type { Trial } from '../trial.js';

const WRITERS = 32;

async function race(trial: Trial, name: string): Promise<void> {
  let attempts = 0;
  const bodies = Array.from({ length: WRITERS }, (_, writer) => `writer ${writer};`.repeat(100 + writer));
  const settled = await Promise.allSettled(
    bodies.map((body, writer) => {
      const { provider } = trial.clients[writer % trial.clients.length] as Store;
      // SeaweedFS lets one writer in each second.
      return new Store(provider, { requestTimeout: 120_000 }).call((options) => {
        attempts++;
        return provider.putIfAbsent(trial.key(name), Buffer.from(body), options);
      });
    }),
  );
  for (const outcome of settled) if (outcome.status === 'rejected') throw outcome.reason;
  const winners = bodies.filter((_, writer) => (settled[writer] as PromiseFulfilledResult<string>).value === 'created');
  // A winner whose answer was lost meets its own object when it tries again.
  const lostAnswer = winners.length === 0 && attempts > WRITERS;
  ensure(winners.length === 1 || lostAnswer, `${winners.length} of ${WRITERS} racing writers created the same key`);
  const content = await trial.content(name);
  ensure((lostAnswer ? bodies : winners).includes(content ?? ''), "the key does not hold the winner's body");
}

export const createChecks: Check[] = [
  {
    id: 'create-race',
    title: `Of ${WRITERS} racing writers, one creates`,
    async run(trial) {
      // The first round opens the connections, so the later ones are tighter. A slow store gets only one.
      const start = performance.now();
      for (let round = 0; round < 3 && performance.now() - start < 5000; round++) await race(trial, `key-${round}`);
    },
  },
  {
    id: 'create-only',
    title: 'A second create is refused',
    async run(trial) {
      const put = (store: Store, body: string): Promise<string> => store.putIfAbsent(trial.key('a'), Buffer.from(body));
      ensureEqual(await put(trial.writer, 'first'), 'created', 'the first create');
      ensureEqual(await put(trial.reader, 'first'), 'exists', 'a second create with the same body');
      ensureEqual(await put(trial.reader, 'second'), 'exists', 'a second create from another client');
      await trial.remove(await trial.stat('a'));
      ensureEqual(await put(trial.reader, 'third'), 'created', 'a create after a delete');
    },
  },
  {
    id: 'create-loser',
    title: 'The loser changes nothing',
    async run(trial) {
      const before = await trial.create('a', 'first');
      await trial.reader.putIfAbsent(before.key, Buffer.from('the second body'));
      ensureEqual(await trial.content('a'), 'first', 'the body');
      ensureEqual(await trial.stat('a'), before, 'the object');
      ensureEqual(await trial.names({ versions: true }), ['a'], 'the versions');
    },
  },
];
