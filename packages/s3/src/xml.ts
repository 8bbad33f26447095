import type { ServiceInputTypes, ServiceOutputTypes } from '@aws-sdk/client-s3';
import { SweepfenceError } from '@sweepfence/core';
import Parser from 'ltx/src/parsers/ltx.js';
import type { Bucket, Command, SendOptions, WireResponse } from './bucket.js';

/** One child of the root that has children of its own, such as `Contents`. */
export interface Entry {
  tag: string;
  key: string | undefined;
  id: string | undefined;
  etag: string | undefined;
  size: string | undefined;
  time: string | undefined;
  latest: string | undefined;
  code: string | undefined;
  message: string | undefined;
}

export interface Reply {
  root: string;
  fields: Record<string, string | undefined>;
  entries: Entry[];
}

/**
 * Sends the command and reads a successful reply in place of the SDK, whose general deserializer costs several times
 * more. Its strings are slices of the whole body: copy those that outlive the page.
 */
export async function readReply<Input extends ServiceInputTypes, Output extends ServiceOutputTypes>(
  bucket: Bucket,
  command: Command<Input, Output>,
  options: SendOptions,
): Promise<Reply> {
  let reply: Reply | undefined;
  command.middlewareStack.add(
    (next) => async (args) => {
      const result = await next(args);
      const response = result.response as WireResponse;
      if (response.statusCode !== 200) return result;
      const body = await bucket.client.config.streamCollector(response.body);
      reply = parseReply(Buffer.from(body.buffer, body.byteOffset, body.byteLength).toString(), bucket.name);
      // S3 can fail after it has sent 200. The SDK knows how to report that.
      response.body = reply.root === 'Error' ? body : new Uint8Array();
      return result;
    },
    { step: 'deserialize', priority: 'low' },
  );
  await bucket.send(command, options);
  if (!reply) throw notS3(bucket.name);
  return reply;
}

export function notS3(bucket: string): SweepfenceError {
  const message = `s3://${bucket}: the answer is not one of S3. Check that AWS_ENDPOINT_URL names the S3 port, with no bucket in it.`;
  return new SweepfenceError('store_failed', message);
}

function parseReply(xml: string, bucket: string): Reply {
  const reply: Reply = { root: '', fields: {}, entries: [] };
  let [depth, text] = [0, ''];
  let entry: Entry | undefined;
  const parser = new Parser();
  parser.on('startElement', (name: string) => {
    text = '';
    if (++depth === 1) reply.root = name;
    else if (depth === 3) entry ??= emptyEntry();
  });
  parser.on('text', (part: string) => (text += part));
  parser.on('endElement', (name: string) => {
    if (depth === 3 && entry) fill(entry, name, text);
    else if (depth === 2 && entry) {
      entry.tag = name;
      reply.entries.push(entry);
      entry = undefined;
    } else if (depth === 2) reply.fields[name] = text;
    depth--;
  });
  try {
    parser.write(xml);
  } catch (cause) {
    const message = `s3://${bucket}: the server sent a character that XML cannot carry. Rename the keys that hold control characters.`;
    throw new SweepfenceError('store_unsupported', message, { cause });
  }
  if (/^(html)?$/i.test(reply.root)) throw notS3(bucket);
  if (depth !== 0)
    throw new SweepfenceError('store_unavailable', `s3://${bucket}: the answer was cut short. Try again.`);
  return reply;
}

function emptyEntry(): Entry {
  const none = undefined;
  return { tag: '', key: none, id: none, etag: none, size: none, time: none, latest: none, code: none, message: none };
}

function fill(entry: Entry, name: string, text: string): void {
  if (name === 'Key') entry.key = text;
  else if (name === 'LastModified' || name === 'Initiated') entry.time = text;
  else if (name === 'ETag') entry.etag = text;
  else if (name === 'Size') entry.size = text;
  else if (name === 'VersionId' || name === 'UploadId') entry.id = text;
  else if (name === 'IsLatest') entry.latest = text;
  else if (name === 'Code') entry.code = text;
  else if (name === 'Message') entry.message = text;
}
