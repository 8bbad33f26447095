import { z } from 'zod';

export const MAX_CLAIM_BYTES = 4096;

/** Far enough below 2^53 that adding one is always exact. */
const MAX_EPOCH = 9e15;

const token = z.string().min(1).max(256);

const claimSchema = z.strictObject({
  v: z.literal(1),
  namespace_key: z.string(),
  epoch: z.int().min(1),
  token,
  previous_token: token.nullable(),
  claimed_at: z.iso.datetime({ offset: true }),
});

export type Claim = z.output<typeof claimSchema>;

export function claimName(epoch: number): string {
  return `${String(epoch).padStart(16, '0')}.json`;
}

/** Undefined for any name but a claim's. */
export function epochOfName(name: string): number | undefined {
  const epoch = /^\d{16}\.json$/.test(name) ? Number.parseInt(name, 10) : 0;
  return epoch >= 1 && epoch <= MAX_EPOCH ? epoch : undefined;
}

export function formatClaim(claim: Claim): Uint8Array {
  return Buffer.from(JSON.stringify(claim));
}

/** The claim, or what is wrong with it. */
export function parseClaim(body: Uint8Array, expected: { epoch: number; namespace: string }): Claim | string {
  if (body.length > MAX_CLAIM_BYTES) return 'is too large';
  let text: string;
  let claim: Claim;
  try {
    text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(body);
    claim = claimSchema.parse(JSON.parse(text));
  } catch {
    return 'is malformed';
  }
  // Of a field that stands twice, JSON.parse keeps the last and says nothing.
  const fields = text.replace(/"(?:[^"\\]|\\.)*"/g, '').split(':').length - 1;
  if (fields !== Object.keys(claim).length) return 'repeats a field';
  if (claim.epoch !== expected.epoch) return 'holds another epoch than its name';
  if (claim.namespace_key !== expected.namespace) return 'belongs to another namespace';
  return claim;
}
