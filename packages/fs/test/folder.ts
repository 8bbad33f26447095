import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ListRequest, Provider } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';
import { testFolder } from '@sweepfence/testing';

export const call = { signal: new AbortController().signal };
export const deleting = { ...call, purge: false, permit() {} };

export function write(root: string, keys: Iterable<string>) {
  for (const key of keys) {
    mkdirSync(dirname(join(root, key)), { recursive: true });
    writeFileSync(join(root, key), key);
  }
}

export function folderWith(...keys: string[]) {
  const root = testFolder();
  write(root, keys);
  const provider = fsProvider({ root });
  return {
    root,
    provider,
    path: (key: string) => join(root, key),
    stat: async (key: string) => (await provider.stat(key, call))!,
    entries: () => readdirSync(root, { recursive: true, encoding: 'utf8' }).sort(),
  };
}

export async function keysOf(provider: Provider, request: Partial<ListRequest> = {}) {
  const keys: string[] = [];
  let { cursor } = request;
  do {
    const page = await provider.list({ prefix: '', ...request, cursor }, call);
    keys.push(...page.objects.map(({ key }) => key));
    cursor = page.cursor;
  } while (cursor);
  return keys;
}

/** Root may read and write anything, so it gives that up for a while. */
export async function unprivileged(work: () => Promise<void>) {
  if (process.geteuid?.() !== 0) return work();
  process.seteuid?.('nobody');
  await work().finally(() => process.seteuid?.(0));
}
