export const STYLE = `
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1b2230; --faint: #5d6879; --line: #e3e6ec;
  --used: #c3ccd9; --waiting: #efb04c; --due: #d9534a; --bar: #4a86d4; --good: #17744a; --warn: #925c00; --bad: #b92f27;
  --group: 93%; --leaf: 80% }
@media (prefers-color-scheme: dark) { :root { --page: #11151c; --card: #1a202a; --ink: #e6eaf1; --faint: #98a3b5;
  --line: #2b3341; --used: #435067; --good: #5fd39b; --warn: #efb04c; --bad: #ff8b82; --group: 18%; --leaf: 30% } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 40px 20px; max-width: 1120px; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; print-color-adjust: exact }
h1 { margin: 0; font-size: 15px; letter-spacing: .08em; text-transform: uppercase }
h2 { margin: 36px 0 0; font-size: 30px; letter-spacing: -.02em; overflow-wrap: anywhere }
h3 { margin: 0 0 14px; font-size: 17px }
p { margin: 4px 0; overflow-wrap: anywhere }
section, .figure { background: var(--card); border: 1px solid var(--line); border-radius: 12px; padding: 20px }
section { margin-top: 16px; overflow-x: auto; break-inside: avoid }
.faint, dt, dd, th, .legend { color: var(--faint) }
code, .key { font: 13px/1.6 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
.key { overflow-wrap: anywhere; white-space: pre-wrap; unicode-bidi: isolate }
td.key { min-width: 140px }
td.depth1 { padding-left: 22px; color: var(--faint) }
.badge { padding: 2px 10px; border-radius: 99px; font-size: 12px; font-weight: 600; letter-spacing: 0;
  vertical-align: middle; color: var(--tone, var(--faint)); background: color-mix(in srgb, currentColor 13%, transparent) }
.complete, .owned { --tone: var(--good) } .held, .partial { --tone: var(--warn) } .fenced, .failed { --tone: var(--bad) }
.notice { margin-top: 14px; padding: 12px 16px; border-radius: 8px; border-left: 4px solid var(--tone, var(--bar));
  background: color-mix(in srgb, var(--tone, var(--bar)) 10%, var(--card)) }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 16px; margin: 20px 0 }
dd { margin: 0; font-size: 13px }
dd strong { display: block; color: var(--ink); font-size: 32px; letter-spacing: -.02em }
.share { display: flex; height: 14px; border-radius: 7px; overflow: hidden; background: var(--line) }
.used { background: var(--used) } .waiting { background: var(--waiting) } .due { background: var(--due) }
.legend { margin-top: 8px; font-size: 13px }
.legend i { display: inline-block; width: 10px; height: 10px; margin: 0 6px 0 14px; border-radius: 3px }
.legend i:first-child { margin-left: 0 }
.treemap { position: relative; min-width: 720px; height: 380px; margin-bottom: 16px }
.tile { position: absolute; overflow: hidden; border-radius: 5px; font-size: 13px; line-height: 1.35 }
.tile b, .tile span { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-weight: 600 }
.tile span { font-weight: 400 }
.leaf { background: hsl(var(--hue) 58% var(--leaf)) } .leaf.rest { background: var(--used) }
.leaf b { margin: 5px 8px 0 } .leaf span { margin: 0 8px }
.group { display: flex; background: hsl(var(--hue) 58% var(--group)) }
.group b { margin: 4px 8px } .group span { flex: none; margin: 4px 8px 0 0 }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 0 16px }
table { width: 100%; border-collapse: collapse; font-size: 14px }
th { text-align: left; font-size: 12px; font-weight: 600 }
th, td { padding: 6px 0 6px 14px } th:first-child, td:first-child:not(.depth1) { padding-left: 0 }
tbody tr { border-top: 1px solid var(--line) }
.number { text-align: right; font-variant-numeric: tabular-nums } .number, .band { white-space: nowrap }
.bar { width: 45% } .bar i { display: block; height: 10px; min-width: 2px; border-radius: 3px; background: var(--bar) }
`;
