import { foldersOf } from '../layout.js';
import type { ReferenceSourceConfig } from '../reference-source.js';
import { type Anchor, type Occurrence, occurrencesIn } from './anchors.js';
import { MOST_STARTS } from './direct.js';
import { type Draft, someOf } from './draft.js';
import { type Column, columnName, type Piece } from './inspector.js';
import { baseOf, extensionOf, groupsOf, isDistinctive, isRendition, isSerial, startGlob, thinned } from './shapes.js';

/** Each trial reads a whole table. What is left over after these is kept by pattern. */
const MOST_TRIALS = 32;

interface Candidate {
  readonly anchor: Anchor;
  /** The character after the anchor, or none where it ends the key. */
  readonly next: string;
  readonly occurrences: readonly Occurrence[];
}

/** Adds sources for keys that are built around a value: folders named by id, thumbnails named after their file. */
export async function addEmbeddedSources(draft: Draft, values: ReadonlyMap<Column, string[]>): Promise<void> {
  const candidates = [...occurrencesIn(draft, values)]
    .flatMap(([anchor, all]) =>
      groupsOf(all, ({ start, rest }) => `${start.split('/').length} ${rest.charAt(0)}`).map(
        ([, occurrences]): Candidate => ({ anchor, next: occurrences[0].rest.charAt(0), occurrences }),
      ),
    )
    .sort((a, b) => rankOf(a) - rankOf(b) || b.occurrences.length - a.occurrences.length);

  let trials = 0;
  for (const { anchor, next, occurrences } of candidates) {
    const open = occurrences.filter(({ key }) => !draft.referenced.has(key));
    const starts = groupsOf(open, ({ start }) => start);
    const isFixed = ([start]: (typeof starts)[number]): boolean =>
      starts.length <= MOST_STARTS && !start.slice(draft.sample.prefix.length).split('/').slice(0, -1).some(isSerial);
    const varying = starts.filter((group) => !isFixed(group)).flatMap(([, group]) => group);
    for (const group of [...starts.filter(isFixed).map(([, fixed]) => fixed), varying]) {
      const [first] = group;
      if (!first || (anchor.isFile && !looksDerived(group)) || ++trials > MOST_TRIALS) continue;
      const pieces = group === varying ? await piecesFromRows(draft, anchor, group) : [first.start];
      if (pieces) await tryOut(draft, { anchor, next, occurrences: group }, pieces);
      else if (!anchor.isFile && next === '') await keepScattered(draft, anchor.column, group);
    }
  }
}

/** The narrowest reading goes first: a whole name before its stem, and an id's own table before those that cite it. */
function rankOf({ anchor: { column, cut, isFile }, next }: Candidate): number {
  if (next === '') return 0;
  if (isFile) return ['whole', 'name'].includes(cut) ? 2 : 1;
  if (column.kind === 'integer') return 6;
  return cut === 'folder' ? 5 : column.isPrimaryKey ? 3 : 4;
}

/** `photo_2.jpg` beside `photo.jpg` may be just another upload. A size, a hash or a habit says that it is not. */
export function looksDerived(occurrences: readonly Occurrence[]): boolean {
  if (occurrences.some(({ start, text, rest }) => isDistinctive(text) || isRendition(`${start} ${rest}`))) return true;
  const habits = groupsOf(occurrences, ({ start, rest }) => `${baseOf(start)} ${rest}`);
  return habits.some(([habit, group]) => !/^ \.\w+$/.test(habit) && new Set(group.map(({ text }) => text)).size > 1);
}

async function tryOut(
  draft: Draft,
  { anchor, next, occurrences }: Candidate,
  [head = '', ...middle]: Piece[],
): Promise<void> {
  const { column, cut, isFile, baseUrls } = anchor;
  const mayBeEmpty = cut === 'whole' && next !== '' && column.kind === 'text';
  const pieces = [
    ...middle,
    { column: column.name, cut: mayBeEmpty ? ('filled' as const) : cut },
    ...(next ? [next] : []),
  ];
  const isBare = pieces.length === 1 && cut === 'whole';
  const source: ReferenceSourceConfig = {
    table: column.table,
    ...(isBare ? { column: column.name } : { expression: draft.inspector.expression(pieces) }),
    prepend: head as string,
    ...(baseUrls && { baseUrls }),
    ...(next && { match: 'prefix' }),
  };
  const named = await draft.named(source);
  const fresh = [...named].filter((key) => !draft.referenced.has(key));
  const shared = [...named].filter((key) => draft.referenced.has(key));
  if (fresh.length === 0 || (!isFile && next && shared.length > 0 && !areCompanions(draft, fresh, shared))) return;
  const what = isFile ? `Derived from the files in ${columnName(column)}` : `Named after ${columnName(column)}`;
  await draft.add(source, `${what}, such as ${someOf(fresh, 1)}.`, named);
  // Where folders are named after rows, one that no row names is an orphan's and not a stranger's.
  const folders =
    next === '/'
      ? occurrences.map(({ start, text }) => start + text).filter((folder) => !isSerial(baseOf(folder)))
      : [];
  for (const [parent, { length }] of groupsOf(new Set(folders), (folder) => foldersOf(folder).at(-1) ?? '')) {
    if (length > 2 && parent.length > draft.sample.prefix.length) draft.owned.push(parent);
  }
}

