// The usual alternatives to the folder index, each written to be as quick as it can be.

const triggers = (table: string, action: string): string => `
  create trigger on_insert after insert on ${table} referencing new table as new_rows execute function ${action}();
  create trigger on_update after update on ${table} referencing old table as old_rows new table as new_rows
    execute function ${action}();
  create trigger on_delete after delete on ${table} referencing old table as old_rows execute function ${action}();`;

/**
 * A folder table with no counts. Inserts add the missing ancestors. Deletes and moves lock their top-level folders, in
 * order, and drop each ancestor in which a range probe finds nothing. Inserts take no lock, so it is not exact.
 */
export const LOCK_AND_PROBE = `
  create table prefixes (bucket text, path text collate "C", primary key (bucket, path));
  create function ancestors(name text) returns setof text language sql immutable rows 3 as $$
    select array_to_string(parts[1:depth], '/') || '/'
    from string_to_array(name, '/') parts, generate_series(1, cardinality(parts) - 1) depth $$;
  create function keep_prefixes() returns trigger language plpgsql security definer set search_path = public as $$
  begin
    if tg_op <> 'INSERT' then
      perform pg_advisory_xact_lock(key) from (
        select distinct hashtextextended(bucket || '/' || split_part(name, '/', 1), 0) as key from old_rows order by 1) k;
    end if;
    if tg_op <> 'DELETE' then
      insert into prefixes select distinct bucket, path from new_rows, ancestors(name) path order by 1, 2
      on conflict do nothing;
    end if;
    if tg_op <> 'INSERT' then
      delete from prefixes where ctid = any (array(
        select (select ctid from prefixes p where (p.bucket, p.path) = (o.bucket, o.path))
        from (select distinct bucket, path from old_rows, ancestors(name) path) o
        where not exists (select from probed f
                          where f.bucket = o.bucket and f.name >= o.path and f.name < left(o.path, -1) || '0' offset 0)));
    end if;
    return null;
  end $$;
  insert into prefixes select distinct bucket, path from probed, ancestors(name) path;
  ${triggers('probed', 'keep_prefixes')}`;

/** No index at all: it appends each name to a table with no key. No design with such triggers can cost less. */
export const BARE_TRIGGERS = `
  create table noted (bucket text, name text);
  create function note() returns trigger language plpgsql security definer set search_path = public as $$
  begin
    if tg_op <> 'INSERT' then insert into noted select bucket, name from old_rows; end if;
    if tg_op <> 'DELETE' then insert into noted select bucket, name from new_rows; end if;
    return null;
  end $$;
  ${triggers('bare', 'note')}`;

/** Lists a folder with no folder table: one descent of the name index for each entry. */
export const SKIP_SCAN = `
  create function skip_scan(tree text, folder text, most integer) returns setof text language plpgsql stable
  set plan_cache_mode = force_generic_plan as $$
  declare
    high text := case folder when '' then chr(1114111) else left(folder, -1) || '0' end;
  begin
    return query with recursive walk(entry, rest, place) as (
      select null::text collate "C", folder collate "C", 0
      union all
      select case slash when 0 then name else left(name, length(folder) + slash) end,
             case slash when 0 then name || chr(1) else left(name, length(folder) + slash - 1) || '0' end, place + 1
      from walk, lateral (select name, strpos(substr(name, length(folder) + 1), '/') as slash from plain
                          where bucket = tree and name >= rest and name < high order by name limit 1) first
      where place < most)
    select entry from walk where place > 0;
  end $$;`;
