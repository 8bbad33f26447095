import type { Application, Attributes } from '@sweepfence/conformance';
import type { Provider } from '@sweepfence/core';

/** Through the plain SDK, and none of our code. */
export interface TestApplication extends Application {
  /** Overwrites. An object holds its own key unless given a body. */
  write(key: string, body?: string | Uint8Array, attributes?: Attributes): Promise<void>;
  /** The current keys, in JavaScript's order. */
  keys(prefix?: string): Promise<string[]>;
}

/** A new, empty bucket of any kind. */
export interface TestStore extends TestApplication {
  /** For a config, with `env` for the command. */
  url: string;
  env: Record<string, string>;
  provider: Provider;
  /** A provider with a client of its own, for this bucket or one of another name. */
  open(name?: string): Provider;
}

/** Stops the server when the running test ends. The modules that call this also load outside vitest. */
export async function forThisTest<Server extends { stop(): Promise<void> }>(
  starting: Promise<Server>,
): Promise<Server> {
  const [{ onTestFinished }, server] = await Promise.all([import('vitest'), starting]);
  onTestFinished(() => server.stop());
  return server;
}
