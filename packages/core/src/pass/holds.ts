import type { Hold, HoldCause } from '../report.js';
import type { Memory } from './memory.js';
import type { Orphan } from './orphan.js';
import { isRipe } from './verdict.js';

export interface Evidence {
  readonly listed: number;
  readonly referenced: number;
  readonly due: number;
  /** Undeclared columns that name due objects. */
  readonly columns: readonly string[];
}

/** The most telling cause comes first, since a report shows one. */
export function holdCauses({ listed, referenced, due, columns }: Evidence, { removal }: Memory): HoldCause[] {
  const applies: Record<HoldCause, boolean> = {
    nothing_referenced: listed > 0 && referenced === 0,
    source_removed: removal !== null,
    undeclared_reference: columns.length > 0,
    too_many: due > 20 && due > listed / 4,
  };
  return (Object.keys(applies) as HoldCause[]).filter((cause) => applies[cause]);
}

/** Whether a cause that applies stops this orphan, now or once it is due. */
export function holds(cause: HoldCause, orphan: Orphan, { approvals, removal }: Memory): boolean {
  if (approvals.some((approval) => approval.cause === cause && isRipe(orphan, approval))) return false;
  if (cause !== 'source_removed' || !removal?.approved) return true;
  // Once the removal is approved, it still holds what the source alone may have kept alive.
  const markedAt = orphan.markedAt ?? Number.POSITIVE_INFINITY;
  return markedAt >= removal.since && markedAt <= (removal.through ?? Number.POSITIVE_INFINITY);
}

export function describeHold(cause: HoldCause, evidence: Evidence, { removal }: Memory, samples: string[]): Hold {
  const { listed, due, columns } = evidence;
  const meaning: Record<HoldCause, string> = {
    nothing_referenced: `No reference names any of the ${listed} objects. Check that this is the right database, and that the sources yield whole keys.`,
    source_removed: `Earlier passes read ${removal?.sources.join('; ')}, which is gone from the config. Put it back if its rows still use files.`,
    undeclared_reference: `Objects that are due are named in ${columns.join(', ')}, which no source reads. Add each such column to \`references\`, or to \`ignoreColumns\` if it is only a record.`,
    too_many: `${due} of the ${listed} objects are due, which is over a quarter. Check that no source is missing.`,
  };
  const detail = [
    meaning[cause],
    samples.length > 0 && `For example: ${samples.map((key) => JSON.stringify(key)).join(', ')}.`,
    'If all is as it should be, `sweepfence collect --approve` releases what was due in the last held pass.',
  ];
  return { cause, detail: detail.filter(Boolean).join(' '), samples };
}
