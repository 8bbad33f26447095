import type { Application } from './application.js';

const RAILS_TABLES = `
  create table active_storage_blobs (id bigint primary key, key varchar not null unique, filename varchar not null,
    content_type varchar, metadata text, service_name varchar not null, byte_size bigint not null, checksum varchar);
  create table active_storage_attachments (id bigserial primary key, name varchar, record_type varchar, record_id bigint,
    blob_id bigint references active_storage_blobs);
  create table active_storage_variant_records (id bigserial primary key, blob_id bigint, variation_digest varchar);
  create table users (id bigint primary key, email varchar, encrypted_password varchar);
  insert into users select i, 'user' || i || '@example.com', h from seed where i < 30;
  insert into active_storage_blobs select i, left(h, 28), name || '.jpg', 'image/jpeg', '{"identified":true}', 'main', 1, g
    from seed where live;
  -- A preview or a tracked variant is a blob of its own.
  insert into active_storage_blobs select -i, left(g, 28), name || '.png', 'image/png', '{}', 'main', 1, h
    from seed where live and i % 4 = 3;
  insert into active_storage_variant_records (blob_id, variation_digest) select i, g from seed where live and i % 4 = 3;
  -- Some blobs are attached to nothing, and are references all the same.
  insert into active_storage_attachments (name, record_type, record_id, blob_id)
    select 'avatar', 'User', i, i from seed where live and i % 5 > 0`;
const RAILS_OBJECTS = `
  select left(h, 28) as key, live from seed
  union all select left(g, 28), live from seed where i % 4 = 3
  union all select 'variants/' || left(h, 28) || '/' || md5(h || size) || g, live from seed, generate_series(1, 2) size where i % 3 = 0`;

const STRAPI_HASH = `regexp_replace(name, '[^A-Za-z0-9]', '_', 'g') || '_' || left(h, 10)`;
const SUPABASE_NAME = `case when i % 2 = 0 then u || '/' else 'public/' end || name || '.png'`;
const SUPABASE_BUCKET = `(array['avatars', 'documents', 'media'])[1 + i % 3]`;
const DISCOURSE_PATH = `case when i < 20 then '1X/' else '2X/' || left(h, 1) || '/' end || h || left(g, 8)`;
const DISCOURSE_HOST = `(array['//forum-uploads.s3.dualstack.us-east-1.amazonaws.com/', '/uploads/default/', 'https://cdn.example.com/'])[1 + i % 3]`;

