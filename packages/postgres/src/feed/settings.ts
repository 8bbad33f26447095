import { duration, parseSettings } from '@sweepfence/core/internal';
import { z } from 'zod';
import type { Queryable } from '../database.js';
import { type AnyTables, OPERATIONS, type Operation } from './change.js';

/** A `pg` client of its own, connected with no transaction-mode pooler between. */
export interface Listener extends Queryable {
  on(event: 'notification', listener: () => void): unknown;
  off(event: 'notification', listener: () => void): unknown;
}

export interface FeedOptions<Tables = AnyTables> {
  consumer: string;
  /** Where a new consumer starts: after all that has committed (the default), or at the oldest change still kept. */
  start?: 'now' | 'oldest';
  filter?: { tables?: readonly (keyof Tables & string)[]; operations?: readonly Operation[] };
  batchSize?: number;
  pollInterval?: string;
  /** How long a process that has died keeps its name. */
  lease?: string;
  /** While another process has the name: wait to take over (the default), or throw `feed_busy`. */
  ifBusy?: 'wait' | 'throw';
  /** Ends a pause early, for tables that were installed with `notify`. */
  listener?: Listener;
  /** Ends the iteration. The change in hand can still be acknowledged. */
  signal?: AbortSignal;
}

const between = (shortest: number, message: string): z.ZodType<number, string> =>
  duration.refine((length) => length >= shortest && length <= 3_600_000, message);

const schema = z.strictObject({
  consumer: z
    .string()
    .regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u, 'Give 1 to 200 characters, none of them a control character.'),
  start: z.enum(['now', 'oldest']).default('now'),
  filter: z
    .strictObject({
      tables: z.array(z.string()).min(1).optional(),
      operations: z.array(z.enum(OPERATIONS)).min(1).optional(),
    })
    .default({}),
  batchSize: z.int().min(1).max(100_000).default(2000),
  pollInterval: between(1, 'Give between "1ms" and "1h".').prefault('200ms'),
  lease: between(1000, 'Give between "1s" and "1h".').prefault('30s'),
  ifBusy: z.enum(['wait', 'throw']).default('wait'),
  listener: z.custom<Listener>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

export type FeedSettings = z.output<typeof schema>;

export function parseFeedOptions(options: unknown): FeedSettings {
  return parseSettings(schema, options, 'feed');
}
