-- One owned prefix in one store, with this database's last claim on it.
create table sweepfence.place (
  id integer generated always as identity primary key,
  hash text not null unique,
  name text not null,
  epoch bigint not null,
  token text not null,
  previous_token text,
  confirmed boolean not null,
  tried text[] not null,
  cluster text not null,
  database text not null,
  run text not null,
  breaks bigint[] not null,
  first_break_at timestamptz,
  last_break_at timestamptz,
  traits json not null,
  memory json
);

create table sweepfence.binding (
  id text not null,
  place integer not null references sweepfence.place,
  primary key (id, place)
);

-- A guard cannot see a mark that is younger than its snapshot. So once a pass can make no more marks it is sealed
-- with a transaction id, the horizon, and its marks count only when no older transaction is open. Then it is nulled.
create table sweepfence.pass (
  id text primary key,
  place integer not null references sweepfence.place,
  started_at timestamptz not null,
  ended_at timestamptz,
  sealed_at timestamptz,
  horizon bigint,
  report json
);
create index on sweepfence.pass (place, started_at);

-- The log: one row for each round of deletes, committed before any is sent.
create table sweepfence.batch (
  id bigint generated always as identity primary key,
  place integer not null,
  pass text not null,
  started_at timestamptz not null,
  -- Until then a request may still land. Afterwards the batch's marks are tombstones.
  settles_at timestamptz not null,
  keys text[] collate "C" not null,
  versions text[] not null,
  sizes bigint[] not null,
  trash_keys text[],
  -- Null while the outcome is unknown. Keys in neither list were deleted.
  spared text[] collate "C",
  unsure text[] collate "C"
);
create index on sweepfence.batch (place, started_at);
create index on sweepfence.batch (pass);

-- The key leads, so that a guard needs a single probe. Spare room lets a mark join a batch with no new index entry.
create table sweepfence.mark (
  key text collate "C" not null,
  place integer not null,
  version text not null,
  -- The store's time in milliseconds, which is only ever compared.
  written_at bigint,
  marked_at timestamptz not null,
  batch bigint,
  primary key (key, place)
) with (fillfactor = 50);

-- A row here voids the key's mark. Applications only ever insert, so they never wait for each other.
create table sweepfence.retained (
  id bigint generated always as identity primary key,
  key text collate "C" not null,
  binding text not null,
  -- Set for a write intent.
  until timestamptz
);
create index on sweepfence.retained (key);

-- Scratch space. It is unlogged, so that a listing costs no WAL, and a crash empties all three tables together.
create unlogged table sweepfence.scan (
  id text primary key,
  -- Null for a dry run.
  place integer unique,
  pass text not null,
  fingerprint text not null,
  staged boolean not null,
  started_at timestamptz not null,
  expires_at timestamptz not null
);

create unlogged table sweepfence.scan_references (
  scan text not null,
  is_prefix boolean not null,
  first_key text collate "C" not null,
  last_key text collate "C" not null,
  position bigint not null,
  body text not null,
  primary key (scan, is_prefix, last_key, position)
);
alter table sweepfence.scan_references alter body set storage external;

create unlogged table sweepfence.scan_part (
  scan text not null,
  kind text not null,
  key text collate "C" not null,
  body text not null,
  primary key (scan, kind, key)
);
alter table sweepfence.scan_part alter body set storage external;

-- A name that no pass has used yet, or a misspelt one, reaches every place.
create function sweepfence.reaches(binding text, place integer) returns boolean
language sql stable parallel safe
return coalesce((select bool_or(b.place = reaches.place) from sweepfence.binding b where b.id = reaches.binding), true);

create function sweepfence.tombstone_lifetime() returns interval
language sql immutable parallel safe
return interval '24 hours';

-- Text that does not decode to UTF-8 is returned as it is.
create function sweepfence.percent_decode(encoded text) returns text
language plpgsql immutable strict
as $$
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

-- The URLs in HTML, Markdown, CSS, JSON or prose. Where it is unclear how far one runs, each reading is returned,
-- so some repeat or are null. With `others`, so are the URLs under no base, which can count only as near misses.
create function sweepfence.urls_in(document text, bases text[], others boolean) returns setof text
language plpgsql immutable strict parallel safe rows 4
as $$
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
end $$;
