import type { Cutoffs, Mention } from '../ledger.js';
import type { HoldCause } from '../report.js';

/** The objects that were due in one held report. Later marks and later writes fall outside its cutoffs for good. */
export interface Approval extends Cutoffs {
  readonly cause: HoldCause;
}

/** Sources that have left the config. What only they referenced is marked between `since` and `through`. */
export interface Removal {
  readonly sources: readonly string[];
  readonly since: number;
  /** The end of the first complete pass without them. */
  readonly through: number | null;
  readonly approved: boolean;
}

/** What the passes of one place hand on to each other. */
export interface Memory {
  readonly sources: readonly string[];
  readonly removal: Removal | null;
  /** The last report, if it was held. */
  readonly held: Approval | null;
  readonly approvals: readonly Approval[];
  /** The last complete listing. */
  readonly listing: {
    readonly listed: number;
    readonly shielded: readonly string[];
    readonly newest: number | null;
  } | null;
  /** Values of undeclared columns that named orphans. Each later sample has them, so that no hold ends by chance. */
  readonly witnesses: readonly Mention[];
  /** A listing has come out of order, though the store passed its probe. */
  readonly disordered: boolean;
  /** When passes found unfinished multipart uploads, in order. */
  readonly uploadsSeenAt: readonly number[];
}

const NOTHING: Memory = {
  sources: [],
  removal: null,
  held: null,
  approvals: [],
  listing: null,
  witnesses: [],
  disordered: false,
  uploadsSeenAt: [],
};

/** The memory with which a pass starts. */
export function recall(
  stored: Memory | null,
  { sources, approve, now }: { sources: readonly string[]; approve: boolean; now: number },
): Memory {
  const memory = { ...NOTHING, ...stored };
  const approval = approve ? memory.held : null;
  const isGone = (source: string): boolean => !sources.includes(source);
  const stillGone = memory.removal?.sources.filter(isGone) ?? [];
  const newlyGone = memory.sources.filter(isGone);

  let removal = stillGone.length > 0 && memory.removal ? { ...memory.removal, sources: stillGone } : null;
  if (removal && approval?.cause === 'source_removed') removal.approved = true;
  if (newlyGone.length > 0) {
    removal = { sources: [...stillGone, ...newlyGone], since: removal?.since ?? now, through: null, approved: false };
  }
  if (!approval) return { ...memory, sources, removal };
  const isCovered = ({ cause, markedThrough, writtenThrough }: Approval): boolean =>
    cause === approval.cause && markedThrough <= approval.markedThrough && writtenThrough <= approval.writtenThrough;
  const approvals = [...memory.approvals.filter((earlier) => !isCovered(earlier)), approval];
  return { ...memory, sources, removal, approvals, held: null };
}
