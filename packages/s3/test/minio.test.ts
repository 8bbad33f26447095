import { Readable } from 'node:stream';
import * as s3 from '@aws-sdk/client-s3';
import { s3Provider } from '@sweepfence/s3';
import { lacks, listKeys, listVersions, setVersioning, testBucket, uploadObjects } from '@sweepfence/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call, deleting, failure, proxied, purging } from './proxy.js';

const text = (body) => body && Buffer.from(body).toString();

async function open(options?) {
  const place = await testBucket(options);
  const provider = s3Provider(place);
  const read = async (key) => text(await provider.get(await provider.stat(key, call), call));
  const versions = async () => (await provider.list({ prefix: '', versions: true }, call)).objects;
  return { ...place, Bucket: place.bucket, provider, read, versions };
}

describe.skipIf(lacks('minio'))('on MinIO', () => {
  test('a delete takes exactly its awkward key, and none that resembles it', async () => {
    const place = await open();
    const orphans = [
      'a\x01',
      'b\rc',
      'd\r\ne',
      ' f ',
      'g+h',
      'i%20j',
      'k\\l',
      'm&amp;',
      'n\uffff',
      'o\u2028p',
      'e\u0301',
      'q?r',
    ];
    const twins = ['a', 'a\ufffd', 'b\nc', 'd\ne', 'f', 'g h', 'i j', 'k/l', 'm&', 'n\ufffd', 'o\np', '\u00e9', 'q'];
    await uploadObjects(place, [...orphans, ...twins], { body: 'same' });
    const { objects } = await place.provider.list({ prefix: '' }, call);
    const paths = ['/a', 'k//l', 'k/./l', 'x/../a'].map((key) => ({ ...objects[0], key }));
    const results = await place.provider.delete(
      [...objects.filter(({ key }) => orphans.includes(key)), ...paths],
      deleting,
    );
    expect(results.map(({ status }) => status)).toEqual([
      ...orphans.map(() => 'deleted'),
      ...paths.map(() => 'failed'),
    ]);
    expect((await listKeys(place)).sort()).toEqual(twins.sort());
  });

  test.each(['unversioned', 'Enabled', 'Suspended'] as const)(
    'every version can be read and purged (%s)',
    async (mode) => {
      const place = await open();
      await uploadObjects(place, ['a'], { body: 'first' });
      if (mode !== 'unversioned') await setVersioning(place, 'Enabled');
      await uploadObjects(place, ['a', 'b\x01'], { body: 'second' });
      if (mode === 'Suspended') await setVersioning(place, mode);
      await place.provider.delete([await place.provider.stat('b\x01', call)], deleting);

      const versions = await place.versions();
      const bodies = await Promise.all(versions.map((version) => place.provider.get(version, call).then(text)));
      expect(bodies).toEqual(mode === 'unversioned' ? ['second'] : ['second', 'first', null, 'second']);
      expect(await place.provider.keepsVersions(call)).toBe(mode === 'Enabled');
      for (const version of versions.toReversed()) await place.provider.delete([version], purging);
      expect(await listVersions(place)).toEqual([]);
    },
  );

  test('a listing starts right after any text, also one that no key could be', async () => {
    const place = await open();
    const keys = ['p/ a', 'p/-', 'p/.-', 'p/...', 'p/.a/b', 'p/a-', 'p/a/.b', 'p/a/b', 'p/a0', 'p/b\\c'];
    await uploadObjects(place, keys);
    const start = fc.string({ unit: fc.constantFrom(...Array.from('..//\\ a-')), maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(start, fc.boolean(), async (rest, versions) => {
        const startAfter = `p/${rest}`;
        const { objects } = await place.provider.list({ prefix: 'p/', startAfter, versions }, call);
        expect(objects.map(({ key }) => key)).toEqual(keys.filter((key) => key > startAfter));
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test('a copy keeps the bytes of settings that are not ASCII', async () => {
    const { client, Bucket, provider } = await open();
    const put = new s3.PutObjectCommand({
      Bucket,
      Key: 'from',
      Body: Buffer.from('x'),
      ContentDisposition: 'attachment; filename="é文"',
      Metadata: { name: 'é文' },
    });
    // As the SDKs of other languages send them.
    put.middlewareStack.add(
      (next) => (args) => {
        const { headers, body } = args.request;
        // Node respells Content-Disposition unless the body is a stream.
        args.request.body = Readable.from([body]);
        for (const name in headers) headers[name] = Buffer.from(headers[name]).toString('latin1');
        return next(args);
      },
      { step: 'deserialize' },
    );
    await client.send(put);
    expect(await provider.copy(await provider.stat('from', call), 'to', call)).toBe('copied');
    const [from, to] = await Promise.all(
      ['from', 'to'].map((Key) => client.send(new s3.HeadObjectCommand({ Bucket, Key }))),
    );
    expect(Buffer.from(from.ContentDisposition, 'latin1').toString()).toContain('é文');
    expect(to).toMatchObject({ ContentDisposition: from.ContentDisposition, Metadata: from.Metadata });
  });

  test('a small object is copied even where the server cannot copy', async () => {
    const place = await open();
    await uploadObjects(place, ['from']);
    const { provider } = await proxied(
      ({ headers }, forward) => (headers['x-amz-copy-source'] ? failure(501, 'NotImplemented') : forward()),
      place,
    );
    expect(await provider.copy(await provider.stat('from', call), 'to', call)).toBe('copied');
    expect(await place.read('to')).toBe('from');
  });

  test('a purge spares a later write that reuses the id null', async () => {
    const place = await open({ versioned: true });
    await setVersioning(place, 'Suspended');
    await uploadObjects(place, ['a'], { body: 'old' });
    const old = await place.versions();
    await uploadObjects(place, ['a'], { body: 'new' });
    expect(await place.provider.get(old[0], call)).toBeNull();
    expect(await place.provider.delete(old, purging)).toEqual([{ status: 'changed' }]);
    expect(await place.read('a')).toBe('new');
  });

  test.each(['', 'body'])('a copy of an older version with the body %j keeps its settings and tags', async (Body) => {
    const { client, Bucket, provider, read, versions } = await open({ versioned: true });
    const settings = {
      ContentType: 'a/b',
      ContentEncoding: 'gzip',
      ContentLanguage: 'de',
      ContentDisposition: 'inline',
      CacheControl: 'no-cache',
      Metadata: { owner: '7' },
    };
    const Key = 'a é+%41?';
    await client.send(
      new s3.PutObjectCommand({ Bucket, Key, Body, ContentLength: Body.length, Tagging: 'k=a%20b', ...settings }),
    );
    await client.send(new s3.PutObjectCommand({ Bucket, Key, Body: 'later' }));
    expect(await provider.copy((await versions())[1], 'copy', call)).toBe('copied');
    expect(await read('copy')).toBe(Body);
    expect(await client.send(new s3.HeadObjectCommand({ Bucket, Key: 'copy' }))).toMatchObject(settings);
    expect((await client.send(new s3.GetObjectTaggingCommand({ Bucket, Key: 'copy' }))).TagSet).toEqual([
      { Key: 'k', Value: 'a b' },
    ]);
  });

  test.each([
    ['to', 'exists', ['from', 'to']],
    ['from', 'changed', ['from']],
  ])('a write to %j in the middle of a copy gives %s, and leaves no upload', async (written, result, keys) => {
    const place = await open();
    await uploadObjects(place, ['from']);
    const { provider } = await proxied(async ({ headers }, forward) => {
      if (headers['x-amz-copy-source']) await uploadObjects(place, [written], { body: 'theirs' });
      return forward();
    }, place);
    expect(await provider.copy(await provider.stat('from', call), 'to', call)).toBe(result);
    expect([await place.read(written), await listKeys(place)]).toEqual(['theirs', keys]);
    expect((await provider.listUploads({ prefix: '' }, call)).uploads).toEqual([]);
  });

  test('uploads are listed under their prefix, and an abort never takes the object', async () => {
    const place = await open();
    const { client, Bucket, provider } = place;
    await uploadObjects(place, ['up/a+b']);
    for (const Key of ['up/a+b', 'up/c/d', 'up2/e'])
      await client.send(new s3.CreateMultipartUploadCommand({ Bucket, Key }));
    const { uploads } = await provider.listUploads({ prefix: 'up/' }, call);
    expect(uploads.map(({ key }) => key).sort()).toEqual(['up/a+b', 'up/c/d']);
    expect(uploads[0].startedAt).toBeGreaterThan(Date.now() - 600_000);
    for (const upload of [...uploads, ...uploads, { key: 'up/a+b', id: '', startedAt: 0 }])
      await provider.abortUpload(upload, call);
    expect((await provider.listUploads({ prefix: '' }, call)).uploads).toMatchObject([{ key: 'up2/e' }]);
    expect(await listKeys(place)).toEqual(['up/a+b']);
  });

  test('expiry rules are those that are enabled and remove objects by prefix', async () => {
    const { client, Bucket, provider } = await open({ versioned: true });
    expect(await provider.expiryRules(call)).toEqual([]);
    const Expiration = { Days: 1 };
    const Rules: s3.LifecycleRule[] = [
      {
        ID: 'both',
        Status: 'Enabled',
        Filter: { Prefix: 'a/' },
        Expiration,
        NoncurrentVersionExpiration: { NoncurrentDays: 1 },
      },
      { ID: 'off', Status: 'Disabled', Filter: { Prefix: 'b/' }, Expiration },
      { ID: 'markers', Status: 'Enabled', Filter: { Prefix: 'c/' }, Expiration: { ExpiredObjectDeleteMarker: true } },
      { ID: 'tagged', Status: 'Enabled', Filter: { Tag: { Key: 'k', Value: 'v' } }, Expiration },
    ];
    await client.send(new s3.PutBucketLifecycleConfigurationCommand({ Bucket, LifecycleConfiguration: { Rules } }));
    expect(await provider.expiryRules(call)).toEqual([
      { id: 'both', prefix: 'a/', expires: 'current' },
      { id: 'both', prefix: 'a/', expires: 'noncurrent' },
    ]);
  });
});
