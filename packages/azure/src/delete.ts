import { type DeleteOptions, type DeleteResult, type ObjectVersion, SweepfenceError } from '@sweepfence/core';
import { type DeleteAnswer, type DeleteSender, type HttpRequest, succeeded } from '@sweepfence/core/internal';
import pMap from 'p-map';
import { type AzureApi, errorCodeOf } from './api.js';
import { blobPath, parseVersion } from './blobs.js';
import { head } from './read.js';

function says(answer: DeleteAnswer, code: string): boolean {
  return !(answer instanceof SweepfenceError) && errorCodeOf(answer) === code;
}

function isGone(answer: DeleteAnswer): boolean {
  return !(answer instanceof SweepfenceError) && (succeeded(answer) || errorCodeOf(answer) === 'BlobNotFound');
}

/** Snapshots are their owner's safety net, so a blob that has any is not deleted, and fails with the reason. */
export async function deleteBlobs(
  api: AzureApi,
  sender: DeleteSender,
  objects: readonly ObjectVersion[],
  options: DeleteOptions,
): Promise<DeleteResult[]> {
  const ofBlob = ({ key, version }: ObjectVersion): HttpRequest => ({
    method: 'DELETE',
    path: api.path(blobPath(key)),
    headers: { 'If-Match': parseVersion(version).etag },
  });
  const ofVersion = (object: ObjectVersion): HttpRequest => {
    const { id } = parseVersion(object.version);
    return id ? { method: 'DELETE', path: api.path(blobPath(object.key), { versionid: id }) } : ofBlob(object);
  };
  const faultOf = (answer: DeleteAnswer): SweepfenceError =>
    answer instanceof SweepfenceError ? answer : api.fault(answer);

  const answers = new Map(await sender.send(objects, options.purge ? ofVersion : ofBlob, options));

  // The current version cannot go by its id until the blob is deleted. The service must say which is current, since
  // an older version can have the same ETag.
  const current = objects.filter((object) =>
    says(answers.get(object) as DeleteAnswer, 'OperationNotAllowedOnRootBlob'),
  );
  const demoted: ObjectVersion[] = [];
  for (const [object, answer] of await sender.send(current, ofBlob, options)) {
    answers.set(object, answer);
    if (isGone(answer)) demoted.push(object);
  }
  for (const [, answer] of await sender.send(demoted, ofVersion, options)) {
    // The blob is gone and its version is not, which no result can say.
    if (!isGone(answer)) throw faultOf(answer);
  }

  const result = async (object: ObjectVersion): Promise<DeleteResult> => {
    const answer = answers.get(object) as DeleteAnswer;
    if (isGone(answer)) return { status: 'deleted' };
    // A lease gives 412 too, under another code.
    if (!says(answer, 'ConditionNotMet')) return { status: 'failed', error: faultOf(answer) };
    // If-Match also fails where there is no blob to compare with.
    return { status: (await head(api, blobPath(object.key), { signal: options.signal })) ? 'changed' : 'deleted' };
  };
  return pMap(objects, result, { concurrency: 8 });
}
