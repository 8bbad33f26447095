import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { action } from './action.js';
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

  root
    .command('migrate')
    .description('create or upgrade the sweepfence schema')
    .option('--print', 'print the SQL, and apply nothing')
    .action(action(async () => (await import('./commands/migrate.js')).run));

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
