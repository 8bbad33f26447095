-- Scratch space of a pass that workers share. It goes with its scan, and a base backup holds none of it.
create unlogged table sweepfence.shared_pass (
  pass text primary key,
  scan text not null references sweepfence.scan on delete cascade,
  binding text not null,
  terms text not null,
  -- For show. The report's counts come from the saved parts.
  listed bigint not null default 0,
  orphaned bigint not null default 0,
  deleted bigint not null default 0,
  newest bigint,
  shielded text[] not null default '{}',
  -- The rate limit is booked until then.
  booked_until timestamptz,
  refusal text,
  -- Set once the workers are to stop.
  halt text
);

-- Work that is not done yet. The queue's job has the same id, and alone decides who gets it and when.
create unlogged table sweepfence.share (
  id uuid primary key,
  pass text not null references sweepfence.shared_pass on delete cascade,
  position bigint generated always as identity,
  task text not null,
  -- Whoever took the job last. Nobody else can save work for it.
  holder text
);
create index on sweepfence.share (pass, position);
