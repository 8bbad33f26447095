import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

/** A major version from conda-forge, in place of the machine's own. */
const PINNED = process.env.SWEEPFENCE_TEST_POSTGRES;

const PROGRAMS = {
  postgres: PINNED
    ? { debian: undefined, conda: `postgresql=${PINNED}` }
    : { debian: 'postgresql', conda: 'postgresql' },
  pgbouncer: { debian: 'pgbouncer', conda: 'pgbouncer' },
  minio: { debian: undefined, conda: 'minio-server' },
  weed: { debian: undefined, conda: 'seaweedfs' },
  s5cmd: { debian: undefined, conda: 's5cmd' },
  rclone: { debian: undefined, conda: 'rclone' },
  chromium: { debian: 'chromium', conda: undefined },
};

export type Program = keyof typeof PROGRAMS;

export const IS_ROOT = process.getuid?.() === 0;

/** Outside the checkout, so that the unprivileged user who runs PostgreSQL for root can reach it. */
const installFolder = (name: Program): string =>
  join(tmpdir(), `sweepfence-programs-${process.getuid?.()}`, name + (name === 'postgres' ? (PINNED ?? '') : ''));

export function findProgram(name: Program): string | undefined {
  const debian = '/usr/lib/postgresql';
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...(existsSync(debian) ? readdirSync(debian).sort().reverse() : []).map((major) => join(debian, major, 'bin')),
    '/usr/sbin',
    '/opt/homebrew/bin',
    join(installFolder(name), 'bin'),
  ];
  return folders
    .slice(name === 'postgres' && PINNED ? -1 : 0)
    .map((folder) => join(folder, name))
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .find((path) => name !== 'postgres' || existsSync(join(dirname(path), 'pg_basebackup')));
}

/** The program's path, after installing it if need be. The error says how to get it by hand. */
export function requireProgram(name: Program): string {
  const { debian, conda } = PROGRAMS[name];
  const installers = [
    ...(debian && IS_ROOT ? [['sh', '-c', `apt-get update -qq && apt-get install -y -qq ${debian}`]] : []),
    ...(conda
      ? [
          [
            'micromamba',
            'create',
            '-y',
            '-q',
            '-p',
            installFolder(name),
            '--override-channels',
            '-c',
            'conda-forge',
            conda,
          ],
        ]
      : []),
  ];
  let path = findProgram(name);
  for (const [command = '', ...words] of installers) {
    if (path) break;
    process.stderr.write(`Installing ${name}…\n`);
    try {
      execFileSync(command, words, { stdio: 'pipe', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
    } catch (error) {
      process.stderr.write(`${(error as Error).message}\n`);
    }
    path = findProgram(name);
  }
  if (path) return path;
  const ways = [debian && `\`apt-get install ${debian}\``, conda && `\`micromamba install -c conda-forge ${conda}\``];
  throw new Error(
    `${name} is missing and could not be installed. Put it on PATH, with ${ways.filter(Boolean).join(' or ')}.`,
  );
}
