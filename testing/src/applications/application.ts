import type pg from 'pg';

/**
 * An application with a history. Both parts are SQL over `seed`, which has a row for every upload there ever was:
 * a number `i`, two hashes `h` and `g`, two UUIDs `u` and `v`, a file's `name`, and whether its row is still `live`.
 */
export interface Application {
  /** Creates and fills the tables. */
  readonly tables: string;
  /** The store: yields `(key, live)`. What is not live is a true orphan. */
  readonly objects: string;
}

export interface Contents {
  keys: string[];
  /** In JavaScript's order. */
  orphans: string[];
}

/** One upload in ten has lost its row. */
export async function install(pool: pg.Pool, application: Application, uploads = 60): Promise<Contents> {
  await pool.query(`
    create view seed as
    select i, md5('h' || i) as h, md5('g' || i) as g, md5('u' || i)::uuid as u, md5('v' || i)::uuid as v, i % 10 <> 3 as live,
      (array['holiday', 'Team Photo', 'résumé', 'IMG', 'scan+final', 'logo', 'screenshot'])[1 + i % 7] || '-' || i as name
    from generate_series(1, ${uploads}) i;
    ${application.tables}`);
  const { rows } = await pool.query<{ key: string; live: boolean }>(
    `select * from (${application.objects}) o (key, live)`,
  );
  await pool.query('drop view seed');
  const orphans = rows.filter(({ live }) => !live).map(({ key }) => key);
  return { keys: rows.map(({ key }) => key), orphans: orphans.sort() };
}
