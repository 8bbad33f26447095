import type {
  $Command,
  S3Client,
  S3ClientResolvedConfig,
  ServiceInputTypes,
  ServiceOutputTypes,
} from '@aws-sdk/client-s3';
import type { CallOptions } from '@sweepfence/core';
import { permittedBody } from '@sweepfence/core/internal';
import { translate } from './errors.js';

type Command<Input extends ServiceInputTypes, Output extends ServiceOutputTypes> = $Command<
  Input,
  Output,
  S3ClientResolvedConfig,
  ServiceInputTypes,
  ServiceOutputTypes
>;

export interface WireRequest {
  headers: Record<string, string>;
  body?: unknown;
}

interface SendOptions extends CallOptions {
  /** The IAM actions that the request needs, for the message if it is denied. */
  readonly needs: string;
  readonly permit?: () => void;
}

const NOT_ASCII = /\P{ASCII}/u;

/** One bucket through a borrowed client, and what its server has shown of itself so far. */
export class Bucket {
  readonly client: S3Client;
  readonly name: string;
  /** An S3 Express directory bucket: unordered, and without versions. */
  readonly isDirectory: boolean;
  /** The `Server` header, once there has been an answer. */
  server: string | undefined;
  listsVersions: boolean;
  readonly ignoresEncoding = { objects: false, versions: false };
  /** Whether a plain listing has shown that the bucket exists. */
  isProven = false;
  /** Undefined until a batch of deletes has shown it. */
  takesDeleteConditions: boolean | undefined;

  constructor(client: S3Client, name: string) {
    this.client = client;
    this.name = name;
    this.isDirectory = /--xa?-s3$/.test(name);
    this.listsVersions = !this.isDirectory;
  }

  /** One attempt. Middleware goes on the command, which the SDK merges with a copy of the client's. */
  async send<Input extends ServiceInputTypes, Output extends ServiceOutputTypes>(
    command: Command<Input, Output>,
    { signal, needs, permit }: SendOptions,
  ): Promise<Output> {
    let refusal: { error: unknown } | undefined;
    const ask = (): void => {
      try {
        permit?.();
      } catch (error) {
        refusal = { error };
        throw error;
      }
    };
    // The name, step and priority of the SDK's retry loop, which this replaces.
    command.middlewareStack.add((next) => next, {
      name: 'retryMiddleware',
      step: 'finalizeRequest',
      priority: 'high',
      override: true,
    });
    command.middlewareStack.add(
      (next) => async (args) => {
        const request = args.request as WireRequest;
        // MinIO drops the connection after a lost create, without notice, which would fail the next request on it.
        if (request.headers['if-none-match']) request.headers.connection = 'close';
        // The SDK signs a header as UTF-8, and Node sends one byte for each character.
        for (const [name, value] of Object.entries(request.headers)) {
          if (NOT_ASCII.test(value)) request.headers[name] = Buffer.from(value).toString('latin1');
        }
        ask();
        if (permit) request.body = permittedBody(request.body, ask);
        const result = await next(args);
        this.server = (result.response as Pick<WireRequest, 'headers'>).headers.server ?? '';
        return result;
      },
      { step: 'deserialize', priority: 'low' },
    );
    try {
      signal.throwIfAborted();
      // A signal of its own, since Node warns when many requests listen to one.
      return await this.client.send(command, { abortSignal: AbortSignal.any([signal]) });
    } catch (error) {
      signal.throwIfAborted();
      throw refusal ? refusal.error : translate(error, { bucket: this.name, needs });
    }
  }
}
