import type { Chain } from './chain.js';
import type { FenceRow } from './row.js';

const MEANING = {
  claimed_elsewhere: 'Another database has claimed this folder, and this one never has.',
  fence_missing:
    'This database has claimed this folder, but the store holds no claim. Check that it is the right store, and that no lifecycle rule expires the fence.',
  token_mismatch: 'Another copy of this database holds the claim.',
  fence_advanced:
    'Another copy of this database has claimed this folder since this one did. This one is a clone or a restore, unless a clone ran first.',
  fence_regressed:
    'The store holds an older claim than this database made. It may be a copy of the bucket, or have been rolled back.',
  fence_unreadable: 'The fence is damaged.',
  claim_lost: 'Another database claimed this folder at the same moment.',
  copied_database:
    'This database is a copy, made by a dump, a template or an upgrade, of the one that holds the claim.',
  contested: 'Another copy of this database has objected to its claim, and either one could be the live one.',
  migration_required: 'The sweepfence schema is missing or out of date. Run `sweepfence migrate`.',
};

export type FenceCause = keyof typeof MEANING;

export interface FenceRefusal {
  cause: FenceCause;
  detail: string;
  /** The store's highest epoch, or 0. A takeover must name it. */
  fenceEpoch: number;
  /** The database's last epoch, or 0. */
  recordedEpoch: number;
}

export const MIGRATION_REQUIRED: FenceRefusal = {
  cause: 'migration_required',
  detail: MEANING.migration_required,
  fenceEpoch: 0,
  recordedEpoch: 0,
};

export function refusal(cause: FenceCause, row: FenceRow | null, chain: Chain, meaning = MEANING[cause]): FenceRefusal {
  const takeover = `sweepfence takeover --acknowledge-previous-owner-gone${chain.epoch ? ` --epoch ${chain.epoch}` : ''}`;
  const detail = [
    meaning,
    cause === 'fence_unreadable' && `${chain.damage}.`,
    `Only if this is the live database, and no other uses these files, run \`${takeover}\`.`,
  ];
  return { cause, detail: detail.filter(Boolean).join(' '), fenceEpoch: chain.epoch, recordedEpoch: row?.epoch ?? 0 };
}

/** Carries a refusal out of a pass, from whatever depth it was found at. */
export class Fenced extends Error {
  readonly refusal: FenceRefusal;

  constructor(found: FenceRefusal) {
    super(found.detail);
    this.refusal = found;
  }
}
