import { foldersOf } from '../layout.js';
import { type Draft, someOf } from './draft.js';
import { type Column, columnName, isHiddenText } from './inspector.js';
import { phrasesOf } from './phrases.js';
import { baseOf, groupsOf, startGlob, stemOf, TOP_FILES } from './shapes.js';

/** A UUID or a digest. */
const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{24,}/gi;
/** Fewer plain names than this may meet by chance. */
const HABIT = 3;
const MOST_PATTERNS = 20;

/** Keeps the orphans that a row may yet stand for, in a way that neither a source nor a pass's own nets would see. */
export async function keepDoubtful(draft: Draft, values: ReadonlyMap<Column, string[]>): Promise<void> {
  if (draft.sample.complete && draft.orphans().length === 0) return;
  const hidden = draft.columns.filter(isHiddenText).map(columnName);
  if (hidden.length > 0) {
    const remark = `This role cannot see all rows of ${someOf(hidden)}, which may name any object. Remove this line if they name none.`;
    return draft.protect('**', remark);
  }
  const others = draft.columns.filter((column) => column.kind === 'other' && !column.hidden);
  keepNamesakes(draft, new Map([...values, ...(await draft.inspector.sample(others, draft.signal))]));
  keepNumbered(draft);
}

/** A column may hold just the name or the id of a file, inside a document or in another spelling. */
function keepNamesakes(draft: Draft, values: ReadonlyMap<Column, string[]>): void {
  const orphans = new Map(groupsOf(draft.orphans(), nameOf));
  const referenced = new Set(Array.from(draft.referenced, nameOf));
  for (const [column, some] of values) {
    const ids = new Set(some.flatMap((value) => value.match(ID) ?? []).map(nameOf));
    const names = [...new Set([...ids, ...phrasesOf(column, some).map(({ text }) => nameOf(text))])].filter((name) =>
      /\D/.test(name),
    );
    const open = names.filter((name) => orphans.has(name) && !referenced.has(name));
    // A row's other fields echo the name of its file, and outlast the file when the row lets go of it.
    const isEcho = names.filter((name) => referenced.has(name)).length >= open.length;
    const hasSource = draft.sources.some(({ source }) => source.table === column.table);
    const isTelling = open.some((name) => ids.has(name)) ? !(isEcho && hasSource) : !isEcho && open.length >= HABIT;
    if (!isTelling) continue;
    const keys = open.flatMap((name) => orphans.get(name) ?? []);
    const remark = `${columnName(column)} holds the names of objects such as ${someOf(keys, 1)}. Add a source that yields their keys, and remove this line.`;
    const folders = groupsOf(keys, folderGlob).map(([folder]) => (folder ? `${folder}*` : TOP_FILES));
    for (const pattern of folders.length > MOST_PATTERNS ? ['**'] : folders) draft.protect(pattern, remark);
  }
}

/** Any table has a row 17, so nothing shows that a file with just a number for a name has lost its row. */
function keepNumbered(draft: Draft): void {
  const isNumbered = (key: string): boolean => /^\d{1,9}(?:\.[^.]*)?$/.test(baseOf(key));
  const explained = new Set([...draft.referenced].filter(isNumbered).map(folderGlob));
  for (const [folder, keys] of groupsOf(draft.orphans().filter(isNumbered), folderGlob).slice(0, MOST_PATTERNS)) {
    if (keys.length < HABIT || explained.has(folder)) continue;
    const remark = `Objects such as ${someOf(keys, 1)} may be named after the ids of some table. Add a source for them, and remove this line.`;
    draft.protect(`${folder}+([0-9])?(.*)`, remark);
  }
}

/** A file's name without its folder, its extension, its hyphens and its case. */
function nameOf(path: string): string {
  return stemOf(baseOf(path)).replaceAll('-', '').toLowerCase();
}

function folderGlob(key: string): string {
  return startGlob(foldersOf(key).at(-1) ?? '');
}
