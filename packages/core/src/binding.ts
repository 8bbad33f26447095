import { z } from 'zod';
import { isUsableKey } from './keys.js';
import type { Provider } from './provider.js';
import { referenceSourceSchema } from './reference-source.js';
import { DAY, duration } from './settings.js';

/** Whole segments, with no slash at either end. */
const path = z
  .string()
  .transform((text) => text.trim().replace(/^\/+|\/+$/g, ''))
  .refine(
    (text) =>
      text === '' ||
      (isUsableKey(text) && text.split('/').every((segment) => !/^\.{0,2}$|^_collector-|[*\\]/.test(segment))),
    'give plain folder names, such as "uploads" or "app/uploads", with no `.`, `..`, `*`, `\\` or empty part.',
  )
  .default('');

const provider = z.custom<Provider>(
  (value) => typeof (value as Provider | undefined)?.putIfAbsent === 'function',
  'give a provider, such as s3Provider({ client, bucket }).',
);

export const bindingSchema = z
  .strictObject({
    id: z.string().trim().min(1).max(200),
    store: provider,
    prefix: path,
    namespace: path,
    acknowledgeExclusiveNamespace: z.boolean().default(false),
    references: z.array(referenceSourceSchema).min(1, 'name at least one source of references.'),
    keep: z
      .array(z.string().trim().regex(/^[^!]/, 'give a glob such as "uploads/static/**", with no `!`.'))
      .default([]),
    minAge: duration.prefault('7d'),
    grace: duration.prefault('7d'),
    allowShortWaits: z.boolean().default(false),
    readOnly: z.boolean().default(false),
    recheckEvery: z.int().min(1).max(100_000).default(1000),
    purgeVersions: z.boolean().default(false),
    trash: duration.prefault('0s'),
    ignoreColumns: z.array(z.string().trim().regex(/.\../, 'give a name like "audit_log.detail".')).default([]),
    concurrency: z.int().min(1).max(256).default(32),
    rateLimit: z.number().positive().optional(),
    requestTimeout: duration
      .refine((length) => length > 0 && length <= 3_600_000, 'give up to an hour.')
      .prefault('30s'),
    logRetention: duration.prefault('90d'),
  })
  .superRefine((binding, context) => {
    for (const wait of ['minAge', 'grace'] as const) {
      if (binding[wait] >= DAY || binding.allowShortWaits) continue;
      const message =
        'a wait under 1 day can delete a file that is still being attached. Lengthen it, or set allowShortWaits.';
      context.addIssue({ code: 'custom', path: [wait], message });
    }
  });

export type BindingConfig = z.input<typeof bindingSchema>;
export type Binding = z.output<typeof bindingSchema>;

/** For work that needs a binding's sources, and not its store. */
export const referencesSchema = z.array(
  z.object({ id: bindingSchema.shape.id, references: bindingSchema.shape.references }),
);
