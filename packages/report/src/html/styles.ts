/** For the HTML report and the playground. */
export const REPORT_STYLES = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --text: #1a2029; --muted: #5d6776; --line: #dfe3e9;
  --good: #14763a; --bad: #c22630; --warn: #8f5a00; --accent: #3552d1;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
@media (prefers-color-scheme: dark) { :root { --page: #0f1318; --card: #181e26; --text: #e4e8ee; --muted: #97a2b2;
  --line: #2b333f; --good: #56cc80; --bad: #ff7d84; --warn: #e8b551; --accent: #8fa5ff; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1080px; margin: 0 auto; padding: 24px 16px 64px; }
h2 { font-size: 16px; margin: 8px 0 0; }
h2.major { font-size: 20px; margin-top: 24px; padding-bottom: 4px; border-bottom: 1px solid var(--line); }
code, dd:not(.wide) { font: 13px/1.7 var(--mono); }
.good { --tone: var(--good); } .bad { --tone: var(--bad); } .warn { --tone: var(--warn); } .muted { --tone: var(--muted); }
:is(p, td, dd):is(.good, .bad, .warn, .muted) { color: var(--tone); }
.brand { margin: 0 0 16px; font-weight: 700; color: var(--accent); }
.verdict { display: flex; gap: 14px; align-items: center; padding: 16px; margin-bottom: 16px; border-radius: 12px;
  background: color-mix(in srgb, var(--tone) 10%, var(--card)); border: 1px solid color-mix(in srgb, var(--tone) 35%, var(--card)); }
.verdict .mark { flex: none; display: grid; place-items: center; width: 40px; height: 40px; border-radius: 50%;
  background: var(--tone); color: var(--card); font-size: 20px; font-weight: 700; }
.verdict h1 { margin: 0; font-size: 20px; line-height: 1.3; }
.verdict p { margin: 0; color: var(--muted); }
.blocks { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; }
.blocks > * { grid-column: 1 / -1; min-width: 0; }
.blocks > p { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.item, .chart, .table { background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
.item { padding: 12px 16px; border-left: 3px solid var(--tone); }
.item h3 { display: flex; flex-wrap: wrap; gap: 2px 8px; align-items: baseline; margin: 0; font-size: 15px; overflow-wrap: anywhere; }
.item .mark { margin-right: 2px; color: var(--tone); }
.item h3 code { margin-left: auto; color: var(--muted); font-size: 12px; }
.count { padding: 0 8px; border-radius: 99px; font-size: 13px; color: var(--tone); background: color-mix(in srgb, var(--tone) 13%, transparent); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 2px 12px; align-items: baseline; margin: 6px 0 0; }
dt { color: var(--muted); font-size: 13px; max-width: 30vw; overflow-wrap: anywhere; }
dd { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
dd.wide { grid-column: 1 / -1; }
.chart { margin: 0; padding: 12px 16px; }
@media (min-width: 760px) { .chart:has(+ .chart), .chart + .chart { grid-column: auto; } }
figcaption { font-weight: 600; margin-bottom: 8px; }
.chart div { display: grid; grid-template-columns: fit-content(55%) 1fr max-content; gap: 6px 10px; align-items: center; font-size: 13px; overflow-wrap: anywhere; }
.chart b { text-align: right; font-variant-numeric: tabular-nums; }
progress { appearance: none; width: 100%; height: 10px; border: 0; background: none; }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { background: var(--tone); border-radius: 3px; min-width: 2px; }
progress::-moz-progress-bar { background: var(--tone); border-radius: 3px; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 7px 14px; text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: 12px; font-weight: 600; white-space: nowrap; }
td { border-top: 1px solid var(--line); overflow-wrap: break-word; }
td.good, td.bad, td.warn { white-space: nowrap; }
input, select, button { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 8px 12px; }
button { cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
#filter { width: 100%; margin-bottom: 16px; }
#results .bar { display: flex; flex-wrap: wrap; gap: 12px; align-items: center; justify-content: space-between; margin: 28px 0 12px; }
#results h2 { margin: 0; }
#results td:last-child { white-space: pre-wrap; min-width: 18em; }
#more { margin-top: 12px; }
`;
