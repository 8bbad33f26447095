import type { BindingReport, Fault } from '@sweepfence/core';
import type { ChangelogReport } from '../retention/report.js';
import type { JobName } from './job.js';

/** What one replica does and meets. */
export type ScheduleEvent =
  | { type: 'warning'; message: string }
  | { type: 'started'; job: JobName }
  /** `nextAt` is null if the outcome could not be recorded at once. */
  | { type: 'ended'; job: JobName; report: BindingReport | ChangelogReport; nextAt: string | null }
  /** A trim that was told to stop, and rolled its running batch back. */
  | { type: 'stopped'; job: JobName; deleted: number }
  /** The schedule cannot be read or written. It is reported once for each fault, and tried again. */
  | { type: 'unreachable'; error: Fault }
  | { type: 'reachable' };

export class Reporter {
  readonly #listener: ((event: ScheduleEvent) => unknown) | undefined;
  #fault: Fault | undefined;

  constructor(listener: ((event: ScheduleEvent) => unknown) | undefined) {
    this.#listener = listener;
  }

  /** A listener's fault must end neither the scheduler nor the process. */
  emit(event: ScheduleEvent): void {
    new Promise((resolve) => resolve(this.#listener?.(event))).catch(() => {});
  }

  failed(error: Fault): void {
    if (error.message !== this.#fault?.message) this.emit({ type: 'unreachable', error });
    this.#fault = error;
  }

  recovered(): void {
    if (this.#fault) this.emit({ type: 'reachable' });
    this.#fault = undefined;
  }
}
