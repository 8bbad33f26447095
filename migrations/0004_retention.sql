-- What all hosts that trim one changelog share.
create table sweepfence.retention (
  changelog text primary key,
  -- Every transaction before `horizon` had ended by `horizon_at`. It means nothing in another cluster.
  horizon numeric,
  horizon_at timestamptz,
  cluster text,
  -- An advisory lock that is safe behind a pooler ends with each batch. These carry it across the gaps.
  runner uuid,
  runner_pid integer,
  runner_seen_at timestamptz,
  -- Where the last run used up its batches. It only says where to look, never what may go.
  resume text,
  succeeded_at timestamptz
);

-- Counts what a statement changed, with the caller's own rights. RETURNING would fetch each deleted row again.
create function sweepfence.rows_changed_by(statement text) returns bigint
language plpgsql as $$
declare
  changed bigint;
begin
  execute statement;
  get diagnostics changed = row_count;
  return changed;
end $$;
