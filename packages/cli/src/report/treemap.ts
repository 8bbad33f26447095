import type { DetailedReport, FolderSum } from '@sweepfence/core';
import { hierarchy, treemap as layOut } from 'd3-hierarchy';
import { bytes, count } from '../terminal.js';
import { type Html, html, percent } from './html.js';

const [WIDTH, HEIGHT, HEADER] = [1040, 380, 26];
const HUES = [212, 168, 32, 268, 342, 96, 190, 12];

interface Tile {
  /** Null for what is left of a folder beside the inner folders that are shown. */
  folder: string | null;
  objects: number;
  bytes: number;
  inner: Tile[];
}

function tileOf(sum: Pick<FolderSum, 'folder' | 'objects' | 'bytes' | 'folders'>, levels: number): Tile {
  // Twenty specks among a million equal folders would say nothing.
  const telling = sum.folders.filter((it) => it.bytes / sum.bytes > 0.004 || (sum.bytes === 0 && levels === 2));
  const inner = levels > 0 ? telling.map((it) => tileOf(it, levels - 1)) : [];
  const left = (field: 'objects' | 'bytes'): number => inner.reduce((rest, it) => rest - it[field], sum[field]);
  const hasRest = left('objects') > 0 && (inner.length > 0 || levels === 2);
  const rest = hasRest ? [{ folder: null, objects: left('objects'), bytes: left('bytes'), inner: [] }] : [];
  return { folder: sum.folder, objects: sum.objects, bytes: sum.bytes, inner: [...inner, ...rest] };
}

/** Each folder's area is its share of the orphaned bytes, or of the orphans if all are empty. */
export function treemap({ orphaned, orphanedBytes }: DetailedReport, folders: FolderSum[]): Html {
  const whole = tileOf({ folder: '', objects: orphaned, bytes: orphanedBytes, folders }, 2);
  const root = layOut<Tile>()
    .size([WIDTH, HEIGHT])
    .paddingInner(({ depth }) => (depth === 0 ? 5 : 2))
    .paddingTop(({ depth }) => (depth === 1 ? HEADER : 0))(
    hierarchy(whole, ({ inner }) => inner).sum((tile) =>
      tile.inner.length > 0 ? 0 : orphanedBytes > 0 ? tile.bytes : tile.objects,
    ),
  );
  // What all the names start with would take the room of what tells them apart.
  const first = folders[0]?.folder ?? '';
  const starts = Array.from(first.slice(0, -1).matchAll(/\//g), ({ index }) => first.slice(0, index + 1));
  const shared = starts.findLast((start) => folders.every(({ folder }) => folder.startsWith(start))) ?? '';
  const tiles = (root.children ?? []).flatMap((outer, at) =>
    outer.descendants().map(({ data, depth, x0, y0, x1, y1 }) => {
      const name = data.folder ?? (depth === 1 && folders.length === 0 ? 'no inner folder' : 'the rest');
      const label = data.folder ? name.slice(depth === 2 ? outer.data.folder?.length : shared.length) : name;
      const kind = data.inner.length > 0 ? 'group' : `leaf${outer.data.folder === null ? ' rest' : ''}`;
      const box = `left:${percent(x0, WIDTH)};top:${percent(y0, HEIGHT)};width:${percent(x1 - x0, WIDTH)};height:${percent(y1 - y0, HEIGHT)}`;
      const fits = x1 - x0 > 56 && y1 - y0 > (data.inner.length > 0 ? 22 : 42);
      return html`<div class="tile ${kind}" style="${box};--hue:${HUES[at % HUES.length]}" title="${name}: ${bytes(data.bytes)} in ${count(data.objects)}">${
        fits && html`<b>${label}</b> <span>${bytes(data.bytes)}</span>`
      }</div>`;
    }),
  );
  return html`<div class="treemap" role="img" aria-label="Orphaned bytes by folder, as in the table below">${tiles}</div>`;
}
