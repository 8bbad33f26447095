import { systemRuntime } from '../../../core/src/runtime.js';

/** Runs `hook` in place of a store's method. It gets the real call, and the arguments. */
export function intercept(store, method, hook) {
  const real = store[method].bind(store);
  store[method] = (...given) => hook(() => real(...given), ...given);
  return () => (store[method] = real);
}

/** A view of a store whose methods can be intercepted for one host alone. */
export function viewOf(store) {
  const methods = ['putIfAbsent', 'get', 'stat', 'list', 'delete'].map((name) => [
    name,
    (...given) => store[name](...given),
  ]);
  return {
    kind: store.kind,
    location: store.location,
    capabilities: store.capabilities,
    ...Object.fromEntries(methods),
  };
}

export const isClaim = (key) => /_collector-fence\/\d{16}\.json$/.test(key);
export const isOurs = (key) => key.includes('_collector-');
export const claimKey = (epoch, prefix = '') => `${prefix}_collector-fence/${String(epoch).padStart(16, '0')}.json`;
export const fenceNames = (store) =>
  [...store.objects.keys()]
    .filter(isOurs)
    .map((key) => key.replace(/^.*_collector-fence\/0*(?=.)/, ''))
    .sort();

/** Only for deletes of the application's objects. */
export function interceptDeletes(store, hook) {
  return intercept(store, 'delete', (real, objects, ...rest) =>
    isOurs(objects[0].key) ? real() : hook(real, objects, ...rest),
  );
}

export function claimAsStranger(store, epoch, prefix = '') {
  const claim = {
    v: 1,
    namespace_key: '',
    epoch,
    token: 'stranger',
    previous_token: null,
    claimed_at: new Date().toISOString(),
  };
  store.write(claimKey(epoch, prefix), store.now(), Buffer.from(JSON.stringify(claim)));
}

/** A clock that sleeps, and the test, move on without waiting. */
export function fastRuntime() {
  const runtime = {
    skipped: 0,
    token: () => systemRuntime.token(),
    elapsed: () => systemRuntime.elapsed() + runtime.skipped,
    sleep: async (time) => void (runtime.skipped += time),
  };
  return runtime;
}

/** Every row of every table of ours. */
export async function ledgerRows(pool) {
  const { rows } = await pool.query(
    `select relname, query_to_xml(format('select t::text from %s t', oid::regclass), true, false, '')::text as content
     from pg_class where relnamespace = 'sweepfence'::regnamespace and relkind = 'r' order by 1`,
  );
  return rows;
}
