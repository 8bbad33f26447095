import { fileURLToPath } from 'node:url';
import { type Provider, SweepfenceError } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';

export function open(url: string): { provider: Provider; close(): void } {
  return { provider: fsProvider({ root: rootOf(url) }), close() {} };
}

function rootOf(url: string): string {
  try {
    // A URL parser would cut the path at "?" or "#", and read `file://` as `/`. Either names another folder.
    if (!/[?#\\]|^file:\/\/[^/]*$/i.test(url)) return fileURLToPath(url);
  } catch {
    // Node's error quotes the URL.
  }
  const message =
    'A file URL has three slashes and an absolute path, like file:///srv/uploads. Write "%", "?", "#" and "\\" as %25, %3F, %23 and %5C.';
  throw new SweepfenceError('bad_config', message);
}
