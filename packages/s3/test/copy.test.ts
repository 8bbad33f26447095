import { expect, test } from 'vitest';
import { call, proxied } from './proxy.js';

const ENCRYPTION = {
  'x-amz-server-side-encryption': 'aws:kms',
  'x-amz-server-side-encryption-aws-kms-key-id': 'key-1',
};

/** The requests after the first two, which look at both keys. */
async function copyOnAmazon(size: number) {
  const { provider, requests } = await proxied(({ method, url }) => {
    const headers = { server: 'AmazonS3' };
    if (method !== 'HEAD') return { headers, body: '<Result><UploadId>u</UploadId><ETag>"part"</ETag></Result>' };
    if (url.includes('/to')) return { status: 404, headers };
    return { headers: { ...headers, ...ENCRYPTION, etag: '"etag"', 'content-length': String(size) } };
  });
  expect(await provider.copy({ key: 'from', version: 'etag', size }, 'to', call)).toBe('copied');
  return requests.slice(2);
}

test('a small object on Amazon takes one request, with both conditions and its encryption', async () => {
  expect(await copyOnAmazon(5)).toMatchObject([
    { headers: { ...ENCRYPTION, 'if-none-match': '*', 'x-amz-copy-source-if-match': '"etag"' } },
  ]);
});

test('an object above 5 GiB is copied in parts that cover each byte once', async () => {
  const size = 6 * 2 ** 30 + 1;
  const [create, ...parts] = await copyOnAmazon(size);
  expect(create.headers).toMatchObject(ENCRYPTION);
  expect(parts.pop()?.headers['if-none-match']).toBe('*');
  const numberOf = ({ url }) => Number(/partNumber=(\d+)/.exec(url)?.[1]);
  let next = 0;
  for (const { headers } of parts.sort((a, b) => numberOf(a) - numberOf(b))) {
    const [first, last] = String(headers['x-amz-copy-source-range']).slice('bytes='.length).split('-').map(Number);
    expect([first, headers['x-amz-copy-source-if-match']]).toEqual([next, '"etag"']);
    next = last + 1;
  }
  expect(next).toBe(size);
});
