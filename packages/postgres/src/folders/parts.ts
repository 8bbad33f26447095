import type { Sql } from '../database.js';
import type { FolderIndex } from './source.js';
import { partsOf } from './storage.js';

/** Drops every index whose table is gone, or whose `_table` function is. Until commit, no one else takes a prefix. */
export async function dropAbandoned(sql: Sql): Promise<void> {
  await sql.rows(`select pg_advisory_xact_lock(hashtextextended('sweepfence folders', 0))`);
  const drops = await sql.rows<{ statement: string }>(
    `select format('drop %s if exists %s cascade', kind, identity) as statement from (
       select 'table' as kind, relname as name, oid::regclass::text as identity, relowner as owner from pg_class
       where relnamespace = 'sweepfence'::regnamespace and relkind = 'r'
       union all
       select 'function', proname, oid::regprocedure::text, proowner from pg_proc
       where pronamespace = 'sweepfence'::regnamespace) parts
     where name ~ '^folders_[0-9]+_'
       and (pg_has_role(owner, 'usage')
            or (select pg_has_role(nspowner, 'usage') from pg_namespace where nspname = 'sweepfence'))
       and to_regproc('sweepfence.' || substring(name from '^folders_[0-9]+') || '_table') is null`,
  );
  for (const { statement } of drops) await sql.rows(statement);
}

/** Sets the rights on an index's parts, whatever the default privileges have handed out. */
export async function grantRights(sql: Sql, index: FolderIndex): Promise<void> {
  const my = partsOf(index);
  const grants = await sql.rows<{ statement: string }>(
    `select distinct format('revoke all on %s from %s', identity,
                            case grantee when 0 then 'public' else grantee::regrole::text end) as statement
     from (select relname, oid::regclass::text, relowner, relacl from pg_class
           where relnamespace = 'sweepfence'::regnamespace
           union all
           select proname, 'function ' || oid::regprocedure, proowner, coalesce(proacl, acldefault('f', proowner))
           from pg_proc where pronamespace = 'sweepfence'::regnamespace) parts(name, identity, owner, acl),
          aclexplode(acl)
     where starts_with(name, $1) and grantee <> owner`,
    [`${index.prefix}_`],
  );
  for (const { statement } of grants) await sql.rows(statement);
  await sql.rows(`grant select on ${my}_readable_folders, ${my}_readable_changes to public`);
  const functions = ['table', 'names', 'objects', 'page', 'total'].map((part) => `${my}_${part}`);
  await sql.rows(`grant execute on function ${functions.join(', ')} to public`);
}
