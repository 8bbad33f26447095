import { dropConsumer, feedStatus, installFeed, uninstallFeed } from '@sweepfence/postgres';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';
import { count } from '../terminal.js';

interface Flags {
  table: string[];
  notify?: boolean;
}

export async function install(context: Context, { table, notify }: Flags): Promise<Outcome> {
  const result = await installFeed(await context.database(), { tables: table, notify, signal: context.signal });
  const advice = 'To have the feed trimmed, add { "id": "feed", "feed": true } to `changelogs`.';
  return { json: result, text: [`Capturing ${result.installed.join(', ')}.`, advice] };
}

export async function uninstall(context: Context, { table }: Flags): Promise<Outcome> {
  const result = await uninstallFeed(await context.database(), { tables: table, signal: context.signal });
  const names = result.uninstalled.join(', ');
  return { json: result, text: [names ? `No longer capturing ${names}.` : `The feed was not on ${table.join(', ')}.`] };
}

export async function status(context: Context): Promise<Outcome> {
  const result = await feedStatus(await context.database());
  const tables = result.tables.map(
    ({ name, notify, complete }) =>
      `  ${name}${notify ? ', with NOTIFY' : ''}${complete ? '' : ': a trigger is missing or disabled. Install again, or on each table that inherits from it.'}`,
  );
  const consumers = result.consumers.map(
    ({ name, state, position, behind, updatedAt }) =>
      `  ${name}: ${state}, at ${position}, ${count(behind)} behind, as of ${updatedAt}`,
  );
  return {
    json: result,
    text: [
      `Newest position ${result.head}, trimmed through ${result.trimmedThrough}, ${count(result.pending)} pending.`,
      tables.length ? 'Tables:' : 'No table is captured. Run `sweepfence feed install --table NAME`.',
      ...tables,
      consumers.length ? 'Consumers:' : 'There are no consumers, so nothing is trimmed.',
      ...consumers,
    ],
  };
}

export async function drop(context: Context, _flags: unknown, [name = '']: string[]): Promise<Outcome> {
  return { json: await dropConsumer(await context.database(), name), text: [`Dropped "${name}".`] };
}
