import { type ErrorCode, SweepfenceError } from '@sweepfence/core';
import { messageOf } from '@sweepfence/core/internal';

/** What the SDK throws, and what we make of one key's error in a batch. */
interface NativeError {
  name?: string;
  code?: string;
  message?: string;
  Region?: string;
  $metadata?: { httpStatusCode?: number };
  $response?: { statusCode?: number; headers?: Record<string, string> };
}

export const NOT_OFFERED = ['NotImplemented', 'MethodNotAllowed', 501];

/** Whether the server answered with one of these error codes, or with one of these statuses. */
export function answered(error: unknown, ...answers: (string | number)[]): boolean {
  const native = (error instanceof SweepfenceError ? error.cause : undefined) as NativeError | undefined;
  return answers.some((answer) => answer === native?.name || answer === native?.$metadata?.httpStatusCode);
}

/** Whether a request may have been sent, and no S3 server is known to have turned it down. */
export function mayHaveWorked(error: SweepfenceError): boolean {
  const status = (error.cause as NativeError | undefined)?.$metadata?.httpStatusCode ?? 0;
  return error.cause !== undefined && !(status >= 300 && status < 500) && !answered(error, 'SlowDown', 501);
}

export function translate(error: unknown, { bucket, needs }: { bucket: string; needs: string }): SweepfenceError {
  if (error instanceof SweepfenceError) return error;
  const [code, message] = explain(error as NativeError, needs);
  // A refused signature comes back with the signed request, session token included.
  for (const field of ['CanonicalRequest', 'CanonicalRequestBytes', 'Token-0']) delete Object(error)[field];
  return new SweepfenceError(code, `s3://${bucket}: ${message}`, { cause: error });
}

const NETWORK =
  /^(E(CONN|HOST|NET|AI_)\w+|ENOTFOUND|EPIPE|ETIMEDOUT|EADDRNOTAVAIL|ERR_STREAM_PREMATURE_CLOSE|UND_ERR_\w+)$/;
/** In the words of the SDK's own XML parser, and of the one that older versions use. */
const CUT_SHORT = /end of input|unclosed|proper closing|^Invalid '\[/i;
const TLS = /CERT|^EPROTO$|^ERR_(SSL|TLS)_|^UNABLE_TO_VERIFY/;

function explain(error: NativeError, needs: string): [ErrorCode, string] {
  const { name = '', code = '' } = error;
  const status = error.$metadata?.httpStatusCode ?? 0;
  const region = error.$response?.headers?.['x-amz-bucket-region'] ?? error.Region;
  const wrongRegion = `the bucket is in another region. Set AWS_REGION to ${region ?? "the bucket's region"}.`;
  // The SDK gives a bare status, as from HEAD or a proxy, a name of its own making.
  const answer = /^(Unknown|UnknownError|Error|SyntaxError|\d+)?$/.test(name) ? `HTTP ${status}` : name;
  const said = answer === name && error.message && error.message !== name ? `${name}: ${error.message}` : answer;

  switch (name) {
    case 'NoSuchBucket':
      return ['store_missing', 'the bucket does not exist. Check its name and the endpoint (AWS_ENDPOINT_URL).'];
    case 'InvalidBucketName':
      return ['store_missing', 'no bucket can have this name. Check its spelling.'];
    case 'InvalidAccessKeyId':
      return ['store_denied', 'the server does not know the access key. Check AWS_ACCESS_KEY_ID and the endpoint.'];
    case 'SignatureDoesNotMatch':
      return ['store_denied', 'the secret does not match the access key. Check AWS_SECRET_ACCESS_KEY.'];
    case 'ExpiredToken':
    case 'InvalidToken':
    case 'InvalidTokenId':
    case 'TokenRefreshRequired':
      return ['store_denied', 'the session token is wrong or has expired. Sign in again, or renew AWS_SESSION_TOKEN.'];
    case 'CredentialsProviderError':
    case 'TokenProviderError':
      // Its own text can quote the output of a credential process.
      return [
        'store_denied',
        'no credentials could be loaded. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE to a profile that is signed in.',
      ];
    case 'RequestTimeTooSkewed':
      return ['store_denied', "this machine's clock is too far from the server's. Set it right."];
    case 'PermanentRedirect':
    case 'TemporaryRedirect':
    case 'IllegalLocationConstraintException':
    case 'InvalidRegion':
      return ['bad_config', wrongRegion];
    case 'AuthorizationHeaderMalformed':
      return [
        'bad_config',
        `the server refused the region or the form of the access key. Set AWS_REGION to ${region ?? "the bucket's region"}, and check AWS_ACCESS_KEY_ID.`,
      ];
    case 'KeyTooLongError':
    case 'InvalidURI':
    case 'XMinioInvalidObjectName':
    case 'XMinioInvalidResourceName':
    case 'XMinioObjectExistsAsDirectory':
    case 'XMinioParentIsObject':
    case 'ExistingObjectIsDirectory':
    case 'ExistingObjectIsFile':
      return ['bad_key', `the server cannot hold this key (${name}).`];
    case 'InvalidObjectState':
      return ['store_failed', 'the object is archived. Restore it from its storage class first.'];
  }
  if (
    /^(SlowDown\w*|Throttl\w+|TooManyRequests\w*|RequestLimitExceeded)$/.test(name) ||
    status === 429 ||
    answer === 'HTTP 503'
  ) {
    return ['store_throttled', `the server asks for fewer requests (${answer}). Lower the concurrency or the rate.`];
  }
  if (/^(NotImplemented|MethodNotAllowed)$/.test(name) || status === 501) {
    return [
      'store_unsupported',
      `the server does not offer this request (${said}). Run \`sweepfence conformance\` on it.`,
    ];
  }
  if (
    /^(InternalError|ServiceUnavailable|RequestTimeout|OperationAborted|ConditionalRequestConflict)$/.test(name) ||
    status >= 500 ||
    status === 408
  ) {
    return ['store_unavailable', `the server failed (${answer}). Try again later.`];
  }
  if (name === 'AccessDenied' || status === 401 || status === 403) {
    return [
      'store_denied',
      `access was denied (${answer}). Check the credentials, and that they are allowed ${needs}.`,
    ];
  }
  if (status === 301 || status === 307) return ['bad_config', wrongRegion];
  if (/^Region (is missing|not accepted)/.test(error.message ?? ''))
    return ['bad_config', "no valid region is set. Set AWS_REGION to the bucket's region."];
  if (code === 'ERR_INVALID_URL')
    return ['bad_config', 'the endpoint is no URL. Set AWS_ENDPOINT_URL like https://host:9000.'];
  if (TLS.test(code)) {
    return [
      'store_failed',
      `no secure connection (${code}). Check http or https in the endpoint, and NODE_EXTRA_CA_CERTS.`,
    ];
  }
  if (NETWORK.test(code) || name === 'TimeoutError') {
    return [
      'store_unavailable',
      `cannot reach the server (${messageOf(error)}). Check AWS_ENDPOINT_URL and the network.`,
    ];
  }
  if (status === 200 && CUT_SHORT.test(error.message ?? ''))
    return ['store_unavailable', 'the answer was cut short. Try again.'];
  if (status && answer !== name) {
    return [
      'store_failed',
      `the answer (${answer}) is not one of S3. Check that AWS_ENDPOINT_URL names the S3 port, and has http or https right.`,
    ];
  }
  return ['store_failed', error instanceof Error && !status ? error.message : said];
}
