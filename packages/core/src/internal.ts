// For Sweepfence's own packages, which depend on each other by exact version. Any release may change this.

export { referencesSchema } from './binding.js';
export type { Column, Cut, Layout, Piece } from './discover/inspector.js';
export { type CoordinateOptions, coordinate } from './distributed/coordinate.js';
export type * from './distributed/shares.js';
export { Worker } from './distributed/worker.js';
export type { Examiner } from './doctor/examiner.js';
export { faultOf, hasCode, messageOf, superseded } from './errors.js';
export type { FenceRow } from './fence/row.js';
export { type BatchTransport, type DeleteAnswer, DeleteSender, encodeBatch, type PermitOptions } from './http/batch.js';
export { inclusiveStart } from './http/inclusive-start.js';
export { permittedBody } from './http/permitted-body.js';
export { codeOfStatus, type HttpReply, type HttpRequest, queryOf, storeFault, succeeded } from './http/reply.js';
export type { Lookalike } from './inspect/lookalike.js';
export type * from './inspect/records.js';
export { isUsableKey, MAX_KEY_BYTES } from './keys.js';
export type * from './ledger.js';
export type { KeyRange } from './listing/range.js';
export type { Memory } from './pass/memory.js';
export type { Place } from './place.js';
export { type ReferenceSource, sourceName } from './reference-source.js';
export type { Runtime } from './runtime.js';
export { requireAcknowledgement, select } from './selection.js';
export { DAY, duration, formatDuration, parseSettings } from './settings.js';
export { Store, shouldRetry } from './store.js';
