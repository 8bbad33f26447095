import { execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import pRetry, { AbortError } from 'p-retry';
import { IS_ROOT } from './programs.js';

const nobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));

/** PostgreSQL and PgBouncer refuse to run as root. */
export const UNPRIVILEGED: { uid?: number; gid?: number } = IS_ROOT ? { uid: nobody('-u'), gid: nobody('-g') } : {};

/** A new folder that an unprivileged server can write to. The caller removes it. */
export function scratchFolder(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), `sweepfence-${name}-`));
  if (UNPRIVILEGED.uid) chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid ?? 0);
  return folder;
}

export function freePort(): Promise<number> {
  return getPort({ host: '127.0.0.1' });
}

export type Stop = (signal?: NodeJS.Signals) => Promise<void>;

/** Starts a program and waits until `ready` stops throwing. It ends with this process at the latest. */
export async function startServer(
  command: string,
  words: string[],
  {
    ready,
    stopSignal = 'SIGKILL',
    ...options
  }: SpawnOptions & { ready: () => Promise<unknown>; stopSignal?: NodeJS.Signals },
): Promise<Stop> {
  const child = spawn(command, words, { cwd: tmpdir(), ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (log = (log + data).slice(-4000)));
  const exited = once(child, 'exit');
  const kill = (): void => void child.kill(stopSignal);
  process.setMaxListeners(0).once('exit', kill);
  const stop: Stop = async (signal = stopSignal) => {
    process.off('exit', kill);
    child.kill(signal);
    await exited;
  };
  try {
    await pRetry(() => (child.exitCode === null ? ready() : Promise.reject(new AbortError('it exited'))), {
      retries: 2400,
      factor: 1,
      minTimeout: 25,
    });
  } catch (error) {
    await stop();
    throw new Error(`${command} did not start:\n${log}`, { cause: error });
  }
  return stop;
}
