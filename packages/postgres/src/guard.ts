import { createHash } from 'node:crypto';
import { type BindingConfig, SweepfenceError } from '@sweepfence/core';
import { parseSettings, type ReferenceSource, referencesSchema, sourceName } from '@sweepfence/core/internal';
import { isStored, type Table } from './catalog.js';
import { type Connection, openDatabase, type Sql } from './database.js';
import { sqlState } from './errors.js';
import { requireSchema } from './migrate.js';
import { quoteName, quoteText } from './quote.js';
import { type CompiledSource, compileSource, isPlain, keysQuery } from './references/compile.js';

export type GuardedBinding = Pick<BindingConfig, 'id' | 'references'>;

export interface GuardReport {
  guarded: { binding: string; source: string }[];
  /** Sources that take no trigger. The application calls `retain` for these. */
  unguarded: { binding: string; source: string; reason: string }[];
  /** Guards that were taken off. */
  removed: number;
}

// Changing triggers locks a table. Waiting for long would queue the application behind us.
const SETTINGS = { lock_timeout: '5s' };

/** Puts a trigger that does what `retain` does on each source's table, and removes those of sources that are gone. */
export function installGuards(connection: Connection, bindings: readonly GuardedBinding[]): Promise<GuardReport> {
  const parsed = parseSettings(referencesSchema, bindings, 'bindings');
  return changeGuards(connection, async (sql) => {
    const report: GuardReport = { guarded: [], unguarded: [], removed: 0 };
    for (const { id: binding, references } of parsed) {
      const names: string[] = [];
      for (const source of references) {
        const compiled = await compileSource(sql, source);
        const entry = { binding, source: sourceName(source) };
        if (compiled.table && isStored(compiled.table)) {
          names.push(await install(sql, binding, compiled, compiled.table));
          report.guarded.push(entry);
        } else
          report.unguarded.push({ ...entry, reason: compiled.table ? 'it is not a plain table' : 'it is a query' });
      }
      report.removed += await remove(sql, [binding], names);
    }
    return report;
  });
}

/** Removes the guards of these bindings, or all guards. */
export function uninstallGuards(
  connection: Connection,
  ids?: readonly string[],
): Promise<Pick<GuardReport, 'removed'>> {
  return changeGuards(connection, async (sql) => ({ removed: await remove(sql, ids ?? null, []) }));
}

async function changeGuards<Result>(connection: Connection, work: (sql: Sql) => Promise<Result>): Promise<Result> {
  const database = openDatabase(connection);
  await requireSchema(database);
  return database.transaction(work, { settings: SETTINGS }).catch((error: unknown) => {
    if (sqlState(error) !== '55P03') throw error;
    const message = 'A long transaction holds a lock on a table, so no guard was changed. Try again when it has ended.';
    throw new SweepfenceError('database_failed', message, { cause: error });
  });
}

export function guardName(binding: string, source: ReferenceSource): string {
  return `guard_${createHash('sha256')
    .update(JSON.stringify([binding, source]))
    .digest('hex')
    .slice(0, 24)}`;
}

async function install(sql: Sql, binding: string, compiled: CompiledSource, table: Table): Promise<string> {
  const { source, value } = compiled;
  const name = guardName(binding, source);
  const keysOf = (row: string): string => {
    const rows = source.column
      ? `select ${row}.${value} as value`
      : `select ${value} as value from (select ${row}.*) as ${quoteName(table.name)}`;
    return keysQuery(compiled, { rows });
  };
  const isPrefix = source.match === 'prefix';
  const attach = (keys: string): string =>
    `perform sweepfence.attach(${quoteText(binding)}, key, ${isPrefix}, null) from (${keys}) named
     ${isPrefix ? '' : 'where exists (select from sweepfence.mark m where m.key = named.key offset 0)'};`;
  const added = `if tg_op = 'INSERT' then ${attach(keysOf('new'))}
                 else ${attach(`(${keysOf('new')}) except (${keysOf('old')})`)} end if;`;
  const textOf = (row: string): string => `${row}.${value}::text collate "C"`;
  // Most rows name an object that has no mark, and for those a single probe is all that runs.
  const probe = `perform from sweepfence.mark m where m.key = ${quoteText(source.prepend)} || ${textOf('new')};
                 if not found then return null; end if;`;
  // A WHEN clause would be quicker for updates, but would make PostgreSQL refuse to change the column's type.
  const shortcuts = [
    source.column && `if ${textOf('new')} is not distinct from ${textOf('old')} then return null; end if;`,
    source.column && isPlain(compiled) && probe,
  ];
  // A pass fails on whatever fails here, and so deletes nothing. The application's write need not fail with it.
  const warning = `sweepfence: the guard on ${sourceName(source)} is not working. Run \`sweepfence guard install\`.`;
  const body = `#variable_conflict use_column
    begin ${shortcuts.filter(Boolean).join(' ')} ${added} return null;
    exception when undefined_column or undefined_function or undefined_table or datatype_mismatch or data_exception then
      raise warning using message = ${quoteText(warning)}, detail = sqlerrm; return null;
    end`;

  await requireQualifiedNames(sql, compiled, table);
  await sql.rows(
    `create or replace function sweepfence.${name}() returns trigger language plpgsql security definer
     set search_path = pg_catalog, pg_temp set enable_seqscan = off set jit = off as ${quoteText(body)}`,
  );
  await sql.rows(`revoke all on function sweepfence.${name} from public`);
  await sql.rows(`comment on function sweepfence.${name} is ${quoteText(binding)}`);
  // Partitions get their parent's triggers, but tables that inherit do not.
  const tables = await sql.rows<{ name: string }>(
    `with recursive family (oid) as (
       select $1::oid union select inhrelid from pg_inherits join family on inhparent = family.oid)
     select oid::regclass::text as name from family join pg_class using (oid) where oid = $1::oid or not relispartition`,
    [table.oid],
  );
  for (const each of tables) {
    await sql
      .rows(
        `create or replace trigger sweepfence_${name} after insert or update on ${each.name} for each row
       execute function sweepfence.${name}()`,
      )
      .catch((error: unknown) => {
        if (sqlState(error) !== '42501') throw error;
        const message = `This role may not add a trigger, so no guard was changed. Grant it TRIGGER on ${each.name}.`;
        throw new SweepfenceError('database_denied', message, { cause: error });
      });
  }
  return name;
}

/** Found now, and not at the application's next insert. */
async function requireQualifiedNames(sql: Sql, { source, value }: CompiledSource, table: Table): Promise<void> {
  await sql.rows('savepoint pinned');
  await sql.rows('set local search_path = pg_catalog, pg_temp');
  await sql
    .rows(`select ${value} from (select * from ${table.sql}) as ${quoteName(table.name)} limit 0`)
    .catch((error: Error) => {
      const message = `A guard runs with no search path. Put the schema before each function and table in ${sourceName(source)}.`;
      throw new SweepfenceError('bad_config', `${message} ${error.message}`, { cause: error });
    });
  await sql.rows('rollback to savepoint pinned');
}

async function remove(sql: Sql, bindings: readonly string[] | null, except: readonly string[]): Promise<number> {
  const guards = await sql.rows<{ name: string }>(
    `select proname::text as name from pg_proc
     where pronamespace = 'sweepfence'::regnamespace and proname ~ '^guard_[0-9a-f]{24}$' and proname <> all ($2::text[])
       and ($1::text[] is null or obj_description(oid, 'pg_proc') = any ($1))`,
    [bindings, except],
  );
  for (const { name } of guards) await sql.rows(`drop function sweepfence.${name} cascade`);
  return guards.length;
}
