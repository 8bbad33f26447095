import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FolderSums } from '../src/inspect/folder-sums.js';

test('each folder that is shown has the sum of the keys under it', () => {
  const key = fc.array(fc.constantFrom('a', 'b', 'ab', '', 'é'), { minLength: 1, maxLength: 13 });
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fc.nat(1000), fc.boolean()), { maxLength: 40 }), (orphans) => {
      const sums = new FolderSums('p/');
      const all = orphans.map(([parts, size, due]) => ({ key: `p/${parts.join('/')}`, size, due }));
      for (const { key, size, due } of all) sums.add(key, size, due);
      const check = ({ folder, objects, bytes, dueObjects, folders }: ReturnType<FolderSums['tree']>[number]) => {
        const under = all.filter(({ key }) => key.startsWith(folder));
        const total = under.reduce((sum, { size }) => sum + size, 0);
        expect([objects, bytes, dueObjects]).toEqual([under.length, total, under.filter(({ due }) => due).length]);
        folders.forEach(check);
      };
      sums.tree().forEach(check);
      const inFolders = all.filter(({ key }) => key.includes('/', 2)).length;
      expect(sums.tree().reduce((sum, { objects }) => sum + objects, 0)).toBe(inFolders);
    }),
    { seed: 8 },
  );
});

test('among very many folders the heavy ones are exact, and the light ones are forgotten', () => {
  const sums = new FolderSums('');
  const folder = (at: number) => `app/users/${String(at).padStart(6, '0')}/`;
  for (let at = 0; at < 100_000; at++) {
    for (let file = 0; file < (at % 30_000 === 7 ? 50 : 1); file++) sums.add(`${folder(at)}${file}`, 10, false);
  }
  const [users] = sums.tree();
  expect(users).toMatchObject({ folder: 'app/users/', objects: 100_196 });
  expect(users?.folders.slice(0, 4).map((sum) => [sum.folder, sum.bytes])).toEqual(
    [7, 30_007, 60_007, 90_007].map((at) => [folder(at), 500]),
  );
  expect(sums.exact).toBe(true);

  sums.add(`${folder(50_000)}again`, 1e6, true);
  expect(sums.tree()[0]?.folders[0]).toMatchObject({ folder: folder(50_000), bytes: 1e6 });
  expect(sums.exact).toBe(false);
});
