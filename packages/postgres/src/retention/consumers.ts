import { SweepfenceError } from '@sweepfence/core';
import { messageOf } from '@sweepfence/core/internal';
import { one, type Sql } from '../database.js';
import { sqlState } from '../errors.js';
import { type Changelog, type KeyColumn, namesOf, tuple, UNZONED, ZONED } from './changelog.js';
import type { Access } from './indexes.js';

export interface Consumer {
  name: string;
  /** Undefined if it is null, or is an id that names no single row. */
  position: string[] | undefined;
  onlyId: boolean;
  /** Seconds since `updated_at`; infinite where that is null. */
  silentFor: number;
}

const ISO_TIME = '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]+)?)?';

/** Any other text is read by the session's zone, date order or clock, and could move a position forwards. */
const EXACT_TEXT: Record<string, string> = {
  [ZONED]: `${ISO_TIME} ?(Z|UTC|[+-][0-9]{2}(:?[0-9]{2})*)$`,
  [UNZONED]: `${ISO_TIME}$`,
};

/** Yields the consumers whose position is unknown, and then the others from the oldest on. */
export type ReadConsumers = (sql: Sql, limit?: number) => Promise<Consumer[]>;

export async function prepareConsumers(sql: Sql, changelog: Changelog, access: Access): Promise<ReadConsumers> {
  const { table, position, settings } = changelog;
  const source = `(\n${settings.consumers.replace(/[;\s]+$/, '')}\n)`;
  const types = await checkColumns(sql, changelog, source).catch(blameQuery);
  const slots = position.map((_, index) => `p${index}`);
  const given = slots.slice(-types.size).join(', ');
  const id = slots.at(-1) as string;
  const onlyId = slots.length > 1 ? `${id} is not null and num_nonnulls(${given}) = 1` : 'false';
  const cast = position.map((column, index) => convert(slots[index] as string, types.get(column), column));
  const lookup = `select *, count(*) over () from (
    select ${namesOf(position)} from ${table.sql} entry
    where given.only_id and ${access.missingForLookup.length === 0} and entry.${position.at(-1)?.sql} = given.${id}
    limit 2) candidates limit 1`;
  const whole = slots.map((slot) => `coalesce(given.${slot}, found.${slot})`);
  const text = `
    select coalesce(given.name, '(unnamed)') as name, given.only_id::text as "onlyId",
           json_build_array(${whole.map((value) => `${value}::text`).join(', ')})::text as position,
           (extract(epoch from sweepfence.now()) - extract(epoch from given.updated_at))::text as "silentFor"
    from (select name::text, updated_at::timestamptz, ${onlyId}, ${cast.join(', ')}
          from ${source} consumer (name, ${given}, updated_at)) given (name, updated_at, only_id, ${slots.join(', ')})
    left join lateral (${lookup}) found (${slots.join(', ')}, matches) on matches = 1
    order by num_nulls(${whole.join(', ')}) = 0, ${whole.join(', ')}, 1 limit $1`;

  return async (on, limit) => {
    type Row = { name: string; onlyId: string; position: string; silentFor: string | null };
    const rows = await on.rows<Row>(text, [limit ?? null]).catch(blameQuery);
    return rows.map((row) => {
      const values = JSON.parse(row.position) as (string | null)[];
      return {
        name: row.name,
        position: values.every((value) => value !== null) ? values : undefined,
        onlyId: row.onlyId === 'true',
        silentFor: Number(row.silentFor ?? Infinity),
      };
    });
  };
}

/** `type` is the one that the query yields, if it yields this column. */
function convert(slot: string, type: string | undefined, column: KeyColumn): string {
  const pattern = type !== column.type && EXACT_TEXT[column.type];
  const value = pattern ? `case when ${slot}::text ~ '${pattern}' then ${slot} end` : slot;
  return `${type ? value : 'null'}::${column.type} ${column.collate}`;
}

/** A missing table or right may come with the next deployment. A syntax error will not heal. */
function blameQuery(error: unknown): never {
  if (!(error instanceof SweepfenceError)) throw error;
  const code = sqlState(error) === '42601' ? 'bad_config' : error.code;
  throw new SweepfenceError(code, `The \`consumers\` query: ${messageOf(error)}`, { cause: error });
}

/** The type that the query yields for each of the position's columns: for all of them, or only for the id. */
async function checkColumns(sql: Sql, { position }: Changelog, source: string): Promise<Map<KeyColumn, string>> {
  const blank = `(select consumer.* from (select) one left join (select * from ${source} q limit $1) consumer on true)`;
  const { length } = await sql.rows(`select json_object_keys(row_to_json(blank.*)) from ${blank} blank`, [0]);
  if (length !== position.length + 2 && length !== 3) {
    const wanted = ['name', ...position.map(({ name }) => name), 'updated_at'].join(', ');
    throw new SweepfenceError('bad_config', `it yields ${length} columns. Select these, in this order: ${wanted}.`);
  }
  const given = position.slice(2 - length);
  const slots = given.map((_, index) => `p${index}`);
  const types = await one<Record<string, string>>(
    sql,
    `select ${slots.map((slot) => `pg_typeof(coalesce(${slot}, null))::text as ${slot}`).join(', ')}
     from ${blank} blank (name, ${slots.join(', ')}, updated_at)`,
    [0],
  );
  const yielded = new Map(given.map((column, index) => [column, types[`p${index}`] as string]));
  for (const [column, type] of yielded) {
    // A cast from these guesses a time zone or has lost digits, and could move the position forwards.
    if (type === column.type || ![ZONED, UNZONED, 'date', 'real', 'double precision'].includes(type)) continue;
    throw new SweepfenceError(
      'bad_config',
      `it yields ${type} for "${column.name}", which is ${column.type}. Check the order of its columns, or convert this one exactly.`,
    );
  }
  return yielded;
}

/** Seconds since the time in a position, or else since that of the row at it, or else since it was saved. */
export async function ageOf(
  sql: Sql,
  changelog: Changelog,
  access: Access,
  consumer: Consumer,
): Promise<number | null> {
  const { table, time, position } = changelog;
  if (!consumer.position) return null;
  const place = position.findIndex(({ name }) => name === time.name);
  const rowTime =
    access.stream || access.missing.length
      ? `null::${time.type}`
      : `(select ${time.sql} from ${table.sql} where (${namesOf(position)}) >= ${tuple(position, consumer.position)}
          order by ${namesOf(position)} limit 1)`;
  const { age } = await one<{ age: string | null }>(
    sql,
    `select (extract(epoch from sweepfence.now())
             - extract(epoch from ${place < 0 ? rowTime : tuple([time], consumer.position.slice(place))}))::text as age`,
  );
  const seconds = Math.max(0, Number(age ?? consumer.silentFor));
  return Number.isFinite(seconds) ? seconds : null;
}
