import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { action } from './action.js';
import { addCollectorCommands } from './collector-commands.js';
import { addInspectCommands } from './inspect-commands.js';
import { EXIT } from './outcome.js';
import { addRunCommand } from './run/command.js';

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
  addRunCommand(root);
  addInspectCommands(root);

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
  declareFolders(root.command('folders').description('keep an exact index of the folders that paths in a table imply'));

  return root;
}

function declareFolders(folders: Command): void {
  const load = (): Promise<typeof import('./commands/folders.js')> => import('./commands/folders.js');
  const onTable = (usage: string, description: string): Command =>
    folders.command(usage).description(description).requiredOption('--table <table>', 'the table that holds the paths');
  onTable('install', 'index a table, while it is in use')
    .requiredOption('--name <column>', 'the column of paths')
    .option('--bucket <column>', 'a column that divides the table into separate trees')
    .option('--size <column>', 'a column of byte counts, to total by folder')
    .action(action(async () => (await load()).install));
  onTable('verify', 'compare the index with the table').action(action(async () => (await load()).verify));
  onTable('repair', 'mend what verify reports').action(action(async () => (await load()).repair));
  onTable('uninstall', 'remove the index').action(action(async () => (await load()).uninstall));
  onTable('list [folder]', 'list one page of a folder, such as a/b/ (default: the root)')
    .option('--bucket <bucket>', 'the bucket to look in')
    .option('--after <name>', 'the last name of the page before')
    .option('--limit <count>', 'the most entries to list (default: 1000)')
    .action(action(async () => (await load()).list));
  onTable('size [folder]', 'count the objects and bytes below a folder')
    .option('--bucket <bucket>', 'the bucket to look in')
    .action(action(async () => (await load()).size));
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