/** Beside a row's own file lie either its replaced forerunners, which look like it, or its companions, which do not. */
function areCompanions({ referenced }: Draft, fresh: readonly string[], shared: readonly string[]): boolean {
  const wordsOf = (key: string): string[] => [
    ...new Set(
      baseOf(key)
        .toLowerCase()
        .match(/(?<![a-z\d])[a-z]{2,}/g),
    ),
  ];
  const usual = new Set(shared.flatMap(wordsOf));
  const extensions = new Set(Array.from(referenced, extensionOf));
  const [commonest] = groupsOf(
    fresh.flatMap(wordsOf).filter((word) => !usual.has(word)),
    (word) => word,
  );
  return (
    (commonest?.[1].length ?? 0) >= Math.max(2, shared.length / 2) ||
    fresh.filter((key) => !extensions.has(extensionOf(key))).length > 2
  );
}

/** Spells the folders in front of the anchor from other fields of its row. The first piece is plain text. */
async function piecesFromRows(
  draft: Draft,
  { column, cut }: Anchor,
  all: readonly Occurrence[],
): Promise<Piece[] | undefined> {
  if (cut !== 'whole') return undefined;
  const occurrences = thinned(all, 100);
  const rows = await draft.inspector.rowsWith(
    column,
    occurrences.map(({ text }) => text),
    draft.signal,
  );
  const pairs = occurrences.flatMap(({ start, text }) =>
    rows.filter((row) => row[column.name] === text).map((row) => ({ row, text, segments: start.split('/') })),
  );
  // A key may be an orphan that only shares its name with a row, so it is the rows that must all fit.
  const rowCount = (some: typeof pairs): number => new Set(some.map(({ row }) => row)).size;
  const pieces: Piece[] = [''];
  let fitting = pairs;
  for (const [at, { length }] of (pairs[0]?.segments ?? []).entries()) {
    const literal = groupsOf(fitting, ({ segments }) => segments[at] ?? '')[0]?.[0] ?? '';
    const options = [...new Set(rows.flatMap(Object.keys))].map((name): Piece => ({ column: name, cut: 'whole' }));
    const fit = (piece: Piece): typeof pairs =>
      fitting.filter(({ row, segments }) => segments[at] === (typeof piece === 'string' ? piece : row[piece.column]));
    // A number that is the same in every key so far, such as this year, will not stay so.
    const fitted = [...(length > 0 ? options : []), ...(/^\d+$/.test(literal) ? [] : [literal])].filter(
      (option) => rowCount(fit(option)) === rowCount(pairs),
    );
    const piece = !isSerial(literal) && fitted.includes(literal) ? literal : fitted[0];
    if (piece === undefined) return undefined;
    fitting = fit(piece);
    for (const part of [...(at > 0 ? ['/'] : []), piece]) {
      if (typeof part === 'string' && typeof pieces.at(-1) === 'string')
        pieces.push(`${pieces.pop() as string}${part}`);
      else pieces.push(part);
    }
  }
  return pairs.length > 0 ? pieces.filter((piece, at) => at === 0 || piece !== '') : undefined;
}

async function keepScattered(draft: Draft, column: Column, occurrences: readonly Occurrence[]): Promise<void> {
  const keys = occurrences.map(({ key }) => key);
  const remark = `${columnName(column)} holds just the ends of keys such as ${someOf(keys, 1)}. Write an expression that yields them whole.`;
  await draft.add({ table: column.table, column: column.name }, remark);
  const globs = groupsOf(occurrences, ({ start }) => startGlob(start));
  // Where the folders have free names, the near-miss rule is what keeps these.
  if (globs.length <= MOST_STARTS) for (const [glob] of globs) draft.protect(`${glob}**`, remark);
}
