import type { Band, Breakdown, DetailedReport, FolderSum, KeepReason } from '@sweepfence/core';
import { WHY_KEPT, when } from '../summary.js';
import { bytes, count } from '../terminal.js';
import { type Html, html, percent, prose } from './html.js';
import { treemap } from './treemap.js';

export function figures(report: DetailedReport): Html {
  const { listed, listedBytes, orphaned, orphanedBytes, due, dueBytes, referenced, nextDueAt } = report;
  const share = listedBytes > 0 ? `, ${((100 * orphanedBytes) / listedBytes).toFixed(1)}% of the bytes` : '';
  const figure = (label: string, value: string, remark: string): Html =>
    html`<div class="figure"><dt>${label}</dt><dd><strong>${value}</strong>${remark}</dd></div>`;
  return html`<dl class="figures">
${figure('Stored', bytes(listedBytes), `${count(listed)} objects, ${count(referenced)} referenced`)}
${figure('Orphaned', bytes(orphanedBytes), `${count(orphaned)} objects${share}`)}
${figure('Due now', bytes(dueBytes), `${count(due)} objects`)}
${figure('Kept for now', bytes(orphanedBytes - dueBytes), nextDueAt ? `next due ${when(nextDueAt)}` : `${count(orphaned - due)} objects`)}
</dl>
<div class="share" role="img" aria-label="The orphaned share of the stored bytes"><i class="used" style="width:${percent(listedBytes - orphanedBytes, listedBytes)}"></i><i class="waiting" style="width:${percent(orphanedBytes - dueBytes, listedBytes)}"></i><i class="due" style="width:${percent(dueBytes, listedBytes)}"></i></div>
<p class="legend"><i class="used"></i>referenced or protected <i class="waiting"></i>orphaned, kept for now <i class="due"></i>due now</p>`;
}

export function waste(report: DetailedReport, breakdown: Breakdown): Html {
  if (report.orphaned === 0) return html`<section><h3>Where the waste is</h3><p>There are no orphans.</p></section>`;
  const { folders, ages, sizes, largest, exact } = breakdown;
  const folderRows = (sums: FolderSum[], depth: number): Html[] =>
    sums
      .slice(0, depth === 0 ? 12 : 3)
      .flatMap((sum) => [
        html`<tr><td class="key depth${depth}">${sum.folder}</td>${amounts(sum)}<td class="number">${bytes(sum.dueBytes)}</td></tr>`,
        ...(depth === 0 ? folderRows(sum.folders, 1) : []),
      ]);
  return html`<section><h3>Where the waste is</h3>${treemap(report, folders)}
${folders.length > 0 && html`<table><thead><tr><th>Heaviest folders</th>${AMOUNTS}<th class="number">Due now</th></tr></thead><tbody>${folderRows(folders, 0)}</tbody></table>`}
${!exact && html`<p class="faint">There are so many folders that some of these sums may be a little short.</p>`}</section>
<div class="pair"><section><h3>By age</h3>${bars(ages)}</section><section><h3>By size</h3>${bars(sizes)}</section></div>
<section><h3>The largest orphans</h3><table><tbody>${largest.map(
    ({ key, size, verdict }) =>
      html`<tr><td class="key">${key}</td><td class="faint">${verdict}</td><td class="number">${bytes(size)}</td></tr>`,
  )}</tbody></table></section>`;
}

export function kept({ kept: counts, referenced, nearMisses = [] }: DetailedReport, { verdicts }: Breakdown): Html {
  const row = (reason: string, why: string, objects: number): Html => {
    const band = verdicts.find(({ label }) => label === reason);
    return html`<tr><td><code>${reason}</code></td><td>${prose(why)}</td><td class="number">${count(objects)}</td><td class="number">${band && bytes(band.bytes)}</td></tr>`;
  };
  const reasons = (Object.keys(counts) as KeepReason[]).filter((reason) => counts[reason] > 0);
  return html`<section><h3>What is kept, and why</h3><table><thead><tr><th>Reason</th><th></th>${AMOUNTS}</tr></thead><tbody>
${row('referenced', 'a row names them', referenced)}${reasons.map((reason) => row(reason, WHY_KEPT[reason], counts[reason]))}</tbody></table>
${nearMisses.map(
  ({ key, reference, source }) =>
    html`<p class="faint">Near miss: ${source} has <span class="key">${reference}</span>, and the store has <span class="key">${key}</span>.</p>`,
)}</section>`;
}

const AMOUNTS = html`<th class="number">Objects</th><th class="number">Size</th>`;

function amounts(sum: Omit<Band, 'label'>): Html {
  return html`<td class="number">${count(sum.objects)}</td><td class="number">${bytes(sum.bytes)}</td>`;
}

function bars(bands: Band[]): Html {
  const most = Math.max(...bands.map((band) => band.bytes));
  return html`<table><thead><tr><th></th><th></th>${AMOUNTS}</tr></thead><tbody>${bands.map(
    (band) =>
      html`<tr><td class="band">${band.label}</td><td class="bar"><i style="width:${percent(band.bytes, most)}"></i></td>${amounts(band)}</tr>`,
  )}</tbody></table>`;
}
