import type { Inspector } from '../discover/inspector.js';
import { endingOf } from '../ending.js';
import { Fence } from '../fence/fence.js';
import { type CollectorOptions, requireAcknowledgement, type Selection, select, storeOf } from '../selection.js';
import { duration, parseSettings } from '../settings.js';
import type { Store } from '../store.js';
import type { Examiner } from './examiner.js';
import { attempt, type Check, type Finding } from './finding.js';
import { checkLifecycle } from './lifecycle.js';
import { checkReferences } from './references.js';
import { scheduleFinding } from './schedule.js';
import { checkWrites } from './writes.js';

export interface DoctorOptions extends Omit<CollectorOptions, 'includeReadOnly'> {
  inspector: Inspector & Examiner;
  /** Leaves out the checks that write to the store, and those of the right to write. */
  readOnly?: boolean | undefined;
  /** How often passes are meant to run, such as `1d`. */
  interval?: string | undefined;
}

export interface DoctorReport {
  /** No finding is an error. */
  ok: boolean;
  findings: Finding[];
}

interface Reached {
  connected: boolean;
  migrated: boolean;
  interval: number | undefined;
}

/** Checks a config against its database and stores. It never claims, marks or objects. It throws only for a bad config. */
export async function doctor(options: DoctorOptions): Promise<DoctorReport> {
  const { inspector, signal } = options;
  const interval = parseSettings(duration.optional(), options.interval, 'interval');
  const selections = select({ ...options, includeReadOnly: true });
  const findings: Finding[] = [];
  const passes = async (check: Check, work: () => Promise<Finding>): Promise<boolean> => {
    findings.push(...(await attempt(check, signal, work)));
    return findings.at(-1)?.level !== 'error';
  };

  const connected = await passes('connection', async () => {
    const { version, role } = await inspector.server();
    return { check: 'connection', level: 'ok', message: `PostgreSQL ${version}, as ${role}.` };
  });
  const migrated =
    connected &&
    (await passes('migrations', async () => {
      await inspector.requireSchema();
      return { check: 'migrations', level: 'ok', message: 'The sweepfence schema is up to date.' };
    }));
  if (connected && !options.readOnly) {
    const missing = await inspector.missingRights();
    const message = `This role lacks rights on ${missing.join(', ')}. Connect as the role that ran \`sweepfence migrate\`, or make this role a member of that one.`;
    if (missing.length > 0) findings.push({ check: 'permissions', level: 'error', message });
    else if (migrated)
      findings.push({ check: 'permissions', level: 'ok', message: 'This role may write the sweepfence schema.' });
  }
  for (const selection of selections) {
    const binding = selection.active[0]?.id as string;
    const found = await checkPlace(selection, options, { connected, migrated, interval });
    findings.push(...found.map((finding) => ({ binding, ...finding })));
  }
  return { ok: findings.every(({ level }) => level !== 'error'), findings };
}

async function checkPlace(selection: Selection, options: DoctorOptions, reached: Reached): Promise<Finding[]> {
  const { place, active } = selection;
  const { inspector, signal } = options;
  const store = storeOf(place, options);
  const collects = active.some(({ readOnly }) => !readOnly);
  const findings = await attempt('store', signal, async () => {
    await store.list({ prefix: place.prefix, limit: 1 });
    return { check: 'store', level: 'ok', message: `${place.name} can be listed.` };
  });
  if (findings[0]?.level === 'error') return findings;

  const clock = reached.connected ? async (): Promise<number> => (await inspector.server()).now : undefined;
  const unwritten = (['create_only', 'conditional_delete', 'clock_skew'] as const).map(
    (check): Finding => ({ check, level: 'skipped', message: 'This check would write to the store.' }),
  );
  findings.push(...(collects && !options.readOnly ? await checkWrites(store, place, clock) : unwritten));
  findings.push(...(await checkLifecycle(store, place)));
  if (reached.migrated) findings.push(...(await attempt('fence', signal, () => checkFence(selection, store, options))));
  if (reached.migrated && collects) {
    const schedule = async (): Promise<Finding> => {
      const [passTimes, { now }] = [await inspector.passTimes(place), await inspector.server()];
      return scheduleFinding({ grace: place.grace, interval: reached.interval, passTimes, now });
    };
    findings.push(...(await attempt('schedule', signal, schedule)));
  }
  if (reached.connected)
    findings.push(...(await attempt('source', signal, () => checkReferences(inspector, store, place))));
  const acknowledged = async (): Promise<Finding[]> => {
    requireAcknowledgement([{ ...selection, active: active.filter(({ readOnly }) => !readOnly) }]);
    return [];
  };
  return [...findings, ...(await attempt('acknowledgement', signal, acknowledged, 'warning'))];
}

async function checkFence(
  { place, active }: Selection,
  store: Store,
  { ledger, signal }: DoctorOptions,
): Promise<Finding> {
  const check = 'fence';
  const opened = await ledger.open(place, signal);
  try {
    const { row } = await new Fence(opened.fence, store, place).inspect({ objecting: false });
    const hold = (await opened.overview()).lastPass?.report?.hold;
    if (hold) return { check, level: 'warning', message: `The last pass was held (${hold.cause}). ${hold.detail}` };
    const message = row
      ? `This database holds the claim, at epoch ${row.epoch}.`
      : 'Unclaimed. The first `sweepfence collect` claims it.';
    return { check, level: 'ok', message };
  } catch (error) {
    const { fence } = endingOf(error);
    if (!fence) throw error;
    const level = active.every(({ readOnly }) => readOnly) ? 'warning' : 'error';
    return { check, level, message: `Fenced (${fence.cause}). ${fence.detail}` };
  }
}
