import { isUtf8 } from 'node:buffer';
import querystring from 'node:querystring';
import { decodeHTMLStrict } from 'entities/decode';
import type { ReferenceSource } from '../reference-source.js';

const ALREADY_PLAIN = /^[a-z0-9_-][a-z0-9_.-]*(?:\/[a-z0-9_-][a-z0-9_.-]*)*$/;
const LIST_SEPARATOR = /[",;|{}\n]/;
const ORIGIN = /^\s*(?:[a-z][a-z0-9+.-]*:)?\/\/[^/]*/i;
const BARE_HOST = /^(?:[a-z0-9-]+\.)+[a-z]{2,}(?::\d+)?\//i;
const WITHIN_WORD = /^[a-z0-9]{2}$/;
/** A shorter stem that ends within a word, such as `7`, would match by chance. */
const TELLING_STEM = 8;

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

/** The beginnings of a folded path that end within a segment. `lengths` limits how far into it. */
export function stemsOf(path: string, lengths?: ReadonlySet<number>): string[] {
  const stems: string[] = [];
  let start = 0;
  for (const segment of path.split('/')) {
    for (let length = 1; length < segment.length; length++) {
      if (lengths && !lengths.has(length)) continue;
      if (length < TELLING_STEM && WITHIN_WORD.test(segment.slice(length - 1, length + 1))) continue;
      stems.push(path.slice(0, start + length));
    }
    start += segment.length + 1;
  }
  return stems;
}

/** Older encoders write é as `%E9`. Escapes that are UTF-8 stay. */
function fromLatin1(text: string): string {
  return text.replace(/(?:%[89a-f][0-9a-f])+/gi, (escapes) => {
    const bytes = Buffer.from(escapes.replaceAll('%', ''), 'hex');
    return isUtf8(bytes) ? escapes : bytes.toString('latin1');
  });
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

/** The text without the escapes of JSON, Markdown and HTML. */
export function unescaped(text: string): string {
  if (!/[\\&]/.test(text)) return text;
  const plain = text.replace(/\\(?:u([0-9a-f]{4})|([!-/:-@[-`{-~]))/gi, (_, code: string | undefined, mark: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : mark,
  );
  return decodeHTMLStrict(plain);
}

/** The strings of a JSON text, or of anything else that quotes as JSON does. */
export function quotedIn(text: string): string[] {
  if (!text.includes('"')) return [];
  return [...text.matchAll(/"((?:[^"\\]|\\.)*)(?:"|\\?$)/gs)].map(([, inner = '']) => unescaped(inner));
}

/** The folded paths that a reference might have been meant to name. */
export function foldedReadings(key: string, { prepend }: Pick<ReferenceSource, 'prepend'>): string[] {
  const value = prepend && key.startsWith(prepend) ? key.slice(prepend.length) : key;
  if (ALREADY_PLAIN.test(key) && !(value.indexOf('.') < value.indexOf('/') && BARE_HOST.test(value))) return [key];
  const values = new Set([key, unescaped(key), fromLatin1(key)]);
  // `prepend` was meant for relative values, and only buries a URL or an absolute path.
  if (/^[/\\]|:[/\\]/.test(value) || BARE_HOST.test(value)) values.add(value).add(unescaped(value));
  // A text column may hold a list, or JSON. Only in JSON is a word with no dot or slash taken for a key.
  const isDocument = /^\s*[[{]/.test(value);
  const items = LIST_SEPARATOR.test(value) ? [...quotedIn(value), ...unescaped(value).split(LIST_SEPARATOR)] : [];
  for (const item of items) if (isDocument || /[./]/.test(item)) values.add(item);
  return [...new Set([...values].flatMap(readings).map(fold))].filter((path) => path !== '');
}
