const SIGNALS = ['SIGINT', 'SIGTERM'];
/** One Ctrl-C arrives twice under `npx`: from the terminal, and passed on by npm. */
const ECHO_WITHIN = 500;

/** Aborts at the first signal. A later one finds no listener, and ends the process at once. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  const stop = (): void => {
    stopping.abort(new Error('Stopped by a signal.'));
    setTimeout(() => {
      for (const signal of SIGNALS) process.off(signal, stop);
    }, ECHO_WITHIN).unref();
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  return stopping.signal;
}
