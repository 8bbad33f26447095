import type { DeleteResult, ObjectVersion, Provider } from '../../src/index.js';
import { claimEpoch, FENCE, PREFIX } from './bucket.js';
import type { Host } from './host.js';

export function keysOf(objects: readonly { key: string }[]): string {
  const names = objects.slice(0, 8).map(({ key }) => key.replace(FENCE, '').replace(/^0+/, ''));
  return `[${names.join(' ')}${objects.length > 8 ? ` and ${objects.length - 8} more` : ''}]`;
}

/** One host's way to the bucket. */
export function providerOf(host: Host): Provider {
  const { bucket, settings, oracle, assumptions } = host.world;

  const see = (objects: readonly { key: string }[]) => {
    assumptions.seen(objects);
    oracle.seen(host, objects);
  };

  const remove = ({ key, version }: ObjectVersion): DeleteResult => {
    const current = bucket.stat(key);
    if (current && current.version !== version && settings.conditionalDelete === 'honoured') {
      if (!key.startsWith(FENCE)) host.world.saw('the version pin spares a rewritten object');
      return { status: 'changed' };
    }
    if (current && !key.startsWith(FENCE)) oracle.objectDeleted(host, key);
    bucket.remove(key);
    return { status: 'deleted' };
  };

  return {
    kind: 'simulated',
    location: 'bucket',
    capabilities: {
      orderedListing: settings.ordered,
      conditionalDelete: settings.conditionalDelete !== 'absent',
      deleteBatch: settings.deleteBatch,
    },

    putIfAbsent(key, body) {
      const kind = claimEpoch(key) ? 'claim' : key.includes('/objections/') ? 'objection' : 'probe';
      const create = () => {
        if (bucket.stat(key)) return 'exists';
        if (kind === 'claim') oracle.claimCreated(host, claimEpoch(key));
        if (kind === 'objection') oracle.objected(host, Number(/\d+/.exec(key)));
        bucket.write(key, { body, author: host });
        return 'created';
      };
      return host.effect('store', `create ${kind}`, create, (result) => `${keysOf([{ key }])} ${result}`);
    },

    get: ({ key, version }) =>
      host.effect('store', 'get', () =>
        bucket.stat(key)?.version === version ? bucket.entries.get(key)!.body! : null,
      ),

    stat(key) {
      const look = () => {
        see([{ key }]);
        if (!key.startsWith(FENCE)) host.world.spotlight = [key, ...host.world.spotlight.slice(0, 1)];
        return bucket.stat(key);
      };
      return host.effect('store', 'stat', look, (found) => `${key} ${found?.version ?? 'is gone'}`);
    },

    async list(request) {
      const isFence = request.prefix === FENCE;
      const askedAt = host.world.clock.now;
      const size = isFence ? settings.fencePageSize : request.prefix === PREFIX ? settings.pageSize : 1000;
      const read = () => {
        const page = bucket.list(request, Math.min(size, request.limit ?? size));
        if (request.prefix !== PREFIX) return page;
        see(page.objects);
        return settings.ordered ? page : { ...page, objects: page.objects.toReversed() };
      };
      const page = await host.effect('store', isFence ? 'list fence' : 'list', read, (found) => keysOf(found.objects));
      if (isFence) oracle.fenceListed(host, askedAt, page.objects, !request.cursor);
      return page;
    },

    async delete(objects, { permit, signal }) {
      const apply = () => objects.map(remove);
      if (objects[0].key.startsWith(FENCE)) return host.effect('store', 'purge', apply, () => keysOf(objects));
      await host.hesitate('prepare delete');
      signal.throwIfAborted();
      try {
        permit();
      } catch (error) {
        host.world.saw('a check expires before its delete');
        throw error;
      }
      oracle.deleteStarted(host, objects);
      assumptions.deleteStarted(objects);
      host.world.spotlight = [objects[0].key];
      return host.effect('store', 'delete', apply, (results) => `${keysOf(objects)} ${results[0].status}`);
    },
  };
}
