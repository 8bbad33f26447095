import { CreateBucketCommand, ListObjectsV2Command, ListObjectVersionsCommand, S3Client } from '@aws-sdk/client-s3';
import { S3_CREDENTIALS, startMinio } from '@sweepfence/testing/minio';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { textOf } from '../src/listing/alphabet.js';
import { inventBound } from '../src/listing/bounds.js';

const invent = (text: string, prefix = 'p/') => inventBound(prefix, textOf(text, ''));

test.each([
  ['abc', 'p/abc'],
  ['a/.', 'p/a/0'],
  ['a/../b', 'p/a/..0'],
  ['a//b', 'p/a/0'],
  ['/a', 'p/0'],
  ['a\x01b', 'p/a!'],
  ['a\x7f', 'p/a¡'],
  ['a\ud800', 'p/a\ue000'],
  ['a\u{10ffff}', 'p/b'],
  ['\u{10ffff}', undefined],
])('the bound for %j is %j', (text, bound) => {
  expect(invent(text)).toBe(bound);
});

test('a bound has at most 1,024 bytes', () => {
  expect(invent('é'.repeat(600))).toBe(`p/${'é'.repeat(510)}ê`);
  expect(invent('a', 'x/'.repeat(512))).toBeUndefined();
});

test('MinIO takes every invented bound as a start key', async () => {
  const { endpoint, stop } = await startMinio();
  onTestFinished(stop);
  const client = new S3Client({ endpoint, region: 'us-east-1', credentials: S3_CREDENTIALS, forcePathStyle: true });
  const Bucket = 'bounds';
  await client.send(new CreateBucketCommand({ Bucket }));
  const unit = fc.constantFrom(
    '.',
    '..',
    '/',
    '/',
    ' ',
    '\\',
    'a',
    '%',
    '+',
    '[',
    '\0',
    '\n',
    '\u2003',
    '\uffff',
    '😀',
  );
  const texts = [...fc.sample(fc.string({ unit, minLength: 1 }), { seed: 1, numRuns: 80 }), 'a'.repeat(2000)];
  for (const [index, text] of texts.entries()) {
    const Prefix = index % 2 ? 'p/' : '';
    const bound = invent(text, Prefix);
    const replies = await Promise.all([
      client.send(new ListObjectsV2Command({ Bucket, Prefix, StartAfter: bound, EncodingType: 'url' })),
      client.send(new ListObjectVersionsCommand({ Bucket, Prefix, KeyMarker: bound, EncodingType: 'url' })),
    ]);
    expect(replies.map(({ IsTruncated }) => IsTruncated)).toEqual([false, false]);
  }
});
