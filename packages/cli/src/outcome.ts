export const EXIT = { done: 0, failed: 1, usage: 2, fenced: 3, held: 4 } as const;

/** What a command found, for a program and for a person. */
export interface Outcome {
  json: unknown;
  /** Lines. Control characters in them are shown as escapes, so keys and names may go in as they are. */
  text: string[];
  exit?: (typeof EXIT)[keyof typeof EXIT];
}
