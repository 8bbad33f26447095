/** A reference, fit to be shown: a URL may hold a password, and its query a signature. */
export function withoutSecrets(reference: string): string {
  return reference.replace(/\?.*|(?<=\/\/)[^/]*@/gs, '');
}
