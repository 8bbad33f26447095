// For Sweepfence's own packages, which depend on each other by exact version. Any release may change this.

export { type JobQueue, shareLedger } from './ledger/shares.js';
