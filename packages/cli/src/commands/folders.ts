import {
  type FolderAddress,
  type FolderColumns,
  type FolderEvent,
  type FolderOptions,
  type FolderReport,
  folderSize,
  installFolders,
  listFolder,
  repairFolders,
  uninstallFolders,
  verifyFolders,
} from '@sweepfence/postgres';
import type { Context } from '../context.js';
import { EXIT, type Outcome } from '../outcome.js';
import { bytes, count } from '../terminal.js';

type TableFlag = { table: string };

export async function install(context: Context, flags: TableFlag & FolderColumns): Promise<Outcome> {
  const result = await installFolders(await context.database(), { ...flags, ...optionsOf(context, flags) });
  const state = result.created ? 'now has a folder index' : 'already had this folder index';
  return { json: result, text: [`${result.table} ${state}. Folders: ${count(result.folders)}.`] };
}

export async function verify(context: Context, flags: TableFlag): Promise<Outcome> {
  const report = await verifyFolders(await context.database(), optionsOf(context, flags));
  if (report.ok) return { json: report, text: [exact(report)] };
  return { json: report, text: [...findings(report), 'Run `sweepfence folders repair`.'], exit: EXIT.failed };
}

export async function repair(context: Context, flags: TableFlag): Promise<Outcome> {
  const report = await repairFolders(await context.database(), optionsOf(context, flags));
  return { json: report, text: report.repaired ? [...findings(report), 'All mended.'] : [exact(report)] };
}

export async function uninstall(context: Context, flags: TableFlag): Promise<Outcome> {
  const result = await uninstallFolders(await context.database(), optionsOf(context, flags));
  const { table, removed } = result;
  return { json: result, text: [removed ? `Removed the folder index of ${table}.` : `${table} has no folder index.`] };
}

export async function list(
  context: Context,
  flags: FolderAddress & { after?: string; limit?: string },
  [folder]: string[],
): Promise<Outcome> {
  const limit = flags.limit === undefined ? undefined : Number(flags.limit);
  const entries = await listFolder(await context.database(), { ...flags, folder, limit });
  return { json: { entries }, text: entries.map(({ name }) => name) };
}

export async function size(context: Context, flags: FolderAddress, [folder]: string[]): Promise<Outcome> {
  const total = await folderSize(await context.database(), { ...flags, folder });
  const text = [`Objects: ${count(total.objects)}`, ...(total.bytes === null ? [] : [`Size: ${bytes(total.bytes)}`])];
  return { json: total, text };
}

function optionsOf({ signal }: Context, { table }: TableFlag): FolderOptions {
  return { table, signal, onEvent: (event) => void process.stderr.write(`${progress(event)}\n`) };
}

function progress(event: FolderEvent): string {
  if (event.type === 'waiting') return `Waiting for open transactions on the table (pid ${event.pids.join(', ')})…`;
  return event.type === 'indexing' ? 'Building an index on the names, after older transactions end…' : 'Counting…';
}

function exact({ table, folders }: Omit<FolderReport, 'ok'>): string {
  return `The folder index of ${table} is exact. Folders: ${count(folders)}.`;
}

function findings({ table, dangling, missing, miscounted, differences, problems }: Omit<FolderReport, 'ok'>): string[] {
  const more = dangling + missing + miscounted - differences.length;
  return [
    `Folders of ${table}: ${count(dangling)} dangling, ${count(missing)} missing, ${count(miscounted)} miscounted.`,
    ...differences.map(
      ({ kind, bucket, folder }) => `  ${kind.padEnd(10)} ${bucket === null ? '' : `${bucket}: `}${folder || '(root)'}`,
    ),
    ...(more > 0 ? [`  and ${count(more)} more`] : []),
    ...problems,
  ];
}
