import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { s3Provider } from '@sweepfence/s3';
import { s3Client } from '@sweepfence/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allDeleted, call, deleting, failure, listing, proxied, purging } from './proxy.js';

const ENCODED = '<IsTruncated>false</IsTruncated><EncodingType>url</EncodingType>';
const entry = (key, tag = 'Contents', more = '') =>
  `<${tag}><Key>${key}</Key><LastModified>2026-01-02T03:04:05.678Z</LastModified><ETag>&quot;0123456789abcdef&quot;</ETag><Size>7</Size><Owner><ID>x</ID></Owner>${more}</${tag}>`;
const version = (key, id, latest, tag = 'Version') =>
  entry(key, tag, `<VersionId>${id}</VersionId><IsLatest>${latest}</IsLatest>`);
const everything = { prefix: '' };

test('a listing gives the ETag, the size and the time to the millisecond', async () => {
  const { provider } = await proxied(() => listing(`${entry('a')}\n<Contents><Key>b</Key></Contents>`));
  expect((await provider.list(everything, call)).objects).toEqual([
    { key: 'a', version: '0123456789abcdef', size: 7, writtenAt: Date.UTC(2026, 0, 2, 3, 4, 5, 678) },
    { key: 'b', version: '', size: 0, writtenAt: Number.NaN },
  ]);
});

test('keys arrive exactly, whether or not the server encodes them', async () => {
  let answer = listing('');
  const { provider } = await proxied(() => answer);
  const unit = fc.constantFrom(...Array.from(' +%41&<>;#"\r\n\té😀\x85/\x01'), '&amp;', ']]>', '%20');
  // Older SDKs read an element of nothing but white space as empty, which is no key and so is kept.
  const name = fc.string({ unit }).filter((text) => text.trim() !== '');
  await fc.assert(
    fc.asyncProperty(fc.array(name), fc.boolean(), async (keys, encodes) => {
      const spell = (key) =>
        encodes
          ? encodeURIComponent(key).replaceAll('%20', '+')
          : key.replace(/[&<>\p{Cc}]/gu, (c) => (c === '&' ? '&amp;' : `&#${c.charCodeAt(0)};`));
      answer = listing(keys.map((key) => entry(spell(key))).join(''), encodes ? ENCODED : undefined);
      expect((await provider.list(everything, call)).objects.map(({ key }) => key)).toEqual(keys);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ['cut short', { body: listing(entry('a')).body?.slice(0, -10) }, 'store_unavailable'],
  ['an error after 200', failure(200, 'InternalError'), 'store_unavailable'],
  ['empty', {}, 'store_failed'],
  ['a web page', { body: '<!doctype html><html><meta charset="utf-8"><p>&copy;</p></html>' }, 'store_failed'],
  ['other XML', { body: '<ListAllMyBucketsResult></ListAllMyBucketsResult>' }, 'store_failed'],
  ['truncated with no token', listing(entry('a'), '<IsTruncated>true</IsTruncated>'), 'store_unsupported'],
  ['not encoded as it claims', listing(entry('100%'), ENCODED), 'store_unsafe'],
])('a reply that is %s is an error, never a shorter list', async (_, answer, code) => {
  const { provider } = await proxied(() => answer);
  for (const versions of [false, true])
    await expect(provider.list({ prefix: '', versions }, call)).rejects.toMatchObject({ code });
});

test.each([true, false])('an empty page with a token goes on, with IsTruncated %s', async (truncated) => {
  const fields = `<IsTruncated>${truncated}</IsTruncated><NextContinuationToken>a+/=</NextContinuationToken>`;
  const { provider, requests } = await proxied(() => listing('', fields));
  const { cursor } = await provider.list({ prefix: '', startAfter: 'b' }, call);
  await provider.list({ prefix: '', startAfter: 'b', cursor }, call);
  expect(requests.map(({ url }) => url.match(/(start-after|continuation-token)=[^&]*/g))).toEqual([
    ['start-after=b'],
    ['continuation-token=a%2B%2F%3D'],
  ]);
});

test("a key's versions stay together and only one is current, however the server sends them", async () => {
  const more =
    '<IsTruncated>true</IsTruncated><NextKeyMarker>b</NextKeyMarker><NextVersionIdMarker>3</NextVersionIdMarker>';
  const first = listing(version('a', 1, false) + version('b', 3, true) + version('a', 2, true, 'DeleteMarker'), more);
  const { provider } = await proxied(({ url }) =>
    url.includes('key-marker') ? listing(version('b', 'null', true)) : first,
  );
  const { objects, cursor } = await provider.list({ prefix: '', versions: true }, call);
  const rest = await provider.list({ prefix: '', versions: true, cursor }, call);
  expect(
    [...objects, ...rest.objects].map(({ key, noncurrent, deleteMarker }) => [key, noncurrent, deleteMarker]),
  ).toEqual([
    ['a', false, true],
    ['a', true, false],
    ['b', false, false],
    ['b', true, false],
  ]);
});

test.each([
  ['refuses', failure(501, 'NotImplemented')],
  ['ignores', listing(entry('a'), '<IsTruncated>true</IsTruncated>')],
])('a server that %s listings of versions gives its objects, which can be purged', async (_, answer) => {
  const { provider, requests } = await proxied((seen) =>
    seen.method === 'POST' ? allDeleted(seen) : seen.url.includes('versions') ? answer : listing(entry('a')),
  );
  const { objects } = await provider.list({ prefix: '', versions: true }, call);
  expect(await provider.delete(objects, purging)).toEqual([{ status: 'deleted' }]);
  expect(requests.at(-1)?.body).toContain('<Key>a</Key><ETag>0123456789abcdef</ETag></Object>');
});

test('an empty listing of versions does not hide a missing bucket', async () => {
  const { provider } = await proxied(({ url }) =>
    url.includes('versions') ? listing('') : failure(404, 'NoSuchBucket'),
  );
  await expect(provider.list({ prefix: '', versions: true }, call)).rejects.toMatchObject({ code: 'store_missing' });
});

test('a key that the server may have respelled is never deleted', async () => {
  const { provider, requests } = await proxied(() => listing(entry('a\ufffd')));
  const { objects } = await provider.list(everything, call);
  expect(await provider.delete(objects, deleting)).toMatchObject([{ status: 'failed', error: { code: 'bad_key' } }]);
  expect(requests).toHaveLength(1);
});

test('a directory bucket declares no order', () => {
  const client = s3Client('http://127.0.0.1:1');
  expect(s3Provider({ client, bucket: 'a--use1-az4--x-s3' }).capabilities.orderedListing).toBe(false);
});

test('a listed object does not keep its whole reply in memory', async () => {
  setFlagsFromString('--expose-gc');
  const heap = () => (runInNewContext('gc')(), process.memoryUsage().heapUsed + process.memoryUsage().external);
  const answer = listing(
    `${entry('a-key-that-is-long-enough-to-be-sliced')}<Padding>${'x'.repeat(1e6)}</Padding>`,
    ENCODED,
  );
  const { provider } = await proxied(() => answer);
  const kept = [await provider.list(everything, call)];
  const before = heap();
  for (let page = 0; page < 30; page++) kept.push(await provider.list(everything, call));
  heap();
  expect(heap() - before).toBeLessThan(15e6);
  expect(kept.flatMap(({ objects }) => objects)).toHaveLength(31);
});
