import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fsProvider } from '@sweepfence/fs';
import { testFolder } from './fixtures.js';
import type { TestStore } from './test-store.js';

export async function testFs(): Promise<TestStore & { root: string }> {
  const root = testFolder();
  const open = (name = '') => fsProvider({ root: join(root, name) });
  return {
    root,
    url: pathToFileURL(root).href,
    env: {},
    provider: open(),
    open,
    async write(key, body = key) {
      await mkdir(dirname(join(root, key)), { recursive: true });
      await writeFile(join(root, key), body);
    },
    async keys(prefix = '') {
      const files = (await readdir(root, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
      const keys = files.map(({ parentPath, name }) => relative(root, join(parentPath, name)));
      return keys.filter((key) => key.startsWith(prefix)).sort();
    },
  };
}
