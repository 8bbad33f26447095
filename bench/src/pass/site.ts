import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { BindingReport, Report } from '@sweepfence/core';
import { DAY } from '@sweepfence/core/internal';
import { migrate } from '@sweepfence/postgres';
import { type Cluster, moveClock, queryOnce } from '@sweepfence/testing/cluster';
import { COMMAND } from '@sweepfence/testing/command';
import pg from 'pg';

export const REFERENCES = [{ table: 'files', column: 'key' }];

export async function timed<Result>(work: () => Promise<Result>): Promise<[seconds: number, result: Result]> {
  const began = performance.now();
  const result = await work();
  return [(performance.now() - began) / 1000, result];
}

export const round = (value: number, digits = 2): number => Number(value.toFixed(digits));
export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** Every tenth key is an orphan. */
export function split(keys: readonly string[]): { live: string[]; orphans: string[] } {
  return { live: keys.filter((_, at) => at % 10 !== 3), orphans: keys.filter((_, at) => at % 10 === 3) };
}

/** An application's database, with every setting of the collector at its default. */
export class BenchSite {
  readonly pool: pg.Pool;
  readonly url: string;
  readonly #folder: string;

  private constructor(url: string, folder: string) {
    this.url = url;
    this.#folder = folder;
    this.pool = new pg.Pool({ connectionString: url, max: 6 });
  }

  static async create(cluster: Cluster, live: readonly string[]): Promise<BenchSite> {
    const name = `bench_${randomUUID().slice(0, 8)}`;
    await queryOnce(cluster.url(), `create database ${name} owner app`);
    const site = new BenchSite(cluster.url(name, 'app'), cluster.folder);
    await migrate(site.pool);
    await site.pool.query('create table files (id bigserial primary key, key text not null, title text)');
    // In no order, as rows are, and with a second text column for the pass to sample.
    await site.pool.query(
      `insert into files (key, title) select key, 'Title ' || md5(key) from unnest($1::text[]) key order by md5(key)`,
      [live],
    );
    await site.pool.query('create index files_key on files (key)');
    await site.pool.query('vacuum analyze files');
    return site;
  }

  passGrace(times = 1): Promise<void> {
    return moveClock(this.pool, times * 8 * DAY);
  }

  /** The whole process, from start to exit. */
  async command(words: string[], store: string, env: Record<string, string> = {}): Promise<[number, BindingReport]> {
    const config = join(this.#folder, 'config.json');
    const binding = { id: 'bench', store, acknowledgeExclusiveNamespace: true, references: REFERENCES };
    writeFileSync(config, JSON.stringify({ database: this.url, bindings: [binding] }));
    const node = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
    const run = (): Promise<{ stdout: string }> =>
      promisify(execFile)(process.execPath, [...node, COMMAND, ...words, '--json', '--config', config], { env });
    const [seconds, { stdout }] = await timed(run);
    return [seconds, (JSON.parse(stdout) as Report).bindings[0] as BindingReport];
  }
}
