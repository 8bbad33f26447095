/** A version is an ETag. In a listing of versions a space and the id follow: no ETag holds a space. */
export function versionOf(etag: string | undefined, id?: string): string {
  const bare = etag?.startsWith('"') ? etag.slice(1, -1) : (etag ?? '');
  return id === undefined ? bare : `${bare} ${id}`;
}

export interface Version {
  /** Empty for a delete marker. */
  readonly etag: string;
  readonly id: string | undefined;
}

export function parseVersion(version: string): Version {
  const space = version.indexOf(' ');
  return space < 0 ? { etag: version, id: undefined } : { etag: version.slice(0, space), id: version.slice(space + 1) };
}
