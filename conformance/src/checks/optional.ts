import { randomBytes } from 'node:crypto';
import type { CallOptions, CopyResult, StoredObject, Upload } from '@sweepfence/core';
import { hasCode } from '@sweepfence/core/internal';
import { type Check, ensure, ensureEqual, ensureKeys, NotOffered, show } from '../check.js';
import type { Trial } from '../trial.js';

function copier(trial: Trial): (from: StoredObject, name: string) => Promise<CopyResult> {
  const copy = trial.provider.copy?.bind(trial.provider);
  if (!copy) throw new NotOffered('there is no copy, so no trash and no restore');
  return (from, name) => trial.writer.call((options) => copy(from, trial.key(name), options));
}

/** These read the bucket's settings, which credentials for its objects often may not. */
async function ask<Answer>(trial: Trial, method?: (options: CallOptions) => Promise<Answer>): Promise<Answer> {
  if (!method) throw new NotOffered('the provider has no such method');
  try {
    return await trial.writer.call((options) => method.call(trial.provider, options));
  } catch (error) {
    throw hasCode(error, 'store_denied', 'store_unsupported') ? new NotOffered(error.message) : error;
  }
}

export async function uploadsOf(trial: Trial): Promise<Upload[]> {
  const list = trial.provider.listUploads?.bind(trial.provider);
  const uploads: Upload[] = [];
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  do {
    ensure(!cursors.has(cursor), 'listUploads repeated a cursor');
    cursors.add(cursor);
    const page = await ask(trial, list && ((options) => list({ prefix: trial.prefix, cursor }, options)));
    uploads.push(...page.uploads);
    cursor = page.cursor;
  } while (cursor);
  ensure(
    uploads.every(({ key }) => key.startsWith(trial.prefix)),
    'listUploads showed an upload from outside the prefix',
  );
  return uploads;
}

export const optionalChecks: Check[] = [
  {
    id: 'copy',
    title: 'Copy is exact, pinned to its version, and never overwrites',
    async run(trial) {
      const copy = copier(trial);
      for (const [name, body] of Object.entries({ empty: '', 'a b+%20é': randomBytes(1_200_000).toString('hex') })) {
        ensureEqual(await copy(await trial.create(name, body), `to/${name}`), 'copied', `the copy of ${show(name)}`);
        ensure((await trial.content(`to/${name}`)) === body, `the copy of ${show(name)} has another body`);
        ensure((await trial.content(name)) === body, `the copy changed its source, ${show(name)}`);
      }
      const source = await trial.create('source', 'old');
      await trial.write('taken', 'theirs');
      const onto = await copy(source, 'taken');
      ensureEqual([onto, await trial.content('taken')], ['exists', 'theirs'], 'a copy onto a key that exists');

      const ensureOldOrChanged = async (name: string): Promise<void> => {
        const result = await copy(source, name);
        const expected = result === 'copied' ? ['copied', 'old'] : ['changed', null];
        ensureEqual([result, await trial.content(name)], expected, `a copy of a version that was ${name}`);
      };
      const replaced = await trial.replace(source, 'new');
      await ensureOldOrChanged('replaced');
      await trial.remove(replaced);
      await ensureOldOrChanged('deleted');
    },
  },
  {
    id: 'copy-attributes',
    title: 'Copy keeps the content type and metadata',
    async run(trial) {
      const copy = copier(trial);
      const { application } = trial;
      if (!application.write || !application.attributes) {
        throw new NotOffered('not tried: it needs application.write and application.attributes');
      }
      const attributes = { contentType: 'image/png', metadata: { owner: 'user 7', origin: 'upload' } };
      await application.write(trial.key('a'), Buffer.from('x'), attributes);
      ensureEqual(await copy(await trial.stat('a'), 'b'), 'copied', 'the copy');
      const [source, copied] = [
        await application.attributes(trial.key('a')),
        await application.attributes(trial.key('b')),
      ];
      ensureEqual(source.contentType, attributes.contentType, 'the content type that the application wrote');
      ensureEqual(copied, source, "the copy's attributes");
    },
  },
  {
    id: 'copy-noncurrent',
    title: 'A deleted object can be copied back from its version',
    async run(trial) {
      const copy = copier(trial);
      await trial.remove(await trial.create('a', 'old'));
      const old = (await trial.list({ versions: true })).find((object) => !object.deleteMarker);
      if (!old) throw new NotOffered('the store keeps no old versions');
      ensure(old.noncurrent, 'the version that a delete left is not marked as noncurrent');
      ensureEqual([await copy(old, 'a'), await trial.content('a')], ['copied', 'old'], 'the copy');
    },
  },
  {
    id: 'keeps-versions',
    title: 'keepsVersions agrees with what a delete leaves',
    async run(trial) {
      const object = await trial.create('a');
      const keeps = await ask(trial, trial.provider.keepsVersions?.bind(trial.provider));
      ensure(typeof keeps === 'boolean', 'the answer is no boolean');
      await trial.remove(object);
      const left = (await trial.list({ versions: true })).some((version) => !version.deleteMarker);
      ensure(keeps || !left, 'it says no, and a delete left a version');
      return keeps && !left ? 'says yes and lists no version, as with soft delete' : undefined;
    },
  },
  {
    id: 'expiry-rules',
    title: 'expiryRules gives well-formed rules',
    async run(trial) {
      const rules = await ask(trial, trial.provider.expiryRules?.bind(trial.provider));
      for (const rule of rules) {
        const named = typeof rule.id === 'string' && typeof rule.prefix === 'string';
        ensure(named && ['current', 'noncurrent'].includes(rule.expires), `the rule ${show(rule)} is malformed`);
      }
      return `${rules.length} found`;
    },
  },
  {
    id: 'uploads',
    title: 'Open uploads are listed by prefix, and aborted',
    async run(trial) {
      const { provider, application } = trial;
      const own = trial.within('a');
      ensureEqual(await uploadsOf(own), [], 'the uploads of an empty folder');
      const abort = provider.abortUpload?.bind(provider);
      ensure(abort, 'there is listUploads and no abortUpload');
      if (!application.beginUpload) throw new NotOffered('not tried: it needs application.beginUpload');
      for (const name of ['a/1 +%', 'a/b/2', 'a2/3']) await application.beginUpload(trial.key(name));
      const names = async (): Promise<string[]> => (await uploadsOf(trial)).map((upload) => trial.nameOf(upload));
      const uploads = await uploadsOf(own);
      ensureKeys(
        uploads.map((upload) => own.nameOf(upload)),
        ['1 +%', 'b/2'],
        'the listing of uploads',
      );
      for (const upload of [...uploads, ...uploads]) {
        ensure(Math.abs(upload.startedAt - Date.now()) < 3_600_000, `a new upload began at ${upload.startedAt}`);
        await trial.writer.call((options) => abort(upload, options));
      }
      ensureKeys(await names(), ['a2/3'], 'after the aborts, the listing of uploads');
    },
  },
];
