import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { SweepfenceError } from '@sweepfence/core';
import { messageOf, parseSettings } from '@sweepfence/core/internal';
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { z } from 'zod';

// The library checks each binding and changelog, so that both ways in give the same messages.
const configSchema = z.strictObject({
  $schema: z.string().optional(),
  database: z.string().trim().min(1).optional(),
  bindings: z.array(z.looseObject({})).default([]),
  changelogs: z.array(z.looseObject({})).default([]),
  schedule: z.strictObject({ interval: z.custom<string>().optional() }).optional(),
});

export type Config = z.output<typeof configSchema>;

export function findConfig(): string | undefined {
  const found = ['ts', 'js', 'mjs', 'json'].map((ending) => `sweepfence.config.${ending}`).filter(existsSync);
  if (found.length < 2) return found[0];
  throw new SweepfenceError('bad_config', `This folder has ${found.join(' and ')}. Choose one with --config.`);
}

export function isModule(file: string): boolean {
  return /^\.[cm]?[jt]s$/i.test(extname(file));
}

export async function loadConfig(file: string): Promise<Config> {
  let content: unknown;
  try {
    if (!existsSync(file)) throw new Error('there is no such file.');
    // A module is read too: Node would turn a stray byte in a folder's name into another character without a word.
    const text = decode(await readFile(file));
    content = isModule(file) ? await importModule(file) : parseJson(text);
  } catch (error) {
    throw new SweepfenceError('bad_config', `${file}: ${messageOf(error).split('\n')[0]}`, { cause: error });
  }
  return parseSettings(configSchema, content, '');
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('it is not UTF-8 text. Save it as UTF-8.', { cause });
  }
}

async function importModule(file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  // Its cache would write the config, with any password in it, to disk.
  const content = await createJiti(import.meta.url, { fsCache: false }).import(resolve(file), { default: true });
  if (typeof content === 'object' && content !== null && Object.keys(content).length > 0) return content;
  throw new Error('it exports no settings. Write `export default { bindings: [ … ] }`.');
}

/** Errors give a line and never quote it, as it may hold a password. */
function parseJson(text: string): unknown {
  const lineOf = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0] || !tree) {
    const { offset, error } = errors[0] as ParseError;
    const isTypographic = /[“”‘’\u00a0]/.test(text.charAt(offset));
    const code = printParseErrorCode(error);
    const plain = code === 'InvalidSymbol' ? 'it has stray text; names and strings need double quotes' : code;
    const cause = isTypographic ? 'it has a curly quote or a no-break space' : plain;
    throw new Error(`line ${lineOf(offset)} is not valid JSON (${cause}).`);
  }
  // Of two `references`, the second would silently replace the first.
  const refuseRepeats = ({ type, children = [] }: Node): void => {
    const seen = new Map<string, number>();
    for (const { children: [name] = [], offset } of type === 'object' ? children : []) {
      const first = seen.get(name?.value);
      if (first !== undefined)
        throw new Error(`"${name?.value}" is given twice, on lines ${lineOf(first)} and ${lineOf(offset)}. Keep one.`);
      seen.set(name?.value, offset);
    }
    children.forEach(refuseRepeats);
  };
  refuseRepeats(tree);
  return getNodeValue(tree);
}
