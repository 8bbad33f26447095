-- What all folder indexes share. `folders install` adds the tables and functions of each one, named `folders_N_…`.
-- Paths compare byte for byte throughout, hence the "C" collation.

-- Whoever may read a table may list its folders, so every role has to find these functions.
grant usage on schema sweepfence to public;

-- 'a/b/' for 'a/b/c.png', and '' for a name at the root.
create function sweepfence.folder_of(name text) returns text
language sql immutable parallel safe
return left(name, length(name) - length(split_part(name collate "C", '/', -1)));

-- The least text above all that a folder can hold: '0' follows '/'.
create function sweepfence.folder_end(folder text) returns text
language sql immutable parallel safe
return left(folder, -1) || '0';

-- What a listing of `folder` shows for a name somewhere below it: 'a/b/' for 'a/' and 'a/b/c/d.png'.
create function sweepfence.folder_entry(folder text, name text) returns text
language sql immutable parallel safe
return left(name, coalesce(length(folder) + nullif(strpos(substr(name, length(folder) + 1) collate "C", '/'), 0),
                           length(name)));

-- The least name that a listing of `folder` can show after `name`. Text holds no zero byte.
create function sweepfence.folder_next(folder text, name text) returns text
language sql immutable parallel safe
return case when strpos(substr(name, length(folder) + 1) collate "C", '/') = 0 then name || chr(1)
            else sweepfence.folder_end(sweepfence.folder_entry(folder, name)) end;

-- A folder and all above it, each as its parent and its last segment. The root is ('', '').
create function sweepfence.folder_chain(folder text) returns table (parent text, segment text, is_last boolean)
language sql immutable parallel safe rows 4
begin atomic
  select array_to_string(parts[1:depth - 1] || array[''], '/'), coalesce(parts[depth] || '/', ''),
         depth = cardinality(parts) - 1
  from (select parts, generate_series(0, cardinality(parts) - 1) as depth
        from (select string_to_array((folder || '.') collate "C", '/') as parts offset 0) split) levels;
end;

-- One that came in while the triggers were off was never counted, and may leave.
create function sweepfence.folder_too_long(folder text, objects bigint, most integer) returns boolean
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if objects <= 0 then return false; end if;
  raise program_limit_exceeded using
    message = format('the folder %L is too long for the folder index', left(folder, 40) || '...'),
    hint = format('A bucket and a folder may have %s bytes between them.', most);
end $$;

create function sweepfence.folder_guard() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  raise object_not_in_prerequisite_state using
    message = format('sweepfence.%s is part of a folder index, and cannot be changed by hand', tg_table_name),
    hint = 'A folder goes with its last object. See `sweepfence folders repair` and `uninstall`.';
end $$;

-- The transactions whose writes the calling statement cannot see.
create function sweepfence.folder_unseen() returns int8multirange
language plpgsql stable as $$
declare
  snapshot pg_catalog.pg_snapshot := pg_catalog.pg_current_snapshot();
  own bigint := pg_catalog.pg_current_xact_id_if_assigned()::text;
  -- The text form is xmin:xmax:xip,xip,…
  unseen pg_catalog.int8multirange := pg_catalog.format('{%s[%s,)}',
    pg_catalog.regexp_replace(pg_catalog.split_part(snapshot::text, ':', 3), '([0-9]+),?', E'[\\1,\\1],', 'g'),
    pg_catalog.pg_snapshot_xmax(snapshot));
begin
  if own is null then return unseen; end if;
  return unseen - pg_catalog.int8multirange(pg_catalog.int8range(own, own + 1));
end $$;

-- Where in a change log, ordered by (xid, round), the changes lie that the last fold left: those of transactions that
-- it could not see, and those that its own transaction made later. Reading just these spans steps over the dead rows
-- of earlier folds, however long vacuum takes to come, and over the rows of transactions still open.
-- A null `unseen` means the whole log, and a null round that `unseen` covers the fold's own transaction.
create function sweepfence.folder_spans(unseen int8multirange, folded_by bigint, folded_round bigint)
returns table (first_xid bigint, first_round bigint, end_xid bigint)
language sql stable rows 2
begin atomic
  select lower(span), 0::bigint, upper(span)
  from unnest(coalesce(unseen - sweepfence.folder_unseen(), '{[0,9223372036854775807)}')) span
  union all
  select folded_by, folded_round, folded_by + 1 where unseen is not null and folded_round is not null;
end;

-- The prefix of a table's index, such as 'folders_1'. It is found through a dependency, which follows the table
-- through renames, dumps and restores, and goes when the table does.
create function sweepfence.folder_index(t regclass) returns text
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select left(p.proname, -length('_table'))
    from pg_depend d join pg_proc p on p.oid = d.objid
    where d.refclassid = 'pg_class'::regclass and d.refobjid = t and d.refobjsubid = 0
      and d.classid = 'pg_proc'::regclass
      and p.pronamespace = 'sweepfence'::regnamespace and p.proname like E'folders\\_%\\_table');
end $$;

create function sweepfence.folder_index_for(t regclass, folder text) returns text
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  prefix text := sweepfence.folder_index(t);
begin
  if prefix is null then
    raise undefined_object using
      message = format('%s has no folder index', t), hint = 'Run `sweepfence folders install`.';
  end if;
  if folder is null or right(folder, 1) collate "C" not in ('', '/') then
    raise invalid_parameter_value using
      message = format('%L is not a folder', folder), hint = 'Give '''' for the root, or a path that ends in "/".';
  end if;
  return prefix;
end $$;

-- These two run with the caller's rights.
create function sweepfence.list_folder(t regclass, bucket text, folder text, after text, max integer)
returns table (name text, is_folder boolean)
language plpgsql stable rows 100 as $$
begin
  if max is null or max < 0 then
    raise invalid_parameter_value using message = 'max must be a number of entries, 0 or more';
  end if;
  return query execute
    pg_catalog.format('select * from sweepfence.%I($1, $2, $3, $4)', sweepfence.folder_index_for(t, folder) || '_page')
    using bucket, folder, after, max;
end $$;

create function sweepfence.folder_size(t regclass, bucket text, folder text, out objects bigint, out bytes numeric)
language plpgsql stable as $$
begin
  execute pg_catalog.format('select * from sweepfence.%I($1, $2)', sweepfence.folder_index_for(t, folder) || '_total')
    into objects, bytes using bucket, folder;
end $$;

-- Default privileges may have withheld this. None of them has more rights than its caller.
grant execute on function
  sweepfence.folder_of, sweepfence.folder_end, sweepfence.folder_entry, sweepfence.folder_next, sweepfence.folder_chain,
  sweepfence.folder_too_long, sweepfence.folder_guard, sweepfence.folder_unseen, sweepfence.folder_spans,
  sweepfence.folder_index, sweepfence.folder_index_for, sweepfence.list_folder, sweepfence.folder_size
to public;