/** By the heading under which docs/references.md gives each one's config. */
export const KNOWN_APPLICATIONS: Record<string, Application> = {
  'Rails Active Storage': { tables: RAILS_TABLES, objects: RAILS_OBJECTS },

  'Rails Active Storage on disk': {
    tables: RAILS_TABLES,
    objects: `select left(key, 2) || '/' || substr(key, 3, 2) || '/' || key, live from (${RAILS_OBJECTS}) blobs`,
  },

  Django: {
    tables: `
      create table auth_user (id serial primary key, username varchar(150), email varchar(254));
      create table accounts_profile (id serial primary key, bio text not null, avatar varchar(100) not null);
      create table library_document (id serial primary key, title varchar(200), file varchar(100) not null);
      create table django_migrations (id serial primary key, app varchar(255), name varchar(255));
      insert into django_migrations (app, name) values ('auth', '0001_initial'), ('library', '0001_initial');
      insert into auth_user select i, 'user' || i, 'user' || i || '@example.com' from seed;
      insert into accounts_profile select i, 'Hello.', case when live then 'avatars/' || replace(name, ' ', '_') || '.jpg' else '' end from seed;
      insert into library_document select i, name, 'documents/2024/0' || 1 + i % 9 || '/' || replace(name, ' ', '_') || '.pdf' from seed where live`,
    objects: `
      select 'media/avatars/' || replace(name, ' ', '_') || '.jpg', live from seed
      union all select 'media/documents/2024/0' || 1 + i % 9 || '/' || replace(name, ' ', '_') || '.pdf', live from seed
      -- Django adds seven characters to a name that is taken.
      union all select 'media/avatars/' || replace(name, ' ', '_') || '_' || left(h, 6) || 'Q.jpg', false from seed where i % 20 = 1
      union all select 'media/CACHE/images/avatars/' || replace(name, ' ', '_') || '/' || g || '.jpg', live from seed where i % 3 = 0
      union all values ('static/admin/css/base.css', true), ('static/img/logo.png', true)`,
  },

  Supabase: {
    tables: `
      create schema storage;
      create table storage.buckets (id text primary key, name text);
      create table storage.objects (id uuid primary key, bucket_id text references storage.buckets, name text, owner uuid,
        metadata jsonb, path_tokens text[] generated always as (string_to_array(name, '/')) stored, version text);
      alter table storage.objects enable row level security;
      create table profiles (id uuid primary key, avatar_url text);
      insert into storage.buckets select distinct ${SUPABASE_BUCKET}, ${SUPABASE_BUCKET} from seed;
      insert into storage.objects (id, bucket_id, name, owner, metadata, version)
        select g::uuid, ${SUPABASE_BUCKET}, ${SUPABASE_NAME}, u, '{"mimetype": "image/png"}', case when i % 6 <> 1 then v::text end
        from seed where live;
      insert into profiles select u, ${SUPABASE_NAME} from seed where i % 6 = 0`,
    objects: `
      select 'my-project/' || ${SUPABASE_BUCKET} || '/' || ${SUPABASE_NAME} || case when i % 6 <> 1 then '/' || v else '' end, live from seed
      union all select 'my-project/' || ${SUPABASE_BUCKET} || '/' || ${SUPABASE_NAME} || '/' || v || '.info', live from seed where i % 6 = 3
      -- The version that an upsert replaced.
      union all select 'my-project/' || ${SUPABASE_BUCKET} || '/' || ${SUPABASE_NAME} || '/' || h::uuid, false from seed where i % 12 = 2
      union all values ('my-project/dropped-bucket/a.png/0b8f7c1e-5a52-4b0e-9d0c-3f6a1e2d4c5b', false),
                       ('other-project/avatars/a.png/7d1e9a40-2c3b-4f5a-8e6d-9b0c1a2f3e4d', true)`,
  },

  Strapi: {
    tables: `
      create table files (id serial primary key, name varchar(255), formats jsonb, hash varchar(255), ext varchar(255),
        mime varchar(255), url varchar(255), preview_url varchar(255), provider varchar(255), folder_path varchar(255));
      create table articles (id serial primary key, title varchar(255), content text);
      insert into files
        select i, name || '.jpg', (
            select jsonb_object_agg(size, jsonb_build_object('name', size || '_' || name || '.jpg', 'hash', size || '_' || ${STRAPI_HASH},
              'ext', '.jpg', 'path', null, 'width', 500, 'url', 'https://cdn.example.com/' || size || '_' || ${STRAPI_HASH} || '.jpg'))
            from unnest('{thumbnail,small,medium}'::text[]) size where i % 4 > 0),
          ${STRAPI_HASH}, '.jpg', 'image/jpeg', 'https://cdn.example.com/' || ${STRAPI_HASH} || '.jpg', null, 'aws-s3', '/'
        from seed where live;
      insert into articles select i, name, '![](https://cdn.example.com/' || ${STRAPI_HASH} || '.jpg)' from seed where i % 10 = 1`,
    objects: `
      select ${STRAPI_HASH} || '.jpg', live from seed
      union all select size || '_' || ${STRAPI_HASH} || '.jpg', live from seed, unnest('{thumbnail,small,medium}'::text[]) size where i % 4 > 0`,
  },

  Directus: {
    tables: `
      create table directus_files (id uuid primary key, storage varchar(255), filename_disk varchar(255),
        filename_download varchar(255), title varchar(255), type varchar(255), metadata json);
      create table directus_users (id uuid primary key, email varchar(128), avatar uuid);
      insert into directus_files select u, 's3', u || '.jpg', name || '.jpg', name, 'image/jpeg', '{}' from seed where live;
      insert into directus_users select v, 'user' || i || '@example.com', u from seed where i % 10 = 2`,
    objects: `
      select u || '.jpg', live from seed
      union all select u || '__' || h || left(g, 8) || ending, live from seed, unnest('{.jpg,.avif}'::text[]) ending where i % 3 = 0
      union all values ('directus-health-file', true)`,
  },

  Discourse: {
    tables: `
      create table uploads (id serial primary key, original_filename varchar, url varchar not null, sha1 varchar(40), extension varchar(10));
      create table optimized_images (id serial primary key, sha1 varchar(40), extension varchar(10), upload_id integer, url varchar not null);
      create table posts (id serial primary key, raw text, cooked text);
      insert into uploads select i, name || '.png', ${DISCOURSE_HOST} || 'original/' || ${DISCOURSE_PATH} || '.png', h || left(g, 8), 'png'
        from seed where live;
      insert into uploads values (-1, 'logo.png', '/images/discourse-logo-sketch.png', null, 'png');
      insert into optimized_images select i, g || left(h, 8), '.png', i, ${DISCOURSE_HOST} || 'optimized/' || ${DISCOURSE_PATH} || '_2_690x388.png'
        from seed where live and i % 2 = 1;
      insert into posts select i, '![image](upload://' || left(g, 27) || '.png)',
        '<p><img src="https://cdn.example.com/original/' || ${DISCOURSE_PATH} || '.png"></p>' from seed where i % 10 = 4`,
    objects: `
      select 'original/' || ${DISCOURSE_PATH} || '.png', live from seed
      union all select 'optimized/' || ${DISCOURSE_PATH} || '_2_690x388.png', live from seed where i % 2 = 1
      union all select 'tombstone/original/' || ${DISCOURSE_PATH} || '.png', true from seed where i % 20 in (3, 4)`,
  },

  Prisma: {
    tables: `
      create schema "App";
      create table "User" (id uuid primary key, email text, "avatarKey" varchar(255));
      create table "App"."Post" (id serial primary key, title text, "imageKeys" text[]);
      create table "App"."UserFile" (id uuid primary key, "fileName" text, "ownerId" uuid references "User");
      insert into "User" select u, 'user' || i || '@example.com', case when live then 'avatars/' || u || '/' || name || '.png' end from seed;
      insert into "App"."Post" select i, name, array['posts/' || h || '.jpg', 'posts/' || g || '.jpg'] from seed where live;
      insert into "App"."UserFile" select v, name || '.pdf', u from seed where live`,
    objects: `
      select 'avatars/' || u || '/' || name || '.png', live from seed
      union all select 'avatars/' || u || '/' || left(h, 6) || '.png', false from seed where i % 15 = 0
      union all select 'posts/' || hash || '.jpg', live from seed, unnest(array[h, g]) hash
      union all select 'files/' || v, live from seed`,
  },
};
