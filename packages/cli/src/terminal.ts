import prettyBytes from 'pretty-bytes';

/** Keys are other people's text: nothing in one may move the cursor or turn the line around. Valid in JSON too. */
export function printable(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(stream: NodeJS.WritableStream, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function count(amount: number): string {
  return amount.toLocaleString('en-US');
}

export function bytes(amount: number): string {
  return prettyBytes(amount);
}
