import type { Sql } from '../database.js';
import { type Changelog, type KeyColumn, namesOf, PARTS } from './changelog.js';

/** The statements that would let these columns be scanned in order: one for each partition that lacks an index. */
async function missingIndexes(sql: Sql, { table }: Changelog, columns: KeyColumn[]): Promise<string[]> {
  const bare = await sql.rows<{ name: string }>(
    `select format('%I.%I', n.nspname, c.relname) as name
     from pg_class c join pg_namespace n on n.oid = c.relnamespace
     where c.relkind = 'r' and c.oid in (${PARTS})
       and not exists (
         select from pg_index i
         where i.indrelid = c.oid and i.indisvalid and i.indpred is null
           and json_array_length($2::text::json) = (
             select count(*) from json_array_elements_text($2::text::json) with ordinality wanted (name, place)
             join pg_attribute a on a.attrelid = c.oid and a.attname = wanted.name and a.attnum = i.indkey[place - 1]
             join pg_opclass class on class.oid = i.indclass[place - 1] and class.opcdefault
             join pg_am method on method.oid = class.opcmethod and method.amname = 'btree'
             -- All ascending, or all descending, which is read backwards.
             where i.indoption[place - 1] = i.indoption[0] and i.indoption[0] in (0, 3)
               and i.indcollation[place - 1] = a.attcollation))
     order by 1`,
    [table.oid, JSON.stringify(columns.map(({ name }) => name))],
  );
  return bare.map(({ name }) => `CREATE INDEX CONCURRENTLY ON ${name} (${namesOf(columns)});`);
}

export interface Access {
  /** Set where rows can be reached only one stream at a time. */
  stream: KeyColumn | undefined;
  /** Whether one probe can tell that no row is old. */
  timeIndexed: boolean;
  missing: string[];
  /** What a position with only an id would need. */
  missingForLookup: string[];
}

export async function chooseAccess(sql: Sql, changelog: Changelog): Promise<Access> {
  const { position, time } = changelog;
  const direct = await missingIndexes(sql, changelog, position);
  const stream = direct.length ? changelog.stream : undefined;
  return {
    stream,
    missing: stream ? await missingIndexes(sql, changelog, [stream, ...position]) : direct,
    timeIndexed: position[0]?.name !== time.name && (await missingIndexes(sql, changelog, [time])).length === 0,
    missingForLookup: position.length > 1 ? await missingIndexes(sql, changelog, position.slice(-1)) : [],
  };
}
