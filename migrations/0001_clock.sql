-- Every wait is measured by this one clock, to the millisecond that JavaScript can hold.
create function sweepfence.now() returns timestamptz
language sql volatile parallel safe
as $$ select pg_catalog.date_trunc('milliseconds', pg_catalog.clock_timestamp()) $$;
