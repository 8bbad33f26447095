import { z } from 'zod';
import { type CollectOptions, passOverAll } from '../collect.js';
import { needsSpool } from '../pass/spool.js';
import type { Report } from '../report.js';
import { duration, parseSettings } from '../settings.js';
import { Coordinator, LISTED_ALONE } from './coordinator.js';
import { addReceipts } from './receipts.js';
import type { ShareLedger } from './shares.js';

export interface CoordinateOptions extends CollectOptions {
  /** How long a killed worker's job waits before another worker gets it. The default is `30s`. */
  jobTimeout?: string | undefined;
}

const optionsSchema = z.object({
  jobTimeout: duration.refine((time) => time >= 1000 && time <= 3_600_000, 'give 1s to 1h.').prefault('30s'),
});

/** `collect`, with the listing and the deletes left to workers. */
export async function coordinate(shares: ShareLedger, options: CoordinateOptions): Promise<Report> {
  const { jobTimeout } = parseSettings(optionsSchema, options, '');
  return passOverAll(options, false, async (pass, binding) => {
    if (await needsSpool(pass)) return void pass.notes.warnings.push(LISTED_ALONE);
    const hosting = await shares.host(pass.id, binding);
    await addReceipts(pass, hosting.unreported);
    return new Coordinator(pass, hosting, jobTimeout);
  });
}
