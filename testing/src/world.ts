import {
  type BindingConfig,
  type BindingReport,
  type CollectOptions,
  collect,
  type PlanOptions,
  plan,
  type TakeoverReport,
  takeover,
} from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { postgresLedger } from '@sweepfence/postgres';
import type pg from 'pg';
import { moveClock } from './cluster.js';
import { type TestDatabase, testDatabase } from './fixtures.js';
import { MemoryProvider } from './memory-provider.js';

export const NO_WAITS = { minAge: '0s', grace: '0s', allowShortWaits: true } as const;

/** A database with one binding, which reads the table `files (key)` unless told otherwise. */
export class Site {
  readonly pool: pg.Pool;
  binding: BindingConfig;
  /** How far the database's clock has been moved ahead. */
  ahead = 0;

  constructor(pool: pg.Pool, binding: Partial<BindingConfig> & Pick<BindingConfig, 'store'>) {
    this.pool = pool;
    const references = [{ table: 'files', column: 'key' }];
    this.binding = { id: 'uploads', acknowledgeExclusiveNamespace: true, references, ...binding };
  }

  get #options(): Pick<CollectOptions, 'ledger' | 'bindings'> {
    return { ledger: postgresLedger(this.pool), bindings: [this.binding] };
  }

  async collect(options: Partial<CollectOptions> = {}): Promise<BindingReport> {
    return (await collect({ ...this.#options, ...options })).bindings[0] as BindingReport;
  }

  async plan(options: Partial<PlanOptions> = {}): Promise<BindingReport> {
    return (await plan({ ...this.#options, ...options })).bindings[0] as BindingReport;
  }

  /** With the epoch that a refusal shows, and without the five seconds' wait. */
  async takeover(): Promise<TakeoverReport> {
    const { rows } = await this.pool.query('select max(epoch)::int as epoch from sweepfence.place');
    const epoch = (await this.plan()).fence?.fenceEpoch ?? rows[0].epoch;
    const runtime = { elapsed: () => performance.now(), token: () => crypto.randomUUID(), sleep: async () => {} };
    const { bindings } = await takeover({ ...this.#options, acknowledgePreviousOwnerGone: true, epoch, runtime });
    return bindings[0] as TakeoverReport;
  }

  async reference(...keys: string[]): Promise<void> {
    await this.pool.query('insert into files (key) select unnest($1::text[])', [keys]);
  }

  async pass(time: number): Promise<void> {
    this.ahead += time;
    await moveClock(this.pool, this.ahead);
  }

  /** The same config on another database. */
  on(pool: pg.Pool): Site {
    return Object.assign(new Site(pool, this.binding), { ahead: this.ahead });
  }
}

export interface World {
  database: TestDatabase;
  store: MemoryProvider;
  site: Site;
  /** Writes objects that are a month old. */
  upload: (...keys: string[]) => void;
  /** Writes such objects, with a row for each. */
  live: (...keys: string[]) => Promise<void>;
  /** The store's keys, without our own folders. */
  keys: () => string[];
}

/** A migrated database and a store in memory. Without a binding, there are no waits. */
export async function world(binding: Partial<BindingConfig> = NO_WAITS, given?: TestDatabase): Promise<World> {
  const database = given ?? (await testDatabase());
  await database.pool.query('create table files (key text)');
  const store = new MemoryProvider();
  const site = new Site(database.pool, { store, ...binding });
  store.now = () => Date.now() + site.ahead;
  const monthAgo = Date.now() - 30 * DAY;
  const upload = (...keys: string[]): void => {
    for (const key of keys) store.write(key, monthAgo);
  };
  return {
    database,
    store,
    site,
    upload,
    live(...keys) {
      upload(...keys);
      return site.reference(...keys);
    },
    keys: () => [...store.objects.keys()].filter((key) => !key.includes('_collector-')).sort(),
  };
}

/** `a/000` and so on, in order. */
export function numbered(start: string, count: number): string[] {
  return Array.from({ length: count }, (_, at) => start + String(at).padStart(String(count).length, '0'));
}
