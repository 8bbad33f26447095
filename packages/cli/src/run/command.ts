import { type Command, Option } from 'commander';
import { action } from '../action.js';
import { passCommand, wholeNumber } from '../collector-commands.js';

export function addRunCommand(root: Command): void {
  passCommand(root, 'run', 'collect and trim on a schedule until stopped, with metrics; safe on many replicas')
    .option('--interval <duration>', 'how often to collect (default: schedule.interval in the config, or 1d)')
    .option('--metrics-host <address>', 'where to serve /metrics, /healthz and /livez', '127.0.0.1')
    .option('--metrics-port <port>', 'the port for them; 0 takes a free one', wholeNumber, 9464)
    .option('--no-metrics', 'open no port')
    .addOption(new Option('--log-level <level>', 'the least to log').choices(['info', 'warn', 'error']).default('info'))
    .action(action(async () => (await import('../commands/run.js')).run));
}
