import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { messageOf, parseSettings, SweepfenceError } from '@sweepfence/core';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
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

export async function loadConfig(file: string): Promise<Config> {
  let content: unknown;
  try {
    if (!existsSync(file)) throw new Error('there is no such file.');
    content = /^\.[cm]?[jt]s$/.test(extname(file)) ? await importModule(file) : await readJson(file);
  } catch (error) {
    throw new SweepfenceError('bad_config', `${file}: ${messageOf(error).split('\n')[0]}`, { cause: error });
  }
  return parseSettings(configSchema, content, '');
}

async function importModule(file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  // Its cache would write the config, with any password in it, to disk.
  return createJiti(import.meta.url, { fsCache: false }).import(resolve(file), { default: true });
}

/** Errors give a line and never quote it, as it may hold a password. */
async function readJson(file: string): Promise<unknown> {
  const text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  const errors: ParseError[] = [];
  const content: unknown = parse(text, errors, { allowTrailingComma: true });
  if (!errors[0]) return content;
  const line = text.slice(0, errors[0].offset).split('\n').length;
  throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(errors[0].error)}).`);
}
