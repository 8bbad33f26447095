import { execFile } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { S3_CREDENTIALS, s3Env } from '@sweepfence/testing/minio';
import { requireProgram } from '@sweepfence/testing/programs';
import { timed } from './site.js';

export interface PeerJob {
  /** An S3 endpoint with a bucket, or a folder. */
  target: { endpoint: string; bucket: string } | { root: string };
  objects: number;
  /** The ready-made list. */
  orphans: readonly string[];
  scratch: string;
}

export interface PeerTimes {
  list: number;
  remove: number;
}

/** Lists the whole store and then deletes the list, each in the quickest way that the tool has. */
export async function runPeer(
  name: 's5cmd' | 'rclone',
  { target, objects, orphans, scratch }: PeerJob,
): Promise<PeerTimes> {
  const home = mkdtempSync(join(scratch, `${name}-`));
  const listFile = join(home, 'orphans');
  const env = { HOME: home, ...('endpoint' in target && s3Env(target.endpoint)) };
  let [listing, removing]: [string[], string[]] = [[], []];
  if (name === 's5cmd' && 'endpoint' in target) {
    const urls = orphans.map((key) => `"s3://${target.bucket}/${key}"`);
    const lines = Array.from(
      { length: Math.ceil(urls.length / 1000) },
      (_, at) => `rm --raw ${urls.slice(at * 1000, at * 1000 + 1000).join(' ')}\n`,
    );
    writeFileSync(listFile, lines.join(''));
    listing = ['--endpoint-url', target.endpoint, 'ls', `s3://${target.bucket}/*`];
    removing = ['--endpoint-url', target.endpoint, '--log', 'error', 'run', listFile];
  } else {
    const { accessKeyId, secretAccessKey } = S3_CREDENTIALS;
    const remote =
      'root' in target
        ? target.root
        : `:s3,provider=Other,list_version=2,endpoint='${target.endpoint}',access_key_id=${accessKeyId},secret_access_key=${secretAccessKey}:${target.bucket}`;
    writeFileSync(listFile, `${orphans.join('\n')}\n`);
    listing = ['lsf', '-R', '--files-only', '--format', 'pst', '--fast-list', '--use-server-modtime', remote];
    removing = ['delete', '--files-from-raw', listFile, '--no-traverse', '--checkers', '64', remote];
  }
  const run = (words: string[]): Promise<{ stdout: string }> =>
    promisify(execFile)(requireProgram(name), words, { env, maxBuffer: 2 ** 29 });
  const [list, { stdout }] = await timed(() => run(listing));
  const listed = stdout.split('\n').filter((line) => line && !line.includes('_collector-')).length;
  if (listed !== objects) throw new Error(`${name} listed ${listed} of ${objects} objects.`);
  const [remove] = await timed(() => run(removing));
  return { list, remove };
}
