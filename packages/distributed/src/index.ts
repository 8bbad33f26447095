export type { JobReport } from '@sweepfence/core';
export { collectDistributed, type DistributedOptions } from './collect.js';
export { type WorkOptions, type WorkReport, work } from './work.js';
