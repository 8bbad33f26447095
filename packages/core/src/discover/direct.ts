import { keysMentioned } from '../pass/mentions.js';
import { type Draft, someOf } from './draft.js';
import { type Hit, hitsOf } from './hits.js';
import { type Column, columnName } from './inspector.js';
import type { Phrase } from './phrases.js';
import { groupsOf, isSerial } from './shapes.js';

const MOST_BASES = 20;
/** A column with more folders than this in front of its values takes them from somewhere else in the row. */
export const MOST_STARTS = 4;

/** Makes a source of every column that holds keys, names relative to a folder, or URLs. One match is enough. */
export async function addDirectSources(draft: Draft, phrases: ReadonlyMap<Column, Phrase[]>): Promise<void> {
  const { sample } = draft;
  const known = new Set(draft.referenced);
  for (const [column, all] of phrases) {
    const isSettled = draft.settled.has(columnName(column));
    const hits = all.flatMap((phrase) => hitsOf(phrase, sample)).filter(({ key }) => !isSettled || !known.has(key));
    const starts = groupsOf(hits, ({ start }) => start);
    for (const [start, group] of starts) {
      const own = start.slice(sample.prefix.length);
      if (own !== '' && (starts.length > MOST_STARTS + 1 || own.split('/').some(isSerial))) continue;
      await addSpellings(draft, column, start, group);
    }
  }
}

async function addSpellings(draft: Draft, { table, name, kind }: Column, prepend: string, hits: Hit[]): Promise<void> {
  const remark = /log|audit|histor|event|version|revision/i.test(table)
    ? 'If this table only records the past, move the column to ignoreColumns.'
    : undefined;
  // A URL under none of these is still a near miss. A base with a password or a token in it is never written down.
  const baseUrls = groupsOf(hits, ({ base }) => base)
    .map(([base]) => base)
    .filter((base) => base !== '' && !/@|\s|\/[\w=-]{40,}\//.test(base))
    .slice(0, MOST_BASES)
    .sort();
  const inside = hits.filter(({ place }) => place !== 'whole');
  const extract = baseUrls.length > 0 && inside.some(({ base }) => base !== '');
  if (extract) await draft.add({ table, column: name, prepend, baseUrls, extract }, remark);
  if (hits.some(({ key, place, base }) => place === 'whole' && (!extract || base === '' || !draft.referenced.has(key))))
    await draft.add({ table, column: name, prepend, baseUrls }, remark);
  for (const [cut] of groupsOf(
    inside.filter(({ base }) => base === '' || !extract),
    ({ place }) => place,
  )) {
    const expression = draft.inspector.expression([{ column: name, cut: cut as 'words' | 'quoted' }]);
    await draft.add(
      { table, expression, prepend },
      remark ?? `Keys inside ${kind === 'text' ? 'text' : 'a document'}.`,
    );
  }
}

/**
 * A column may still mention orphans in a way that no source can spell: in a URL's query, or without their folders.
 * As a plain source it keeps them, as near misses.
 */
export async function addLastResorts(draft: Draft, phrases: ReadonlyMap<Column, Phrase[]>): Promise<void> {
  const { sample, referenced } = draft;
  const orphans = new Set(draft.orphans());
  const keysOf = (phrase: Phrase): string[] => [
    ...hitsOf(phrase, sample).map(({ key }) => key),
    ...(phrase.text.includes('?') ? keysMentioned(phrase.text, sample.prefix, []) : []),
  ];
  for (const [column, all] of orphans.size > 0 ? phrases : []) {
    if (draft.settled.has(columnName(column))) continue;
    const mentions = all.map((phrase) => ({ ...phrase, keys: keysOf(phrase) }));
    const echoes = mentions.filter(({ keys }) => keys.some((key) => referenced.has(key)));
    const open = mentions.filter(
      ({ keys }) => keys.some((key) => orphans.has(key)) && !keys.some((key) => referenced.has(key)),
    );
    // A column of original file names echoes the keys of another, and meets an orphan now and then by chance.
    if (open.length <= echoes.length && !open.some(({ text }) => text.includes('/'))) continue;
    for (const [place, [{ keys }]] of groupsOf(open, (mention) => mention.place)) {
      const piece = { column: column.name, cut: place as Phrase['place'] };
      await draft.add(
        {
          table: column.table,
          ...(place === 'whole' ? { column: column.name } : { expression: draft.inspector.expression([piece]) }),
        },
        `It only nearly names objects such as ${someOf(
          keys.filter((key) => orphans.has(key)),
          1,
        )}, which keeps them. Write an expression that yields whole keys.`,
      );
    }
  }
}
