import { superseded } from '../../src/errors.js';
import { type Ledger, SweepfenceError } from '../../src/index.js';
import type { FenceLedger, PassLedger, PassStart } from '../../src/internal.js';
import type { Database } from './database.js';
import { type Host, unavailable } from './host.js';
import { clearRetained, forgetMarks, marksOf } from './marks.js';
import { scanOf } from './scan.js';
import { DAY } from './scheduler.js';

const SCAN_LIFETIME = 8 * DAY;

/** One host's way to its database. It follows the PostgreSQL ledger, with one effect for each transaction there. */
export function ledgerOf(host: Host): Ledger {
  const { database, world } = host;
  const recheck = (keys: readonly string[]) => {
    world.assumptions.rechecked(host, keys);
    const found = new Set(keys.filter((key) => database.tables.references.has(key)));
    if (found.size > 0) world.saw('the recheck finds a new reference');
    return found;
  };
  const references = {
    recheck: (keys: readonly string[]) => host.effect('database', 'recheck', () => recheck(keys)),
    sampleOtherColumns: async () => [],
  };
  return {
    open: () =>
      host.effect('database', 'open', () => ({
        fence: fenceOf(host),
        references: async () => references,
        begin: (start) => begin(host, start),
        overview: () => Promise.reject(new SweepfenceError('unexpected', 'No pass asks for an overview.')),
      })),
  };
}

function fenceOf(host: Host): FenceLedger {
  const { database, world } = host;
  const { lock } = database;
  return {
    read() {
      world.oracle.rowRead(host);
      return host.effect('database', 'read row', () => database.reading());
    },

    async locked(work) {
      const session = { host };
      const { run } = database;
      const inSession = <Result>(name: string, apply: () => Result, detail?: (result: Result) => string) =>
        host.effect(
          'database',
          name,
          () => {
            if (lock.holder !== session) throw unavailable('database');
            return apply();
          },
          detail,
        );
      let saved: Database['tables']['row'] = null;
      let forgetting = false;
      try {
        const { granted } = await host.effect('database', 'lock', () => ({ granted: lock.acquire(session) }));
        if (!(await granted)) throw database.run === run ? superseded() : unavailable('database');
        const result = await work({
          ...(await inSession('read under lock', () => database.reading())),
          async save(row) {
            world.oracle.rowSaved(host, row);
            saved = row;
          },
          requireLock: () => inSession('require lock', () => {}),
          async forgetMarks() {
            forgetting = true;
          },
        });
        const commit = () => {
          database.tables.row = saved ?? database.tables.row;
          if (forgetting) forgetMarks(database);
          lock.release(session);
        };
        await inSession('commit', commit, () => describe(saved));
        return result;
      } finally {
        lock.release(session);
      }
    },
  };
}

function describe(row: Database['tables']['row']): string {
  if (!row) return 'nothing';
  const { confirmed, epoch, token, breaks, pause } = row;
  return `${confirmed ? 'confirmed' : 'intent'} ${epoch}, token ${token.slice(0, 4)}, breaks [${breaks.join()}]${pause ? ', paused' : ''}`;
}

async function begin(host: Host, { id, token, fingerprint }: PassStart): Promise<PassLedger> {
  const { database, world } = host;
  const { tables } = database;
  const { clock } = world;
  const seal = (which: (id: string) => boolean) => {
    for (const pass of tables.passes) {
      if (pass.sealedAt === null && which(pass.id)) [pass.sealedAt, pass.horizon] = [clock.now, world.serial()];
    }
  };

  const { memory, scanStartedAt } = await host.effect('database', 'begin', () => {
    if (tables.row?.token !== token) throw superseded();
    const { scratch: old } = database;
    const kept = old && old.expiresAt >= clock.now && old.fingerprint === fingerprint ? old : undefined;
    const { startedAt, parts } = kept ?? { startedAt: clock.now, parts: new Map() };
    database.scratch = { pass: id, fingerprint, startedAt, expiresAt: clock.now + SCAN_LIFETIME, staged: null, parts };
    tables.passes.push({ id, sealedAt: null, horizon: 0 });
    return { memory: tables.memory, scanStartedAt: startedAt };
  });

  const { now, marksSettledThrough } = await host.effect('database', 'seal', () => {
    if (database.scratch?.pass === id) seal((other) => other !== id);
    clearRetained(database);
    const oldest = Math.min(...[...database.open].map((transaction) => transaction.id));
    const settled = tables.passes.filter(({ horizon }) => horizon <= oldest);
    if (settled.length < tables.passes.length) world.saw('an open transaction holds marks back');
    return { now: clock.now, marksSettledThrough: Math.max(0, ...settled.map(({ sealedAt }) => sealedAt ?? 0)) };
  });

  return {
    now,
    scanStartedAt,
    marksSettledThrough,
    memory,
    scan: scanOf(host, id),
    marks: marksOf(host, id),
    clock: () => host.effect('database', 'clock', () => clock.now),
    remember: (next) =>
      host.effect('database', 'remember', () => {
        if (tables.row?.token !== token) throw superseded();
        tables.memory = next;
      }),
    end: (_report, { keepScan }) =>
      host.effect('database', 'end', () => {
        if (!keepScan && database.scratch?.pass === id) database.scratch = null;
        seal((other) => other === id);
      }),
  };
}
