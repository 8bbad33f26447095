import type { ColumnSample } from '../ledger.js';
import type { Place } from '../place.js';
import type { ReferenceSource } from '../reference-source.js';

/** What `doctor` asks of the database, beyond an `Inspector`. Nothing here writes. */
export interface Examiner {
  /** Throws if there is no connection. */
  server(): Promise<{ version: string; role: string; now: number }>;
  /** The objects of our own schema on which the role lacks a right that a pass needs. */
  missingRights(): Promise<string[]>;
  /** Throws unless this is a primary with the current schema. */
  requireSchema(): Promise<void>;
  /** When the latest passes began, oldest first. */
  passTimes(place: Place): Promise<number[]>;
  guardOf(binding: string, source: ReferenceSource): Promise<'installed' | 'absent' | 'impossible'>;
  /** The sample that the `undeclared_reference` hold would take. */
  sampleOtherColumns(place: Place, signal?: AbortSignal): Promise<ColumnSample[]>;
}
