import { SweepfenceError } from '@sweepfence/core';

/** A position, and the stamp of the change that was read there. */
export interface Stamped {
  position: bigint;
  stamp?: string;
}

/** Throws unless the feed can be read on from this position with nothing missing. */
export function checkPosition(name: string, position: bigint, extent: { head: string; tail: string }): void {
  const advice = 'Rebuild what it derives, and drop it with `sweepfence feed drop-consumer`.';
  if (position < 0n || position > BigInt(extent.head)) {
    const message = `The position of "${name}" is ${position}, but the feed runs from 0 to ${extent.head}. ${advice}`;
    throw new SweepfenceError('feed_position_damaged', message);
  }
  if (position < BigInt(extent.tail)) {
    const message = `"${name}" is at ${position}, but changes up to ${extent.tail} have been trimmed. ${advice}`;
    throw new SweepfenceError('feed_trimmed', message);
  }
}

export function rewound(consumer: string): SweepfenceError {
  const message = `The database has lost changes that "${consumer}" had read, as in a failover. Open the feed again.`;
  return new SweepfenceError('feed_position_lost', message);
}
