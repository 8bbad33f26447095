import { expect, onTestFinished, test, vi } from 'vitest';
import { stopSignal } from '../src/signals.js';

test('the echo of a Ctrl-C is taken for the same one, and a later signal of either kind is left to end the process', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const listeners = () => ['SIGINT', 'SIGTERM'].map((name) => process.listenerCount(name));
  const before = listeners();
  const signal = stopSignal();

  process.listeners('SIGINT').at(-1)('SIGINT');
  expect([signal.aborted, listeners()]).toEqual([true, before.map((count) => count + 1)]);
  vi.advanceTimersByTime(1000);
  expect(listeners()).toEqual(before);
});
