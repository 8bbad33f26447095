import { resolve } from 'node:path';
import { type CallOptions, type NestedProvider, type Provider, SweepfenceError } from '@sweepfence/core';
import { copy, putIfAbsent } from './create.js';
import { deleteFiles } from './delete.js';
import { translate } from './errors.js';
import { Listings } from './list.js';
import { get, stat } from './read.js';
import { Root } from './root.js';

export interface FsProviderOptions {
  /** The folder that keys are relative to. It must exist. */
  root: string;
}

export function fsProvider(
  options: FsProviderOptions,
): NestedProvider & Required<Pick<Provider, 'copy' | 'keepsVersions'>> {
  if (typeof options.root !== 'string' || options.root === '' || options.root.includes('\0')) {
    throw new SweepfenceError('bad_config', 'fsProvider needs `root`, the path of a folder.');
  }
  const root = new Root(resolve(options.root));
  const listings = new Listings(root);

  async function attempt<Result>({ signal }: CallOptions, work: () => Result | Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    try {
      root.require();
      return await work();
    } catch (error) {
      signal.throwIfAborted();
      throw translate(error);
    }
  }

  return {
    kind: 'fs',
    location: root.path,
    capabilities: { orderedListing: true, conditionalDelete: true, deleteBatch: 1000, listConcurrency: 1 },
    putIfAbsent: (key, body, options) => attempt(options, () => putIfAbsent(root, key, body, options)),
    get: (object, options) => attempt(options, () => get(root, object, options)),
    stat: (key, options) => attempt(options, () => stat(root, key)),
    list: (request, options) => attempt(options, () => listings.page(request, options)),
    delete: (objects, options) => attempt(options, () => deleteFiles(root, objects, options)),
    copy: (from, to, options) => attempt(options, () => copy(root, from, to, options)),
    enclosing: (options) => attempt(options, () => root.foldersAbove().map((folder) => fsProvider({ root: folder }))),
    keepsVersions: (options) => attempt(options, () => false),
  };
}
