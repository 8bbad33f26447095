import type { Progress } from '@sweepfence/core';
import { count, printable } from './terminal.js';

const REDRAW_EVERY = 100;

export function progressLine({ id, phase, listed, orphaned, deleted, crew }: Progress): string {
  const counts = `${id}: ${phase}, ${count(listed)} listed, ${count(orphaned)} orphaned, ${count(deleted)} deleted`;
  return crew ? `${counts}, ${count(crew.workers)} of ${count(crew.jobs)} jobs taken` : counts;
}

/** Runs `work` under a line that is redrawn on a terminal, and gone afterwards. Elsewhere it shows nothing. */
export async function withProgress<Result>(
  work: (onProgress: ((progress: Progress) => void) | undefined) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY) return work(undefined);
  const began = performance.now();
  const draw = (line: string): void => {
    stderr.cursorTo(0);
    stderr.write(printable(line).slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  let latest: Progress | undefined;
  const timer = setInterval(() => {
    if (!latest) return;
    draw(`${progressLine(latest)}, ${Math.floor((performance.now() - began) / 1000)} s`);
  }, REDRAW_EVERY);
  try {
    return await work((progress) => (latest = progress));
  } finally {
    clearInterval(timer);
    draw('');
  }
}
