import { type DeleteResult, type StoredObject, SweepfenceError } from '@sweepfence/core';
import { type Check, Deviates, ensure, ensureEqual, ensureKeys, NotOffered, show } from '../check.js';
import { numbered, type Trial } from '../trial.js';

/** The collector never sends more at once. */
const LARGEST_BATCH = 1000;

/** A plain delete takes its version from a plain listing, and a purge from a listing of versions. */
async function created(trial: Trial, name: string, purge: boolean): Promise<StoredObject> {
  await trial.write(name, 'old');
  const object = (await trial.list({ versions: purge })).find(({ key }) => key === trial.key(name));
  ensure(object, `the listing missed ${show(name)}`);
  return object;
}

async function ensureTruthful(trial: Trial, objects: readonly StoredObject[]): Promise<DeleteResult[]> {
  const results = await trial.delete(objects);
  const left = new Set((await trial.list()).map(({ key }) => key));
  for (const [index, result] of results.entries()) {
    const object = objects[index] as StoredObject;
    const [name, stays] = [show(trial.nameOf(object)), left.has(object.key)];
    if (result.status === 'failed') {
      ensure(result.error instanceof SweepfenceError, `the failure of ${name} is no SweepfenceError`);
      if (!stays) throw result.error;
    }
    const fate = stays ? 'is still there' : 'is not there';
    ensure(stays !== (result.status === 'deleted'), `${name} was reported as ${result.status}, and ${fate}`);
  }
  return results;
}

async function ensureSpared(trial: Trial, companions: readonly string[], purge: boolean): Promise<void> {
  const old = await created(trial, 'a', purge);
  await trial.remove(old, purge);
  await trial.write('a', 'new');
  const others = await Promise.all(companions.map((name) => created(trial, name, purge)));
  const status = await trial.deleteOne(old, purge, others);
  if ((await trial.content('a')) !== 'new') {
    ensureEqual(status, 'deleted', 'the result of a delete that removed the object');
    const what = `${purge ? 'a purge' : 'a delete'} of an old version${others.length ? ', in a batch,' : ''}`;
    throw new Deviates('delete-version', `${what} removed the newer object`);
  }
  // A purged version is gone whatever the key holds now, so either answer is true.
  if (!purge) ensureEqual(status, 'changed', 'the result of a delete of an old version');
}

export const deleteChecks: Check[] = [
  {
    id: 'delete',
    title: 'A delete removes its key alone, and can be repeated',
    async run(trial) {
      for (const purge of [false, true]) {
        const own = trial.within(purge ? 'purge' : 'plain');
        const neighbours = ['a', 'ab.c', 'abc/d'];
        await own.writeAll(neighbours);
        const object = await created(own, 'ab', purge);
        for (let time = 0; time < 2; time++) {
          await own.remove(object, purge);
          ensureEqual(await own.reader.stat(object.key), null, 'stat after a delete');
          ensureKeys(await own.names({ versions: purge }), neighbours, 'the listing after a delete');
        }
        if (purge) ensureEqual(await own.read(object), null, 'get of a purged version');
      }
    },
  },
  {
    id: 'delete-version',
    title: 'A delete spares a key that was written again',
    async run(trial) {
      for (const purge of [false, true]) {
        // A batch is often another request than a single delete, with conditions of its own.
        for (const companions of [[], ['companion']]) {
          await ensureSpared(trial.within(`${purge ? 'purge' : 'plain'}-${companions.length}`), companions, purge);
        }
      }
      return trial.provider.capabilities.conditionalDelete ? undefined : 'not declared to be atomic';
    },
  },
  {
    id: 'batch',
    title: 'A full batch gives one true result per key',
    async run(trial) {
      const names = numbered(Math.max(4, Math.min(trial.provider.capabilities.deleteBatch, LARGEST_BATCH)));
      const [bystander, first, stale, last] = await Promise.all([
        trial.create('bystander'),
        trial.create(names[0] as string),
        trial.create(names[1] as string),
        trial.create(names.at(-1) as string),
      ]);
      await trial.replace(stale, 'new');
      // Absent keys fill the batch at no cost in writes. Out of key order, so that sorted results show.
      const absent = names.slice(2, -1).map((name) => ({ ...bystander, key: trial.key(name) }));
      const objects = [stale, last, ...absent, first];
      for (const result of await ensureTruthful(trial, objects)) if (result.status === 'failed') throw result.error;
      const left = (await trial.names()).filter((name) => name !== names[1]);
      ensureKeys(left, ['bystander'], 'the listing after the batch');
    },
  },
  {
    id: 'batch-failure',
    title: 'A refused delete fails its own key alone',
    async run(trial) {
      if (!trial.application.lock) throw new NotOffered('not tried: it needs application.lock');
      await trial.writeAll(['a', 'b', 'c']);
      const unlock = await trial.application.lock(trial.key('b'));
      try {
        const objects = await Promise.all(['a', 'b', 'c'].map((name) => trial.stat(name)));
        const statuses = (await ensureTruthful(trial, objects)).map(({ status }) => status);
        ensureEqual(statuses, ['deleted', 'failed', 'deleted'], 'the results');
      } finally {
        await unlock();
      }
    },
  },
  {
    id: 'permit',
    title: 'Nothing is deleted once permit refuses',
    async run(trial) {
      const refusal = new SweepfenceError('store_failed', 'The suite withheld the permit.');
      const permit = (): never => {
        throw refusal;
      };
      await trial.writeAll(['a', 'b']);
      for (const purge of [false, true]) {
        for (const size of [1, Math.min(2, trial.provider.capabilities.deleteBatch)]) {
          const objects = (await trial.list({ versions: purge })).slice(0, size);
          const errors = await trial.provider
            .delete(objects, { purge, permit, signal: AbortSignal.timeout(30_000) })
            .then(
              (results) => results.map((result) => result.status === 'failed' && result.error),
              (error: unknown) => [error],
            );
          ensureKeys(await trial.names(), ['a', 'b'], 'after permit refused, the listing');
          ensure(
            errors.every((error) => error === refusal),
            "permit's own error was neither let through nor returned",
          );
        }
      }
    },
  },
];
