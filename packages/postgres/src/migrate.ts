import { SweepfenceError } from '@sweepfence/core';
import { type Connection, one, openDatabase, type Sql } from './database.js';
import { standbyError } from './errors.js';
import { migrations } from './migrations.generated.js';
import { quoteText } from './quote.js';

const OLDEST_SERVER = 14;
const NEWEST = Math.max(...migrations.map(({ version }) => version));
const LOCK = `select pg_advisory_xact_lock(hashtextextended('sweepfence migrate', 0))`;

// `if not exists` would ask for the right to create even where an administrator has made the schema for us.
const PREPARE = `do $prepare$ begin
if to_regnamespace('sweepfence') is null then create schema sweepfence; end if;
if to_regclass('sweepfence.migration') is null then
  create table sweepfence.migration (
    version integer primary key,
    name text not null,
    applied_at timestamptz not null default now()
  );
end if;
if (select max(version) from sweepfence.migration) > ${NEWEST} then
  raise 'the sweepfence schema is newer than this script';
end if;
end $prepare$`;

/** One statement that does nothing the second time. */
function statementOf({ version, name, sql }: (typeof migrations)[number]): string {
  return `do $migration$ begin
if exists (select from sweepfence.migration where version = ${version}) then return; end if;
insert into sweepfence.migration (version, name) values (${version}, ${quoteText(name)});
execute $statements$
${sql}$statements$;
end $migration$`;
}

/** What `migrate` runs, for teams with a migrator of their own. It is safe to run again, and on an older schema. */
export function migrationSql(): string {
  return ['begin', LOCK, PREPARE, ...migrations.map(statementOf), 'commit'].map((text) => `${text};\n`).join('\n');
}

/** Applies what is missing, all or nothing. Several hosts may call it at once. */
export function migrate(connection: Connection): Promise<{ applied: string[] }> {
  return openDatabase(connection).transaction(async (sql) => {
    await sql.rows(LOCK);
    const pending = await pendingMigrations(sql);
    if (pending.length) await sql.rows(PREPARE);
    for (const migration of pending) await sql.rows(statementOf(migration));
    return { applied: pending.map(({ name }) => name) };
  });
}

/** Refuses a standby, a server that we do not support, and a schema that is older or newer than this code. */
export async function requireSchema(sql: Sql): Promise<void> {
  if ((await pendingMigrations(sql)).length === 0) return;
  throw new SweepfenceError(
    'migration_required',
    'The sweepfence schema is missing or out of date. Run `sweepfence migrate`.',
  );
}

async function pendingMigrations(sql: Sql): Promise<typeof migrations> {
  const server = await one<{ major: number; standby: boolean; encoding: string; migrated: boolean }>(
    sql,
    `select current_setting('server_version_num')::int / 10000 as major, pg_is_in_recovery() as standby,
            current_setting('server_encoding') as encoding,
            exists (select from pg_class c join pg_namespace n on n.oid = c.relnamespace
                    where n.nspname = 'sweepfence' and c.relname = 'migration') as migrated`,
  );
  if (server.standby) throw standbyError();
  if (server.major < OLDEST_SERVER) {
    const message = `This is PostgreSQL ${server.major}. Upgrade it: Sweepfence needs ${OLDEST_SERVER} or later.`;
    throw new SweepfenceError('database_unsupported', message);
  }
  if (!['UTF8', 'SQL_ASCII'].includes(server.encoding)) {
    const message = `The database's encoding, ${server.encoding}, cannot hold every key. Sweepfence needs UTF8.`;
    throw new SweepfenceError('database_unsupported', message);
  }
  const applied = server.migrated
    ? await sql.rows<{ version: number }>('select version from sweepfence.migration')
    : [];
  if (applied.some(({ version }) => version > NEWEST)) {
    throw new SweepfenceError('schema_too_new', 'A newer Sweepfence has migrated this database. Upgrade this one.');
  }
  return migrations.filter((migration) => !applied.some(({ version }) => version === migration.version));
}
