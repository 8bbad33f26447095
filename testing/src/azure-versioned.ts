import { compareKeys } from '@sweepfence/core';
import { type Answer, answerBatch, type HttpServer, type Received, serve } from './http.js';

interface Version {
  name: string;
  id: string;
  etag: string;
  time: string;
  body: Buffer;
  current: boolean;
}

export function azureError(status: number, code: string): Answer {
  const body = `<Error><Code>${code}</Code><Message>${code} happened.\nRequestId:1</Message></Error>`;
  return { status, headers: { 'x-ms-error-code': code }, body };
}

const nameIn = (url: URL): string => decodeURIComponent(url.pathname.split('/').slice(3).join('/'));

function entry({ name, id, etag, time, body, current }: Version): string {
  return (
    `<Blob><Name Encoded="true">${encodeURIComponent(name)}</Name><VersionId>${id}</VersionId>` +
    `${current ? '<IsCurrentVersion>true</IsCurrentVersion>' : ''}<Properties><Last-Modified>${time}</Last-Modified>` +
    `<Etag>${etag.slice(1, -1)}</Etag><Content-Length>${body.length}</Content-Length></Properties></Blob>`
  );
}

/** One container with versioning on, which Azurite lacks, written from the REST API's documentation. It checks no key. */
export async function startVersionedAzure(): Promise<HttpServer> {
  const versions = new Set<Version>();
  let writes = 0;

  const find = (url: URL): Version | undefined => {
    const [name, id] = [nameIn(url), url.searchParams.get('versionid')];
    return [...versions].find((version) => version.name === name && (id ? version.id === id : version.current));
  };

  function list(query: URLSearchParams): Answer {
    const marker = Buffer.from(query.get('marker') ?? '', 'base64').toString();
    const [from, fromId] = marker ? (JSON.parse(marker) as [string, string]) : [query.get('startFrom') ?? '', ''];
    const rest = [...versions]
      .filter(
        ({ name, current }) =>
          name.startsWith(query.get('prefix') ?? '') && (current || query.get('include')?.includes('versions')),
      )
      .filter(({ name, id }) => (compareKeys(name, from) || compareKeys(id, fromId)) >= 0)
      .sort((a, b) => compareKeys(a.name, b.name));
    const size = Number(query.get('maxresults') ?? 5000);
    const next = rest[size] ? Buffer.from(JSON.stringify([rest[size].name, rest[size].id])).toString('base64') : '';
    const blobs = rest.slice(0, size).map(entry).join('');
    const body = `\ufeff<?xml version="1.0"?><EnumerationResults><Blobs>${blobs}</Blobs><NextMarker>${next}</NextMarker></EnumerationResults>`;
    return { status: 200, body };
  }

  function put({ url, headers, body }: Received): Answer {
    const sourceUrl = headers['x-ms-copy-source'] as string | undefined;
    const source = sourceUrl ? find(new URL(sourceUrl)) : undefined;
    if (sourceUrl && !source) return azureError(404, 'CannotVerifyCopySource');
    if (source && source.etag !== headers['x-ms-source-if-match']) return azureError(412, 'SourceConditionNotMet');
    const old = find(url);
    if (old && headers['if-none-match'] === '*') return azureError(409, 'BlobAlreadyExists');
    if (old) old.current = false;
    const id = `2030-01-01T00:00:00.${String(++writes).padStart(7, '0')}Z`;
    const time = new Date().toUTCString();
    versions.add({ name: nameIn(url), id, etag: `"0x${writes}"`, time, body: source?.body ?? body, current: true });
    return source ? { status: 202, headers: { 'x-ms-copy-status': 'success' } } : { status: 201 };
  }

  return serve((request, again) => {
    const { method, url, headers } = request;
    const query = url.searchParams;
    if (query.get('comp') === 'list') return list(query);
    if (query.get('comp') === 'batch') return answerBatch(request, again, { status: 202, idPrefix: '' });
    if (method === 'PUT') return put(request);
    const version = find(url);
    if (!version) return azureError(404, 'BlobNotFound');
    const { etag, time, body, current } = version;
    if ((headers['if-match'] ?? etag) !== etag) return azureError(412, 'ConditionNotMet');
    if (method !== 'DELETE') {
      return { status: 200, headers: { etag, 'last-modified': time, 'content-length': `${body.length}` }, body };
    }
    if (!query.has('versionid')) version.current = false;
    else if (current) return azureError(403, 'OperationNotAllowedOnRootBlob');
    else versions.delete(version);
    return { status: 202 };
  });
}
