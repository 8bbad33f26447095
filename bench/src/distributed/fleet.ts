import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BindingReport, Report } from '@sweepfence/core';
import type { Cluster } from '@sweepfence/testing/cluster';
import { sweepfence } from '@sweepfence/testing/command';
import { s3Env } from '@sweepfence/testing/minio';
import { type DistantBucket, startDistantBucket } from '../pass/distant-bucket.js';
import { BenchSite, REFERENCES } from '../pass/site.js';

type Running = ReturnType<typeof sweepfence>;

/** A bucket, a database and the processes that work on them. */
export class Fleet {
  readonly workers: Running[] = [];
  readonly bucket: DistantBucket;
  readonly site: BenchSite;
  readonly #config: string;

  private constructor(bucket: DistantBucket, site: BenchSite, config: string) {
    this.bucket = bucket;
    this.site = site;
    this.#config = config;
    this.configure({});
  }

  static async create(
    cluster: Cluster,
    { keysFile, live, delays }: { keysFile: string; live: readonly string[]; delays: string[] },
  ): Promise<Fleet> {
    const site = await BenchSite.create(cluster, live);
    return new Fleet(await startDistantBucket(keysFile, { flags: delays }), site, join(cluster.folder, 'fleet.json'));
  }

  configure(settings: object): void {
    const binding = { id: 'bench', store: 's3://bench', acknowledgeExclusiveNamespace: true, references: REFERENCES };
    writeFileSync(this.#config, JSON.stringify({ database: this.site.url, bindings: [{ ...binding, ...settings }] }));
  }

  start(words: string[]): Running {
    return sweepfence([...words, '--json', '--config', this.#config], { env: s3Env(this.bucket.endpoint) });
  }

  /** Returns once each has said that it is waiting. */
  async hire(count: number): Promise<void> {
    this.workers.push(...Array.from({ length: count }, () => this.start(['worker'])));
    await Promise.all(this.workers.map(({ child }) => once(child.stderr!, 'readable')));
  }

  async collect(words: string[] = []): Promise<BindingReport> {
    const { code, stdout, stderr } = await this.start(['collect', ...words]);
    if (code !== 0) throw new Error(stdout + stderr);
    return (JSON.parse(stdout) as Report).bindings[0] as BindingReport;
  }

  async close(): Promise<void> {
    for (const { child } of this.workers) child.kill();
    await Promise.all(this.workers);
    await Promise.all([this.bucket.stop(), this.site.pool.end()]);
  }
}
