import { explain, type LogOptions, log, type RestoreOptions, restore } from '@sweepfence/core';
import { postgresLedger } from '@sweepfence/postgres';
import type { Site } from '@sweepfence/testing';

export const optionsOf = (site: Site) => ({ ledger: postgresLedger(site.pool), bindings: [site.binding] });

export const explained = async (site: Site, key: string) => (await explain({ ...optionsOf(site), key })).bindings[0]!;

export const logged = async (site: Site, options: Partial<LogOptions> = {}) =>
  (await log({ ...optionsOf(site), ...options })).bindings[0]!;

export const restored = async (site: Site, options: Partial<RestoreOptions>) =>
  (await restore({ ...optionsOf(site), ...options })).bindings[0]!;

/** One pass to mark, and one to delete. */
export async function collectTwice(site: Site) {
  await site.collect();
  return site.collect();
}
