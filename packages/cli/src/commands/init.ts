import { lstatSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { type Discovery, discover, SweepfenceError } from '@sweepfence/core';
import { messageOf } from '@sweepfence/core/internal';
import { postgresInspector } from '@sweepfence/postgres';
import { findConfig, isModule } from '../config.js';
import { configText, rateOf } from '../config-text.js';
import type { Context } from '../context.js';
import { EXIT, type Outcome } from '../outcome.js';
import { count } from '../terminal.js';

interface Flags {
  store: string;
  prefix?: string;
  print?: boolean;
}

export async function run(context: Context, flags: Flags): Promise<Outcome> {
  const file = flags.print ? undefined : (context.named ?? findConfig() ?? 'sweepfence.config.json');
  if (file && lstatSync(file, { throwIfNoEntry: false })) {
    throw new SweepfenceError(
      'bad_usage',
      `${file} exists, and init never overwrites. Name another file with --config, or use --print.`,
    );
  }
  const { provider, prefix } = await context.store(flags.store);
  if (prefix && flags.prefix)
    throw new SweepfenceError('bad_usage', 'Give the folder in the URL or in --prefix, not in both.');
  const discovery = await discover({
    inspector: postgresInspector(context.connect(process.env.DATABASE_URL)),
    store: provider,
    prefix: prefix || flags.prefix,
    signal: context.signal,
  });
  if (discovery.references.length === 0) {
    return {
      json: { file: null, config: null, ...discovery },
      text: whyNoConfig(discovery),
      exit: EXIT.failed,
    };
  }

  const store = prefix ? flags.store.trim().split('/').slice(0, 3).join('/') : flags.store.trim();
  const text = configText(discovery, { id: 'uploads', store });
  const config =
    file && isModule(file) ? `${file.endsWith('.cjs') ? 'module.exports =' : 'export default'} ${text}` : text;
  const json = { file: file ?? null, config, ...discovery };
  if (!file) return { json, text: config.trimEnd().split('\n') };
  await writeFile(file, config, { flag: 'wx' }).catch((cause: unknown) => {
    throw new SweepfenceError('bad_usage', `The config was not written: ${messageOf(cause)}`, { cause });
  });
  const next = `Wrote ${file}. Read it, and then run \`sweepfence migrate\` and \`sweepfence plan\`.`;
  return { json, text: [...findings(discovery), '', next] };
}

function whyNoConfig({ sample, notes }: Discovery): string[] {
  if (sample.objects === 0)
    return ['There is no object here, so no config was written. Check the bucket and the folder in --store.'];
  return [
    `No column names any of the ${count(sample.objects)} objects that were listed, so no config was written.`,
    ...notes.map(({ message }) => `  Check: ${message}`),
    '  Check that DATABASE_URL and --store belong to the same application, or write the `references` by hand.',
  ];
}

function findings({ sample, layouts, references, keep, notes }: Discovery): string[] {
  const { objects, referenced, orphaned, complete } = sample;
  return [
    `${complete ? 'Listed all' : 'Sampled'} ${count(objects)} objects: ${count(referenced)} referenced, ${count(objects - referenced - orphaned)} kept, ${count(orphaned)} orphaned.`,
    ...(layouts.length > 0 ? [`Recognised ${layouts.join(' and ')}.`] : []),
    ...references.map((entry) => `  Source ${entry.name}: ${rateOf(entry)}.`),
    ...keep.map(({ pattern, remark }) => `  Keep ${pattern}: ${remark}`),
    ...notes.map(({ message }) => `  Check: ${message}`),
  ];
}
