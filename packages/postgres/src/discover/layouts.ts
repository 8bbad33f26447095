import type { Column, Layout } from '@sweepfence/core/internal';

/** Each is given the table's name as a config would spell it, and a way to find the application's other tables. */
type Recipe = (table: string, find: (name: string, ...columns: string[]) => string[]) => Layout[];

const rails: Recipe = (table) =>
  [
    { anchor: { table, column: 'key' }, variants: 'variants/' },
    // The disk service shards every key by its first four letters, those of variants too.
    {
      anchor: { table, expression: "substr(key, 1, 2) || '/' || substr(key, 3, 2) || '/' || key" },
      variants: 'va/ri/variants/',
      needsProof: true,
    },
  ].map(({ variants, ...layout }) => ({
    ...layout,
    name: 'Rails Active Storage',
    reads: [`${table}.key`],
    sources: [
      { source: layout.anchor, remark: 'blobs, previews and tracked variants.' },
      {
        source: { table, expression: "key || '/'", prepend: variants, match: 'prefix' },
        remark: 'variants that have no row.',
      },
    ],
  }));

const supabase: Recipe = (table) =>
  ['/', '-$v-'].map((separator) => {
    const versioned = `bucket_id || '/' || name || '${separator}' || nullif(version, '')`;
    const unversioned = "case when coalesce(version, '') = '' then bucket_id || '/' || name end";
    return {
      name: 'Supabase Storage',
      anchor: { table, expression: separator === '/' ? `coalesce(${versioned}, ${unversioned})` : versioned },
      needsProof: separator !== '/',
      ownsRoot: true,
      reads: ['name', 'version', 'path_tokens'].map((column) => `${table}.${column}`),
      sources: [
        {
          source: { table, expression: versioned, match: 'prefix' },
          remark: 'current versions, with the .info of a resumable upload.',
        },
        { source: { table, expression: unversioned }, remark: 'objects from before there were versions.' },
      ],
    };
  });

const strapi: Recipe = (table) => {
  const anchor = { table, expression: "hash || coalesce(ext, '')" };
  const formats = "array(select (f ->> 'hash') || (f ->> 'ext') from jsonb_path_query(formats::jsonb, '$.*') f)";
  return [
    {
      name: 'Strapi',
      anchor,
      reads: ['hash', 'url', 'formats'].map((column) => `${table}.${column}`),
      sources: [
        { source: anchor, remark: 'originals.' },
        { source: { table, expression: formats }, remark: 'thumbnails and other sizes.' },
      ],
    },
  ];
};

const directus: Recipe = (table) => {
  const anchor = { table, column: 'filename_disk' };
  const expression = "regexp_replace(filename_disk, '[.][^.]*$', '') || '__'";
  return [
    {
      name: 'Directus',
      anchor,
      reads: [`${table}.filename_disk`],
      sources: [
        { source: anchor, remark: 'originals.' },
        { source: { table, expression, match: 'prefix' }, remark: 'transforms, which have no row.' },
      ],
      keep: [{ pattern: 'directus-health-file', remark: 'its health check writes this.' }],
    },
  ];
};

const discourse: Recipe = (table, find) => {
  // Hosts come and go, and Discourse itself finds a file by this part of its URL.
  const expression = "substring(url from '/((?:original|optimized)/[0-9]+X/[^?]*)')";
  return find('optimized_images', 'url').map((optimized) => ({
    name: 'Discourse',
    anchor: { table, expression },
    reads: [`${table}.url`, `${optimized}.url`],
    sources: [
      {
        source: { table, expression },
        remark: 'originals. Keys are content hashes, so run `sweepfence guard install`.',
      },
      { source: { table: optimized, expression }, remark: 'optimized images.' },
    ],
    keep: [{ pattern: 'tombstone/**', remark: 'its own trash, which it empties itself.' }],
  }));
};

const RECIPES: [recipe: Recipe, table: string, ...columns: string[]][] = [
  [rails, 'active_storage_blobs', 'key'],
  [supabase, 'objects', 'bucket_id', 'name', 'version'],
  [strapi, 'files', 'hash', 'ext', 'url', 'formats'],
  [directus, 'directus_files', 'filename_disk'],
  [discourse, 'uploads', 'url'],
];

/** Django and Prisma have no fixed tables: their columns are found like any other application's. */
export function layoutsAmong(columns: readonly Column[]): Layout[] {
  const find = (name: string, ...wanted: string[]): string[] => {
    const own = columns.filter(({ table }) => table === name || table.endsWith(`.${name}`));
    return [...new Set(own.map(({ table }) => table))].filter((table) =>
      wanted.every((column) => own.some((other) => other.table === table && other.name === column)),
    );
  };
  return RECIPES.flatMap(([recipe, ...shape]) => find(...shape).flatMap((table) => recipe(table, find)));
}
