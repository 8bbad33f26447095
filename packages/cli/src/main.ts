import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { action } from './action.js';
import { addCollectorCommands } from './collector-commands.js';
import { EXIT } from './outcome.js';

/** Declares the commands. Each one's code is loaded only when it runs, which keeps `--help` quick. */
function program(): Command {
  const { version, description } = createRequire(import.meta.url)('../package.json') as Record<string, string>;
  const root = new Command('sweepfence')
    .description(String(description))
    .version(String(version))
    .option('--config <file>', 'the config file (default: sweepfence.config.{ts,js,mjs,json})')
    .option('--json', 'print one JSON document on stdout')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();

  addCollectorCommands(root);

  root
    .command('migrate')
    .description('create or upgrade the sweepfence schema')
    .option('--print', 'print the SQL, and apply nothing')
    .action(action(async () => (await import('./commands/migrate.js')).run));

  root
    .command('trim')
    .description('delete old changelog rows that every consumer has read')
    .option('--dry-run', 'count what would go, and write nothing')
    .action(action(async () => (await import('./commands/trim.js')).run));

  const feed = root.command('feed').description('capture changes for consumers that must not miss one');
  feed
    .command('install')
    .description('start capturing the changes of a table')
    .requiredOption('--table <name...>', 'the table (repeatable)')
    .option('--notify', 'also send NOTIFY on each commit, which rules out prepared transactions')
    .action(action(async () => (await import('./commands/feed.js')).install));
  feed
    .command('uninstall')
    .description('stop capturing the changes of a table')
    .requiredOption('--table <name...>', 'the table (repeatable)')
    .action(action(async () => (await import('./commands/feed.js')).uninstall));
  feed
    .command('status')
    .description('show the captured tables, and how far each consumer has read')
    .action(action(async () => (await import('./commands/feed.js')).status));
  feed
    .command('drop-consumer <name>')
    .description('forget a consumer, so that what it has not read can be trimmed')
    .action(action(async () => (await import('./commands/feed.js')).drop));

  root
    .command('conformance')
    .description('test whether a store is safe to collect on, in a folder of its own that it then removes')
    .argument('<store>', 'like s3://bucket or s3://bucket/folder; also gs://, az:// and file:///')
    .action(action(async () => (await import('./commands/conformance.js')).run));

  return root;
}

export async function main(argv: string[]): Promise<void> {
  try {
    await program().parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    process.exitCode = EXIT.usage;
    if (argv.includes('--json')) {
      process.stdout.write(`${JSON.stringify({ error: { code: 'bad_usage', message: error.message } })}\n`);
    }
  }
}
