import { hasCode } from '../errors.js';
import type { Draft } from './draft.js';
import type { Layout } from './inspector.js';
import { groupsOf, isCopyFolder, literalGlob } from './shapes.js';

/** Adds the sources of each well-known application whose files are in this store. */
export async function addKnownLayouts(draft: Draft): Promise<void> {
  const unproven: Layout[] = [];
  for (const layout of draft.inspector.layouts(draft.columns)) {
    const paths = await draft.keysOf(layout.anchor, 5000).catch((error: unknown) => {
      if (!hasCode(error, 'reference_failed')) throw error;
      return error;
    });
    const root = Array.isArray(paths) ? await rootOf(draft, paths) : undefined;
    if (root !== undefined) await add(draft, layout, root, true);
    else if (layout.needsProof) continue;
    else if (!Array.isArray(paths)) {
      // With the source in place, no pass runs until the role can read it.
      await add(draft, layout, draft.sample.prefix, false);
      const message = `This looks like ${layout.name}, but its sources could not be tried. ${paths.message} Then run init again.`;
      draft.notes.push({ kind: 'layout_unproven', message });
    } else if (paths.length > 0 && draft.sample.keys.size > 0) unproven.push(layout);
    else await add(draft, layout, draft.sample.prefix, true);
  }
  for (const { name } of unproven.filter((layout) => !draft.layouts.has(layout.name))) {
    const message = `The database has the tables of ${name}, but none of the files they name was found in this store.`;
    draft.notes.push({ kind: 'layout_unproven', message });
  }
}

async function rootOf({ sample }: Draft, paths: readonly string[]): Promise<string | undefined> {
  const commonest = (): string | undefined => {
    const roots = paths.flatMap((path) => sample.endingIn(path).map((key) => key.slice(0, -path.length)));
    const usable = roots.filter((root) => !isCopyFolder(root.slice(sample.prefix.length)));
    // A root that differs from file to file is a layout of another kind.
    return groupsOf(usable, (root) => root).find(([, hits]) => hits.length > usable.length / 3)?.[0];
  };
  if (commonest() === undefined) {
    await sample.lookUp(sample.likelyRoots(12).flatMap((root) => paths.slice(0, 8).map((path) => root + path)));
  }
  return commonest();
}

async function add(draft: Draft, layout: Layout, root: string, readable: boolean): Promise<void> {
  draft.layouts.add(layout.name);
  for (const column of layout.reads) draft.settled.add(column);
  for (const { source, remark } of layout.sources) {
    const prepend = root + (source.prepend ?? '');
    if (prepend !== root) draft.owned.push(prepend);
    await draft.add({ ...source, prepend }, `${layout.name}: ${remark}`, readable ? undefined : new Set());
  }
  for (const { pattern, remark } of layout.keep ?? [])
    draft.protect(literalGlob(root) + pattern, `${layout.name}: ${remark}`);
  if (layout.ownsRoot && readable) draft.owned.push(root);
}
