/** Which database this is, and which run of its server. */
export interface Identity {
  /** The cluster's system identifier. A dump or an upgrade changes it. */
  readonly cluster: string;
  /** The database's OID. A dump or a template copy changes it. */
  readonly database: string;
  /** The server's start time. A restart changes it, and so does a block-level copy. */
  readonly run: string;
}

export interface Server extends Identity {
  readonly now: number;
}

/** What the store was seen to do. */
export interface Traits {
  readonly orderedListing: boolean;
  readonly conditionalDelete: boolean;
  readonly probedAt: number;
}

/** A run of overlapping pauses. */
export interface Pause {
  readonly firstBreakAt: number;
  readonly lastBreakAt: number;
}

/** The database's last claim. */
export interface FenceRow extends Identity {
  readonly epoch: number;
  readonly token: string;
  readonly previousToken: string | null;
  /** The claim was seen in the store, as the highest. */
  readonly confirmed: boolean;
  /** The earlier tokens that this server run tried for this epoch. One of their creates may land late. */
  readonly tried: readonly string[];
  /** The epochs at which this database might be the copy. */
  readonly breaks: readonly number[];
  readonly pause: Pause | null;
  readonly traits: Traits;
}

export function isSameDatabase(a: Identity, b: Identity): boolean {
  return a.cluster === b.cluster && a.database === b.database;
}

export function isSameRun(a: Identity, b: Identity): boolean {
  return isSameDatabase(a, b) && a.run === b.run;
}
