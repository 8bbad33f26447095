import type { Command } from 'commander';
import type { Context } from './context.js';
import type { Outcome } from './outcome.js';

export type Handler<Flags> = (context: Context, flags: Flags, operands: string[]) => Promise<Outcome>;

/** A commander action that loads its handler, and all that is heavy, only when it runs. */
export function action<Flags>(load: () => Promise<Handler<Flags>>): (this: Command) => Promise<void> {
  return async function (this: Command) {
    const [{ execute }, handler] = await Promise.all([import('./execute.js'), load()]);
    await execute(this.optsWithGlobals(), (context) => handler(context, this.opts() as Flags, this.args));
  };
}
