import { DAY } from '@sweepfence/core/internal';
import { collectDistributed, work } from '@sweepfence/distributed';
import { barrier, NO_WAITS, numbered, testPool, world } from '@sweepfence/testing';
import { onTestFinished } from 'vitest';
import { viewOf } from '../../postgres/test/collector/intercept.js';

/** A bucket in small pages, with every fifth object an orphan. Over 1,000 of those are deleted while it is listed. */
export async function stocked(objects, binding = {}, database?) {
  const made = await world({ ...NO_WAITS, concurrency: 2, ...binding }, database);
  made.store.pageSize = 200;
  const all = numbered('k/', objects);
  const [live, orphans] = [all.filter((_, at) => at % 5 !== 2), all.filter((_, at) => at % 5 === 2)];
  made.upload(...orphans);
  await made.live(...live);

  /** A worker with a pool and a view of the store of its own. `rig` may intercept either before it starts. */
  const hire = ({ rig = (_view, _pool) => {}, url = made.database.url, ...differences } = {}) => {
    const view = { ...viewOf(made.store), copy: (...given) => made.store.copy(...given) };
    const [pool, stop, ready, jobs] = [testPool(url, 4), new AbortController(), barrier(), []];
    const listeners = [];
    rig(view, pool);
    const done = work({
      database: pool,
      bindings: [{ ...made.site.binding, store: view, ...differences }],
      signal: stop.signal,
      onReady: () => ready.open(),
      onJob: (job) => {
        jobs.push(job);
        for (const listener of listeners) listener();
      },
    });
    const started = Promise.race([ready.wait(), done]);
    started.catch(() => {});
    onTestFinished(() => stop.abort());
    return {
      jobs,
      done,
      ready: started,
      /** The first job that ends this way. */
      ends: (...statuses) =>
        new Promise((resolve) => {
          const look = () => jobs.some(({ status }) => statuses.includes(status) && !resolve(status));
          listeners.push(look);
          look();
        }),
      stop() {
        stop.abort();
        return done;
      },
    };
  };

  const coordinate = async (options = {}) =>
    (await collectDistributed({ database: made.site.pool, bindings: [made.site.binding], ...options })).bindings[0];
  const mark = async () => {
    await made.site.collect();
    await made.site.pass(DAY);
  };
  return { ...made, live, orphans, hire, coordinate, mark };
}

/** What two passes over like buckets must agree on. */
export function comparable({ pass, nextDueAt, resumed, ...report }) {
  return report;
}

/** A pool that dies as its process would: nothing more is sent, and nothing more comes back. */
export function mortal(pool) {
  let dead = false;
  const connect = pool.connect.bind(pool);
  const query = pool.query.bind(pool);
  const gone = () => Promise.reject(new Error('killed'));
  pool.query = (...given) => (dead ? gone() : query(...given));
  pool.connect = (...given) => (dead && given.length === 0 ? gone() : connect(...given));
  return () => (dead = true);
}
