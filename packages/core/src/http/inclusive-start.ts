import { compareKeys } from '../keys.js';

/** GCS's limit for a name in bytes. Azure's is the same in characters. */
const LONGEST = 1024;

export interface InclusiveStart {
  /** What to send: at most `startAfter`, and text that the store accepts as a name. */
  readonly from: string | undefined;
  /** Keys below `from` are wanted too. They show the collector that the store is not in byte order. */
  wanted(key: string): boolean;
}

/** Turns the exclusive `startAfter`, which may be any text, into the inclusive start that GCS and Azure take. */
export function inclusiveStart(startAfter: string | undefined): InclusiveStart {
  if (!startAfter) return { from: undefined, wanted: () => true };
  const legal = startAfter.replace(/\p{Cc}[^]*/u, '').replace(/[\ufffe\uffff][^]*/, '\ufffd');
  const from = legal.slice(0, new TextEncoder().encodeInto(legal, new Uint8Array(LONGEST)).read);
  if (from === startAfter) return { from, wanted: (key) => key !== startAfter };
  return { from, wanted: (key) => compareKeys(key, startAfter) > 0 || compareKeys(key, from) < 0 };
}
