import { hasCode } from '@sweepfence/core/internal';
import { type Check, Deviates, ensureEqual, ensureKeys, keyMismatch, NotOffered } from '../check.js';
import { numbered, type Trial } from '../trial.js';

export const NESTED = ['a-1', 'a/1', 'a/2', 'a/b/1', 'a0', 'b', 'c/d/e/1', 'c/d/e/2', 'c/f', 'd', 'e/1', 'f'];

/** Just over the largest page of most stores. */
const OVER_A_PAGE = 1010;

async function paging(trial: Trial): Promise<string | void> {
  await trial.writeAll(NESTED);
  for (const limit of [1, 2, 3, 5, NESTED.length, NESTED.length + 1]) {
    ensureKeys(await trial.names({ limit }), NESTED, `a listing in pages of ${limit}`);
  }
  if ((await trial.reader.list({ prefix: trial.prefix, limit: 1 })).cursor) return undefined;
  const many = trial.within('many');
  await many.writeAll(numbered(OVER_A_PAGE));
  ensureKeys(await many.names(), numbered(OVER_A_PAGE), `a listing of ${OVER_A_PAGE} objects`);
  return `page sizes are ignored; listed ${OVER_A_PAGE} objects instead`;
}

export const listChecks: Check[] = [
  {
    id: 'list-fresh',
    title: "Another client's listing shows each write and delete at once",
    async run(trial) {
      const names = numbered(4);
      for (const versions of [false, true]) ensureKeys(await trial.names({ versions }), [], 'an empty listing');
      for (const [index, name] of names.entries()) {
        await trial.write(name);
        for (const versions of [index % 2 === 1, index % 2 === 0]) {
          ensureKeys(await trial.names({ versions }), names.slice(0, index + 1), 'the listing after a write');
        }
      }
      for (const [index, name] of names.entries()) {
        await trial.remove(await trial.stat(name));
        ensureKeys(await trial.names(), names.slice(index + 1), 'the listing after a delete');
      }
    },
  },
  { id: 'paging', title: 'Tiny pages show each key once', run: paging },
  {
    id: 'paging-deletes',
    title: 'A cursor outlives deletes, and leads through empty pages',
    async run(trial) {
      await trial.writeAll(NESTED);
      const seen: string[] = [];
      for await (const page of trial.reader.pages({ prefix: trial.prefix, limit: 2 })) {
        for (const object of page.objects) {
          seen.push(trial.nameOf(object));
          await trial.remove(object);
        }
      }
      ensureKeys(seen, NESTED, 'a listing that deleted each page');

      await trial.writeAll(numbered(5));
      const { cursor } = await trial.reader.list({ prefix: trial.prefix, limit: 2 });
      for (const object of await trial.list()) await trial.remove(object);
      ensureKeys(await trial.names({ cursor, limit: 2 }), [], 'the rest of a listing whose objects were deleted');
    },
  },
  {
    id: 'prefix',
    title: 'A prefix ends at its slash, and is no pattern',
    async run(trial) {
      const folders = ['img', 'img2', 'img-', 'im', 'i.g', 'i_g', 'i%', 'i+g', 'i g', 'x/img'];
      await trial.writeAll([...folders.flatMap((folder) => [`${folder}/a`, `${folder}/b/c`]), 'img.png', 'img0']);
      for (const folder of folders) {
        for (const versions of [false, true]) {
          ensureKeys(await trial.within(folder).names({ versions }), ['a', 'b/c'], `the listing of "${folder}/"`);
        }
      }
      ensureKeys(await trial.within('i').names(), [], 'the listing of "i/"');
    },
  },
  {
    id: 'key-beside-folder',
    title: 'A key does not hide the folder of the same name',
    async run(trial) {
      await trial.write('p/q');
      try {
        await trial.write('p', 'file');
      } catch (error) {
        if (!hasCode(error, 'bad_key', 'store_failed')) throw error;
      }
      ensureEqual(await trial.content('p/q'), 'x', 'the body of "p/q" after a write to "p"');
      if ((await trial.content('p')) === null) throw new NotOffered('a key cannot have the name of a folder');
      const mismatch = keyMismatch(await trial.names(), ['p', 'p/q']);
      if (mismatch) throw new Deviates('key-beside-folder', `the listing ${mismatch}, which is then never collected`);
    },
  },
];
