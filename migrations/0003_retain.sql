-- Locks and voids the marks of one key, or of every key under a prefix, until the caller's transaction ends.
-- The collector skips locked marks and commits "deleting" before it deletes, so one of the two always sees the other.
create function sweepfence.attach(binding text, key text, is_prefix boolean, until timestamptz) returns void
language plpgsql
set search_path = pg_catalog, pg_temp
set enable_seqscan = off
as $$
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

create function sweepfence.retain(binding text, key text, "for" interval default null) returns void
language plpgsql security definer
set search_path = pg_catalog, pg_temp
as $$
begin
  if binding is null or "for" <= interval '0' then
    raise 'sweepfence.retain needs a binding id, and an interval above zero if any' using errcode = '22023';
  end if;
  -- The collector never touches a longer key.
  if octet_length(key) between 1 and 2048 then
    perform sweepfence.attach(binding, key, false, sweepfence.now() + "for");
  end if;
end $$;

revoke all on function sweepfence.attach, sweepfence.retain from public;
