import type { DetailedReport, LogReport, Report, StatusReport } from '@sweepfence/core';
import { KEEPS_VERSIONS, troubleLines, when } from '../summary.js';
import { bytes, count } from '../terminal.js';
import { Html, html, prose } from './html.js';
import { STYLE } from './style.js';
import { figures, kept, waste } from './waste.js';

export interface Findings {
  plan: Report<DetailedReport>;
  fences: Report<StatusReport>;
  history: Report<LogReport>;
  madeAt: string;
}

/** One file with no script, which asks for nothing over the network. */
export function page({ plan, fences, history, madeAt }: Findings): string {
  const articles = plan.bindings.map((report) =>
    article(
      report,
      fences.bindings.find(({ id }) => id === report.id),
      history.bindings.find(({ store }) => store === report.store),
    ),
  );
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Sweepfence report</title><style>${new Html(STYLE)}</style></head>
<body><header><h1>Sweepfence report</h1><p class="faint">A dry run at ${when(madeAt)}. Nothing was marked or deleted.</p></header>
<main>${articles}</main></body></html>
`.markup;
}

function article(report: DetailedReport, fence: StatusReport | undefined, history: LogReport | undefined): Html {
  const { id, store, status, breakdown, sharedWith, warnings = [] } = report;
  const heading = html`<h2>${id} ${badge(status)}</h2><p class="key faint">${store}</p>`;
  if (sharedWith)
    return html`<article>${heading}<p>It shares its folder, and so its pass, with ${sharedWith}.</p></article>`;
  const notes = [
    ...(status === 'read_only' ? ['It is readOnly, so it was not listed. `--include-read-only` includes it.'] : []),
    ...(report.keepsVersions ? [KEEPS_VERSIONS] : []),
    ...(report.uploads
      ? [`Unfinished multipart uploads: ${count(report.uploads.open)}, of which ${count(report.uploads.due)} are due.`]
      : []),
    ...warnings,
  ];
  return html`<article>${heading}
${troubleLines(report).map((line) => html`<p class="notice ${status}">${prose(line.trim())}</p>`)}
${notes.map((note) => html`<p class="notice">${prose(note)}</p>`)}
${breakdown && [figures(report), waste(report, breakdown), kept(report, breakdown)]}
${fence && fenceSection(fence)}${history?.passes && passesSection(history.passes, history.more)}</article>`;
}

function badge(status: string): Html {
  return html`<span class="badge ${status}">${status}</span>`;
}

function fenceSection({ status, epoch, marks, pausedUntil, fence, error }: StatusReport): Html {
  const sentences = [
    status === 'unclaimed' && 'No database has claimed this folder. The first `sweepfence collect` does.',
    epoch && `This database holds the claim, at epoch ${epoch}.`,
    fence &&
      `This database deletes nothing: \`${fence.cause}\`. The store is at epoch ${fence.fenceEpoch}, and this database at ${fence.recordedEpoch}.`,
    error && `It could not be read: ${error.message}`,
    marks && `It has marked ${count(marks)} orphans.`,
    pausedUntil && `After a restart, nothing is deleted until ${when(pausedUntil)}.`,
  ].filter((sentence) => typeof sentence === 'string');
  return html`<section><h3>The fence ${badge(status)}</h3><p>${prose(sentences.join(' '))}</p></section>`;
}

function passesSection(passes: NonNullable<LogReport['passes']>, more = false): Html {
  if (passes.length === 0) return html`<section><h3>Past passes</h3><p>None has run yet.</p></section>`;
  const rows = passes.map(({ id, startedAt, report }) => {
    const numbers = report
      ? [count(report.listed), count(report.marked), count(report.deleted), bytes(report.deletedBytes)]
      : ['', '', '', ''];
    return html`<tr><td class="band">${when(startedAt)}</td><td class="key faint">${id}</td><td>${badge(report?.status ?? 'unfinished')}</td>${numbers.map(
      (text) => html`<td class="number">${text}</td>`,
    )}</tr>`;
  });
  return html`<section><h3>Past passes</h3><table><thead><tr><th>Began</th><th>Pass</th><th></th>${[
    'Listed',
    'Marked',
    'Deleted',
    'Size',
  ].map(
    (label) => html`<th class="number">${label}</th>`,
  )}</tr></thead><tbody>${rows}</tbody></table>${more && html`<p class="faint"><code>sweepfence log</code> has the older ones.</p>`}</section>`;
}
