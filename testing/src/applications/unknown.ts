import type { Application } from './application.js';

const ENCODED = `replace(replace(replace(name, ' ', '%20'), 'é', '%C3%A9'), '+', '%2B')`;

/** Applications that follow no known layout. */
export const UNKNOWN_APPLICATIONS: Record<string, Application> = {
  'whole keys, one column with a single row': {
    tables: `
      create table receipts (id int primary key, original_name text, s3_key text);
      create table settings (name text, value text);
      insert into receipts select i, name || '.pdf', 'receipts/' || i || '/' || name || '.pdf' from seed where live;
      insert into settings values ('theme', 'dark'), ('letterhead', 'receipts/0/letterhead.pdf')`,
    objects: `
      select 'receipts/' || i || '/' || name || '.pdf', live from seed
      union all values ('receipts/0/letterhead.pdf', true), ('robots.txt', true), ('exports/2024.csv', true)`,
  },

  'relative names, with thumbnails and a backup': {
    tables: `
      create table products (id int primary key, picture text);
      insert into products select i, h || '.jpg' from seed where live`,
    objects: `
      select 'shop/pictures/' || h || '.jpg', live from seed
      union all select 'shop/thumbs/' || h || '.jpg', live from seed
      union all select 'shop/pictures/' || h || '_' || size || '.webp', live from seed, unnest('{320,640}'::text[]) size
      union all select 'backup/pictures/' || h || '.jpg', true from seed`,
  },

  'URLs under three hosts, encoded and signed': {
    tables: `
      create table members (id int primary key, photo_url text, website text);
      insert into members select i, (array['https://cdn.example.com/', 'https://s3.eu-west-1.amazonaws.com/club/', 's3://club/'])[1 + i % 3]
          || 'photos/' || ${ENCODED} || '.jpg' || case when i % 3 = 1 then '?X-Amz-Signature=' || g else '' end,
        'https://example.org/' || i from seed where live`,
    objects: `
      select 'photos/' || name || '.jpg', live from seed
      union all select 'photos/' || name || '-150x150.jpg', live from seed`,
  },

  'a CDN whose root is a folder': {
    tables: `
      create table cards (id int primary key, front text);
      insert into cards select i, 'https://img.example.com/' || u || '.png' from seed where live`,
    objects: `select 'public/cards/' || u || '.png', live from seed`,
  },

  'URLs in HTML and Markdown': {
    tables: `
      create table pages (id int primary key, html text, notes text);
      insert into pages select i, '<p>See <a href="https://example.org/a.pdf">this</a>.</p><img alt="" src="https://cdn.example.com/inline/' || ${ENCODED} || '.png">',
        'A chart: ![chart](/media/inline/' || h || '.svg), and more.' from seed where live`,
    objects: `select 'inline/' || name || '.png', live from seed union all select 'inline/' || h || '.svg', live from seed`,
  },

  'JSON, arrays, lists and JSON kept as text': {
    tables: `
      create table tickets (id int primary key, details jsonb, scans text[], legacy text, list text);
      insert into tickets select i, jsonb_build_object('status', 'open', 'files', jsonb_build_array(jsonb_build_object('key', 'a/' || name || '.txt'))),
        array[h || '.tiff'], json_build_object('path', 'a/' || name || '.doc')::text, 'a/' || h || '.zip,a/' || g || '.zip' from seed where live`,
    objects: `
      select key, live from seed,
        unnest(array['a/' || name || '.txt', 'scans/' || h || '.tiff', 'a/' || name || '.doc', 'a/' || h || '.zip', 'a/' || g || '.zip']) key`,
  },

  'folders named by id': {
    tables: `
      create table videos (id uuid primary key, title text);
      create table views (id int primary key, video_id uuid);
      create table courses (id int primary key, title text);
      insert into videos select u, name from seed where live;
      insert into views select i, u from seed where i % 10 = 1;
      insert into courses select i, name from seed where live`,
    objects: `
      select 'hls/' || u || '/' || file, live from seed, unnest('{master.m3u8,720p/0.ts,720p/1.ts}'::text[]) file
      union all select 'courses/' || i || '/' || file, live from seed, unnest('{index.html,cover.png}'::text[]) file`,
  },

  'a playlist whose segments lie beside it': {
    tables: `
      create table clips (id int primary key, playlist text);
      insert into clips select i, 'v/' || left(h, 12) || '/master.m3u8' from seed where live`,
    objects: `select 'v/' || left(h, 12) || '/' || file, live from seed, unnest('{master.m3u8,0.ts,1.ts}'::text[]) file`,
  },

  'keys made of several columns': {
    tables: `
      create table attachments (id int primary key, "orgId" uuid, "order" int, filename text);
      insert into attachments select i, md5((i % 4)::text)::uuid, i * 7, name || '.pdf' from seed where live`,
    objects: `select 'orgs/' || md5((i % 4)::text)::uuid || '/orders/' || i * 7 || '/' || name || '.pdf', live from seed`,
  },

  'replaced avatars in folders named by id': {
    tables: `
      create table users (id int primary key, avatar text);
      insert into users select i, 'users/' || i || '/' || h || '.jpg' from seed`,
    objects: `
      select 'users/' || i || '/' || h || '.jpg', true from seed
      union all select 'users/' || i || '/' || g || '.jpg', false from seed where i % 5 = 0`,
  },
};
