import { SweepfenceError } from '@sweepfence/core';

/** It brings a job queue, which nobody else should have to install. */
export function loadDistributed(): Promise<typeof import('@sweepfence/distributed')> {
  return import('@sweepfence/distributed').catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const message = 'Workers need a package that is not installed. Run `npm install @sweepfence/distributed`.';
    throw new SweepfenceError('bad_usage', message, { cause });
  });
}
