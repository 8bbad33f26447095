import type { Command } from 'commander';
import { action } from './action.js';
import { bindingCommand, OUT_HELP, passCommand, wholeNumber } from './collector-commands.js';

export function addInspectCommands(root: Command): void {
  passCommand(root, 'report', 'write a page that shows where the waste is, and what is kept')
    .option('--out <file>', 'the HTML file', 'sweepfence-report.html')
    .action(action(async () => (await import('./commands/report.js')).run));

  bindingCommand(root, 'explain', 'say what references one key, what keeps it, or which pass deleted it')
    .argument('<key>', 'the whole key, from the root of the store')
    .action(action(async () => (await import('./commands/explain.js')).run));

  bindingCommand(root, 'missing', 'list the references that name no object')
    .option('--limit <n>', 'show at most this many (default: 20, or 1000 with --json)', wholeNumber)
    .option('--out <file>', `write all of them ${OUT_HELP}`)
    .action(action(async () => (await import('./commands/missing.js')).run));

  bindingCommand(root, 'log', 'show past passes, and the keys that they deleted')
    .option('--pass <id>', 'only this pass')
    .option('--since <duration>', 'only the passes that began within this time, such as 7d')
    .option('--limit <n>', 'show at most this many passes, and keys (default: 20, or 1000 with --json)', wholeNumber)
    .option('--out <file>', `write every deleted key ${OUT_HELP}`)
    .action(action(async () => (await import('./commands/log.js')).run));

  passCommand(root, 'restore', 'bring deleted objects back, from the trash or from a version')
    .argument('[key...]', 'whole keys, from the root of the store')
    .option('--pass <id>', 'all that this pass deleted')
    .action(action(async () => (await import('./commands/restore.js')).run));
}
