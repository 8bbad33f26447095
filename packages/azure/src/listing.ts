import type { ListPage, StoredObject } from '@sweepfence/core';
import { SaxesParser } from 'saxes';
import { versionOf } from './blobs.js';

type Field = 'Name' | 'VersionId' | 'IsCurrentVersion' | 'Last-Modified' | 'Etag' | 'Content-Length' | 'ResourceType';

const FIELDS = new Set<string>([
  'Name',
  'VersionId',
  'IsCurrentVersion',
  'Last-Modified',
  'Etag',
  'Content-Length',
  'ResourceType',
] satisfies Field[]);

function describe(blob: Partial<Record<Field, string>>, versions: boolean): StoredObject {
  const { Name: key, Etag: etag } = blob;
  if (!key || !etag) throw new Error('a blob has no name or no ETag');
  const id = versions ? blob.VersionId : undefined;
  const object = {
    key,
    version: versionOf(etag, id),
    size: Number(blob['Content-Length']),
    // Creation-Time survives an overwrite.
    writtenAt: Date.parse(blob['Last-Modified'] ?? ''),
  };
  return id && blob.IsCurrentVersion !== 'true' ? { ...object, noncurrent: true } : object;
}

/** A reply to List Blobs. It throws on one that is cut off, or is some other document. */
export function parseListing(xml: string, versions: boolean): ListPage {
  const objects: StoredObject[] = [];
  const parser = new SaxesParser({ position: false });
  let blob: Partial<Record<Field, string>> = {};
  let cursor: string | undefined;
  let complete = false;
  let text = '';
  let inMetadata = 0;
  parser.on('opentag', ({ name }) => {
    text = '';
    if (inMetadata > 0 || name === 'Metadata') inMetadata++;
  });
  parser.on('text', (more) => (text += more));
  parser.on('closetag', ({ name, attributes }) => {
    // Its names are the user's, and may be those of our fields. BlobFuse and Hadoop mark their folders there.
    if (inMetadata > 0) {
      inMetadata--;
      if (name.toLowerCase() === 'hdi_isfolder' && text.toLowerCase() === 'true') blob.ResourceType = 'directory';
    } else if (FIELDS.has(name)) {
      // A name that XML cannot hold comes percent-encoded.
      blob[name as Field] = attributes.Encoded === 'true' ? decodeURIComponent(text) : text;
    } else if (name === 'Blob') {
      // A hierarchical account lists its directories too.
      if (blob.ResourceType !== 'directory') objects.push(describe(blob, versions));
      blob = {};
    } else if (name === 'NextMarker') cursor = text || undefined;
    else if (name === 'EnumerationResults') complete = true;
  });
  parser.write(xml).close();
  if (!complete) throw new Error('it is no list of blobs');
  return { objects, cursor };
}
