import { SweepfenceError } from '@sweepfence/core';

/** A version is the bare ETag. In a listing of a versioned container, `@` and the version id follow. */
export function versionOf(etag: string, id?: string): string {
  const bare = etag.replaceAll('"', '');
  return id ? `${bare}@${id}` : bare;
}

export function parseVersion(version: string): { etag: string; id: string | undefined } {
  const [, bare, id] = /^([\w.:+/=-]+)(?:@([\w.:+-]+))?$/.exec(version) ?? [];
  // Any other text could leave the request unpinned, or add a header to a batch.
  if (!bare) throw new SweepfenceError('store_failed', `${JSON.stringify(version)} is no version of a blob.`);
  return { etag: `"${bare}"`, id };
}

function refuse(key: string, reason: string): never {
  throw new SweepfenceError('bad_key', `Azure cannot address ${JSON.stringify(key)} exactly: ${reason}.`);
}

/** For a look at a key, or a request that is pinned to its version. */
export function blobPath(key: string): string {
  if (key.includes('\\')) refuse(key, 'it reads a backslash as a slash');
  if (/(^|\/)\.\.?(\/|$)/.test(key)) refuse(key, 'a URL cannot hold the segment "." or ".."');
  if (key.length > 1024) refuse(key, 'a name has at most 1,024 characters');
  return `/${encodeURIComponent(key).replaceAll('%2F', '/').replaceAll("'", '%27')}`;
}

/** For a key that is to be written. The naming rules warn that these may be refused, or stored under another name. */
export function strictBlobPath(key: string): string {
  if (/[\p{Cc}\ufffe\uffff]/u.test(key)) refuse(key, 'it has a control character or a noncharacter');
  if (/\.(\/|$)/.test(key)) refuse(key, 'a segment ends in a dot');
  return blobPath(key);
}
