import { DURABLE } from '../ledger/query.js';

/** A process that stalls inside a transaction must not keep a lock from the other consumers. */
export const FEED_TRANSACTION = {
  settings: { enable_seqscan: 'off', enable_sort: 'off', jit: 'off', idle_in_transaction_session_timeout: '30s' },
};

/** For what a crash must not undo: a position would be given to another change, or a consumer a later start. */
export const DURABLE_TRANSACTION = { settings: { ...FEED_TRANSACTION.settings, ...DURABLE } };
