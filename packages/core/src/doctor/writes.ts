import { messageOf, SweepfenceError } from '../errors.js';
import { PROBE_FOLDER } from '../fence/chain.js';
import { probeStore } from '../fence/probe.js';
import { FENCE_FOLDER } from '../layout.js';
import type { Place } from '../place.js';
import type { StoredObject } from '../provider.js';
import { formatDuration } from '../settings.js';
import { Store } from '../store.js';
import { attempt, type Finding } from './finding.js';

const TOLERATED_SKEW = 60_000;

/** Experiments in the probe folder, which is no part of the chain. `clock` reads the database's time. */
export async function checkWrites(
  store: Store,
  place: Place,
  clock: (() => Promise<number>) | undefined,
): Promise<Finding[]> {
  store.signal?.throwIfAborted();
  // Once begun, the experiments run to their clean-up, whatever signal comes.
  const steady = new Store(store.provider, { runtime: store.runtime, requestTimeout: store.requestTimeout });
  const rights = await attempt('permissions', undefined, () => tryRights(steady, place, clock));
  if (rights.some(({ check, level }) => check === 'permissions' && level === 'error')) return rights;
  const traits = await attempt('create_only', undefined, async (): Promise<Finding[]> => {
    const { conditionalDelete } = await probeStore(steady, place.prefix + FENCE_FOLDER);
    return [
      { check: 'create_only', level: 'ok', message: 'The store enforces create-only writes.' },
      conditionalDelete
        ? { check: 'conditional_delete', level: 'ok', message: 'A delete spares an object that was rewritten.' }
        : {
            check: 'conditional_delete',
            level: 'warning',
            message:
              'The store ignores the version in a delete, so an orphan that is rewritten just as it is deleted is lost. If the application ever reuses a key, have it call `retain` with an interval before each upload.',
          },
    ];
  });
  return [...rights, ...traits];
}

async function tryRights(store: Store, place: Place, clock: (() => Promise<number>) | undefined): Promise<Finding[]> {
  const { provider } = store;
  const folder = `${place.prefix}${FENCE_FOLDER}${PROBE_FOLDER}${store.runtime.token()}/`;
  const before = await clock?.();
  await store.putIfAbsent(`${folder}rights`, Buffer.from('sweepfence doctor'));
  const exercise = async (): Promise<Finding[]> => {
    const after = await clock?.();
    const object = (await store.stat(`${folder}rights`)) as StoredObject | null;
    if (!object || !(await store.get(object)))
      throw new SweepfenceError(
        'store_unsafe',
        'The store does not return what was just written. Run `sweepfence conformance` on it.',
      );
    if (place.trash > 0) {
      const copy = provider.copy?.bind(provider);
      if (!copy)
        throw new SweepfenceError(
          'store_unsupported',
          'This store cannot copy, which `trash` needs. Remove that setting.',
        );
      await store.call((options) => copy(object, `${folder}copy`, options));
    }
    const message = `These credentials may list, read, write${place.trash > 0 ? ', copy' : ''} and delete.`;
    const skew =
      before === undefined || after === undefined ? [] : [skewFinding(object.writtenAt, before, after, place)];
    return [{ check: 'permissions', level: 'ok', message }, ...skew];
  };
  const findings = await attempt('permissions', undefined, exercise);
  try {
    await store.purge(await store.listAll({ prefix: folder, versions: true }, 100));
    return findings;
  } catch (error) {
    const message = `The test object in ${folder} could not be deleted, and stays until a pass prunes it. ${messageOf(error)}`;
    return [...findings.filter(({ level }) => level !== 'ok'), { check: 'permissions', level: 'error', message }];
  }
}

/** The write happened between the two readings of the database's clock. */
function skewFinding(writtenAt: number, before: number, after: number, { minAge }: Place): Finding {
  const check = 'clock_skew';
  if (Number.isNaN(writtenAt))
    return {
      check,
      level: 'error',
      message: 'The store gives no readable write time, so every object counts as young. Use another store or adapter.',
    };
  const [behind, ahead] = [before - writtenAt, writtenAt - after];
  const skew = Math.max(behind, ahead);
  if (skew <= TOLERATED_SKEW)
    return { check, level: 'ok', message: 'The clocks of the store and the database agree to within a minute.' };
  const effect =
    behind > 0 ? 'behind the database’s, which shortens minAge' : 'ahead of the database’s, which lengthens minAge';
  const message = `The store’s clock is ${formatDuration(skew)} ${effect} by as much. Set both by NTP.`;
  return { check, level: behind > 0 && behind >= minAge / 2 ? 'error' : 'warning', message };
}
