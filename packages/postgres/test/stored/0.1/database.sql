

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA sweepfence;

CREATE FUNCTION sweepfence.attach(binding text, key text, is_prefix boolean, until timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
declare
  last_key constant text := case when is_prefix then key || repeat(convert_from(E'\\xf48fbfbf', 'UTF8'), 512) else key end;
  hint constant text := format(
    'Upload the object again. An application that reuses keys calls sweepfence.retain(%L, key, ''1 hour'') before each upload.',
    binding);
  mark record;
  settles_at timestamptz;
begin
  -- An open transaction with an id holds back the marks that are made after this point.
  perform pg_current_xact_id();
  for mark in
    select m.key, m.place, m.batch from sweepfence.mark m
    where m.key between attach.key and last_key and sweepfence.reaches(attach.binding, m.place)
    for share
  loop
    -- A statement of its own, so that it sees a batch that was committed while we waited for the lock.
    select b.settles_at into settles_at from sweepfence.batch b where b.id = mark.batch;
    if settles_at > sweepfence.now() then
      raise 'sweepfence: the object % is being deleted', to_json(mark.key)
        using errcode = 'SF001', hint = 'Try again in a moment. ' || hint;
    end if;
    if until is null and settles_at + sweepfence.tombstone_lifetime() > sweepfence.now() and not exists (
      select from sweepfence.retained r
      where r.key in (mark.key, attach.key) and r.until is not null and sweepfence.reaches(r.binding, mark.place)
    ) then
      raise 'sweepfence: the object % was deleted', to_json(mark.key) using errcode = 'SF002', hint = hint;
    end if;
    insert into sweepfence.retained (key, binding)
    select mark.key, attach.binding
    where until is null
      and not exists (select from sweepfence.retained r where r.key = mark.key and r.binding = attach.binding);
  end loop;
  if until is not null then
    insert into sweepfence.retained (key, binding, until) values (key, binding, until);
  end if;
end $$;

CREATE FUNCTION sweepfence.feed_capture() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET extra_float_digits TO '1'
    SET "TimeZone" TO 'UTC'
    SET "DateStyle" TO 'ISO'
    SET "IntervalStyle" TO 'iso_8601'
    SET bytea_output TO 'hex'
    AS $$
declare
  replaced text;
  noted_in text;
  successor record;
begin
  if tg_argv[1] = 'notify' then perform pg_notify('sweepfence_feed', ''); end if;

  if tg_op = 'TRUNCATE' then
    if tg_argv[2] = 'table' then
      insert into sweepfence.feed_pending (changed_at, table_name, operation)
      values (sweepfence.now(), tg_argv[0], 'truncate');
    -- A partition keeps this trigger when it is detached.
    elsif exists (select from sweepfence.feed_table
                  where name = tg_argv[0] and source in (select relid from pg_partition_ancestors(tg_relid))) then
      insert into sweepfence.feed_pending (changed_at, table_name, operation, partition_name)
      values (sweepfence.now(), tg_argv[0], 'truncate_partition', tg_table_schema || '.' || tg_table_name);
    end if;
    return null;
  end if;

  -- Triggers do not always fire in the order of the changes:
  --   1. One statement writes rows A and B.
  --   2. A trigger for A, or a function that the statement calls, changes B again. That is captured at once.
  --   3. Only now is the statement's own change of B captured.
  -- So step 2 notes which row version it replaced, and step 3 files itself just before it.
  -- It looks only if this very statement made a note: a read here could fail serializable transactions for nothing.
  noted_in := current_setting('sweepfence.feed_noted_in', true);
  if tg_op <> 'INSERT' then
    if age(old.xmin) <= 0 then
      replaced := concat_ws(' ', pg_current_xact_id(), tg_relid, old.ctid, old.cmin);
      perform set_config('sweepfence.feed_noted_in', extract(epoch from statement_timestamp())::text, true);
    end if;
  end if;
  if tg_op <> 'DELETE' and noted_in <> '' then
    if new.xmax <> '0'::xid and noted_in = extract(epoch from statement_timestamp())::text then
      successor := sweepfence.feed_successor(concat_ws(' ', pg_current_xact_id(), tg_relid, new.ctid, new.cmin));
      if successor.id is not null then
        insert into sweepfence.feed_pending (id, rank, changed_at, table_name, operation, old_row, new_row, replaces)
        values (successor.id, successor.rank - 1, sweepfence.now(), tg_argv[0], lower(tg_op),
                row_to_json(old), row_to_json(new), replaced);
        return null;
      end if;
    end if;
  end if;

  insert into sweepfence.feed_pending (changed_at, table_name, operation, old_row, new_row, replaces)
  values (sweepfence.now(), tg_argv[0], lower(tg_op), row_to_json(old), row_to_json(new), replaced);
  return null;
end $$;

CREATE FUNCTION sweepfence.feed_may_read(reader name, source oid) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  select has_table_privilege(r.oid, c.oid, 'select') and has_schema_privilege(r.oid, c.relnamespace, 'usage')
     and (not c.relrowsecurity or r.rolsuper or r.rolbypassrls
          or (pg_has_role(r.oid, c.relowner, 'usage') and not c.relforcerowsecurity))
  from pg_class c, pg_roles r where c.oid = source and r.rolname = reader
$$;

CREATE FUNCTION sweepfence.feed_pin_tail() RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$ update sweepfence.feed_tail set position = position returning position $$;

CREATE FUNCTION sweepfence.feed_publish(most integer) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
declare
  head sweepfence.feed_head;
  new_stamp bigint := uuid_hash_extended(gen_random_uuid(), 0);
  seen integer;
  chosen tid[];
  moved integer;
begin
  -- Held until commit, so positions become visible in their own order.
  select * into strict head from sweepfence.feed_head for update;
  head.published_at := greatest(head.published_at, sweepfence.now());
  -- Bounded in bytes too, or wide rows could outlast a statement timeout on every try.
  select count(*), array_agg(ctid) filter (where coalesce(bytes_before, 0) < 32 * 1024 * 1024) into seen, chosen
  from (select ctid, sum(coalesce(octet_length(old_row), 0) + coalesce(octet_length(new_row), 0))
                     over (order by id, rank rows between unbounded preceding and 1 preceding) as bytes_before
        from sweepfence.feed_pending order by id, rank limit most) oldest;
  with taken as (delete from sweepfence.feed_pending where ctid = any (chosen) returning *)
  insert into sweepfence.feed_change
  select head.position + row_number() over (order by id, rank), new_stamp, changed_at, head.published_at,
         table_name, operation, partition_name, old_row, new_row
  from taken;
  get diagnostics moved = row_count;
  if moved > 0 then
    update sweepfence.feed_head set position = head.position + moved, published_at = head.published_at;
  end if;
  return seen = most or moved < seen;
end $$;

CREATE FUNCTION sweepfence.feed_record_trim() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  update sweepfence.feed_tail set position = greatest(position, trimmed.last)
  from (select max(position) as last from gone) trimmed where trimmed.last is not null;
  return null;
end $$;

CREATE FUNCTION sweepfence.feed_successor(version text, OUT id bigint, OUT rank integer) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
begin
  select p.id, p.rank into id, rank from sweepfence.feed_pending p where p.replaces = version;
end $$;

CREATE FUNCTION sweepfence.folder_chain(folder text) RETURNS TABLE(parent text, segment text, is_last boolean)
    LANGUAGE sql IMMUTABLE ROWS 4 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT array_to_string((levels.parts[1:(levels.depth - 1)] || ARRAY[''::text]), '/'::text) AS array_to_string,
     COALESCE((levels.parts[levels.depth] || '/'::text), ''::text) AS "coalesce",
     (levels.depth = (cardinality(levels.parts) - 1))
    FROM ( SELECT split.parts,
             generate_series(0, (cardinality(split.parts) - 1)) AS depth
            FROM ( SELECT string_to_array(((folder_chain.folder || '.'::text) COLLATE "C"), '/'::text) AS parts
                  OFFSET 0) split) levels;
END;

CREATE FUNCTION sweepfence.folder_end(folder text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ("left"(folder, '-1'::integer) || '0'::text);

CREATE FUNCTION sweepfence.folder_entry(folder text, name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN "left"(name, COALESCE((length(folder) + NULLIF(strpos((substr(name, (length(folder) + 1)) COLLATE "C"), '/'::text), 0)), length(name)));

CREATE FUNCTION sweepfence.folder_guard() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  raise object_not_in_prerequisite_state using
    message = format('sweepfence.%s is part of a folder index, and cannot be changed by hand', tg_table_name),
    hint = 'A folder goes with its last object. See `sweepfence folders repair` and `uninstall`.';
end $$;

CREATE FUNCTION sweepfence.folder_index(t regclass) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  return (
    select left(p.proname, -length('_table'))
    from pg_depend d join pg_proc p on p.oid = d.objid
    where d.refclassid = 'pg_class'::regclass and d.refobjid = t and d.refobjsubid = 0
      and d.classid = 'pg_proc'::regclass
      and p.pronamespace = 'sweepfence'::regnamespace and p.proname like E'folders\\_%\\_table');
end $$;

CREATE FUNCTION sweepfence.folder_index_for(t regclass, folder text) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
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

CREATE FUNCTION sweepfence.folder_next(folder text, name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (strpos((substr(name, (length(folder) + 1)) COLLATE "C"), '/'::text) = 0) THEN (name || chr(1)) ELSE sweepfence.folder_end(sweepfence.folder_entry(folder, name)) END;

CREATE FUNCTION sweepfence.folder_of(name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN "left"(name, (length(name) - length(split_part((name COLLATE "C"), '/'::text, '-1'::integer))));

CREATE FUNCTION sweepfence.folder_size(t regclass, bucket text, folder text, OUT objects bigint, OUT bytes numeric) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $_$
begin
  execute pg_catalog.format('select * from sweepfence.%I($1, $2)', sweepfence.folder_index_for(t, folder) || '_total')
    into objects, bytes using bucket, folder;
end $_$;

CREATE FUNCTION sweepfence.folder_unseen() RETURNS int8multirange
    LANGUAGE plpgsql STABLE
    AS $$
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

CREATE FUNCTION sweepfence.folder_spans(unseen int8multirange, folded_by bigint, folded_round bigint) RETURNS TABLE(first_xid bigint, first_round bigint, end_xid bigint)
    LANGUAGE sql STABLE ROWS 2
    BEGIN ATOMIC
 SELECT lower(span.span) AS lower,
     (0)::bigint AS int8,
     upper(span.span) AS upper
    FROM unnest(COALESCE((folder_spans.unseen - sweepfence.folder_unseen()), '{[0,9223372036854775807)}'::int8multirange)) span(span)
 UNION ALL
  SELECT folder_spans.folded_by AS folded_by,
     folder_spans.folded_round AS folded_round,
     (folder_spans.folded_by + 1)
   WHERE ((folder_spans.unseen IS NOT NULL) AND (folder_spans.folded_round IS NOT NULL));
END;

CREATE FUNCTION sweepfence.folder_too_long(folder text, objects bigint, most integer) RETURNS boolean
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  if objects <= 0 then return false; end if;
  raise program_limit_exceeded using
    message = format('the folder %L is too long for the folder index', left(folder, 40) || '...'),
    hint = format('A bucket and a folder may have %s bytes between them.', most);
end $$;

CREATE FUNCTION sweepfence.folders_1_at_commit() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
     declare
       -- Those of the statement that asked and of all after it, since a bulk load may come one row at a time.
       changes bigint := new.changes + pg_stat_get_xact_tuples_inserted('sweepfence.folders_1_changes'::regclass) - new.logged;
     begin
       -- One fold serves all the earlier requests of its transaction.
       if new.round = pg_stat_get_xact_tuples_deleted('sweepfence.folders_1_last_fold'::regclass) and not current_setting('transaction_read_only')::boolean then
         -- A bulk writer gives a running fold some time to end, rather than leave its work to a small writer.
         perform sweepfence.folders_1_fold(least(changes / 200, 1000)::integer, case when current_setting('transaction_isolation') = 'serializable' and changes < 100
    and exists (select from pg_snapshot_xip(pg_current_snapshot())) then 256 / changes end, false);
       end if;
       return null;
     end $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.files (
    id integer NOT NULL,
    key text
);

CREATE FUNCTION sweepfence.folders_1_bucket(VARIADIC public.files[]) RETURNS text
    LANGUAGE sql STABLE
    RETURN NULL::text;

CREATE FUNCTION sweepfence.folders_1_bucket(r public.files) RETURNS text
    LANGUAGE sql STABLE
    RETURN ''::text;

CREATE FUNCTION sweepfence.folders_1_fold(patience integer, lag bigint, whole_log boolean) RETURNS boolean
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET work_mem TO '32MB'
    AS $$
    declare
      last record;
      left_over int8multirange := '{}';
      emptied tid[];
    begin
      for attempt in 0..patience loop
        if attempt > 0 then perform pg_sleep(0.005); end if;
        begin
          delete from sweepfence.folders_1_last_fold where number = (
            select number from sweepfence.folders_1_last_fold where number = (select max(number) from sweepfence.folders_1_last_fold) for update skip locked)
          returning number, ready, xid, round, case when not whole_log then case when xmin = xid::text::xid8::xid and tableoid = home then unseen end end as unseen into last;
        exception when serialization_failure then
          return false;
        end;
        exit when found;
      end loop;
      if last.number is null then return false; end if;
      if lag is not null and last.unseen is not null then
        left_over := int8multirange(int8range(
          least(pg_snapshot_xmax(pg_current_snapshot()), pg_current_xact_id())::text::bigint - lag, null));
        last.unseen := last.unseen - left_over;
      end if;

      -- One statement, so that the snapshot recorded is the one that took the changes.
      with taken as (
        delete from sweepfence.folders_1_changes where ctid = any (array(select place from (select c.* from sweepfence.folder_spans(last.unseen, last.xid, last.round) span,
    lateral (select ctid as place, bucket, folder, objects, bytes from sweepfence.folders_1_changes
             where (xid, round) >= (span.first_xid, span.first_round) and xid < span.end_xid offset 0) c) pending))
        returning bucket, folder, objects, bytes),
      recorded as (
        insert into sweepfence.folders_1_last_fold values (last.number + 1, last.ready, pg_current_xact_id()::text::bigint,
          case when isempty(left_over) then pg_stat_get_xact_tuples_deleted('sweepfence.folders_1_last_fold'::regclass) end, sweepfence.folder_unseen() + left_over,
          'sweepfence.folders_1_last_fold'::regclass)),
      added as (
      insert into sweepfence.folders_1_folders as f (bucket, parent, segment, objects, files, bytes)
      select * from (select c.bucket collate "C" as bucket, parent collate "C" as parent, segment collate "C" as segment,
      sum(objects)::bigint as objects, sum(objects * is_last::integer)::bigint as files, sum(bytes) as bytes
    from (select bucket, folder, sum(objects)::bigint as objects, sum(bytes) as bytes from taken
    group by 1, 2 having sum(objects) <> 0 or sum(bytes) <> 0) c, sweepfence.folder_chain(c.folder) group by 1, 2, 3) r where (objects, files, bytes) <> (0, 0, 0) order by 1, 2, 3
      on conflict (bucket, parent, segment) do update
        set objects = f.objects + excluded.objects, files = f.files + excluded.files, bytes = f.bytes + excluded.bytes
      returning ctid as place, (objects, files, bytes) = (0, 0, 0) as is_empty)
      select array_agg(place) into emptied from added where is_empty;
      if emptied is not null then delete from sweepfence.folders_1_folders where ctid = any (emptied); end if;
      return true;
    end $$;

CREATE FUNCTION sweepfence.folders_1_name(VARIADIC public.files[]) RETURNS text
    LANGUAGE sql STABLE
    RETURN NULL::text;

CREATE FUNCTION sweepfence.folders_1_name(r public.files) RETURNS text
    LANGUAGE sql STABLE
    RETURN (r).key;

CREATE FUNCTION sweepfence.folders_1_table() RETURNS regclass
    LANGUAGE sql STABLE
    RETURN (('public.files'::regclass)::text)::regclass;

CREATE FUNCTION sweepfence.folders_1_names() RETURNS TABLE(bucket text, name text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT ''::text AS text,
     files.key
    FROM public.files
   WHERE (( SELECT sweepfence.folders_1_table() AS folders_1_table) IS NOT NULL);
END;

CREATE FUNCTION sweepfence.folders_1_objects() RETURNS TABLE(bucket text, name text, size bigint)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT ''::text AS text,
     files.key,
     (0)::bigint AS int8
    FROM public.files
   WHERE (( SELECT sweepfence.folders_1_table() AS folders_1_table) IS NOT NULL);
END;

CREATE FUNCTION sweepfence.folders_1_page(text, text, text, integer) RETURNS TABLE(name text, is_folder boolean)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_sort TO 'off'
    AS $_$ #variable_conflict use_column
    declare
      wanted_bucket text := $1;
      tree text collate "C" := '';
      path text collate "C" := $2;
      own_parent text collate "C" := sweepfence.folder_of(left(path, -1));
      own_segment text collate "C" := substr(path, length(own_parent) + 1);
      high text collate "C" := case when path <> '' then sweepfence.folder_end(path) end;
      after text collate "C" := $3;
       most bigint := $4;
       low text collate "C" := path;
       pending bigint := 0;
       file_count bigint;
       changed text[] collate "C";
       amounts bigint[];
       subfolders text[] collate "C";
       direct text[] collate "C";
    begin
      if $1 is not null then raise invalid_parameter_value using message = 'the bucket must be null, as this folder index has no bucket column'; end if;
      -- Checks the caller's rights and that the columns still exist, and locks the table before the index, as TRUNCATE does.
      perform from sweepfence.folders_1_names() limit 0;
      if starts_with(after, path) then low := sweepfence.folder_next(path, after);
      elsif after > path then return;
      end if;

      -- At SERIALIZABLE, to read the log is to conflict with every writer of the table.
      if tree is not null and current_setting('transaction_isolation') <> 'serializable' then
        select count(*), sum(objects) filter (where bucket = tree and folder = path),
               array_agg(sweepfence.folder_entry(path, folder)) filter (where is_below),
               array_agg(objects) filter (where is_below)
        into pending, file_count, changed, amounts
        from (select *, bucket = tree and folder > path and folder >= low and starts_with(folder, path) as is_below
              from sweepfence.folders_1_readable_changes limit 1500) c;
      end if;
      if pending in (0, 1500) then
        if high is null then high := (select name || chr(1) from sweepfence.folders_1_names() where true and name collate "C" >= ''
                order by name collate "C" desc limit 1); end if;
        return query
      with recursive walk(entry, rest, place) as (
        select null::text collate "C", low, 0
        union all
        select sweepfence.folder_entry(path, first.name), sweepfence.folder_next(path, first.name), place + 1
        from walk, lateral (select name collate "C" as name from sweepfence.folders_1_names()
                            where true and name collate "C" >= rest and name collate "C" < high
                            order by name collate "C" limit 1) first
        where place < most)
      select entry, entry <> path and right(entry, 1) = '/' from walk where place > 0;
        return;
      end if;

      -- Each change can remove one folder at most, so this many rows fill the page, or are all that there are.
      subfolders := array(
        select path || segment from sweepfence.folders_1_readable_folders
        where bucket = tree and parent = path and segment > '' and segment >= substr(low, length(path) + 1)
          and objects > 0
        order by segment limit most + coalesce(cardinality(changed), 0));
      if changed is not null then
        subfolders := array(
          select entry from (
            select unnest(subfolders) except select unnest(changed)
            union all
            select entry from unnest(changed, amounts) c(entry, amount) group by entry
            having sum(amount) + coalesce((
              select objects from sweepfence.folders_1_readable_folders
              where bucket = tree and parent = path and segment = substr(entry, length(path) + 1)), 0) > 0
          ) f(entry) order by entry limit most);
      end if;

      file_count := coalesce(file_count, 0) + coalesce((
        select files from sweepfence.folders_1_readable_folders
        where bucket = tree and parent = own_parent and segment = own_segment), 0);
      if file_count > 0 then
        -- A file lies in a gap between two subfolders. After a full page of them, the last gap is off the page.
        if cardinality(subfolders) = most then high := path; end if;
        if high is null then high := (select name || chr(1) from sweepfence.folders_1_names() where true and name collate "C" >= ''
                order by name collate "C" desc limit 1); end if;
        direct := array(
      select file.name
      from unnest(low || array(select sweepfence.folder_end(f) from unnest(subfolders) f), subfolders || high) gap(a, b),
        lateral (select distinct name collate "C" as name from sweepfence.folders_1_names()
                 where true and name collate "C" >= gap.a and name collate "C" < gap.b order by 1) file
      limit least(most, file_count));
      end if;
      return query select unnest(subfolders), true union all select unnest(direct), false order by 1 limit most;
    end $_$;

CREATE FUNCTION sweepfence.folders_1_record() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
    declare
      new_rows_bucket text collate "C"; new_rows_name text collate "C"; new_rows_size bigint; old_rows_bucket text collate "C"; old_rows_name text collate "C"; old_rows_size bigint;
      several boolean;
      appended bigint;
    begin
      if tg_op = 'INSERT' then select sweepfence.folders_1_bucket(new_rows.*), sweepfence.folders_1_name(new_rows.*), coalesce(sweepfence.folders_1_size(new_rows.*), 0), exists (select from new_rows offset 1) into new_rows_bucket, new_rows_name, new_rows_size, several
    from new_rows;
    if not several and octet_length(new_rows_bucket || new_rows_name) <= 2600 then
      
      insert into sweepfence.folders_1_changes (bucket, folder, objects, bytes) values (new_rows_bucket, sweepfence.folder_of(new_rows_name), 1, new_rows_size::numeric);
    elsif found then insert into sweepfence.folders_1_changes (bucket, folder, objects, bytes) select bucket, folder, sum(objects) as objects, sum(bytes) as bytes
    from (select bucket::text collate "C" as bucket, sweepfence.folder_of(name) collate "C" as folder, objects,
                 coalesce(size, 0)::numeric * objects as bytes
          from (select bucket, name, 1, size from (select sweepfence.folders_1_bucket(new_rows.*), sweepfence.folders_1_name(new_rows.*), coalesce(sweepfence.folders_1_size(new_rows.*), 0) from new_rows) t(bucket, name, size)) r(bucket, name, objects, size)) changes
    group by bucket, folder
    having case octet_length(bucket || folder) <= 2600
      when true then sum(objects) <> 0 or sum(bytes) <> 0
      when false then sweepfence.folder_too_long(folder, sum(objects), 2600) end;
    else return null;
    end if;
      elsif tg_op = 'DELETE' then select sweepfence.folders_1_bucket(old_rows.*), sweepfence.folders_1_name(old_rows.*), coalesce(sweepfence.folders_1_size(old_rows.*), 0), exists (select from old_rows offset 1) into old_rows_bucket, old_rows_name, old_rows_size, several
    from old_rows;
    if not several and octet_length(old_rows_bucket || old_rows_name) <= 2600 then
      
      insert into sweepfence.folders_1_changes (bucket, folder, objects, bytes) values (old_rows_bucket, sweepfence.folder_of(old_rows_name), -1, -old_rows_size::numeric);
    elsif found then insert into sweepfence.folders_1_changes (bucket, folder, objects, bytes) select bucket, folder, sum(objects) as objects, sum(bytes) as bytes
    from (select bucket::text collate "C" as bucket, sweepfence.folder_of(name) collate "C" as folder, objects,
                 coalesce(size, 0)::numeric * objects as bytes
          from (select bucket, name, -1, size from (select sweepfence.folders_1_bucket(old_rows.*), sweepfence.folders_1_name(old_rows.*), coalesce(sweepfence.folders_1_size(old_rows.*), 0) from old_rows) t(bucket, name, size)) r(bucket, name, objects, size)) changes
    group by bucket, folder
    having case octet_length(bucket || folder) <= 2600
      when true then sum(objects) <> 0 or sum(bytes) <> 0
      when false then sweepfence.folder_too_long(folder, sum(objects), 2600) end;
    else return null;
    end if;
      elsif tg_op = 'UPDATE' then select sweepfence.folders_1_bucket(new_rows.*), sweepfence.folders_1_name(new_rows.*), coalesce(sweepfence.folders_1_size(new_rows.*), 0), sweepfence.folders_1_bucket(old_rows.*), sweepfence.folders_1_name(old_rows.*), coalesce(sweepfence.folders_1_size(old_rows.*), 0), exists (select from new_rows offset 1) into new_rows_bucket, new_rows_name, new_rows_size, old_rows_bucket, old_rows_name, old_rows_size, several
    from new_rows, old_rows;
    if not several and octet_length(new_rows_bucket || new_rows_name || old_rows_bucket || old_rows_name) <= 2600 then
      if (new_rows_bucket, new_rows_name, new_rows_size) = (old_rows_bucket, old_rows_name, old_rows_size) then return null; end if;
      insert into sweepfence.folders_1_changes (bucket, folder, objects, bytes) values (new_rows_bucket, sweepfence.folder_of(new_rows_name), 1, new_rows_size::numeric), (old_rows_bucket, sweepfence.folder_of(old_rows_name), -1, -old_rows_size::numeric);
    elsif found then insert into sweepfence.folders_1_changes (bucket, folder, objects, bytes) select bucket, folder, sum(objects) as objects, sum(bytes) as bytes
    from (select bucket::text collate "C" as bucket, sweepfence.folder_of(name) collate "C" as folder, objects,
                 coalesce(size, 0)::numeric * objects as bytes
          from (select bucket, name, 1, size from (select sweepfence.folders_1_bucket(new_rows.*), sweepfence.folders_1_name(new_rows.*), coalesce(sweepfence.folders_1_size(new_rows.*), 0) from new_rows) t(bucket, name, size) union all select bucket, name, -1, size from (select sweepfence.folders_1_bucket(old_rows.*), sweepfence.folders_1_name(old_rows.*), coalesce(sweepfence.folders_1_size(old_rows.*), 0) from old_rows) t(bucket, name, size)) r(bucket, name, objects, size)) changes
    group by bucket, folder
    having case octet_length(bucket || folder) <= 2600
      when true then sum(objects) <> 0 or sum(bytes) <> 0
      when false then sweepfence.folder_too_long(folder, sum(objects), 2600) end;
    else return null;
    end if;
      else
        -- DELETE would miss the rows that are newer than this transaction's snapshot.
        truncate sweepfence.folders_1_folders, sweepfence.folders_1_changes;
        if pg_relation_size(tg_relid) = 0 then return null; end if;
        -- A trigger that fired before this one has written rows, and their changes have just gone with the rest.
        insert into sweepfence.folders_1_changes (bucket, folder, objects, bytes) select bucket, folder, sum(objects) as objects, sum(bytes) as bytes
    from (select bucket::text collate "C" as bucket, sweepfence.folder_of(name) collate "C" as folder, objects,
                 coalesce(size, 0)::numeric * objects as bytes
          from (select bucket, name, 1, size from sweepfence.folders_1_objects()) r(bucket, name, objects, size)) changes
    group by bucket, folder
    having case octet_length(bucket || folder) <= 2600
      when true then sum(objects) <> 0 or sum(bytes) <> 0
      when false then sweepfence.folder_too_long(folder, sum(objects), 2600) end;
      end if;
      get diagnostics appended = row_count;
      -- Not random(), which the application may have seeded.
      if hashfloat8(date_part('epoch', clock_timestamp())) & 127 < appended then
        perform sweepfence.folders_1_request(appended);
      end if;
      return null;
    end $$;

CREATE FUNCTION sweepfence.folders_1_request(appended bigint) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
     declare
       place tid;
     begin
       set constraints sweepfence.folders_1_at_commit deferred;
       insert into sweepfence.folders_1_requests (changes) values (appended) returning ctid into place;
       delete from sweepfence.folders_1_requests where ctid = place;
     end $$;

CREATE FUNCTION sweepfence.folders_1_size(VARIADIC public.files[]) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN NULL::bigint;

CREATE FUNCTION sweepfence.folders_1_size(r public.files) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN (0)::bigint;

CREATE FUNCTION sweepfence.folders_1_total(text, text, OUT objects bigint, OUT bytes numeric) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_sort TO 'off'
    AS $_$ #variable_conflict use_column
    declare
      wanted_bucket text := $1;
      tree text collate "C" := '';
      path text collate "C" := $2;
      own_parent text collate "C" := sweepfence.folder_of(left(path, -1));
      own_segment text collate "C" := substr(path, length(own_parent) + 1);
      high text collate "C" := case when path <> '' then sweepfence.folder_end(path) end;
      pending bigint;
    begin
      if $1 is not null then raise invalid_parameter_value using message = 'the bucket must be null, as this folder index has no bucket column'; end if;
      -- Checks the caller's rights and that the columns still exist, and locks the table before the index, as TRUNCATE does.
      perform from sweepfence.folders_1_names() limit 0;
      select count(*) filter (where is_change), coalesce(sum(objects) filter (where counts), 0),
             null
      into pending, objects, bytes
      from (select true, bucket = tree and starts_with(folder, path), objects, bytes from sweepfence.folders_1_readable_changes
            union all
            select false, true, objects, bytes from sweepfence.folders_1_readable_folders
            where bucket = tree and parent = own_parent and segment = own_segment) c(is_change, counts, objects, bytes);
      if pending > 0 and tree is not null then return; end if;
      if high is null then high := (select name || chr(1) from sweepfence.folders_1_names() where true and name collate "C" >= ''
                order by name collate "C" desc limit 1); end if;
      select count(*), null into objects, bytes from sweepfence.folders_1_names()
          where true and name collate "C" >= path and name collate "C" < high;
    end $_$;

CREATE FUNCTION sweepfence.guard_dd0295a9c6fec6f0f8b916a1() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$#variable_conflict use_column
    begin if new."key"::text collate "C" is not distinct from old."key"::text collate "C" then return null; end if; perform from sweepfence.mark m where m.key = E'' || new."key"::text collate "C";
                 if not found then return null; end if; if tg_op = 'INSERT' then perform sweepfence.attach(E'uploads', key, false, null) from (select value as key from (select value::text collate "C" as value from (select new."key" as value) scalars) strings where value <> '') named
     where exists (select from sweepfence.mark m where m.key = named.key offset 0);
                 else perform sweepfence.attach(E'uploads', key, false, null) from ((select value as key from (select value::text collate "C" as value from (select new."key" as value) scalars) strings where value <> '') except (select value as key from (select value::text collate "C" as value from (select old."key" as value) scalars) strings where value <> '')) named
     where exists (select from sweepfence.mark m where m.key = named.key offset 0); end if; return null;
    exception when undefined_column or undefined_function or undefined_table or datatype_mismatch or data_exception then
      raise warning using message = E'sweepfence: the guard on files.key is not working. Run `sweepfence guard install`.', detail = sqlerrm; return null;
    end$$;

COMMENT ON FUNCTION sweepfence.guard_dd0295a9c6fec6f0f8b916a1() IS 'uploads';

CREATE FUNCTION sweepfence.list_folder(t regclass, bucket text, folder text, after text, max integer) RETURNS TABLE(name text, is_folder boolean)
    LANGUAGE plpgsql STABLE ROWS 100
    AS $_$
begin
  if max is null or max < 0 then
    raise invalid_parameter_value using message = 'max must be a number of entries, 0 or more';
  end if;
  return query execute
    pg_catalog.format('select * from sweepfence.%I($1, $2, $3, $4)', sweepfence.folder_index_for(t, folder) || '_page')
    using bucket, folder, after, max;
end $_$;

CREATE FUNCTION sweepfence.now() RETURNS timestamp with time zone
    LANGUAGE sql PARALLEL SAFE
    AS $$ select pg_catalog.date_trunc('milliseconds', pg_catalog.clock_timestamp()) $$;

CREATE FUNCTION sweepfence.percent_decode(encoded text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
declare
  pieces text[] := string_to_array(encoded, '%');
  decoded bytea := convert_to(pieces[1], 'UTF8');
  piece text;
begin
  foreach piece in array pieces[2:] loop
    decoded := decoded || case
      when piece ~ '^[0-9A-Fa-f]{2}' then decode(left(piece, 2), 'hex') || convert_to(substr(piece, 3), 'UTF8')
      else convert_to('%' || piece, 'UTF8')
    end;
  end loop;
  return convert_from(decoded, 'UTF8');
exception when character_not_in_repertoire or untranslatable_character then
  return encoded;
end $$;

CREATE TABLE sweepfence.binding (
    id text NOT NULL,
    place integer NOT NULL
);

CREATE FUNCTION sweepfence.reaches(binding text, place integer) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN COALESCE((SELECT bool_or((b.place = reaches.place)) AS bool_or FROM sweepfence.binding b WHERE (b.id = reaches.binding)), true);

CREATE FUNCTION sweepfence.retain(binding text, key text, "for" interval DEFAULT NULL::interval) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  if binding is null or "for" <= interval '0' then
    raise 'sweepfence.retain needs a binding id, and an interval above zero if any' using errcode = '22023';
  end if;
  -- The collector never touches a longer key.
  if octet_length(key) between 1 and 2048 then
    perform sweepfence.attach(binding, key, false, sweepfence.now() + "for");
  end if;
end $$;

CREATE FUNCTION sweepfence.rows_changed_by(statement text) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
declare
  changed bigint;
begin
  execute statement;
  get diagnostics changed = row_count;
  return changed;
end $$;

CREATE FUNCTION sweepfence.tombstone_lifetime() RETURNS interval
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '24:00:00'::interval;

CREATE FUNCTION sweepfence.urls_in(document text, bases text[], others boolean) RETURNS SETOF text
    LANGUAGE plpgsql IMMUTABLE STRICT ROWS 4 PARALLEL SAFE
    AS $_$
declare
  closing constant text := E'.,;:!?\')]}*_~|`\\';
  seen boolean := false;
  base text;
  rests text[];
  rest text;
  word text;
begin
  document := replace(document, E'\\/', '/');
  if strpos(document, '&') > 0 then
    document := regexp_replace(regexp_replace(document, '&(#0*39|#x27|apos);', '''', 'gi'), '&#(x2f|47);', '/', 'gi');
    document := replace(replace(document, '&quot;', '"'), '&amp;', '&');
  end if;
  foreach base in array bases loop
    continue when strpos(document, base) = 0;
    seen := true;
    rests := (string_to_array(document, base))[2:];
    -- A base that is only a path can come again within one URL: /media/a/media/b.png.
    if cardinality(rests) > 1 and base ~ '^/(?!/)' then
      rests := rests || array(
        select tail from regexp_split_to_table(document, E'[ \\t\\n\\r"<>]+|[,;(=|](?=/)') url,
                         substr(url, strpos(url, base) + length(base)) tail
        where strpos(tail, base) > 0);
    end if;
    foreach rest in array rests loop
      word := left(split_part(rest, '"', 1), 4096);
      if word ~ '^[A-Za-z0-9_/%.-]*[A-Za-z0-9]$' then
        return next base || word;
        continue;
      end if;
      -- With its escapes, which the rules for near misses can read.
      return next base || rtrim(substring(word from E'^[^<> \\t\\n\\r]*'), closing);
      rest := substring(word from E'^[^<>\\n\\r\\\\]*');
      word := substring(rest from E'^[^ \\t]*');
      return next base || word;
      return next base || rtrim(word, closing);
      return next base || rtrim(substring(word from E'^[^][\'(){},;|*&`]*'), closing);
      -- Chinese and Japanese put no space after a URL, and “quotes” are not ASCII either.
      return next base || substring(word from E'^[A-Za-z0-9_/%.-]*[A-Za-z0-9](?=[^\\x01-\\x7f])');
      -- A name with spaces or brackets in it ends at its extension.
      return next base || substring(rest from '^(.*?[.][A-Za-z0-9]+)(?![A-Za-z0-9/_-]|[.][A-Za-z0-9])');
    end loop;
  end loop;
  -- Image proxies and viewers take a URL, encoded, in their own query.
  if strpos(document, '%2F') > 0 or strpos(document, '%2f') > 0 then
    return query
      select url
      from regexp_matches(document, E'=([^=& \\t\\n\\r"<>]*%2[Ff][^& \\t\\n\\r"<>]*)', 'g') hit,
           regexp_replace(regexp_replace(rtrim(hit[1], closing), '%2F', '/', 'gi'), '%3A', ':', 'gi') decoded,
           replace(regexp_replace(decoded, '%(3F|23).*', '', 'i'), '%25', '%') url
      where others or url ^@ any (bases);
  end if;
  if others or seen then
    return query
      select coalesce(hit[1], hit[2], hit[3])
      from regexp_matches(document, E'(?:src|href|poster)="([^"]+)"|(?:src|href|poster)=\'([^\']+)\'|(?:]|url)[(][<"\']?((?:[^()<>"\'\\n]|\\\\[()])+)', 'g') hit;
  end if;
  if others then
    return query
      select url from regexp_matches(document, E'srcset=["\']([^"\']+)', 'g') hit, regexp_split_to_table(hit[1], E'[ \\t\\n,]+') url
      where url !~ '^[0-9.]+[wx]$'
      union all
      select rtrim(hit[1], closing) from regexp_matches(document, E'((?:[A-Za-z0-9]+:)?//[^][ \\t\\n\\r"\'<>(),]+)', 'g') hit;
  end if;
end $_$;

CREATE SEQUENCE public.files_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.files_id_seq OWNED BY public.files.id;

CREATE TABLE sweepfence.batch (
    id bigint NOT NULL,
    place integer NOT NULL,
    pass text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    settles_at timestamp with time zone NOT NULL,
    keys text[] NOT NULL COLLATE pg_catalog."C",
    versions text[] NOT NULL,
    sizes bigint[] NOT NULL,
    trash_keys text[],
    spared text[] COLLATE pg_catalog."C",
    unsure text[] COLLATE pg_catalog."C"
);

ALTER TABLE sweepfence.batch ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sweepfence.batch_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE sweepfence.feed_change (
    "position" bigint NOT NULL,
    stamp bigint NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    published_at timestamp with time zone NOT NULL,
    table_name text NOT NULL,
    operation text NOT NULL,
    partition_name text,
    old_row text,
    new_row text
);

CREATE TABLE sweepfence.feed_consumer (
    name text NOT NULL,
    "position" bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    holder uuid,
    held_until timestamp with time zone
);

CREATE TABLE sweepfence.feed_head (
    single boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    published_at timestamp with time zone NOT NULL,
    CONSTRAINT feed_head_single_check CHECK (single)
);

CREATE TABLE sweepfence.feed_pending (
    id bigint NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    rank integer DEFAULT 0 NOT NULL,
    table_name text NOT NULL,
    operation text NOT NULL,
    partition_name text,
    old_row text,
    new_row text,
    replaces text
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='10000', vacuum_truncate=off);

CREATE TABLE sweepfence.feed_tail (
    single boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT feed_tail_single_check CHECK (single)
);

CREATE VIEW sweepfence.feed_extent AS
 SELECT head."position" AS head,
    tail."position" AS tail,
    (( SELECT true
           FROM sweepfence.feed_pending
          ORDER BY feed_pending.id, feed_pending.rank
         LIMIT 1) IS NOT NULL) AS pending
   FROM sweepfence.feed_head head,
    sweepfence.feed_tail tail;

ALTER TABLE sweepfence.feed_pending ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME sweepfence.feed_pending_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW sweepfence.feed_table AS
 SELECT convert_from(SUBSTRING(pg_trigger.tgargs FROM 1 FOR (POSITION(('\x00'::bytea) IN (pg_trigger.tgargs)) - 1)), 'UTF8'::name) AS name,
    pg_trigger.tgrelid AS source,
    (POSITION(('\x006e6f7469667900'::bytea) IN (pg_trigger.tgargs)) > 0) AS notify
   FROM pg_trigger
  WHERE ((pg_trigger.tgname = '!sweepfence_feed'::name) AND (pg_trigger.tgparentid = (0)::oid) AND (pg_trigger.tgfoid = ('sweepfence.feed_capture'::regproc)::oid));

CREATE VIEW sweepfence.feed_visible AS
 SELECT change."position",
    change.stamp,
    change.changed_at,
    change.table_name,
    change.operation,
    change.partition_name,
    change.readable,
        CASE
            WHEN change.readable THEN change.old_row
            ELSE NULL::text
        END AS old_row,
        CASE
            WHEN change.readable THEN change.new_row
            ELSE NULL::text
        END AS new_row
   FROM ( SELECT feed_change."position",
            feed_change.stamp,
            feed_change.changed_at,
            feed_change.published_at,
            feed_change.table_name,
            feed_change.operation,
            feed_change.partition_name,
            feed_change.old_row,
            feed_change.new_row,
            (( SELECT pg_has_role(pg_class.relowner, 'usage'::text) AS pg_has_role
                   FROM pg_class
                  WHERE (pg_class.oid = ('sweepfence.feed_change'::regclass)::oid)) OR (feed_change.table_name IN ( SELECT feed_table.name
                   FROM sweepfence.feed_table
                  GROUP BY feed_table.name
                 HAVING bool_and(sweepfence.feed_may_read(CURRENT_USER, feed_table.source))))) AS readable
           FROM sweepfence.feed_change) change;

CREATE TABLE sweepfence.folders_1_last_fold (
    number bigint NOT NULL,
    ready boolean NOT NULL,
    xid bigint,
    round bigint,
    unseen int8multirange,
    home oid
);

CREATE TABLE sweepfence.folders_1_changes (
    xid bigint DEFAULT ((pg_current_xact_id())::text)::bigint NOT NULL,
    round bigint DEFAULT pg_stat_get_xact_tuples_deleted(('sweepfence.folders_1_last_fold'::regclass)::oid) NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    objects bigint NOT NULL,
    bytes numeric NOT NULL,
    bucket text NOT NULL COLLATE pg_catalog."C",
    folder text NOT NULL COLLATE pg_catalog."C"
)
WITH (vacuum_truncate=off);
ALTER TABLE ONLY sweepfence.folders_1_changes ALTER COLUMN bucket SET STATISTICS 0;
ALTER TABLE ONLY sweepfence.folders_1_changes ALTER COLUMN folder SET STATISTICS 0;

CREATE TABLE sweepfence.folders_1_folders (
    objects bigint NOT NULL,
    files bigint NOT NULL,
    bytes numeric NOT NULL,
    bucket text NOT NULL COLLATE pg_catalog."C",
    parent text NOT NULL COLLATE pg_catalog."C",
    segment text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='85');
ALTER TABLE ONLY sweepfence.folders_1_folders ALTER COLUMN bucket SET STATISTICS 0;
ALTER TABLE ONLY sweepfence.folders_1_folders ALTER COLUMN parent SET STATISTICS 0;
ALTER TABLE ONLY sweepfence.folders_1_folders ALTER COLUMN segment SET STATISTICS 0;

CREATE VIEW sweepfence.folders_1_readable_changes WITH (security_barrier='true') AS
 SELECT pending.bucket,
    pending.folder,
    pending.objects,
    pending.bytes
   FROM (( SELECT folders_1_last_fold.ready,
            folders_1_last_fold.xid,
            folders_1_last_fold.round,
                CASE
                    WHEN ((folders_1_last_fold.xmin = (((folders_1_last_fold.xid)::text)::xid8)::xid) AND (folders_1_last_fold.tableoid = folders_1_last_fold.home)) THEN folders_1_last_fold.unseen
                    ELSE NULL::int8multirange
                END AS unseen
           FROM sweepfence.folders_1_last_fold
          ORDER BY folders_1_last_fold.number DESC
         LIMIT 1) last
     LEFT JOIN LATERAL ( SELECT c.place,
            c.bucket,
            c.folder,
            c.objects,
            c.bytes
           FROM sweepfence.folder_spans(last.unseen, last.xid, last.round) span(first_xid, first_round, end_xid),
            LATERAL ( SELECT folders_1_changes.ctid AS place,
                    folders_1_changes.bucket,
                    folders_1_changes.folder,
                    folders_1_changes.objects,
                    folders_1_changes.bytes
                   FROM sweepfence.folders_1_changes
                  WHERE ((ROW(folders_1_changes.xid, folders_1_changes.round) >= ROW(span.first_xid, span.first_round)) AND (folders_1_changes.xid < span.end_xid))
                 OFFSET 0) c
         OFFSET 0) pending ON (true))
  WHERE (last.ready AND has_table_privilege((sweepfence.folders_1_table())::oid, 'select'::text) AND (NOT row_security_active((sweepfence.folders_1_table())::oid)));

CREATE VIEW sweepfence.folders_1_readable_folders WITH (security_barrier='true') AS
 SELECT folders_1_folders.objects,
    folders_1_folders.files,
    folders_1_folders.bytes,
    folders_1_folders.bucket,
    folders_1_folders.parent,
    folders_1_folders.segment
   FROM sweepfence.folders_1_folders
  WHERE (has_table_privilege((sweepfence.folders_1_table())::oid, 'select'::text) AND (NOT row_security_active((sweepfence.folders_1_table())::oid)))
  ORDER BY folders_1_folders.bucket, folders_1_folders.parent, folders_1_folders.segment;

CREATE TABLE sweepfence.folders_1_requests (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    round bigint DEFAULT pg_stat_get_xact_tuples_deleted(('sweepfence.folders_1_last_fold'::regclass)::oid) NOT NULL,
    changes bigint NOT NULL,
    logged bigint DEFAULT pg_stat_get_xact_tuples_inserted(('sweepfence.folders_1_changes'::regclass)::oid) NOT NULL
)
WITH (vacuum_truncate=off);

CREATE TABLE sweepfence.mark (
    key text NOT NULL COLLATE pg_catalog."C",
    place integer NOT NULL,
    version text NOT NULL,
    written_at bigint,
    marked_at timestamp with time zone NOT NULL,
    batch bigint
)
WITH (fillfactor='50');

CREATE TABLE sweepfence.migration (
    version integer NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE sweepfence.pass (
    id text NOT NULL,
    place integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    sealed_at timestamp with time zone,
    horizon bigint,
    report json
);

CREATE TABLE sweepfence.place (
    id integer NOT NULL,
    hash text NOT NULL,
    name text NOT NULL,
    epoch bigint NOT NULL,
    token text NOT NULL,
    previous_token text,
    confirmed boolean NOT NULL,
    tried text[] NOT NULL,
    cluster text NOT NULL,
    database text NOT NULL,
    run text NOT NULL,
    breaks bigint[] NOT NULL,
    first_break_at timestamp with time zone,
    last_break_at timestamp with time zone,
    traits json NOT NULL,
    memory json
);

ALTER TABLE sweepfence.place ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sweepfence.place_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE sweepfence.retained (
    id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    binding text NOT NULL,
    until timestamp with time zone
);

ALTER TABLE sweepfence.retained ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sweepfence.retained_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE sweepfence.retention (
    changelog text NOT NULL,
    horizon numeric,
    horizon_at timestamp with time zone,
    cluster text,
    runner uuid,
    runner_pid integer,
    runner_seen_at timestamp with time zone,
    resume text,
    succeeded_at timestamp with time zone
);

CREATE UNLOGGED TABLE sweepfence.scan (
    id text NOT NULL,
    place integer,
    pass text NOT NULL,
    fingerprint text NOT NULL,
    staged boolean NOT NULL,
    started_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE UNLOGGED TABLE sweepfence.scan_part (
    scan text NOT NULL,
    kind text NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL
);
ALTER TABLE ONLY sweepfence.scan_part ALTER COLUMN body SET STORAGE EXTERNAL;

CREATE UNLOGGED TABLE sweepfence.scan_references (
    scan text NOT NULL,
    is_prefix boolean NOT NULL,
    first_key text NOT NULL COLLATE pg_catalog."C",
    last_key text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY sweepfence.scan_references ALTER COLUMN body SET STORAGE EXTERNAL;

CREATE TABLE sweepfence.schedule (
    job text NOT NULL,
    database text NOT NULL,
    run text NOT NULL,
    runner uuid,
    started_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    retry_at timestamp with time zone,
    setbacks integer NOT NULL,
    record json NOT NULL
);

CREATE UNLOGGED TABLE sweepfence.share (
    id uuid NOT NULL,
    pass text NOT NULL,
    "position" bigint NOT NULL,
    task text NOT NULL,
    holder text
);

ALTER TABLE sweepfence.share ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sweepfence.share_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE UNLOGGED TABLE sweepfence.shared_pass (
    pass text NOT NULL,
    scan text NOT NULL,
    binding text NOT NULL,
    terms text NOT NULL,
    listed bigint DEFAULT 0 NOT NULL,
    orphaned bigint DEFAULT 0 NOT NULL,
    deleted bigint DEFAULT 0 NOT NULL,
    newest bigint,
    shielded text[] DEFAULT '{}'::text[] NOT NULL,
    booked_until timestamp with time zone,
    refusal text,
    halt text
);

ALTER TABLE ONLY public.files ALTER COLUMN id SET DEFAULT nextval('public.files_id_seq'::regclass);

INSERT INTO public.files VALUES (1, 'up/prod/a/live');

INSERT INTO sweepfence.batch OVERRIDING SYSTEM VALUE VALUES (1, 1, '77965d1df1ced390e40b8e4d5a92721d', '2027-01-04 12:14:29.17+00', '2027-01-04 12:14:29.171+00', '{up/prod/trashed}', '{AAAAAIlNR0EAAAAAAAAuQAAAAKKUGm1Cy62N9QkuekI}', '{15}', '{up/prod/_collector-trash/55/55a0f0c4df5b94c1aff9f4c22f268a64-1799064869163-8ebf4167ae9fad787e4bec170866a6e3-trashed}', '{}', '{}');

INSERT INTO sweepfence.binding VALUES ('uploads', 1);

INSERT INTO sweepfence.feed_consumer VALUES ('search', 0, '2027-01-04 12:14:29.078+00', NULL, NULL);

INSERT INTO sweepfence.feed_head VALUES (true, 0, '-infinity');

INSERT INTO sweepfence.feed_pending VALUES (1, '2027-01-04 12:14:29.08+00', 0, 'files', 'insert', NULL, NULL, '{"id":1,"key":"up/prod/a/live"}', NULL);

INSERT INTO sweepfence.feed_tail VALUES (true, 0);

INSERT INTO sweepfence.folders_1_changes VALUES (742, 2, '1dd89e99-f647-42ec-84ca-24ffdf66a514', 1, 0, '', 'up/prod/a/');

INSERT INTO sweepfence.folders_1_last_fold VALUES (2, true, 734, 2, '{[735,)}', 16634);

INSERT INTO sweepfence.mark VALUES ('up/prod/trashed', 1, 'AAAAAIlNR0EAAAAAAAAuQAAAAKKUGm1Cy62N9QkuekI', 1000000000000, '2027-01-04 12:14:29.13+00', 1);
INSERT INTO sweepfence.mark VALUES ('up/prod/marked', 1, 'AAAAAA1AR0EAAAAAAAAsQAAAAKKUGm1CDX2Q9QkuekI', 1000000000000, '2027-01-04 12:14:29.172+00', NULL);

INSERT INTO sweepfence.migration VALUES (1, '0001_clock', '2027-01-04 12:14:29.012434+00');
INSERT INTO sweepfence.migration VALUES (2, '0002_collector', '2027-01-04 12:14:29.012434+00');
INSERT INTO sweepfence.migration VALUES (3, '0003_retain', '2027-01-04 12:14:29.012434+00');
INSERT INTO sweepfence.migration VALUES (4, '0004_retention', '2027-01-04 12:14:29.012434+00');
INSERT INTO sweepfence.migration VALUES (5, '0005_feed', '2027-01-04 12:14:29.012434+00');
INSERT INTO sweepfence.migration VALUES (6, '0006_folders', '2027-01-04 12:14:29.012434+00');
INSERT INTO sweepfence.migration VALUES (7, '0007_distributed', '2027-01-04 12:14:29.012434+00');
INSERT INTO sweepfence.migration VALUES (9, '0009_schedule', '2027-01-04 12:14:29.012434+00');

INSERT INTO sweepfence.pass VALUES ('9cb05f68a75b3801a1f73d37f77284f8', 1, '2027-01-04 12:14:29.111+00', '2027-01-04 12:14:29.133+00', '2027-01-04 12:14:29.133+00', NULL, '{"id":"uploads","store":"file://stored/up/prod/","status":"complete","listed":3,"listedBytes":45,"referenced":1,"orphaned":2,"orphanedBytes":31,"marked":1,"due":0,"dueBytes":0,"deleted":0,"deletedBytes":0,"failed":0,"missing":0,"kept":{"protected":0,"too_young":0,"in_grace":1,"near_miss":0,"newer_than_references":0,"retained":1,"settling":0,"changed":0,"held":0,"over_limit":0},"pass":"9cb05f68a75b3801a1f73d37f77284f8","nextDueAt":"2027-01-04T12:14:29.114Z"}');
INSERT INTO sweepfence.pass VALUES ('77965d1df1ced390e40b8e4d5a92721d', 1, '2027-01-04 12:14:29.143+00', '2027-01-04 12:14:29.174+00', '2027-01-04 12:14:29.174+00', 768, '{"id":"uploads","store":"file://stored/up/prod/","status":"complete","listed":4,"listedBytes":59,"referenced":1,"orphaned":3,"orphanedBytes":45,"marked":1,"due":1,"dueBytes":15,"deleted":1,"deletedBytes":15,"failed":0,"missing":0,"kept":{"protected":0,"too_young":0,"in_grace":1,"near_miss":0,"newer_than_references":0,"retained":1,"settling":0,"changed":0,"held":0,"over_limit":0},"pass":"77965d1df1ced390e40b8e4d5a92721d","nextDueAt":"2027-01-04T12:14:29.146Z"}');

INSERT INTO sweepfence.place OVERRIDING SYSTEM VALUE VALUES (1, '23cb4c024792d37ca806331a2302253f2943dc86ce9ce09252fa25d288d30282', 'file://stored/up/prod/', 2, '04d1c80b2897b19e1dc53fbe8547f24c', '448ced46182133c775cb24d064e1e0de', true, '{}', '7726924774215402775', '16385', '1799064868.956800', '{0}', NULL, NULL, '{"orderedListing":true,"conditionalDelete":true,"probedAt":1799064869104}', '{"sources":["files.key"],"removal":null,"held":null,"approvals":[],"listing":{"listed":4,"shielded":[],"newest":1000000000000},"witnesses":[],"disordered":false,"uploadsSeenAt":[]}');

INSERT INTO sweepfence.retained OVERRIDING SYSTEM VALUE VALUES (1, 'up/prod/retained', 'uploads', '2126-01-05 06:14:29.081+00');

SELECT pg_catalog.setval('public.files_id_seq', 1, true);

SELECT pg_catalog.setval('sweepfence.batch_id_seq', 1, true);

SELECT pg_catalog.setval('sweepfence.feed_pending_id_seq', 1, true);

SELECT pg_catalog.setval('sweepfence.place_id_seq', 1, true);

SELECT pg_catalog.setval('sweepfence.retained_id_seq', 1, true);

SELECT pg_catalog.setval('sweepfence.share_position_seq', 1, false);

ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.batch
    ADD CONSTRAINT batch_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.binding
    ADD CONSTRAINT binding_pkey PRIMARY KEY (id, place);

ALTER TABLE ONLY sweepfence.feed_change
    ADD CONSTRAINT feed_change_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY sweepfence.feed_consumer
    ADD CONSTRAINT feed_consumer_pkey PRIMARY KEY (name);

ALTER TABLE ONLY sweepfence.feed_head
    ADD CONSTRAINT feed_head_pkey PRIMARY KEY (single);

ALTER TABLE ONLY sweepfence.feed_pending
    ADD CONSTRAINT feed_pending_pkey PRIMARY KEY (id, rank);

ALTER TABLE ONLY sweepfence.feed_tail
    ADD CONSTRAINT feed_tail_pkey PRIMARY KEY (single);

ALTER TABLE ONLY sweepfence.folders_1_changes
    ADD CONSTRAINT folders_1_changes_pkey PRIMARY KEY (xid, round, id);

ALTER TABLE ONLY sweepfence.folders_1_folders
    ADD CONSTRAINT folders_1_folders_pkey PRIMARY KEY (bucket, parent, segment);

ALTER TABLE ONLY sweepfence.folders_1_last_fold
    ADD CONSTRAINT folders_1_last_fold_pkey PRIMARY KEY (number);

ALTER TABLE ONLY sweepfence.folders_1_requests
    ADD CONSTRAINT folders_1_requests_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.mark
    ADD CONSTRAINT mark_pkey PRIMARY KEY (key, place);

ALTER TABLE ONLY sweepfence.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (version);

ALTER TABLE ONLY sweepfence.pass
    ADD CONSTRAINT pass_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.place
    ADD CONSTRAINT place_hash_key UNIQUE (hash);

ALTER TABLE ONLY sweepfence.place
    ADD CONSTRAINT place_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.retained
    ADD CONSTRAINT retained_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.retention
    ADD CONSTRAINT retention_pkey PRIMARY KEY (changelog);

ALTER TABLE ONLY sweepfence.scan_part
    ADD CONSTRAINT scan_part_pkey PRIMARY KEY (scan, kind, key);

ALTER TABLE ONLY sweepfence.scan
    ADD CONSTRAINT scan_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.scan
    ADD CONSTRAINT scan_place_key UNIQUE (place);

ALTER TABLE ONLY sweepfence.scan_references
    ADD CONSTRAINT scan_references_pkey PRIMARY KEY (scan, is_prefix, last_key, "position");

ALTER TABLE ONLY sweepfence.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (job);

ALTER TABLE ONLY sweepfence.share
    ADD CONSTRAINT share_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sweepfence.shared_pass
    ADD CONSTRAINT shared_pass_pkey PRIMARY KEY (pass);

CREATE INDEX sweepfence_folders_1_2 ON public.files USING btree (key COLLATE "C");

CREATE INDEX batch_pass_idx ON sweepfence.batch USING btree (pass);

CREATE INDEX batch_place_started_at_idx ON sweepfence.batch USING btree (place, started_at);

CREATE INDEX feed_pending_replaces_idx ON sweepfence.feed_pending USING btree (replaces) WHERE (replaces IS NOT NULL);

CREATE INDEX pass_place_started_at_idx ON sweepfence.pass USING btree (place, started_at);

CREATE INDEX retained_key_idx ON sweepfence.retained USING btree (key);

CREATE INDEX share_pass_position_idx ON sweepfence.share USING btree (pass, "position");

CREATE TRIGGER "!sweepfence_feed" AFTER INSERT OR DELETE OR UPDATE ON public.files FOR EACH ROW EXECUTE FUNCTION sweepfence.feed_capture('files', 'quiet', 'table');

ALTER TABLE public.files ENABLE ALWAYS TRIGGER "!sweepfence_feed";

CREATE TRIGGER "!sweepfence_feed_truncate" AFTER TRUNCATE ON public.files FOR EACH STATEMENT EXECUTE FUNCTION sweepfence.feed_capture('files', 'quiet', 'table');

ALTER TABLE public.files ENABLE ALWAYS TRIGGER "!sweepfence_feed_truncate";

CREATE TRIGGER sweepfence_folders_delete AFTER DELETE ON public.files REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION sweepfence.folders_1_record();

CREATE TRIGGER sweepfence_folders_insert AFTER INSERT ON public.files REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION sweepfence.folders_1_record();

CREATE TRIGGER sweepfence_folders_truncate AFTER TRUNCATE ON public.files FOR EACH STATEMENT EXECUTE FUNCTION sweepfence.folders_1_record();

CREATE TRIGGER sweepfence_folders_update AFTER UPDATE ON public.files REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION sweepfence.folders_1_record();

CREATE TRIGGER sweepfence_guard_dd0295a9c6fec6f0f8b916a1 AFTER INSERT OR UPDATE ON public.files FOR EACH ROW EXECUTE FUNCTION sweepfence.guard_dd0295a9c6fec6f0f8b916a1();

CREATE CONSTRAINT TRIGGER folders_1_at_commit AFTER INSERT ON sweepfence.folders_1_requests DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION sweepfence.folders_1_at_commit();

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON sweepfence.folders_1_changes FOR EACH STATEMENT WHEN (((pg_trigger_depth() = 0) AND (current_setting('sweepfence.mending_folders'::text, true) IS DISTINCT FROM 'on'::text))) EXECUTE FUNCTION sweepfence.folder_guard();

CREATE TRIGGER guard BEFORE INSERT OR DELETE OR UPDATE OR TRUNCATE ON sweepfence.folders_1_folders FOR EACH STATEMENT WHEN (((pg_trigger_depth() = 0) AND (current_setting('sweepfence.mending_folders'::text, true) IS DISTINCT FROM 'on'::text))) EXECUTE FUNCTION sweepfence.folder_guard();

CREATE TRIGGER guard BEFORE INSERT OR DELETE OR UPDATE OR TRUNCATE ON sweepfence.folders_1_last_fold FOR EACH STATEMENT WHEN (((pg_trigger_depth() = 0) AND (current_setting('sweepfence.mending_folders'::text, true) IS DISTINCT FROM 'on'::text))) EXECUTE FUNCTION sweepfence.folder_guard();

CREATE TRIGGER record_trim AFTER DELETE ON sweepfence.feed_change REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION sweepfence.feed_record_trim();

ALTER TABLE ONLY sweepfence.binding
    ADD CONSTRAINT binding_place_fkey FOREIGN KEY (place) REFERENCES sweepfence.place(id);

ALTER TABLE ONLY sweepfence.pass
    ADD CONSTRAINT pass_place_fkey FOREIGN KEY (place) REFERENCES sweepfence.place(id);

ALTER TABLE ONLY sweepfence.share
    ADD CONSTRAINT share_pass_fkey FOREIGN KEY (pass) REFERENCES sweepfence.shared_pass(pass) ON DELETE CASCADE;

ALTER TABLE ONLY sweepfence.shared_pass
    ADD CONSTRAINT shared_pass_scan_fkey FOREIGN KEY (scan) REFERENCES sweepfence.scan(id) ON DELETE CASCADE;

ALTER TABLE sweepfence.feed_change ENABLE ROW LEVEL SECURITY;

ALTER TABLE sweepfence.feed_pending ENABLE ROW LEVEL SECURITY;

GRANT USAGE ON SCHEMA sweepfence TO PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.attach(binding text, key text, is_prefix boolean, until timestamp with time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.feed_capture() FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.feed_pin_tail() FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.feed_publish(most integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.feed_record_trim() FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.feed_successor(version text, OUT id bigint, OUT rank integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_at_commit() FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_bucket(VARIADIC public.files[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_bucket(r public.files) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_fold(patience integer, lag bigint, whole_log boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_name(VARIADIC public.files[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_name(r public.files) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_record() FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_request(appended bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_size(VARIADIC public.files[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.folders_1_size(r public.files) FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.guard_dd0295a9c6fec6f0f8b916a1() FROM PUBLIC;

REVOKE ALL ON FUNCTION sweepfence.retain(binding text, key text, "for" interval) FROM PUBLIC;

GRANT SELECT ON TABLE sweepfence.folders_1_readable_changes TO PUBLIC;

GRANT SELECT ON TABLE sweepfence.folders_1_readable_folders TO PUBLIC;

