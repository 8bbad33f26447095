import { SweepfenceError } from '@sweepfence/core';
import pg from 'pg';
import { type Config, findConfig, loadConfig } from './config.js';
import { type OpenStore, openStore } from './stores/open.js';
import { print } from './terminal.js';

export interface ContextOptions {
  config?: string | undefined;
  json?: boolean | undefined;
  signal: AbortSignal;
}

/** What a command may need, each part opened on first use. */
export class Context {
  readonly signal: AbortSignal;
  readonly json: boolean;
  /** The file that --config names. */
  readonly named: string | undefined;
  readonly #stores = new Map<string, Promise<OpenStore>>();
  #config: Promise<Config> | undefined;
  #pool: pg.Pool | undefined;

  constructor({ config, json, signal }: ContextOptions) {
    this.signal = signal;
    this.json = json ?? false;
    this.named = config;
  }

  get #file(): string | undefined {
    return this.named ?? findConfig();
  }

  /** Lines for a person, ahead of the outcome. They keep out of the way of JSON. */
  say(lines: string[]): void {
    print(this.json ? process.stderr : process.stdout, lines);
  }

  async config(): Promise<Config> {
    if (this.#file) return (this.#config ??= loadConfig(this.#file));
    throw new SweepfenceError(
      'bad_config',
      'There is no sweepfence.config.{ts,js,mjs,json} in this folder. Run `sweepfence init`, or name one with --config.',
    );
  }

  /** Needs no config file: DATABASE_URL, and then the PG* variables, stand in for it. */
  async database(): Promise<pg.Pool> {
    return this.connect((this.#file && (await this.config()).database) || process.env.DATABASE_URL);
  }

  connect(url: string | undefined): pg.Pool {
    if (url && !(/^postgres(ql)?:\/\//.test(url) && URL.canParse(url.replace('@/', '@localhost/')))) {
      throw new SweepfenceError(
        'bad_config',
        'database: this is not a URL like postgres://user:password@host:5432/name. Percent-encode any of / ? # @ in the password.',
      );
    }
    this.#pool ??= new pg.Pool({
      connectionString: url,
      fallback_application_name: 'sweepfence',
      max: 6,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      Client: ImpatientClient,
      // An idle connection that drops is replaced, and the next statement reports any lasting fault.
    }).on('error', () => {});
    return this.#pool;
  }

  store(url: string): Promise<OpenStore> {
    const store = this.#stores.get(url) ?? openStore(url);
    this.#stores.set(url, store);
    return store;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#stores.values()].map(async (store) => (await store).close()));
    await this.#pool?.end();
  }
}

/** The pool's own timeout would also limit the wait for a free connection. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: 15_000 });
  }
}
