export type { Connection, Queryable } from './database.js';
export { migrate, migrationSql } from './migrate.js';
