import { SweepfenceError } from '@sweepfence/core';
import { type Database, one } from '../database.js';
import { isoTime } from '../time.js';
import { type Change, parseRow } from './change.js';
import { checkPosition, rewound, type Stamped } from './position.js';
import type { FeedSettings } from './settings.js';
import { FEED_TRANSACTION } from './transaction.js';

const PAGE_BYTES = 8 * 2 ** 20;

export interface Page {
  /** Those that pass the filter. */
  changes: [Change, Stamped][];
  /** The last change looked at. */
  end: Stamped;
  head: bigint;
  /** Whether changes wait for positions. It is only looked at from the head. */
  pending: boolean;
}

type Row = Record<'position' | 'stamp' | 'table' | 'operation' | 'at', string> &
  Record<'partition' | 'old' | 'new', string | null> & { verdict: 'wanted' | 'filtered' | 'denied' };

const EXTENT = `select head::text, tail::text, case when head = $1 then pending else false end as pending,
  (select stamp::text from sweepfence.feed_visible where position = $1) as stamp from sweepfence.feed_extent`;

const CHANGES = `
  select position::text, stamp::text, table_name as table, operation, partition_name as partition,
         ${isoTime('changed_at')} as at, old_row as old, new_row as new,
         case when not wanted then 'filtered' when readable then 'wanted' else 'denied' end as verdict
  from (
    select *, sum(coalesce(octet_length(old_row), 0)::bigint + coalesce(octet_length(new_row), 0))
              over (order by position rows between unbounded preceding and 1 preceding) as bytes_before
    from (
      select position, stamp, table_name, operation, partition_name, changed_at, readable, wanted,
             case when wanted then old_row end as old_row, case when wanted then new_row end as new_row
      from sweepfence.feed_visible,
           lateral (select ($3::text[] is null or table_name = any ($3))
                       and ($4::text[] is null or operation = any ($4)) as wanted) filter
      where position > $1 and position <= $2) span
  ) sized
  where coalesce(bytes_before, 0) < ${PAGE_BYTES} order by sized.position`;

export async function readPage(database: Database, settings: FeedSettings, after: Stamped): Promise<Page> {
  const { consumer, filter, batchSize } = settings;
  const [extent, rows] = await database.transaction(
    async (sql) => {
      type Extent = { head: string; tail: string; pending: boolean; stamp: string | null };
      const found = await one<Extent>(sql, EXTENT, [String(after.position)]);
      if (BigInt(found.head) <= after.position) return [found, []];
      const span = [after.position, after.position + BigInt(batchSize)].map(String);
      return [found, await sql.rows<Row>(CHANGES, [...span, filter.tables ?? null, filter.operations ?? null])];
    },
    { ...FEED_TRANSACTION, isolation: 'repeatable read', readOnly: true },
  );
  const head = BigInt(extent.head);
  if (after.stamp && after.stamp !== extent.stamp && after.position > BigInt(extent.tail)) throw rewound(consumer);
  checkPosition(consumer, after.position, extent);

  const changes: Page['changes'] = [];
  let end = after;
  for (const row of rows) {
    if (BigInt(row.position) !== end.position + 1n) break;
    // What comes before a change that cannot be delivered is delivered first.
    if (row.verdict === 'denied' && end !== after) break;
    if (row.verdict === 'denied') {
      const message = `This role may not read all of "${row.table}", or it is no longer captured. Grant SELECT, install the feed there, or leave it out of the filter.`;
      throw new SweepfenceError('database_denied', message);
    }
    end = { position: end.position + 1n, stamp: row.stamp };
    if (row.verdict === 'wanted') changes.push([changeOf(row), end]);
  }
  if (end === after && head > after.position) {
    const message = `Change ${after.position + 1n} is missing from the feed. Rebuild what "${consumer}" derives, and drop it.`;
    throw new SweepfenceError('feed_trimmed', message);
  }
  return { changes, end, head, pending: extent.pending };
}

function changeOf({ position, table, operation, at, partition, ...row }: Row): Change {
  const change = { position, table, operation, changedAt: at, old: parseRow(row.old), new: parseRow(row.new) };
  return (partition === null ? change : { ...change, partition }) as Change;
}
