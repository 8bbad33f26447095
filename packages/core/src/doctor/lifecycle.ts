import { FENCE_FOLDER } from '../layout.js';
import type { Place } from '../place.js';
import type { Store } from '../store.js';
import { attempt, type Finding } from './finding.js';

/** The bucket's own settings. A pass needs no right to read them, so a refusal is only a warning. */
export async function checkLifecycle(store: Store, place: Place): Promise<Finding[]> {
  const { provider, signal } = store;
  const reading = store.call(async (options) => provider.expiryRules?.(options));
  const fence = place.prefix + FENCE_FOLDER;

  const lifecycle = async (): Promise<Finding> => {
    const check = 'lifecycle';
    const rules = await reading;
    if (!rules) return { check, level: 'skipped', message: 'This kind of store shows no lifecycle rules.' };
    const rule = rules.find(
      ({ prefix, expires }) => expires === 'current' && (fence.startsWith(prefix) || prefix.startsWith(fence)),
    );
    if (!rule) return { check, level: 'ok', message: 'No lifecycle rule expires the fence.' };
    const message = `The lifecycle rule ${JSON.stringify(rule.id)} expires objects in ${fence}. Once the claim is gone, this database is fenced and any copy of it may claim. Narrow the rule’s prefix.`;
    return { check, level: 'error', message };
  };

  const versioning = async (): Promise<Finding> => {
    const check = 'versioning';
    if (!provider.keepsVersions)
      return { check, level: 'skipped', message: 'This kind of store does not say whether it keeps versions.' };
    const keeps = await store.call(async (options) => provider.keepsVersions?.(options));
    if (!keeps) return { check, level: 'ok', message: 'The store keeps no versions, so a delete frees its space.' };
    if (place.purgeVersions)
      return { check, level: 'ok', message: 'The store keeps versions, and purgeVersions removes those of orphans.' };
    const rules = await reading.catch(() => undefined);
    const rule = rules?.find(({ prefix, expires }) => expires === 'noncurrent' && place.prefix.startsWith(prefix));
    if (rule)
      return {
        check,
        level: 'ok',
        message: `The store keeps versions, and the rule ${JSON.stringify(rule.id)} expires old ones.`,
      };
    const message = `The store keeps deleted objects as versions, and no rule was seen to expire them in ${place.name}, so collecting frees no space. Add a lifecycle rule for noncurrent versions, or set purgeVersions.`;
    return { check, level: 'warning', message };
  };

  const findings = [
    attempt('lifecycle', signal, lifecycle, 'warning'),
    attempt('versioning', signal, versioning, 'warning'),
  ];
  return (await Promise.all(findings)).flat();
}
