import { type Check, ensure, NotOffered, show } from './check.js';
import { uploadsOf } from './checks/optional.js';
import type { Trial } from './trial.js';

async function abortUploads(trial: Trial): Promise<void> {
  if (!trial.application.beginUpload) return;
  const uploads = await uploadsOf(trial).catch((error: unknown) => {
    if (error instanceof NotOffered) return [];
    throw error;
  });
  for (const upload of uploads)
    await trial.writer.call(async (options) => trial.provider.abortUpload?.(upload, options));
}

export const cleanUp: Check = {
  id: 'clean-up',
  title: 'Purging leaves nothing behind',
  async run(trial) {
    let left = await trial.list({ versions: true });
    // One object can hide another, and a faulty listing may show only some each time.
    for (let round = 0; left.length && round < 5; round++) {
      for (const request of trial.writer.requestsOf(left, left.length)) await trial.delete(request, true);
      // What a listing of versions misses or misspells can still go by a plain delete.
      await trial.delete(await trial.list());
      left = await trial.list({ versions: true });
    }
    await abortUploads(trial);
    const names = [...left, ...(await trial.list())].map((object) => trial.nameOf(object));
    ensure(!names.length, `remove the suite's folder by hand, since it still holds ${show([...new Set(names)])}`);
  },
};
