-- One row for each scheduled job, shared by all replicas: whose turn it is, and how the last turns went.
create table sweepfence.schedule (
  job text primary key,
  -- Where the last turn began. A dump or a template carries the row into another database, where it means nothing.
  database text not null,
  run text not null,
  -- A session's lock would not be safe behind a pooler. The runner keeps its turn by moving `seen_at` on.
  runner uuid,
  started_at timestamptz not null,
  seen_at timestamptz not null,
  -- Set where the next turn should not wait for a whole interval.
  retry_at timestamptz,
  setbacks integer not null,
  record json not null
);
