import { type Command, InvalidArgumentError } from 'commander';
import { action } from './action.js';

export const OUT_HELP = 'to this file: CSV if it ends in .csv, else NDJSON';

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

/** A command that works on the config's bindings, or on some of them. */
export function bindingCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .option('--binding <id>', 'only this binding (repeatable)', (id: string, ids?: string[]) => [...(ids ?? []), id]);
}

export function passCommand(parent: Command, name: string, description: string): Command {
  return bindingCommand(parent, name, description).option('--include-read-only', 'also the bindings that are readOnly');
}

export function addCollectorCommands(root: Command): void {
  root
    .command('demo')
    .description('see the whole story on an embedded database and a temporary folder')
    .action(action(async () => (await import('./commands/demo.js')).run));

  root
    .command('init')
    .description('write a config from what the database and the store hold')
    .requiredOption('--store <url>', 'like s3://bucket or s3://bucket/folder; also gs://, az:// and file:///')
    .option('--prefix <folder>', 'only this folder of the store')
    .option('--print', 'print the config, and write no file')
    .action(action(async () => (await import('./commands/init.js')).run));

  bindingCommand(root, 'doctor', 'check the config against the database and the stores')
    .option('--strict', 'fail on warnings too')
    .option('--read-only', 'leave out the checks that write a test object')
    .option('--interval <duration>', 'how often passes are meant to run, to check against the grace')
    .action(action(async () => (await import('./commands/doctor.js')).run));

  passCommand(root, 'plan', 'show what a pass would do, and change nothing')
    .option('--out <file>', `write every orphan ${OUT_HELP}`)
    .action(action(async () => (await import('./commands/plan.js')).run));

  passCommand(root, 'collect', 'mark new orphans, and delete those that are due')
    .option('--approve', 'release what was due in the last held pass')
    .option('--limit <n>', 'delete at most this many objects', wholeNumber)
    .option('--max-time <duration>', 'stop after this long; the next pass goes on from there')
    .option('--distributed', 'leave the listing and the deletes to `sweepfence worker` processes')
    .option('--job-timeout <duration>', "with --distributed: when a killed worker's job comes back (default: 30s)")
    .action(action(async () => (await import('./commands/collect.js')).run));

  passCommand(root, 'worker', 'take jobs of `collect --distributed`, until stopped').action(
    action(async () => (await import('./commands/worker.js')).run),
  );

  passCommand(root, 'takeover', 'claim the folder for this database, whoever holds it')
    .option('--acknowledge-previous-owner-gone', 'no other database uses these files any more')
    .option('--epoch <n>', 'the epoch that the refusal showed', wholeNumber)
    .action(action(async () => (await import('./commands/takeover.js')).run));

  bindingCommand(root, 'status', 'show who holds each fence, and how the last pass went').action(
    action(async () => (await import('./commands/status.js')).run),
  );

  const guard = root
    .command('guard')
    .description('triggers that stop a row from naming an object that is being deleted');
  bindingCommand(guard, 'install', "put a guard on each source's table").action(
    action(async () => (await import('./commands/guard.js')).install),
  );
  bindingCommand(guard, 'uninstall', 'remove the guards').action(
    action(async () => (await import('./commands/guard.js')).uninstall),
  );
}
