import picomatch from 'picomatch';

/**
 * Whether `keep` covers a key. Each pattern gets every reading that its author could have meant: from the root of
 * the store or from the owned prefix, as a glob or as a folder's plain name, and without a slash as a file name.
 */
export function keepMatcher(patterns: readonly string[], ownedPrefix: string): (key: string) => boolean {
  const tests = patterns.map((spelled) => {
    const pattern = spelled.replace(/^\.?\/+/, '').replace(/\/$/, '/**') || '**';
    const literal = pattern.replace(/\/\*\*$/, '');
    const glob = picomatch.makeRe(pattern, { dot: true, flags: 's', windows: false });
    const matches = (path: string): boolean => path === literal || path.startsWith(`${literal}/`) || glob.test(path);
    return (key: string): boolean =>
      matches(key) ||
      matches(key.slice(ownedPrefix.length)) ||
      (!pattern.includes('/') && matches(key.slice(key.lastIndexOf('/') + 1)));
  });
  return (key) => tests.some((test) => test(key));
}
