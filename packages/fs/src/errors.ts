import { type ErrorCode, SweepfenceError } from '@sweepfence/core';

export function failedWith(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '');
}

const FAULTS: [codes: string[], code: ErrorCode, advice: string][] = [
  [['EACCES', 'EPERM'], 'store_denied', 'Run as a user who may read and write the folder.'],
  [['EROFS'], 'store_denied', 'Mount the file system for writing.'],
  [['ENAMETOOLONG', 'EILSEQ'], 'bad_key', 'The file system cannot hold this name.'],
  [['ENOSPC', 'EDQUOT'], 'store_failed', 'Free some space.'],
  [['ENOTSUP', 'ENOSYS'], 'store_unsupported', 'Use a file system that has hard links.'],
  [['EMFILE', 'ENFILE'], 'store_throttled', 'Raise the limit on open files, or lower the concurrency.'],
  [
    ['EAGAIN', 'EBUSY', 'EIO', 'ESTALE', 'ETIMEDOUT', 'ENOENT'],
    'store_unavailable',
    'Check the disk or the mount, and try again.',
  ],
];

/** Only errors of the system are translated. Their text names the call and the path. */
export function translate(error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error)) return error;
  const [, code = 'store_failed', advice = 'Check the folder.'] =
    FAULTS.find(([codes]) => failedWith(error, ...codes)) ?? [];
  return new SweepfenceError(code, `${error.message}. ${advice}`, { cause: error });
}
