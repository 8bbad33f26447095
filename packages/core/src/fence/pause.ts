import type { FenceRow, Pause, Server } from './row.js';

/**
 * The pause once an intent is made. A copy inherits marks that are nearly due, so a break stops deletes for half a
 * grace: long enough for the live database to run, and object. Null means that this pass may delete.
 */
export function nextPause(row: FenceRow | null, server: Server, grace: number): Pause | null {
  if (!row) return null;
  const running = row.pause && server.now < pauseEnd(row.pause, grace) ? row.pause : null;
  // Otherwise a server that restarts before every pass would never collect.
  if (running && server.now >= running.firstBreakAt + grace * 1.5) return null;
  if (row.run === server.run || grace === 0) return running;
  return { firstBreakAt: running?.firstBreakAt ?? server.now, lastBreakAt: server.now };
}

export function pauseEnd(pause: Pause, grace: number): number {
  return pause.lastBreakAt + grace / 2;
}
