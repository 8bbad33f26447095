import type { FenceRow, Traits } from '../fence/row.js';
import type { Cutoffs, Part, PassLedger, References } from '../ledger.js';
import type { KeyRange } from '../listing/range.js';
import type { Place } from '../place.js';
import type { BindingReport, Counts, KeepReason } from '../report.js';
import type { Store } from '../store.js';
import type { EarlyRules } from './early.js';
import type { Memory } from './memory.js';
import type { Mentions } from './mentions.js';
import type { Pace } from './pace.js';
import type { Tally } from './tally.js';
import type { Waves } from './waves.js';

export interface Progress extends Counts {
  id: string;
  phase: 'claiming' | 'listing' | 'judging';
  /** While a distributed pass waits for its workers. */
  crew?: CrewStatus | undefined;
}

export interface CrewStatus {
  /** Those that have a job. A killed one counts until its job is taken again. */
  workers: number;
  /** Not yet done. */
  jobs: number;
  /** Why the last worker to refuse a job did so. */
  refusal: string | null;
}

export interface OrphanEvent {
  key: string;
  size: number;
  /** NaN where the store gave no readable time. */
  writtenAt: number;
  markedAt: number | null;
  verdict: 'due' | KeepReason;
  /** When both waits are over, if nothing else keeps it. */
  dueAt: number | null;
}

export interface PassEvents {
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Every orphan of a dry run, once. The pass waits for each call, so a slow reader costs no memory. */
  onOrphans?: ((id: string, orphans: OrphanEvent[]) => void | Promise<void>) | undefined;
}

export type WaveLine = Pick<Waves, 'offer' | 'drain' | 'stop'>;

/** Other processes, which do the listing and the deletes of a pass. */
export interface Crew {
  readonly status: CrewStatus | undefined;
  /** Returns once every range is saved, and counted in the pass's tally. */
  list(ranges: readonly KeyRange[], early: EarlyRules | null): Promise<void>;
  waves(options: { alwaysLook: boolean; due: number }): WaveLine;
  /** Stops all work, and completes the count of deletes. `finished`: no due orphan is left. It never throws. */
  dismiss(outcome: { finished: boolean }): Promise<void>;
}

/** What the steps of one pass over one place share. */
export interface Pass {
  readonly id: string;
  readonly place: Place;
  readonly store: Store;
  readonly ledger: PassLedger;
  readonly references: References;
  readonly traits: Omit<Traits, 'probedAt'>;
  readonly cutoffs: Cutoffs;
  readonly settling: boolean;
  memory: Memory;
  /** Null in a dry run. */
  readonly claim: FenceRow | null;
  /** Returns only while the claim stands. A dry run has none. */
  readonly check: (() => Promise<void>) | null;
  /** Deletes that `limit` still allows, over all places. */
  readonly allowance: { left: number };
  readonly pace: Pace;
  /** The keys that undeclared columns name. Sampled on first use. */
  readonly mentions: () => Promise<Mentions>;
  readonly onOrphans: ((orphans: OrphanEvent[]) => void | Promise<void>) | undefined;
  readonly onProgress: () => void;
  crew?: Crew | undefined;
  /** A worker's deletes since the last call. It is saved with each wave's tally, and so waves must not overlap. */
  readonly receipt?: () => Part;
  phase: Progress['phase'];
  tally: Tally;
  readonly notes: Required<Pick<BindingReport, 'failures' | 'warnings'>> &
    Pick<BindingReport, 'nearMisses' | 'hold' | 'uploads'>;
}
