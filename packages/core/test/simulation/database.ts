import type { FenceReading, FenceRow, Mark, Memory, PartKind } from '../../src/internal.js';
import { Lock } from './lock.js';
import { DAY } from './scheduler.js';
import type { World } from './world.js';

export const TOMBSTONE_LIFETIME = DAY;

export interface MarkRow extends Omit<Mark, 'tombstone'> {
  readonly batch: { settlesAt: number } | null;
}

export interface Scratch {
  pass: string;
  fingerprint: string;
  startedAt: number;
  expiresAt: number;
  staged: string[] | null;
  parts: Map<PartKind, Map<string, string>>;
}

/** An application's transaction that attaches one key through the guard. */
export interface Transaction {
  readonly id: number;
  readonly key: string;
  /** Whether it found a mark, which it has locked and will void. */
  readonly locks: boolean;
}

export type CopyKind = 'block' | 'template' | 'dump';

/** One PostgreSQL database: its committed rows, its scratch space and its open transactions. */
export class Database {
  cluster = 'cluster';
  run = 'run';
  oid = 'oid';
  tables = {
    /** The application's one reference column. */
    references: new Set<string>(),
    row: null as FenceRow | null,
    memory: null as Memory | null,
    marks: new Map<string, MarkRow>(),
    retained: [] as { key: string; until: number | null }[],
    passes: [] as { id: string; sealedAt: number | null; horizon: number }[],
  };
  scratch: Scratch | null = null;
  readonly open = new Set<Transaction>();
  readonly lock: Lock;
  scrubbed = false;
  /** Or is a copy, which looks the same. */
  hasRestarted = false;

  constructor(
    readonly world: World,
    readonly name: string,
  ) {
    this.lock = new Lock(world.clock);
  }

  reading(): FenceReading {
    const { cluster, oid: database, run } = this;
    return { row: this.tables.row, server: { cluster, database, run, now: this.world.clock.now } };
  }

  isLocked(key: string): boolean {
    for (const transaction of this.open) if (transaction.locks && transaction.key === key) return true;
    return false;
  }

  isDeleting(key: string): boolean {
    return (this.tables.marks.get(key)?.batch?.settlesAt ?? 0) > this.world.clock.now;
  }

  isTombstone(key: string): boolean {
    return (this.tables.marks.get(key)?.batch?.settlesAt ?? 0) + TOMBSTONE_LIFETIME > this.world.clock.now;
  }

  isVoided(key: string): boolean {
    return this.tables.retained.some((row) => row.key === key);
  }

  restart({ crash }: { crash: boolean }): void {
    this.run = `run${this.world.serial()}`;
    this.hasRestarted = true;
    this.open.clear();
    this.lock.release();
    if (crash) this.scratch = null;
  }

  /** What is committed at this instant. A base backup leaves out unlogged tables, and a cold snapshot has them. */
  copy(kind: CopyKind): Database {
    const serial = this.world.serial();
    const copy = new Database(this.world, `db${serial}`);
    copy.cluster = kind === 'dump' ? `cluster${serial}` : this.cluster;
    copy.oid = kind === 'template' ? `oid${serial}` : this.oid;
    copy.run = kind === 'template' ? this.run : `run${serial}`;
    copy.tables = structuredClone(this.tables);
    copy.scratch = kind !== 'block' || this.world.random.chance(0.3) ? structuredClone(this.scratch) : null;
    copy.scrubbed = this.scrubbed;
    copy.hasRestarted = true;
    return copy;
  }
}
