// Writes the SQL of migrations/ into a module, so that the package needs no files at run time.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = new URL('../../migrations/', import.meta.url);
const migrations = readdirSync(folder)
  .filter((file) => file.endsWith('.sql'))
  .sort()
  .map((file) => ({
    version: Number.parseInt(file, 10),
    name: file.slice(0, -'.sql'.length),
    sql: readFileSync(new URL(file, folder), 'utf8'),
  }));
writeFileSync(
  new URL('src/migrations.generated.ts', import.meta.url),
  `export const migrations: { version: number; name: string; sql: string }[] = ${JSON.stringify(migrations, null, 2)};\n`,
);
