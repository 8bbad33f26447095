// `pnpm bench [NAME] [FLAGS]` runs one of the files beside this one. Without a name, the pass on a distant store.
import { readdirSync } from 'node:fs';

const names = readdirSync(import.meta.dirname)
  .filter((file) => /^[a-z]+\.ts$/.test(file) && file !== 'main.ts')
  .map((file) => file.slice(0, -'.ts'.length));
const [name = 'distant'] = process.argv[2]?.startsWith('-') ? [] : process.argv.splice(2, 1);
if (names.includes(name)) await import(`./${name}.js`);
else {
  console.error(`Choose one of: ${names.join(', ')}.`);
  process.exitCode = 2;
}
