import querystring from 'node:querystring';
import type { ReferenceSource } from '../reference-source.js';

const ALREADY_PLAIN = /^[a-z0-9_-][a-z0-9_.-]*(?:\/[a-z0-9_-][a-z0-9_.-]*)*$/;
const LIST_SEPARATOR = /[",;|{}\n]/;
const ORIGIN = /^\s*(?:[a-z][a-z0-9+.-]*:)?\/\/[^/]*/i;
const BARE_HOST = /^(?:[a-z0-9-]+\.)+[a-z]{2,}(?::\d+)?\//i;

/** A path with mere spelling evened out: encoding, Unicode form, case, slashes, quotes and stray spaces. */
export function fold(path: string): string {
  if (ALREADY_PLAIN.test(path)) return path;
  let text = path;
  for (let round = 0; round < 4 && text.includes('%'); round++) text = querystring.unescape(text);
  // Through upper case, since ß and ss, or ς and σ, differ only in case.
  text = text.normalize('NFKD').toUpperCase().toLowerCase();
  const segments: string[] = [];
  for (const raw of text.replaceAll('&amp;', '&').replaceAll('+', ' ').split(/[/\\]/)) {
    const segment = raw.replace(/["'\p{Cf}]/gu, '').trim();
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/** Every path that a value might mean: itself, and as a URL its path and the paths in its query. */
export function readings(value: string): string[] {
  if (!/[?#]|\/\//.test(value) && !BARE_HOST.test(value)) return [value];
  const hostless = value.replace(ORIGIN, '');
  const [, path = '', query = ''] = /^([^?#]*)(?:\?([^#]*))?/s.exec(hostless) ?? [];
  const inQuery = [...new URLSearchParams(query).values()].filter((item) => /[./]/.test(item));
  const paths = [hostless, path, path.replace(BARE_HOST, ''), ...inQuery.map((item) => item.replace(ORIGIN, ''))];
  return [...new Set(paths)];
}

/** The folded paths that a reference might have been meant to name. */
export function foldedReadings(key: string, { prepend }: Pick<ReferenceSource, 'prepend'>): string[] {
  // `prepend` was meant for relative values, and only buries a URL or an absolute path.
  const value = prepend && key.startsWith(prepend) ? key.slice(prepend.length) : '';
  const values = /^[/\\]|:[/\\]/.test(value) ? [key, value] : [key];
  // A text column may hold a list, or JSON.
  if (LIST_SEPARATOR.test(key)) values.push(...key.split(LIST_SEPARATOR).filter((item) => /[./]/.test(item)));
  const paths = values.length === 1 ? readings(key) : values.flatMap(readings);
  return paths.map(fold).filter((path) => path !== '');
}
