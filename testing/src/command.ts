import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { LOOPBACK_ENV } from './minio.js';

export const COMMAND = join(import.meta.dirname, '../../packages/cli/bin/sweepfence.js');

export interface CommandResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command, with none of the caller's database or cloud settings. */
export function sweepfence(
  words: string[],
  { cwd, env }: { cwd?: string; env?: Record<string, string> } = {},
): Promise<CommandResult> & { child: ChildProcess } {
  const child = spawn(process.execPath, [COMMAND, ...words], { cwd, env: { ...LOOPBACK_ENV, ...env } });
  const result = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([, stdout, stderr]) => ({ code: child.exitCode, stdout, stderr }),
  );
  return Object.assign(result, { child });
}
