import { setTimeout as sleep } from 'node:timers/promises';
import type { CallOptions } from '@sweepfence/core';
import { faultOf, Store } from '@sweepfence/core/internal';
import { type Check, ensure, ensureEqual, ensureKeys, NotOffered } from '../check.js';

const PROMPTLY = 10_000;

async function outcome(call: Promise<unknown>): Promise<'answered' | 'refused' | 'hung'> {
  const done = new AbortController();
  return Promise.race([
    call.then(
      () => 'answered' as const,
      () => 'refused' as const,
    ),
    sleep(PROMPTLY, 'hung' as const, { signal: done.signal }),
  ]).finally(() => done.abort());
}

export const callChecks: Check[] = [
  {
    id: 'identity',
    title: 'Every client names the same place, without a secret',
    async run({ provider, clients }) {
      ensure(provider.kind && provider.location, 'kind or location is empty');
      for (const { provider: other } of clients) {
        ensureEqual([other.kind, other.location], [provider.kind, provider.location], "another client's place");
      }
      // The location stays out of this message.
      ensure(
        !/:\/\/[^/]*:[^/]*@|[?&;]\w*(sig|key|token|secret)\w*=/i.test(provider.location),
        'location holds a secret',
      );
    },
  },
  {
    id: 'cancel',
    title: 'An aborted call ends, and starts nothing',
    async run(trial) {
      const { provider } = trial;
      const object = await trial.create('a');
      const reads = {
        get: (options: CallOptions) => provider.get(object, options),
        stat: (options: CallOptions) => provider.stat(object.key, options),
        list: (options: CallOptions) => provider.list({ prefix: trial.prefix }, options),
      };
      const writes = {
        putIfAbsent: (options: CallOptions) => provider.putIfAbsent(trial.key('b'), Buffer.from('x'), options),
        async delete(options: CallOptions) {
          const [result] = await provider.delete([object], { ...options, purge: false, permit() {} });
          if (result?.status === 'failed') throw result.error;
        },
        ...(provider.copy && {
          copy: async (options: CallOptions) => provider.copy?.(object, trial.key('c'), options),
        }),
      };
      for (const [name, call] of Object.entries({ ...reads, ...writes })) {
        const aborted = (async () => call({ signal: AbortSignal.abort() }))();
        ensureEqual(await outcome(aborted), 'refused', `${name} with an aborted signal`);
      }
      for (const [name, call] of Object.entries(reads)) {
        const controller = new AbortController();
        const running = outcome(call({ signal: controller.signal }));
        setImmediate(() => controller.abort());
        ensure((await running) !== 'hung', `${name} did not end when its signal aborted`);
      }
      ensureKeys(await trial.names(), ['a'], 'after the aborted calls, the listing');
    },
  },
  {
    id: 'missing-store',
    title: 'A missing bucket is an error, never an empty list',
    async run(trial) {
      if (!trial.options.openMissing) throw new NotOffered('not tried: it needs openMissing');
      const store = new Store(await trial.options.openMissing());
      for (const versions of [false, true]) {
        const code = await store.list({ prefix: trial.prefix, versions }).then(
          () => 'an answer',
          (error: unknown) => faultOf(error).code,
        );
        ensureEqual(code, 'store_missing', 'a listing');
      }
    },
  },
];
