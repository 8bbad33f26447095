import { SweepfenceError } from '@sweepfence/core';
import { type Connection, one, openDatabase } from '../database.js';
import { requireSchema } from '../migrate.js';
import { isoTime } from '../time.js';

export interface FeedStatus {
  /** `complete` is false if a trigger is disabled, or is missing from a new partition or from a table that inherits. */
  tables: { name: string; notify: boolean; complete: boolean }[];
  /** The newest position. */
  head: string;
  /** The highest position that was trimmed. */
  trimmedThrough: string;
  /** Committed changes that get their positions when a consumer next reads. */
  pending: number;
  consumers: {
    name: string;
    position: string;
    /** Changes after its position, pending ones included, whatever its filter. */
    behind: number;
    updatedAt: string;
    state: 'active' | 'idle' | 'trimmed' | 'damaged';
  }[];
}

export function feedStatus(connection: Connection): Promise<FeedStatus> {
  return openDatabase(connection).transaction(
    async (sql) => {
      await requireSchema(sql);
      const { status } = await one<{ status: string }>(
        sql,
        `select json_build_object(
           'tables', array(
             select json_build_object('name', name, 'notify', notify, 'complete', not exists (
               select from pg_inherits join pg_class on oid = inhrelid where inhparent = source and not relispartition
                 and inhrelid not in (select source from sweepfence.feed_table)
             ) and not exists (
               select from (select source union select relid from pg_partition_tree(source)) part (oid)
               where 2 > (select count(*) from pg_trigger where tgrelid = part.oid and tgenabled = 'A'
                          and tgfoid = (select tgfoid from pg_trigger where tgrelid = source and tgname = '!sweepfence_feed'))))
             from sweepfence.feed_table order by name),
           'head', head::text, 'trimmedThrough', tail::text, 'pending', waiting,
           'consumers', array(
             select json_build_object(
               'name', name, 'position', position::text, 'behind', greatest(head::numeric - position, 0) + waiting,
               'updatedAt', ${isoTime('updated_at')},
               'state', case when position not between 0 and head then 'damaged' when position < tail then 'trimmed'
                             when held_until > sweepfence.now() then 'active' else 'idle' end)
             from sweepfence.feed_consumer order by name))::text as status
         from sweepfence.feed_extent, (select count(*) as waiting from sweepfence.feed_pending) counted`,
      );
      return JSON.parse(status) as FeedStatus;
    },
    { readOnly: true, settings: { row_security: 'off', jit: 'off' } },
  );
}

/** Forgets a consumer, so that what it has not read can be trimmed. It refuses one that is running. */
export function dropConsumer(connection: Connection, name: string): Promise<{ dropped: string }> {
  return openDatabase(connection).transaction(async (sql) => {
    await requireSchema(sql);
    const [gone] = await sql.rows<{ active: boolean | null }>(
      'delete from sweepfence.feed_consumer where name = $1 returning held_until > sweepfence.now() as active',
      [name],
    );
    if (!gone)
      throw new SweepfenceError('bad_usage', `There is no consumer "${name}". See \`sweepfence feed status\`.`);
    if (gone.active) throw new SweepfenceError('feed_busy', `"${name}" is running. Stop it, and then drop it.`);
    return { dropped: name };
  });
}
