import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
const read = (page) => readFileSync(join(root, page), 'utf8');
const inside = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));
const pages = ['.', 'docs', 'conformance', ...inside('packages')]
  .flatMap(inside)
  .filter((path) => path.endsWith('.md'));

// What an example may take for granted.
const GIVEN = `
  declare const pool: import('pg').Pool;
  declare const store: import('@sweepfence/core').Provider;
  declare const bindings: import('@sweepfence/core').BindingConfig[];
  declare const changelogs: import('@sweepfence/postgres').ChangelogConfig[];
  declare const signal: AbortSignal;
  declare const secret: string;
  declare const feed: import('@sweepfence/postgres').Feed;
  declare function index(row: object): Promise<void>;
  declare function indexAll(changes: object): Promise<void>;
  declare const logger: Console;
  declare function newClient(): object;
  declare function myProvider(client: object): typeof store;`;

test('every TypeScript example in the docs compiles', () => {
  // Inside the checkout, where the packages resolve, and under a name that git ignores.
  const folder = join(root, 'examples/dist');
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const examples = pages.flatMap((page) =>
    [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], at) => [
      `${page.replaceAll('/', '-')}-${at + 1}.ts`,
      `${code}\nexport {};`,
    ]),
  );
  const config = { extends: '../../tsconfig.base.json', compilerOptions: { noEmit: true, declaration: false } };
  for (const [name, text] of [...examples, ['given.d.ts', GIVEN], ['tsconfig.json', JSON.stringify(config)]])
    writeFileSync(join(folder, name), text);
  const { status, stdout } = spawnSync(join(root, 'node_modules/.bin/tsc'), { cwd: folder, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
  expect(examples.length).toBeGreaterThan(10);
});

test('every link in the docs leads to a file and a heading', () => {
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/```.*?```|`.*?`/gs, 'x')
        .matchAll(/]\((?!https:)([^)#]*)#?([^)]*)\)/g),
    ]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
