import { DAY, duration, parseSettings } from '@sweepfence/core/internal';
import { z } from 'zod';

const name = z.string().min(1);

const common = {
  id: name,
  retention: duration.prefault('7d'),
  interval: duration.prefault('1h'),
  staleAfter: duration.optional(),
  batchSize: z.int().min(1).max(1_000_000).default(10_000),
  maxBatches: z.int().min(1).max(1_000_000).default(100),
  allowShortWaits: z.boolean().default(false),
};

const ownTable = z.strictObject({
  ...common,
  feed: z.literal(false).optional(),
  table: name,
  time: name,
  position: z
    .array(name)
    .min(1)
    .max(8)
    .refine((columns) => new Set(columns).size === columns.length, 'A column appears twice. Name each once.'),
  stream: name.optional(),
  consumers: z.string().trim().min(1),
});

const changelog = z
  .discriminatedUnion('feed', [ownTable, z.strictObject({ ...common, feed: z.literal(true) })])
  .refine(({ retention, allowShortWaits }) => allowShortWaits || retention >= DAY, {
    path: ['retention'],
    message: 'This is under 24 hours. Lengthen it, or set allowShortWaits.',
  })
  .refine((given) => given.feed || given.stream === undefined || !given.position.includes(given.stream), {
    path: ['stream'],
    message: 'This column is part of the position already. Remove `stream`.',
  });

const changelogs = z.array(changelog).superRefine((all, context) => {
  for (const [index, { id }] of all.entries()) {
    if (all.findIndex((other) => other.id === id) === index) continue;
    context.addIssue({ code: 'custom', path: [index, 'id'], message: `"${id}" is used twice. Give each its own id.` });
  }
});

/** One entry of `changelogs`: a table of the application's, or `{ id, feed: true }`. */
export type ChangelogConfig = z.input<typeof changelog>;

export type Settings = Omit<z.output<typeof ownTable>, 'feed'> & { feed?: boolean | undefined };

const FEED = {
  table: 'sweepfence.feed_change',
  time: 'published_at',
  position: ['position'],
  // A position that the feed never gave out is damaged, and must not pass for one that has read everything.
  consumers: `select name, case when position between 0 and (select position from sweepfence.feed_head)
                                then position end, updated_at from sweepfence.feed_consumer`,
};

export function parseChangelogs(input: unknown): Settings[] {
  return parseSettings(changelogs, input, 'changelogs').map((given) => (given.feed ? { ...given, ...FEED } : given));
}
