export { type ErrorCode, type Fault, faultOf, hasCode, messageOf, SweepfenceError } from './errors.js';
export { compareKeys, isUsableKey, MAX_KEY_BYTES } from './keys.js';
export type * from './provider.js';
export { DAY, duration, formatDuration, parseSettings } from './settings.js';
export { Store } from './store.js';
