import type { DiscoveredSource, Discovery } from '@sweepfence/core';
import { count, printable } from './terminal.js';

const WIDTH = 110;

export function rateOf({ source, checked, found, objects }: DiscoveredSource): string {
  const unit = source.match === 'prefix' ? 'prefixes' : 'keys';
  const rate = `${count(found)} of ${count(checked)} sampled ${unit} match (${Math.floor((100 * found) / checked)}%)`;
  return checked > 0 ? rate : `${count(objects)} sampled objects match`;
}

/** JSON with comments, which is also a JavaScript expression. It names no database, and so holds no password. */
export function configText(
  { references, keep, notes, prefix }: Discovery,
  { id, store }: { id: string; store: string },
): string {
  const field = (name: string, value: unknown): string => `"${name}": ${JSON.stringify(value)}`;
  const list = (name: string, items: [remark: string, value: string][]): string[] => [
    `"${name}": [`,
    ...indent(items.flatMap(([remark, value], at) => [...comment(remark), value + (at < items.length - 1 ? ',' : '')])),
    '],',
  ];
  const sourceText = ({ source }: DiscoveredSource): string =>
    `{ ${Object.entries(source)
      .map(([name, value]) => field(name, value))
      .join(', ')} }`;
  const binding = [
    `${field('id', id)},`,
    `${field('store', store)},`,
    ...(prefix ? [`${field('prefix', prefix)},`] : []),
    ...comment('Nothing is deleted until this is true. It says that only this database’s rows use these files.'),
    `${field('acknowledgeExclusiveNamespace', false)},`,
    ...notes.flatMap(({ message }) => comment(`Check: ${message}`)),
    ...list(
      'references',
      references.map((entry) => [`${rateOf(entry)}. ${entry.remark ?? ''}`, sourceText(entry)]),
    ),
    ...(keep.length > 0
      ? list(
          'keep',
          keep.map(({ pattern, remark }) => [remark, JSON.stringify(pattern)]),
        )
      : []),
    ...comment('An orphan goes once it is this old, and has been unreferenced for this long.'),
    `${field('minAge', '7d')},`,
    `${field('grace', '7d')},`,
    ...comment('`sweepfence restore` can bring it back for this long.'),
    field('trash', '14d'),
  ];
  const lines = [
    '{',
    ...indent([
      ...comment('Written by `sweepfence init`. The database comes from DATABASE_URL, or the PG* variables.'),
      '"bindings": [',
      ...indent(['{', ...indent(binding), '}']),
      ']',
    ]),
    '}',
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function comment(text: string): string[] {
  const lines = printable(text).match(new RegExp(`\\S.{0,${WIDTH}}(?= |$)|\\S+`, 'gu')) ?? [];
  return lines.map((line) => `// ${line.trimEnd()}`);
}
