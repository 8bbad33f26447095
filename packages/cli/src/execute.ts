import { setFlagsFromString } from 'node:v8';
import { faultOf } from '@sweepfence/core/internal';
import { Context } from './context.js';
import { EXIT, type Outcome } from './outcome.js';
import { stopSignal } from './signals.js';
import { print } from './terminal.js';

/** Runs one command: signals, output, the exit code, and closing what it opened. */
export async function execute(
  flags: { config?: string; json?: boolean },
  command: (context: Context) => Promise<Outcome>,
): Promise<void> {
  // With memory to spare, V8 lets the heap grow to four times what is in use. That makes a short run quicker,
  // but a long one holds more, and must not take that much.
  setTimeout(() => setFlagsFromString('--heap-growing-percent=80'), 4000).unref();
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  const context = new Context({ ...flags, signal: stopSignal() });
  const printJson = (value: unknown): void => print(process.stdout, JSON.stringify(value, null, 2).split('\n'));
  try {
    const outcome = await command(context);
    if (flags.json) printJson(outcome.json);
    else print(process.stdout, outcome.text);
    process.exitCode = outcome.exit ?? EXIT.done;
  } catch (thrown) {
    const error = faultOf(thrown);
    if (flags.json) printJson({ error });
    print(process.stderr, `sweepfence: ${error.message}`.split('\n'));
    process.exitCode = error.code.startsWith('bad_') ? EXIT.usage : EXIT.failed;
  } finally {
    await context.close();
  }
}
